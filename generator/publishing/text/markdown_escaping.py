"""Keeps a table's text as text in Markdown. Emphasis is the one markup that it may carry."""

import re

_MARKUP = re.compile(r"[\\`\[\]<|~$]|&(?=#?\w+;)|(?<!\S)#|(?<=[=%])[=%]")
_CONTROLS_AND_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def within_a_line(value: object) -> str:
    """A value on one line, with nothing in it that Markdown would take for a link, tag or cell."""
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS_AND_SPACES.sub(" ", str(value)))
