"""Furniture seen from above, in feet. Each piece has its back toward the top."""

from math import pi
from typing import NamedTuple

import numpy as np

from generator.drawing.maps import fittings, scenery
from generator.drawing.maps.marks import (
    Glyph,
    Mark,
    around,
    black,
    block,
    cut,
    fine,
    heavy,
    line,
    moved,
    raised,
    repeated,
    ring,
    ruled,
    shut,
    solid,
    spokes,
    star,
)
from generator.drawing.picture import Points
from generator.drawing.plans.landmarks import LANDMARKS


class Piece(NamedTuple):
    """One that `is_centered` takes the middle of a wall; others stand together from a corner."""

    glyph: Glyph
    width: float
    depth: float
    is_centered: bool = False


def piece(*marks: Mark, centered: bool = False) -> Piece:
    points = np.concatenate([path for mark in marks for path in mark.paths])
    low, high = points.min(axis=0), points.max(axis=0)
    (x, y), (width, depth) = (low + high) / 2, high - low
    return Piece(moved(list(marks), -x, -y), width, depth, centered)


def _toned(outline: Points, angle: float = -pi / 4, gap: float = 0.5) -> Mark:
    return fine(ruled(outline[None, :-1], angle, gap))


def _row(count: int, step: float, y: float = 0) -> Points:
    return np.column_stack([(np.arange(count) - (count - 1) / 2) * step, np.full(count, y)])


def _cross(y: float, size: float) -> Mark:
    return black(
        block(0, y + size * 0.4, size * 0.25, size * 2.4), block(0, y, size * 1.5, size / 4)
    )


_CHAIR = [raised(block(0, 0, 1.5, 1.5)), black(block(0, -0.65, 1.5, 0.35))]
_PLATE = [fine(ring(0, 0, 0.36))]
_HORSE = [
    solid("~0,-1.4 1.2,-1 .9,1 1.3,3 0,3.5 -1.3,3 -.9,1 -1.2,-1"),
    solid("~0,-3.6 .45,-3.2 .6,-.6 -.6,-.6 -.45,-3.2"),
    heavy("0,-2.6 0,-.6; 0,3.2 .2,4"),
]


def _table(seats: int) -> Piece:
    return piece(
        *repeated(_CHAIR, _row(seats, 2.4, -2.1)),
        *repeated(_CHAIR, _row(seats, 2.4, 2.1), 1, pi),
        raised(block(0, 0, seats * 2.4 + 0.6, 3)),
        *repeated(_PLATE, np.concatenate([_row(seats, 2.4, y) for y in (-0.7, 0.7)])),
    )


def _board(length: float) -> Piece:
    plates = np.concatenate([_row(int(length / 2.3), 2.2, y) for y in (-0.6, 0.6)])
    forms = [block(0, y, length - 0.6, 0.9) for y in (-2.1, 2.1)]
    return piece(raised(forms, block(0, 0, length, 2.6)), *repeated(_PLATE, plates))


def _bed(width: float, pillows: int) -> Glyph:
    return [
        raised(block(0, 0, width, 6.4)),
        solid([block(x, -2.3, 1.8, 1) for x, _ in _row(pillows, 2.3)], block(0, -1, width, 0.7)),
        _toned(block(0, 1.3, width, 3.8)),
    ]


def _tub(radius: float) -> Piece:
    inner = ring(0, 0, radius - 0.35)
    return piece(raised(ring(0, 0, radius)), fine(inner), _toned(inner))


def _gear(radius: float, teeth: int) -> Glyph:
    rim = [raised(star(teeth, radius - 0.5, radius)), fine(ring(0, 0, radius - 1))]
    return [*rim, heavy(spokes(6, 0, radius - 1)), black(ring(0, 0, 0.6))]


def _cart(length: float) -> Glyph:
    return [
        black([block(x, 0.3, 0.5, 3.8) for x in (-2.5, 2.5)]),
        solid([block(x, length / 2 + 1.6, 0.4, 3.6) for x in (-1.3, 1.3)]),
        raised(block(0, 0, 4, length)),
    ]


_GRID = block(0, 0, 2.8, 2.8)
_FURROWS = np.stack([around(12, 0.8), around(12, 2.3, 0.6)], axis=1)

PIECES: dict[str, Piece] = {
    **{name: piece(*glyph) for name, glyph in LANDMARKS.items()},
    "chair": piece(*_CHAIR),
    "stool": piece(*fittings.STOOL),
    "table": _table(3),
    "board": _board(14),
    "trestle": _board(7),
    "round-table": piece(
        *repeated(_CHAIR, around(4, 2.5, pi / 4), 1, np.arange(1.5, 5) * pi / 2),
        raised(ring(0, 0, 1.9)),
        fine(ring(0, 0, 1.5)),
    ),
    "desk": piece(
        *moved(_CHAIR, 0, 1.8, 1, pi),
        raised(block(0, 0, 4.8, 2.5)),
        fine(block(-0.5, 0, 1, 1.3), block(0.5, 0, 1, 1.3)),
        black(ring(1.7, -0.5, 0.24)),
        centered=True,
    ),
    "bed": piece(
        *_bed(5.2, 2),
        *repeated([black(ring(0, 0, 0.42))], "-2.6,-3 2.6,-3 -2.6,3.2 2.6,3.2"),
        centered=True,
    ),
    "cot": piece(*_bed(2.8, 1), Mark("white", [block(x, 0, 0, 0) for x in (-1.9, 1.9)])),
    "pallet": piece(*fittings.PALLET),
    "cradle": piece(*moved(_bed(3.6, 1), 0, 0, 0.55)),
    "shelf": piece(raised(block(0, 0, 5, 1.4)), _toned(block(0, -0.15, 4.7, 1), pi / 2, 0.45)),
    "dresser": piece(
        raised(block(0, 0, 6, 1.7)), *repeated(_PLATE, _row(4, 1.4), 1.3), centered=True
    ),
    "press": piece(raised(block(0, 0, 4.2, 1.8)), fine("-2.1,-.9 2.1,.9; -2.1,.9 2.1,-.9")),
    "chest": piece(raised(block(0, 0, 3.4, 1.9)), heavy("-1,-.9 -1,.9; 1,-.9 1,.9")),
    "bench": piece(raised(block(0, 0, 5.6, 1.3)), fine("-2.8,-.3 2.8,-.3"), centered=True),
    "pew": piece(raised(block(0, 0, 5.6, 1.3)), fine("-2.8,-.3 2.8,-.3")),
    "stalls": piece(
        raised(block(0, 0, 8, 2.6)), fine([block(x, -0.4, 1.6, 1.8) for x, _ in _row(5, 1.6)])
    ),
    "counter": piece(raised(block(0, 0, 9, 2)), fine(block(-2, 0, 2, 1.2), ring(2, 0, 0.5))),
    "statue": piece(raised(block(0, 0, 1.8, 1.8)), black(ring(0, 0, 0.55)), centered=True),
    "clock": piece(raised(block(0, 0, 2.2, 2)), fine(ring(0, 0, 0.75)), line("0,-.6 0,0 .4,.2")),
    "mirror": piece(raised(block(0, 0, 4, 0.9)), _toned(block(0, 0, 4, 0.9)), centered=True),
    "spinet": piece(
        raised("-3,0 3,0 3,2.8 1.4,2.8 0,1.6 -3,1"), _toned(block(2.4, 1.4, 0.8, 2.4), 0, 0.4)
    ),
    "organ": piece(raised(block(0, 0.5, 7, 3)), black([ring(x, 0, 0.4) for x, _ in _row(6, 1.1)])),
    "globe": piece(raised(ring(0, 0, 1.3)), fine(ring(0, 0, 0.5, 1.3), "-1.3,0 1.3,0")),
    "throne": piece(solid(block(0, 0.6, 6, 4.6)), *moved(_CHAIR, 0, 0, 1.7), centered=True),
    "block": piece(
        raised(block(0, 0, 7.5, 3)),
        fine(ring(-2.4, 0, 0.8), block(0, 0, 2, 1.4), ring(2.1, -0.5, 0.4), ring(2.8, 0.5, 0.5)),
    ),
    "workbench": piece(
        raised(block(0, 0, 7, 2.4)),
        heavy("-2.6,0 -.8,0; -.8,-.5 -.8,.5"),
        black("0.6,-.4 2.8,-.2 2.8,.2 .6,.6"),
        centered=True,
    ),
    "still": piece(
        raised(ring(-1, 0, 1.6), ring(2.2, 0.3, 0.9)),
        fine(ring(-1, 0, 1), ring(2.2, 0.3, 0.5)),
        heavy("-1,0 2.2,.3"),
    ),
    "cauldron": piece(raised(ring(0, 0, 1.7)), black(ring(0, 0, 1.25))),
    "oven": piece(raised(ring(0, 0, 2.6)), fine(spokes(14, 1.7, 2.6)), black(ring(0, 0, 1.7))),
    "anvil": piece(raised(ring(0, 0, 1.7)), black("-1.6,0 -.6,-.55 1.2,-.55 1.2,.55 -.6,.55")),
    "loom": piece(
        raised(block(0, 0, 5, 4)), _toned(block(0, 0, 4, 4), pi / 2), heavy("-2.5,.6 2.5,.6")
    ),
    "barrel": _tub(1.15),
    "vat": _tub(2.4),
    "tub": piece(*moved(fittings.TUB, 0, 0, 0.85)),
    "cask": piece(
        raised("-.9,-1.7 .9,-1.7 1.25,-.6 1.25,.6 .9,1.7 -.9,1.7 -1.25,.6 -1.25,-.6"),
        fine([np.array([(-1.15, y), (1.15, y)]) for y in (-1.1, -0.65, 0.65, 1.1)]),
    ),
    "sacks": piece(*repeated(fittings.SACK, "-1,0 1,0 0,1.5", 0.8)),
    "crate": piece(*fittings.CRATE),
    "bin": piece(raised(block(0, 0, 4.4, 3.4)), _toned(block(0, 0, 3.6, 2.6), pi / 4, 0.6)),
    "hay": piece(raised(star(13, 2.1, 2.5)), fine(spokes(13, 0.7, 2, 0.2))),
    "rick": piece(raised(ring(0, 0, 4)), fine(spokes(30, 2.4, 4), spokes(15, 0.4, 2.2))),
    "logs": piece(raised([block(0, y, 4.4, 0.8) for y in (-0.8, 0, 0.8)])),
    "rope": piece(raised(ring(0, 0, 1.7)), fine(ring(0, 0, 1.2), ring(0, 0, 0.7))),
    "hive": piece(raised(ring(0, 0, 1.1)), fine(ring(0, 0, 0.65)), black(ring(0, 0, 0.2))),
    "altar": piece(
        solid(block(0, 0.8, 7.6, 4.4)),
        raised(block(0, 0, 5.6, 2.8)),
        _cross(-0.3, 0.8),
        centered=True,
    ),
    "font": piece(
        raised(shut(around(8, 1.9, pi / 8))), fine(ring(0, 0, 1.2)), _toned(ring(0, 0, 1.2))
    ),
    "pulpit": piece(raised(shut(around(6, 1.8))), fine(shut(around(6, 1.2)))),
    "lectern": piece(
        raised(block(0, 0, 2.4, 1.7)), fine(block(-0.45, 0, 0.9, 1), block(0.45, 0, 0.9, 1))
    ),
    "candle": piece(*fittings.CANDLE),
    "bell": piece(
        raised(ring(0, 0, 2.4)), fine(ring(0, 0, 1.8), ring(0, 0, 1)), black(block(0, 0, 6.2, 0.6))
    ),
    "tomb": piece(raised(block(0, 0, 3.2, 6.6)), fine(block(0, 0, 2.3, 5.7)), _cross(-0.9, 1.2)),
    "effigy": piece(
        raised(block(0, 0, 7, 3)),
        fine(block(0, 0, 6.2, 2.2), ring(0.5, 0, 2.1, 0.7), ring(-2.1, 0, 0.5), "-.6,0 2.4,0"),
        centered=True,
    ),
    "coffin": piece(*moved(fittings.COFFIN, 0, 0, 1.1, pi / 2)),
    "grave": piece(solid("-1,0 1,0 1,3 .6,3.8 -.6,3.8 -1,3"), black(block(0, 0, 2.4, 0.6))),
    "slab": piece(raised(block(0, 0, 2.1, 4)), _cross(-0.5, 0.8)),
    "cross": piece(_cross(0, 1.3)),
    "bones": piece(*repeated(scenery.SKULL, "-1.4,0 0,0 1.4,0 -.7,1.3 .7,1.3", 0.55)),
    "body": piece(raised(ring(0.5, 0, 2.3, 0.85), ring(-2.3, 0, 0.6)), fine("0,0 2.8,0")),
    "circle": piece(
        solid(ring(0, 0, 3.8)),
        line(ring(0, 0, 3.2), shut(around(5, 3.2, -pi / 2)[[0, 2, 4, 1, 3]])),
    ),
    "well": piece(
        raised(ring(0, 0, 2.7)),
        fine(spokes(10, 1.7, 2.7)),
        black(ring(0, 0, 1.7)),
        solid(block(0, 0, 6, 0.55)),
    ),
    "fountain": piece(
        raised(ring(0, 0, 3)),
        fine(ring(0, 0, 2.4)),
        _toned(ring(0, 0, 2.4), 0),
        solid(ring(0, 0, 0.6)),
    ),
    "pool": piece(raised(block(0, 0, 8, 6)), fine(block(0, 0, 7, 5)), _toned(block(0, 0, 7, 5), 0)),
    "trough": piece(raised(block(0, 0, 5, 1.8)), _toned(block(0, 0, 4.4, 1.2), 0, 0.4)),
    "sundial": piece(raised(shut(around(8, 1.5))), black("0,-1.1 .3,.4 -.3,.4")),
    "pit": piece(*moved(fittings.PIT, 0, 0, 0.55)),
    "fire": piece(solid(ring(0, 0, 1.7)), black(star(7, 0.6, 1.4))),
    "rubble": piece(
        *repeated(scenery.PEBBLE, "-1.4,0 .6,-.8 1.3,1 -.4,1.4", (1.2, 1, 0.8, 0.6), (0, 1, 2, 3))
    ),
    "pillar": piece(*moved(fittings.PILLAR, 0, 0, 1.4)),
    "cart": piece(*_cart(6.4), _toned(block(0, 0, 4, 6.4), pi / 2, 0.8)),
    "coach": piece(*_cart(7), fine(block(0, 0, 3, 4.6), "-1.5,-2.3 1.5,2.3; 1.5,-2.3 -1.5,2.3")),
    "stall": piece(
        black(block(2.2, 0, 0.3, 7.6)), solid(block(0, -3.5, 3.4, 0.8)), *moved(_HORSE, 0, 0.2, 0.9)
    ),
    "horse": piece(*_HORSE),
    "boat": piece(
        raised("~-6,0 -3,-2.2 4,-2 5.5,-1.4 5.5,1.4 4,2 -3,2.2"),
        fine([block(x, 0, 0.9, 3.6) for x in (-2, 0.6, 3.2)]),
    ),
    "millstone": piece(
        raised(ring(0, 0, 2.9)), fine(ring(0, 0, 2.3), _FURROWS), black(ring(0, 0, 0.6))
    ),
    "gear": piece(*_gear(3.4, 20)),
    "winch": piece(
        raised(block(0, 0, 4.4, 1.8)),
        _toned(block(0, 0, 2.6, 1.8), pi / 2, 0.4),
        heavy("-2.2,-1.5 -2.2,1.5; 2.2,-1.5 2.2,1.5"),
    ),
    "arms": piece(
        solid(block(0, 0, 5, 0.7)),
        heavy([np.array([(x, -0.3), (x, 1.4)]) for x, _ in _row(5, 0.95)]),
    ),
    "cannon": piece(
        solid(block(0, 1.4, 3.1, 0.9), block(0, 3.4, 3.1, 0.9)),
        raised(block(0, 2.4, 2.1, 4)),
        black("-.3,-1.6 .3,-1.6 .55,3.2 0,3.9 -.55,3.2"),
        centered=True,
    ),
    "rack": piece(
        raised(block(0, 0, 7.5, 3)), fine(block(0, 0, 5, 2)), heavy("-3,-2 -3,2; 3,-2 3,2")
    ),
    "chains": piece(
        line([ring(x, y, 0.35) for x in (-0.9, 0.9) for y in (0, 0.6, 1.2)]), centered=True
    ),
    "cage": piece(
        raised(block(0, 0, 4, 4)),
        _toned(block(0, 0, 4, 4), 0, 0.8),
        _toned(block(0, 0, 4, 4), pi / 2, 0.8),
    ),
    "gallows": piece(
        raised(block(0, 0, 7, 6)),
        _toned(block(0, 0, 7, 6), 0, 0.9),
        black(block(0, -1, 6, 0.7), block(0, 0.8, 2, 2)),
    ),
    "stocks": piece(raised(block(0, 0, 5, 1.2)), black([ring(x, 0, 0.3) for x, _ in _row(4, 1.1)])),
    "grating": piece(
        solid(block(0, 0, 3.6, 3.6)),
        black(_GRID),
        cut(*(ruled(_GRID[None, :-1], turn, 0.9) for turn in (0, pi / 2))),
    ),
    "trapdoor": piece(
        raised(block(0, 0, 3.4, 3.4)),
        _toned(block(0, 0, 3.4, 3.4), pi / 2, 0.85),
        heavy("-1.7,-1 0,-1; -1.7,1 0,1"),
        line(ring(1, 0, 0.35)),
    ),
    "ladder": piece(
        solid(block(0, 0, 2.2, 3.8)),
        _toned(block(0, 0, 2.2, 3.8), 0, 0.8),
        heavy("-1.1,-1.9 -1.1,1.9; 1.1,-1.9 1.1,1.9"),
    ),
    "chute": piece(
        solid(block(0, 0, 3, 4)),
        _toned(block(0, 0, 3, 4), 0, 0.8),
        heavy("-1.6,2 -1.6,-2 1.6,-2 1.6,2"),
    ),
    "shaft": piece(solid(block(0, 0, 4.4, 4.4)), black(block(0, 0, 3.2, 3.2))),
    "skylight": piece(
        solid(block(0, 0, 3.6, 3.6)), fine(_GRID, "-1.4,-1.4 1.4,1.4; 1.4,-1.4 -1.4,1.4")
    ),
}
