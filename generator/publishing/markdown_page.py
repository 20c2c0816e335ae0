"""Markdown, for GitHub, Obsidian and the terminal."""

import re
from functools import cache

from jinja2 import Environment

from generator.publishing.templating import TEMPLATES, environment

# Emphasis is the one markup that a table's text may carry.
_MARKUP = re.compile(r"[\\`\[\]<|~$]|&(?=#?\w+;)|(?<!\S)#|^[>+=-]|(?<=[=%])[=%]|(?<=^\d)[.)](?= )")
_CONTROLS_AND_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_BLANK_LINES = re.compile(r"\n{3,}")


class Written(str):
    """Markdown that a template has already made, and that is not to be escaped again."""


def markdown_from(template: str, /, **values: object) -> str:
    return tidied(_environment().get_template(template).render(values))


def tidied(text: str) -> str:
    return _BLANK_LINES.sub("\n\n", text).strip() + "\n"


def as_text(value: object) -> str:
    """A value on one line, with nothing in it that Markdown would take for a link, tag or cell."""
    if isinstance(value, Written):
        return value
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS_AND_SPACES.sub(" ", str(value)))


@cache
def _environment() -> Environment:
    made = environment([TEMPLATES], finalize=as_text)
    made.filters["written"] = Written
    made.globals["link"] = lambda id, words: words
    return made
