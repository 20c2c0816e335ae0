"""What the small commands roll, as Markdown or JSON."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec

from generator.publishing.text.markdown_escaping import within_a_line
from generator.quick.series import Report, Rolled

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
    # JSON needs no Jinja.
    from generator.publishing.templating import TEMPLATES, environment

    return environment([TEMPLATES / "small", TEMPLATES], finalize=within_a_line)
