"""The buildings that are lettered on a town plan. Each has its street toward the bottom."""

from typing import Literal, NamedTuple

import numpy as np

from generator.drawing.maps.marks import (
    Glyph,
    black,
    block,
    cut,
    fine,
    heavy,
    repeated,
    ring,
    solid,
    spokes,
    white,
)
from generator.drawing.plans.furniture import Piece, piece
from generator.drawing.plans.landmarks import LANDMARKS


class Sort(NamedTuple):
    """It `lies` as near as it can to the middle, the edge of the houses, or the water."""

    piece: Piece
    lies: Literal["middle", "between", "edge", "water"]


def _ranges(*blocks: tuple[float, float, float, float]) -> Glyph:
    """Black roofs, each with a white ridge."""
    ridges = []
    for x, y, width, depth in blocks:
        half = np.array([width - depth, 0] if width > depth else [0, depth - width]) / 2
        ridges.append(np.array([x, y]) + np.array([-half, half]))
    return [black([block(*each) for each in blocks]), cut(ridges)]


def _yard(width: float, depth: float) -> Glyph:
    return [solid(block(0, 0, width, depth))]


_GRAVES = "-8,-5 -5,-5.4 -2,-5 7.6,-5 -8,5 -5,5.4 7.6,5.2"
_BEDS = [fine(block(x, -3.6, 4, 3.4)) for x in (-3, 3)]

SORTS: dict[str, Sort] = {
    "house": Sort(piece(*_ranges((0, 0, 8, 4.6), (2, -3, 3.4, 5))), "between"),
    "cottage": Sort(
        piece(*_yard(9, 8), *_ranges((0, 2, 6.4, 4)), fine("-3,-1.2 3,-1.2; -3,-2.6 3,-2.6")),
        "edge",
    ),
    "mansion": Sort(
        piece(
            *_yard(15, 13),
            *_BEDS,
            *_ranges((0, 1, 12, 4), (-4.4, 3.4, 3.2, 5.6), (4.4, 3.4, 3.2, 5.6)),
        ),
        "between",
    ),
    "shop": Sort(piece(*_ranges((0, 0, 5.6, 8)), solid(block(0, 4.6, 5.6, 1.2))), "middle"),
    "forge": Sort(
        piece(
            *_yard(10, 7),
            *_ranges((-2, 0, 6, 7)),
            black(ring(3, 1, 0.9)),
            white(block(-2, -2, 1.3, 1.3)),
        ),
        "between",
    ),
    "mill": Sort(piece(*LANDMARKS["windmill"], black(ring(0, 0, 2.2))), "edge"),
    "watermill": Sort(
        piece(
            *_ranges((0, 0, 9, 6)),
            solid(block(0, -4.2, 6, 2.2)),
            fine([block(x, -4.2, 1, 2.2) for x in (-2, 0, 2)]),
        ),
        "water",
    ),
    "farm": Sort(
        piece(
            *_yard(14, 11),
            *_ranges((0, -3.6, 14, 3.8), (-5.2, 2, 3.6, 7)),
            solid(ring(3.6, 2, 1.8)),
            fine(spokes(9, 0.4, 1.8) + np.array([3.6, 2])),
        ),
        "edge",
    ),
    "hall": Sort(
        piece(
            *_ranges((0, 0, 13, 6)),
            black([ring(x, 4.2, 0.55) for x in (-3, -1, 1, 3)]),
            white(ring(0, 0, 1.1)),
        ),
        "middle",
    ),
    "gaol": Sort(
        piece(
            *_yard(10, 10),
            heavy(block(0, 0, 10, 10)),
            *_ranges((0, -2, 10, 5)),
            black([ring(x, 5, 1.2) for x in (-5, 5)]),
        ),
        "between",
    ),
    "warehouse": Sort(piece(*_ranges((-2.5, 0, 4.6, 10), (2.5, 0, 4.6, 10))), "water"),
    "tavern": Sort(
        piece(
            *_yard(12, 10),
            *_ranges((0, 3, 12, 4.4), (-4.3, -1, 3.4, 8), (4.5, -2, 3, 6)),
            white(block(1.6, 3, 1.4, 4.6)),
        ),
        "middle",
    ),
    "church": Sort(
        piece(
            *_yard(20, 14),
            *_ranges((0, 0, 14, 4.6), (2.6, 0, 3.8, 10.4)),
            black(block(-6.6, 0, 5, 5.6), ring(7, 0, 2.3)),
            cut("-8.4,-2 -4.8,2; -8.4,2 -4.8,-2"),
            *repeated([fine("0,-.9 0,.9; -.6,-.3 .6,-.3")], _GRAVES),
        ),
        "middle",
    ),
}
