"""Keeping avoided topics out of the book's own tables, which a solo edition rolls on in play."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.content.topics import Screen
from generator.solo.model import Book, Die, Row, Say


def without_topics(book: Book, screen: Screen) -> Book:
    """A row that has a topic reads as the nearest clear one, so that the die stays the same."""
    # A step that is shared stays so.
    done: dict[int, Any] = {}

    def is_clear(row: Row) -> bool:
        return all(screen.passes(step.text) for step in row.then if isinstance(step, Say))

    def redealt(die: Die) -> Die:
        clear = list(filter(is_clear, die.rows)) or die.rows

        def nearest(row: Row) -> Row:
            return min(clear, key=lambda other: abs(other.low - row.low))

        return replace(die, rows=[replace(row, then=nearest(row).then) for row in die.rows])

    def cleared(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(cleared, value))
        if isinstance(value, dict):
            return {key: cleared(item) for key, item in value.items()}
        if not isinstance(value, Struct):
            return value
        if id(value) not in done:
            copy = replace(value, **cleared(asdict(value)))
            done[id(value)] = redealt(copy) if isinstance(copy, Die) else copy
        return done[id(value)]

    whole: Book = cleared(book)
    return whole
