"""Esoterica: spark words, bare or worked into a sentence."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError
from generator.rolling.phrases import parse_phrase, references
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import table_of_kind
from generator.rolling.table_files import Kind
from generator.rolling.tables import Result, Row

SHAPES = ("words", "title", "hook", "rumor", "answer")
FEWEST_WORDS, MOST_WORDS = 3, 5

_NOUN, _ADJECTIVE, _VERB = "esoterica-noun", "esoterica-adjective", "esoterica-verb"
_LISTS_BY_LENGTH = {
    3: (_ADJECTIVE, _NOUN, _VERB),
    4: (_ADJECTIVE, _NOUN, _VERB, _NOUN),
    5: (_ADJECTIVE, _NOUN, _VERB, _ADJECTIVE, _NOUN),
}
# What a shape's wording may ask for: the list to roll on, and the tag that the word must have.
_SLOTS = {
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


def roll_esoterica(recorder: Recorder, *, shape: str = "", words: int | None = None) -> Esoterica:
    shape = match_choice(shape or SHAPES[0], SHAPES, "shape")
    if shape != "words":
        if words is not None:
            raise UserError(f"Leave out the number of words: a {shape} takes as many as it needs.")
        return Esoterica(shape, *worded(recorder, f"esoterica-{shape}"))
    if words is None:
        words = recorder.dice(f"d{MOST_WORDS - FEWEST_WORDS + 1}+{FEWEST_WORDS - 1}")
    if words not in _LISTS_BY_LENGTH:
        raise UserError(f"Roll from {FEWEST_WORDS} to {MOST_WORDS} words, not {words}.")
    rolled: list[str] = []
    for id in _LISTS_BY_LENGTH[words]:
        rolled.append(_new_word(recorder, id, rolled).text)
    return Esoterica(shape, ", ".join(rolled), tuple(rolled))


def roll_adjective(recorder: Recorder) -> Result:
    """A word that can stand before a noun."""
    return recorder.roll(_ADJECTIVE, fits=lambda row: _suits(row, ""))


def verb_slot(verb: Result) -> str:
    """The slot that a verb can fill. One with no tag is taken to act on a thing."""
    slots = (slot for slot, (id, tag) in _SLOTS.items() if id == _VERB and tag in verb.row.tags)
    return next(slots, "verb-thing")


def worded(
    recorder: Recorder, id: str, given: Mapping[str, Result] | None = None
) -> tuple[str, tuple[str, ...]]:
    """A shape that has room for the given words, with its other slots rolled; and its words."""
    words = dict(given or {})
    table_of_kind(recorder.tables, id, "esoterica-shape")
    shape: Shape = recorder.roll(
        id, fits=lambda row: words.keys() <= {*_slots(row.value)}
    ).row.value
    for slot in _slots(shape):
        if slot not in words:
            list_id, tag = _SLOTS[slot]
            words[slot] = _new_word(recorder, list_id, [word.text for word in words.values()], tag)
    roller = recorder.part("wording")
    roller.names = {slot: replace(word, text=word.text.lower()) for slot, word in words.items()}
    return roller.phrase(shape.wording), tuple(word.text for word in words.values())


def _slots(shape: Shape) -> list[str]:
    return [each.name for each in references(parse_phrase(shape.wording)) if each.name in _SLOTS]


def _new_word(recorder: Recorder, id: str, taken: list[str], tag: str | None = None) -> Result:
    """With no `tag` at all, the word is bare and any will do."""
    rows = recorder.tables.table(id).rows
    # A user's own list may have no tags, or too few words to avoid a repeat.
    fresh = {row for row in rows if row.text not in taken} or {*rows}
    fitting = fresh if tag is None else {row for row in fresh if _suits(row, tag)} or fresh
    return recorder.roll(id, fits=fitting.__contains__)


def _suits(row: Row, tag: str) -> bool:
    return tag in row.tags if tag else "not-attributive" not in row.tags


KINDS = {"esoterica-shape": Kind(Shape, lambda _: _SLOTS)}
