"""Which blocks stand together on a page or a screen. It goes by their kinds and lengths alone."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.publishing.blocks import Block
from generator.publishing.html.inline_markup import unmarked
from generator.rolling.structs import texts_in

# These stand by themselves. All other kinds run on as text.
_APART = ("card", "figure", "vignette", "stat-block", "handout", "pregen", "dice", "table")
# Cards that have the full measure.
_WIDE_CARDS = ("space", "scene", "room")
# In letters: the most that reads well in half the measure of a zine, and of a screen.
_HALF_MEASURE, _HALF_SCREEN = 900, 2200
# How many more letters one of two sections abreast may have than the other.
_MOST_UNEVEN = 700
_COLUMNS_IN_HALF_A_SCREEN = 3


class Run(NamedTuple):
    """Blocks in a row of one `kind` and `style`. Running text of any kind is a `flow`."""

    kind: str
    style: str
    blocks: list[Block]

    @property
    def letters(self) -> int:
        return sum(map(letters_in, self.blocks))

    @property
    def is_narrow(self) -> bool:
        """Whether each of its blocks could stand beside another."""
        if self.kind == "flow":
            return self.letters < _HALF_MEASURE
        may_pair = self.kind in ("card", "stat-block") and self.style not in _WIDE_CARDS
        return may_pair and max(map(letters_in, self.blocks)) < _HALF_MEASURE


def alike(blocks: Iterable[Block]) -> list[Run]:
    found = groupby(blocks, lambda block: (block.kind, block.style))
    return [Run(kind, style, list(run)) for (kind, style), run in found]


def runs(blocks: Iterable[Block]) -> list[Run]:
    def sort_of(block: Block) -> tuple[str, str]:
        is_apart = block.kind in _APART or (block.kind == "group" and block.each("card"))
        return (block.kind, block.style) if is_apart else ("flow", "")

    return [Run(kind, style, list(run)) for (kind, style), run in groupby(blocks, sort_of)]


def letters_in(block: Block) -> int:
    texts = texts_in([[each.label, each.text, each.rows] for each in block.walk()])
    own = texts_in(block.value) if block.kind == "stat-block" else ()
    return len(unmarked("".join([*texts, *own])))


def halves(sections: Sequence[Block]) -> set[str]:
    """The ids of the sections that stand two abreast on a wide screen."""
    paired: set[str] = set()
    for left, right in pairwise(sections):
        is_even = abs(letters_in(left) - letters_in(right)) < _MOST_UNEVEN
        if left.id not in paired and is_even and _is_slight(left) and _is_slight(right):
            paired |= {left.id, right.id}
    return paired


def _is_slight(section: Block) -> bool:
    def is_wide(block: Block) -> bool:
        if block.kind == "table":
            return len(block.rows[0]) > _COLUMNS_IN_HALF_A_SCREEN
        return block.kind in ("card", "figure", "clock", "stat-block", "handout", "pregen")

    return letters_in(section) < _HALF_SCREEN and not any(map(is_wide, section.walk()))
