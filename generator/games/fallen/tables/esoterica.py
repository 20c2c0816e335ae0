"""Esoterica: spark words. A shape rolls three: an adjective, a noun and a verb."""

from collections import deque

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.table_files import Kind
from generator.rolling.tables import Row

SHAPES = ("words", "title", "hook", "rumor", "answer")
FEWEST_WORDS, MOST_WORDS = 3, 5
_WORDS_REMEMBERED = 150

_NOUN, _ADJECTIVE, _VERB = "esoterica-noun", "esoterica-adjective", "esoterica-verb"
_LISTS_BY_LENGTH = {
    3: (_ADJECTIVE, _NOUN, _VERB),
    4: (_ADJECTIVE, _NOUN, _VERB, _NOUN),
    5: (_ADJECTIVE, _NOUN, _VERB, _ADJECTIVE, _NOUN),
}
# What a wording may ask for: something written for a rolled word, or else a bare word, by the list
# to roll on and the tag that the word must have.
_WRITTEN_SLOTS = ("news", "errand", "heading", "someone", "subtitle", "deed")
BARE_SLOTS = {
    "adjective": (_ADJECTIVE, ""),
    "adjective-2": (_ADJECTIVE, ""),
    "person": (_NOUN, "person"),
    "person-2": (_NOUN, "person"),
    "place": (_NOUN, "place"),
    "object": (_NOUN, "object"),
    "event": (_NOUN, "event"),
    "idea": (_NOUN, "idea"),
    "verb": (_VERB, "intransitive"),
    "verb-event": (_VERB, "happens"),
    "verb-person": (_VERB, "takes-person"),
    "verb-thing": (_VERB, "takes-thing"),
}


class Shape(Struct, frozen=True):
    """A sentence with slots for Esoterica words, under a short name."""

    name: str
    wording: str


class Esoterica(Struct, frozen=True):
    shape: str
    text: str
    words: tuple[str, ...]


class _Recent(deque[str]):
    def __init__(self) -> None:
        super().__init__(maxlen=_WORDS_REMEMBERED)


def roll_esoterica(recorder: Recorder, *, shape: str = "", words: int | None = None) -> Esoterica:
    shape = match_choice(shape or SHAPES[0], SHAPES, "shape")
    if shape != "words":
        if words is not None:
            raise UserError(f"Leave out the number of words: a {shape} takes as many as it needs.")
        words = FEWEST_WORDS
    if words is None:
        words = recorder.dice(f"d{MOST_WORDS - FEWEST_WORDS + 1}+{FEWEST_WORDS - 1}")
    if words not in _LISTS_BY_LENGTH:
        raise UserError(f"Roll from {FEWEST_WORDS} to {MOST_WORDS} words, not {words}.")
    rolled: list[str] = []
    # The same word would give the same sentence again, so the shapes of one count keep apart.
    earlier = _Recent() if shape == "words" else recorder.shared(_Recent)
    for id in _LISTS_BY_LENGTH[words]:
        rolled.append(_new_word(recorder, id, [*rolled, *earlier]))
    earlier.extend(rolled)
    return Esoterica(shape, ", ".join(rolled), tuple(rolled))


def roll_adjective(recorder: Recorder) -> str:
    """A word that can stand before a noun."""
    return recorder.roll(_ADJECTIVE, fits=lambda row: suits(row, "")).text


def suits(row: Row, tag: str) -> bool:
    return tag in row.tags if tag else "not-attributive" not in row.tags


def _new_word(recorder: Recorder, id: str, taken: list[str]) -> str:
    rows = recorder.tables.table(id).rows
    # A user's own list may have too few words to avoid a repeat.
    fresh = {row for row in rows if row.text not in taken} or {*rows}
    return recorder.roll(id, fits=fresh.__contains__).text


KINDS = {"esoterica-shape": Kind(Shape, lambda _: (*BARE_SLOTS, *_WRITTEN_SLOTS))}
