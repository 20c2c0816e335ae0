"""What the small commands roll, as Markdown or JSON."""

import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import msgspec

from generator.publishing.text.markdown_escaping import within_a_line
from generator.quick.series import Report, Rolled
from generator.rolling import english

if TYPE_CHECKING:
    from jinja2 import Environment

_BLANK_LINES = re.compile(r"\n{3,}")


def as_markdown(rolled: Rolled[Any] | Report[Any]) -> str:
    if isinstance(rolled, Report):
        return rolled.markdown()
    template = f"bare/{rolled.command}" if rolled.bare else rolled.command
    return filled(template, rolls=rolled.rolls, **{rolled.command: rolled.thing})


def as_json(rolled: Rolled[Any] | Report[Any]) -> str:
    if isinstance(rolled, Report):
        return json_line(rolled.fields)
    fields = msgspec.structs.asdict(rolled.thing)
    return json_line({**fields, "seed": rolled.seed, "rolls": rolled.rolls})


def json_line(value: object) -> str:
    return msgspec.json.encode(value).decode() + "\n"


def filled(template: str, /, **values: Any) -> str:
    text = _environment().get_template(f"{template}.md.j2").render(values)
    return _BLANK_LINES.sub("\n\n", text).strip() + "\n"


@cache
def _environment() -> "Environment":
    """Apart from the one for adventures, which takes far longer to import."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    templates = files("generator.templates")
    environment = Environment(
        loader=FileSystemLoader([str(templates / "small"), str(templates)]),
        undefined=StrictUndefined,
        finalize=within_a_line,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= english.FILTERS
    return environment
