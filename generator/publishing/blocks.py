"""The pieces that an adventure's text is made of, whatever the format."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct


class Block(Struct, kw_only=True):
    """`text` may hold emphasis and mentions. `value` is for what a format sets in its own way.

    A layout of one sheet may leave out a block that has an `optional` name. The web page's bar
    opens one that has an `at_hand` name.
    """

    kind: str
    text: str = ""
    label: str = ""
    id: str = ""
    mark: str = ""
    aside: str = ""
    style: str = ""
    optional: str = ""
    at_hand: str = ""
    rows: list[list[str]] = []
    value: Any = None
    blocks: "list[Block]" = []

    def walk(self) -> "Iterator[Block]":
        yield self
        for block in self.blocks:
            yield from block.walk()

    def each(self, kind: str) -> "list[Block]":
        return of_kind(self.blocks, kind)

    @property
    def own(self) -> "list[Block]":
        """All that it holds, however deep, but for its cards and what they hold."""
        inner = (block for block in self.blocks if block.kind != "card")
        return [each for block in inner for each in (block, *block.own)]

    @property
    def clues(self) -> list[str]:
        """The conclusions that its own clues point to."""
        return [b.mark for b in self.own if b.kind in ("clue", "item") and b.mark]

    @property
    def title(self) -> str:
        """A section's short name, or a card's name after its number or letter."""
        if self.kind == "section":
            return self.mark or self.label
        return f"{self.mark}. {self.label}" if self.mark else self.label


def of_kind(blocks: Iterable[Block], kind: str) -> list[Block]:
    """However deep they lie."""
    return [each for block in blocks for each in block.walk() if each.kind == kind]


def ungrouped(blocks: Iterable[Block]) -> list[Block]:
    """With each group's blocks in its place."""
    return [
        each
        for block in blocks
        for each in (ungrouped(block.blocks) if block.kind == "group" else [block])
    ]
