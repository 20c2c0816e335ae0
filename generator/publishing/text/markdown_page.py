"""Markdown, for GitHub, Obsidian and the terminal."""

import re
from functools import cache

from jinja2 import Environment

from generator.publishing.blocks import of_kind, ungrouped
from generator.publishing.templating import TEMPLATES, environment
from generator.publishing.text.markdown_escaping import within_a_line
from generator.rolling.markup import unveiled

_OPENS_A_BLOCK = re.compile(r"^[>+=-]|(?<=^\d)[.)](?= )")
_BLANK_LINES = re.compile(r"\n{3,}")


class Written(str):
    """Markdown that a template has already made, and that is not to be escaped again."""


def markdown_from(template: str, /, **values: object) -> str:
    return tidied(_environment().get_template(template).render(values))


def tidied(text: str) -> str:
    """The last step for any Markdown."""
    return unveiled(_BLANK_LINES.sub("\n\n", text), escape="\\").strip() + "\n"


def as_text(value: object) -> str:
    """A value that stays text even at the start of a line."""
    if isinstance(value, Written):
        return value
    return _OPENS_A_BLOCK.sub(r"\\\g<0>", within_a_line(value))


@cache
def _environment() -> Environment:
    made = environment([TEMPLATES], finalize=as_text)
    made.filters["written"] = Written
    made.filters |= {"ungrouped": ungrouped, "of_kind": of_kind}
    return made
