"""A settlement's plan, as it is saved. Its houses are set along the streets when it is drawn.

The middle is (0, 0), and the plan shows 100 cells to the east and west and 56 to the north and
south. Points are written flat: x, y, x, y.
"""

from typing import Annotated

from msgspec import Meta, Struct

from generator.content.town_words import TownLayout, TownSize

HALF_WIDTH, HALF_HEIGHT = 100, 56
FEET_IN_A_CELL = 5

Line = Annotated[list[Annotated[int, Meta(ge=-200, le=200)]], Meta(max_length=40)]


class TownPlan(Struct, forbid_unknown_fields=True):
    """`streets`, `lanes`, `river` and `mole` are lines. The rest are outlines."""

    layout: TownLayout
    size: TownSize
    streets: Annotated[list[Line], Meta(min_length=1, max_length=12)]
    lanes: Annotated[list[Line], Meta(max_length=20)] = []
    market: Line = []
    green: Line = []
    river: Line = []
    sea: Line = []
    mole: Line = []
    wall: Line = []

    def __post_init__(self) -> None:
        lines = [*self.streets, *self.lanes, *filter(None, (self.river, self.mole))]
        outlines = filter(None, (self.market, self.green, self.sea, self.wall))
        for least, flats in ((2, lines), (3, outlines)):
            for flat in flats:
                if len(flat) % 2 or len(set(zip(flat[::2], flat[1::2], strict=True))) < least:
                    raise ValueError(f"{flat} needs an x and a y for {least} or more points")
