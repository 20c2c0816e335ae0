"""Display type: titles broken into lines and sized to fit, and the pitch's great initial."""

import re
from typing import NamedTuple

from generator.drawing.lettering import text_width
from generator.drawing.vectors import MM_PER_POINT
from generator.publishing.html.inline_markup import unmarked

SMALLEST_TYPE = 8

_STARRED = re.compile(r"[^\s*]*\*+[^*]+\*+\S*")
_OPENING = re.compile(r"([^\W\d_])([^\s*_\ue000]*(?: [^\s*_\ue000]+){0,2})(?=\s|$)")
# Wrapped lines are ragged, and so hold less than their measure.
_RAGGEDNESS = 1.3


class TitleLines(NamedTuple):
    before: str
    chief: str
    after: str


class Opening(NamedTuple):
    initial: str
    lead: str
    rest: str


def title_lines(title: str) -> TitleLines:
    """The chief word is the starred one, or else the longest."""
    chief = _STARRED.search(title) or max(
        re.finditer(r"\S+|$", title), key=lambda word: len(unmarked(word[0]))
    )
    return TitleLines(*map(unmarked, (title[: chief.start()], chief[0], title[chief.end() :])))


def opening(text: str) -> Opening:
    """A text that opens with a quotation, emphasis or a mention has no initial."""
    found = _OPENING.match(text)
    return Opening(found[1], found[2], text[found.end() :]) if found else Opening("", "", text)


def fitted(text: str, width: float, height: float, largest: float, spread: float = 1) -> float:
    """The size in points at which a text fits a box, on as many lines as suits it best.

    `spread` is how wide its face runs beside Garamond.
    """
    length = text_width(text, 1) * spread or 1
    longest_word = max((text_width(word, 1) * spread for word in text.split()), default=1)
    sizes = (
        min(
            width * lines / (length * (_RAGGEDNESS if lines > 1 else 1)),
            width / longest_word,
            height / lines / MM_PER_POINT,
        )
        for lines in range(1, 5)
    )
    return round(max(SMALLEST_TYPE, min(largest, max(sizes))), 1)
