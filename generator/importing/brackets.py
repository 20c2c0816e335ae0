"""Text with nested brackets, as Perchance and Hex Describe write their rolls."""

import re
from collections.abc import Iterator

from generator.rolling import limits


class Unsupported(Exception):
    """Something that only the file's own tool can do. Its text is the part at fault."""


def sections(text: str, pairs: str) -> Iterator[tuple[str, str]]:
    """What lies within each outermost pair of brackets, after its opening one, and between."""
    start = 0
    for sign, depth in _signs(text, pairs):
        if depth == 0 and sign[0] in pairs:
            opening = pairs[pairs.index(sign[0]) - 1] if sign[0] in pairs[1::2] else ""
            yield opening, text[start : sign.start()]
            start = sign.end()
    yield "", text[start:]


def options(text: str, pairs: str) -> list[str]:
    """The text, split at each bar that is outside all brackets."""
    bars = [sign.start() for sign, depth in _signs(text, pairs) if sign[0] == "|" and not depth]
    return [text[start + 1 : end] for start, end in zip([-1, *bars], [*bars, None], strict=True)]


def _signs(text: str, pairs: str) -> Iterator[tuple[re.Match[str], int]]:
    """Each bracket and bar, with how many brackets lie round it."""
    depth = 0
    for sign in re.finditer(rf"\\.|[{re.escape(pairs)}|]", text):
        depth -= sign[0] in pairs[1::2]
        if not 0 <= depth <= limits.PHRASE_DEPTH:
            raise Unsupported(text)
        yield sign, depth
        depth += sign[0] in pairs[::2]
    if depth:
        raise Unsupported(text)
