"""Renders an adventure with a user's Jinja template."""

import json
import subprocess
import sys
from pathlib import Path

from generator.rolling.documents import read_text
from generator.rolling.english import slug
from generator.rolling.errors import UserError

_MOST_BYTES = 200_000
_JINJA_SUFFIXES = (".j2", ".jinja", ".jinja2")


def output_name(template: Path) -> str:
    """`cards.html.j2` makes `cards.html`."""
    made = Path(template.stem) if template.suffix.lower() in _JINJA_SUFFIXES else template
    return f"{slug(made.stem)[:60] or 'template'}.{slug(made.suffix)[:10] or 'txt'}"


def render_template(template: Path, adventure_json: str) -> str:
    """Jinja's sandbox bounds neither time nor memory, so the work is left to another process."""
    job = {
        "path": str(template),
        "source": read_text(template, _MOST_BYTES),
        "suffix": Path(output_name(template)).suffix,
        "adventure": adventure_json,
    }
    command = [sys.executable, "-P", "-m", "generator.publishing.text.template_sandbox"]
    done = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, check=False)
    if done.returncode:
        raise UserError(f"{template}: The template took too much time or memory, and was stopped.")
    outcome = json.loads(done.stdout)
    if "error" in outcome:
        raise UserError(outcome["error"])
    return str(outcome["text"])
