"""Finds what our tables have written for one of the book's rows."""

from typing import TypeVar

from generator.content.situation_shapes import Gloss
from generator.content.stock_shapes import Keyed
from generator.quick.writer import Writer

Row = TypeVar("Row", bound=Gloss | Keyed)


def written_for(writer: Writer, id: str, shape: type[Row], key: str) -> list[Row]:
    return [row for row in writer.fitting(id, shape) if row.key.lower() == key.lower()]


def gloss(writer: Writer, id: str, shape: type[Row], key: str) -> Row:
    """A row with this key or, for a pack's row or an avoided topic, one that suits any."""
    return writer.deal(id, id, glosses(writer, id, shape, key))


def glosses(writer: Writer, id: str, shape: type[Row], key: str) -> list[Row]:
    return written_for(writer, id, shape, key) or written_for(writer, id, shape, "")
