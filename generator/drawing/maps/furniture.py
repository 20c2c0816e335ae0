"""What stands in each Room Type under a roof, seen from above in a room of radius 10."""

from math import pi
from typing import Literal

import numpy as np

from generator.drawing.maps.fittings import (
    BARREL,
    BUST,
    CANDLE,
    CHEST,
    COFFIN,
    CRATE,
    LONG_TABLE,
    PALLET,
    PILLAR,
    PIT,
    SACK,
    SHELF,
    SPIKE,
    STEPS,
    STOOL,
    TUB,
    TURRET,
    WHEEL,
)
from generator.drawing.maps.marks import (
    Glyph,
    around,
    bearings,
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
    shade,
    shut,
    solid,
    spokes,
    star,
    white,
)
from generator.drawing.maps.outlines import PLAIN
from generator.drawing.maps.scenery import BONE, PEBBLE, SKULL

Floor = Literal["flags", "boards", "tiles", "earth", "rays"]

FURNITURE: dict[str, tuple[Floor, Glyph]] = {
    "passage": (
        "flags",
        [raised(star(4, 1.3, 2.8)), black(star(4, 0.5, 1.6)), *repeated(CANDLE, "-6.5,0 6.5,0")],
    ),
    "corridor": ("flags", repeated(PILLAR, np.mgrid[-6:6.1:4, -2.3:2.4:4.6].reshape(2, -1).T)),
    "ritual": (
        "earth",
        [
            solid(ring(0, 0, 6.2)),
            line(ring(0, 0, 5.1), shut(around(5, 5.1, -pi / 2)[[0, 2, 4, 1, 3]])),
            fine(spokes(25, 5.45, 5.85)),
            *repeated(CANDLE, around(5, 5.7, -pi / 2), 1.2),
            black(ring(0, 0, 0.7)),
        ],
    ),
    "shrine": (
        "flags",
        [
            white(block(-4, 0, 8.6, 7.4)),
            *repeated(
                [raised(block(0, 0, 0.7, 2.3))], np.mgrid[-7:-0.9:1.5, -2:2.1:4].reshape(2, -1).T
            ),
            raised(block(6, 0, 2.4, 4)),
            line("6,-1.2 6,1.2; 5.3,-0.4 6.7,-0.4"),
            *repeated(CANDLE, "2.4,-4.8 2.4,4.8"),
        ],
    ),
    "crypt": (
        "flags",
        [
            *repeated(COFFIN, "-4.6,0 0,0 4.6,0", 1.15),
            *repeated(CANDLE, "-4.6,-5.6 4.6,-5.6 0,5.6 0,-5.6 -4.6,5.6"),
        ],
    ),
    "grave": (
        "earth",
        [
            solid(block(0.6, -1.6, 9, 3.4)),
            black(block(0.6, -1.6, 8.2, 2.6)),
            *moved(COFFIN, 1.4, 2.7, 1.25, 1.7),
            *moved(SKULL, -5.8, 0.8, 0.9),
            *moved(BONE, 0.6, -1.6, 1.2, 0.2),
        ],
    ),
    "workshop": (
        "boards",
        [
            raised(block(-2.8, -2.8, 6.6, 2.6), block(-4.8, 1.9, 2.2, 4.4)),
            heavy("-5.2,-2.8 -3.4,-2.8; -3.4,-3.4 -3.4,-2.2"),
            black("-2.2,-3.3 0,-3.1 0,-2.7 -2.2,-2.2"),
            fine("-5.2,0.2 -5.2,3.6; -4.5,0.2 -4.5,3.6"),
            *moved(WHEEL, 3.6, 1.8, 1.15),
            *moved(STOOL, -1.6, 0),
        ],
    ),
    "forge": (
        "flags",
        [
            raised(block(5.6, 0, 3.8, 5)),
            black(block(5.6, 0, 2.6, 3.8)),
            white(star(7, 0.5, 1.2) + np.array([5.6, 0])),
            solid(ring(-1.6, 0, 2.9)),
            black("-4,0 -2.4,-0.9 0.4,-0.9 0.4,0.9 -2.4,0.9", block(-0.9, 0, 1.2, 2.8)),
            *repeated(BARREL, "-5,-4 2.4,4"),
        ],
    ),
    "library": (
        "boards",
        [
            *repeated(SHELF, "-5.1,-0.5 -1.7,-0.5 1.7,-0.5 5.1,-0.5"),
            raised(ring(0, 6, 1.7)),
            fine(block(0, 6, 1.9, 1.2), "0,5.4 0,6.6"),
        ],
    ),
    "gallery": (
        "tiles",
        [
            solid(block(0, 0, 11, 1.8)),
            *repeated(BUST, "-4,-2.9 0,-2.9 4,-2.9 -4,2.9 0,2.9 4,2.9 -7.4,0 7.4,0"),
        ],
    ),
    "rich chamber": (
        "boards",
        [
            raised(block(1.6, -1, 5.6, 7.6)),
            solid(block(0.3, -3.6, 2, 1.2), block(2.9, -3.6, 2, 1.2), block(1.6, 0.2, 5.6, 5.2)),
            *(shade("-1.2,-2.4 4.4,-2.4 4.4,2.8 -1.2,2.8", turn, 0.95) for turn in (0.8, -0.8)),
            *repeated([black(ring(0, 0, 0.5))], "-1.2,-4.8 4.4,-4.8 -1.2,2.8 4.4,2.8"),
            *moved(CHEST, 1.6, 4.8, 1.1, pi / 2),
            raised(ring(-4.8, -0.6, 1.7)),
            *repeated(CANDLE, "-4.8,-0.6"),
            *moved(STOOL, -4.4, 2.6, 1.2),
        ],
    ),
    "poor chamber": (
        "boards",
        [
            *repeated(PALLET, "-2.6,-3 -2.2,2.6", 1.15, (0, 0.12)),
            *moved(CRATE, 4.4, -2.4),
            *moved(STOOL, 4, 2, 1.4),
        ],
    ),
    "laboratory": (
        "tiles",
        [
            raised(block(0, -3, 9, 3.2), ring(-2.6, 3.2, 2.3)),
            line(
                ring(-2.8, -3, 0.95), ring(0.6, -3, 0.6), "-1.9,-3.2 0,-3", block(3, -3, 1.4, 1.9)
            ),
            black(ring(-2.6, 3.2, 1.6), ring(-2.8, -3, 0.45)),
            white(ring(-3.1, 2.8, 0.45), ring(-2, 3.7, 0.3)),
            *repeated(CANDLE, "2.4,2.4 4.4,2 3.4,4.2", 1.25),
        ],
    ),
    "washroom": (
        "tiles",
        [
            *repeated(TUB, "-2.6,-2.4 2.6,2.4", 1.25),
            solid(ring(-2.8, 2.6, 1)),
            shade("-3.6,1.8 -2,1.8 -2,3.4 -3.6,3.4"),
            *moved(BARREL, 3.4, -2.2),
        ],
    ),
    "storeroom": (
        "flags",
        [
            *repeated(BARREL, "-5.6,-2.8 -3,-3 -4.4,-0.6 -5.4,2.8 0.6,4.6"),
            *repeated(CRATE, "5.2,2.6 2.4,1.8 5,-0.4 3.6,-3.2", 1, (0, 0.2, 0, 0.6)),
        ],
    ),
    "pantry": (
        "flags",
        [
            *moved(SHELF, 0.4, -3, 1.2, pi / 2),
            *repeated(SACK, "-4.4,3.2 -1.4,2.8 -3.4,0.4", 1.15),
            *moved(BARREL, 4.2, 1.8, 1.35),
        ],
    ),
    "pit": ("earth", [*PIT, raised("-6.6,2 5.4,-4.6 6,-3.5 -6,3.1")]),
    "tunnel": (
        "earth",
        [
            solid([block(x, 0, 0.7, 4) for x in np.arange(-7, 7.1, 1.75)]),
            line("-8,-1.2 8,-1.2; -8,1.2 8,1.2"),
            raised(block(2.4, 0, 4.2, 3)),
            black(block(2.4, 0, 3.2, 2)),
            *repeated(PEBBLE, "1.7,0.1 3.1,-0.2", 0.65),
        ],
    ),
    "level change": (
        "earth",
        [
            solid(ring(0, 0, 7.6)),
            black(np.vstack([(0, 0), around(36, 7.6)[:5]])),
            line(spokes(18, 1, 7.6)),
            fine(spokes(72, 3, 7.6)[9:20], spokes(36, 3, 7.6)[10:16]),
            raised(ring(0, 0, 1.5)),
        ],
    ),
    "transition": (
        "flags",
        [
            *STEPS,
            *repeated(PILLAR, "-3.4,-4.8 3.4,-4.8 -3.4,4.8 3.4,4.8", 1.2),
        ],
    ),
    "hall": (
        "flags",
        [
            *LONG_TABLE,
            raised(block(6.6, 0, 1.3, 1.7)),
            *repeated(PILLAR, np.mgrid[-5.4:5.5:3.6, -4:4.1:8].reshape(2, -1).T, 0.75),
        ],
    ),
    "cavern": (
        "earth",
        [
            *repeated(
                SPIKE,
                "-4.6,-3.6 -2.2,-4.8 -5.8,-1 4.8,3.4 2.6,5 5.4,-1.6",
                (1.4, 0.9, 0.8, 1.3, 0.8, 0.7),
            ),
            black("~-3.4,3.4 -0.8,0.4 0.8,-0.2 3,-3.8 1.8,0.6 -0.2,1.4"),
            *repeated(PEBBLE, "-1.4,-1.4 2.8,1.6 -4.4,1.8", 0.6, (0, 1, 2)),
        ],
    ),
    "pool": ("tiles", []),
    "well": (
        "rays",
        [
            raised(ring(0, 0, 5.6)),
            fine(spokes(14, 3.8, 5.6)),
            black(ring(0, 0, 3.8)),
            cut(ring(0, 0, 2.7), ring(0, 0, 1.6)),
            raised("-6.2,2.4 5.7,-3.5 6.2,-2.4 -5.7,3.5"),
        ],
    ),
    "landmark": (
        "flags",
        [
            solid(ring(0, 0, 3.7)),
            fine(ring(0, 0, 3.2)),
            raised("-1.7,-1.9 1.7,-1.9 1.7,0.4 1,1.6 0,2.3 -1,1.6 -1.7,0.4"),
            black("-1.7,-1.9 0,-1.9 0,0 -1.7,0; 0,0 1.7,0 1.7,0.4 1,1.6 0,2.3"),
            *repeated(
                TURRET,
                "-6,-4.8 6,-4.8 -6,4.8 6,4.8",
            ),
        ],
    ),
    "heart": (
        "rays",
        [
            raised(shut(around(8, 5, pi / 8))),
            line(shut(around(8, 4.2, pi / 8))),
            black(star(8, 1.9, 3.7)),
            white("-1.6,0 -0.8,-0.7 0,-0.9 0.8,-0.7 1.6,0 0.8,0.7 0,0.9 -0.8,0.7"),
            black(ring(0, 0, 0.55)),
            *repeated(CANDLE, around(4, 7.4), 1.2),
            *repeated(PILLAR, around(4, 6.8, pi / 4), 0.9),
        ],
    ),
    "descent": (
        "flags",
        [
            *moved(STEPS, -3, 0, 0.85),
            raised(ring(4.6, 0, 2.8)),
            line(bearings(np.arange(40) * 0.42) * np.linspace(0.2, 2.3, 40)[:, None] + (4.6, 0)),
            *repeated(PILLAR, "2,-4.2 2,4.2"),
        ],
    ),
    "gatehouse": (
        "flags",
        [
            *moved(STEPS, -2.6, 0, 0.7),
            *repeated(TURRET, "5,-4.6 5,4.6", 1.4),
            black([block(3.4, y, 0.55, 0.55) for y in (-1.5, -0.5, 0.5, 1.5)]),
        ],
    ),
    "throne": (
        "tiles",
        [
            solid(block(-3, 0, 9, 2.8)),
            fine(block(-3, 0, 8.2, 2)),
            raised(ring(4.2, 0, 4.1)),
            line(ring(4.2, 0, 3.3)),
            black(star(12, 1.8, 2.9) + np.array([4.2, 0])),
            solid(block(4.2, 0, 2, 2)),
            line("3.2,-0.55 4.6,-0.55 4.6,0.55 3.2,0.55"),
            *repeated(PILLAR, "-6,-3.6 -2,-3.6 -6,3.6 -2,3.6"),
            *repeated(CANDLE, "-2,-6 -2,6"),
        ],
    ),
    "abyss": (
        "rays",
        [
            raised(ring(0, 0, 5.4)),
            fine(spokes(30, 4.6, 5.1)),
            black(ring(0, 0, 4.3)),
            cut(bearings(np.arange(54) * 0.3) * np.linspace(1.9, 3.9, 54)[:, None]),
            *moved(SKULL, 0, 0, 1.1),
            *repeated(CANDLE, around(6, 8.2)),
        ],
    ),
    PLAIN: ("flags", []),
}
