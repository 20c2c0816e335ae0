"""What each Room Type becomes under the sky: a scene standing in a clearing of radius 10."""

from math import pi

import numpy as np

from generator.drawing.maps import sights
from generator.drawing.maps.fittings import LONG_TABLE, PIT
from generator.drawing.maps.marks import (
    Glyph,
    arch,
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
    shade,
    solid,
)
from generator.drawing.maps.outlines import PLAIN
from generator.drawing.maps.scenery import (
    CROSS,
    DEAD_TREE,
    FIRE,
    HEADSTONE,
    LOGS,
    MENHIR,
    POPLAR,
    RICK,
    ROCK,
    SKULL,
    SMOKE,
    TUFT,
)

_CLAMP = [
    solid("-4.4,0 -3.8,-2.2 -2.2,-3.8 0,-4.4 2.2,-3.8 3.8,-2.2 4.4,0"),
    fine([np.array([(x * 0.25, -4.2), (x * 0.75, -2.6), (x, 0)]) for x in np.arange(-3.6, 4, 0.9)]),
    black("0.9,-4.1 2.2,-3.8 3.8,-2.2 4.4,0 3,0 2.5,-2.4", arch(-0.8, 0, 1.3, 1.5)),
    *moved(SMOKE, -0.2, -4.5),
]
_KILN = [
    solid("-3.2,0 -2.8,-3.4 -1.1,-6 1.1,-6 2.8,-3.4 3.2,0", block(0, -6.3, 2.8, 0.7)),
    shade("1.4,0 0.6,-6 1.1,-6 2.8,-3.4 3.2,0", 0, 0.5),
    black(arch(-0.4, 0, 2.4, 3)),
    *moved(FIRE, -0.4, 0, 0.6),
    *moved(SMOKE, -0.2, -6.7, 0.8),
]
_RUNE_STONE = [
    raised("-1.5,0 -1.6,-4.4 -0.5,-5.6 1,-5.3 1.5,0"),
    fine("-0.6,-4.6 -0.6,-3 0.6,-3.6 -0.6,-4.4; 0,-2.5 0,-0.7; -0.7,-2.4 0,-1.6 0.7,-2.4"),
]
_PAVILION = [
    solid("-4,0 -3.5,-4 3.5,-4 4,0; -4.2,-4 0,-7.6 4.2,-4"),
    black("-1.3,0 0,-3.6 1.3,0; -2.6,-4 0,-7.6 -1,-4; 1,-4 0,-7.6 2.6,-4; 0,-9.6 2.2,-9 0,-8.4"),
    fine("0,-7.6 0,-9.6; -2.4,-4 -2.7,0; 2.4,-4 2.7,0; -4.2,-4 -5.8,0; 4.2,-4 5.8,0"),
]
_CAULDRON = [
    line("-3.4,0 0.5,-8; 3.4,0 -0.5,-8; 0,-7 0,-5.2; -1.5,-3.9 0,-5.2 1.5,-3.9"),
    *moved(FIRE, 0, 0.3, 0.8),
    black(ring(0, -2.8, 1.8, 1.3), block(0, -3.9, 3.4, 0.5)),
    cut("-1.2,-3 -0.8,-2.2"),
]
_WASHING = [
    heavy("-5,0 -5,-6; 5,0 5,-6"),
    fine("~-5,-5.6 0,-4.6 5,-5.6; ~-5,1.6 -2,0.8 1,2.2 5,1.2; ~-4,2.5 -2,1.8 1,3.1 4,2.3"),
    raised(
        "-4,-5.4 -1.2,-5 -1,-1.4 -3.8,-1.8",
        "0,-5 4,-5.4 4.2,-4 3.2,-4 3.3,-1.8 0.9,-1.6 0.9,-3.8 0,-3.7",
    ),
]
_CART = [
    raised(arch(-1.8, -4, 2, 2.2), arch(0.6, -4, 2.2, 2.8)),
    solid("-4,-4.4 3,-4.4 2.6,-1.9 -3.6,-1.9"),
    line("2.6,-2.2 6.2,-0.4; -3.8,-3.2 2.8,-3.2"),
    solid(ring(-0.6, -1.7, 1.9)),
    heavy(ring(-0.6, -1.7, 1.9)),
    fine("-2.5,-1.7 1.3,-1.7; -1.55,-3.3 0.35,-0.1; 0.35,-3.3 -1.55,-0.1"),
]
_CRAG = [
    solid("-6.4,0 -5.4,-3 -3.4,-3.6 -2.6,-6.6 0.4,-8 3.4,-7 4,-4 5.6,-3.2 6.4,0"),
    black("3.4,-7 4,-4 5.6,-3.2 6.4,0 4.4,0 3.6,-2.8 2.4,-4.2"),
    *repeated(
        [raised(block(0, 0, 2.4, 0.75))], "1.2,-7 0.6,-6 0,-5 -0.6,-4 -0.2,-3 0.4,-2 -0.2,-1 -0.9,0"
    ),
    fine("-3.4,-3.6 -3,-1; -5.4,-3 -4.6,-1.2"),
]
_WAYSIDE_CROSS = [
    raised(block(0, -0.5, 6, 1), block(0, -1.5, 4, 1), ring(0, -7, 1.7)),
    black(block(0, -5.7, 0.9, 7.6), block(0, -7, 4.8, 0.9)),
]
_DOLMEN = [
    black(block(0, -1.9, 4, 3.6)),
    *repeated(MENHIR, "-2.4,0 2.4,0", 1.15),
    raised("-4.2,-3.8 -3.4,-5.4 1.6,-6 4,-5 4.2,-3.9 0,-3.5"),
    *moved(SKULL, 0, -1.5, 0.75),
]
_RUTS = [fine("~-7,1.4 -2,0 2,1.2 7,0; ~-7,2.4 -2,1 2,2.2 7,1")]


def _circle(count: int, across: float, down: float, scale: float) -> Glyph:
    return repeated(MENHIR, around(count, 1, pi / count) * (across, down) + (0, 1.7), scale)


SCENES: dict[str, Glyph] = {
    "passage": [*moved(_RUTS, 0, 1.4), *moved(sights.SIGNPOST, 0, 1.2, 0.7)],
    "corridor": [
        *_RUTS,
        *repeated(POPLAR, "-4.5,0 -1.5,-0.4 1.5,-0.2 4.5,-0.2", 0.75),
        *repeated(TUFT, "-3,4 2,4.2"),
    ],
    "ritual": [*_circle(8, 5.6, 4.4, 0.85), *moved(FIRE, 0, 2, 1.2)],
    "shrine": [*moved(_WAYSIDE_CROSS, 0, 4), *repeated(TUFT, "-4.6,3 4.6,3")],
    "crypt": moved(sights.TOMB, 0, 4.2, 0.95),
    "grave": [
        *repeated(HEADSTONE, "-4.2,0.4 0,-1.2 2,4", 1.35),
        *repeated(CROSS, "4.2,0.8 -2,4.2", 1.2),
    ],
    "workshop": [*moved(_CLAMP, -0.8, 2.2), *moved(LOGS, 4, 4, 0.95)],
    "forge": [*moved(_KILN, -0.6, 3.8), *moved(LOGS, 4.6, 3.6, 0.9)],
    "library": repeated(_RUNE_STONE, "-4.2,3 0,1.8 4.2,3.2", (0.95, 1.25, 0.9)),
    "gallery": repeated(sights.STATUE, "-4.2,3.4 0,2 4.2,3.4", 0.62),
    "rich chamber": moved(_PAVILION, 0, 3.8),
    "poor chamber": moved(sights.HOVEL, 0, 3.8),
    "laboratory": [*moved(_CAULDRON, 0, 3.6, 1.1), *repeated(TUFT, "-5.4,1.6 5.4,1.6")],
    "washroom": moved(_WASHING, 0, 2, 0.95),
    "storeroom": moved(_CART, -0.6, 3.2),
    "pantry": [*moved(RICK, 0, 0, 1.2), *repeated(RICK, "-3.4,3.4 3.4,3.6", 1.15)],
    "pit": moved(PIT, 0, 0, 0.95),
    "tunnel": moved(sights.LAIR, 0, 3.2, 0.85),
    "level change": moved(_CRAG, 0, 3.8, 0.95),
    "transition": moved(sights.BRIDGE, 0, 2.8, 0.95),
    "hall": moved(LONG_TABLE, 0, 0, 1.1, -0.2),
    "cavern": [*moved(sights.LAIR, 0, 2.2, 0.85), *repeated(ROCK, "-3,5 3.4,4.6", 0.8)],
    "pool": [
        raised("-2.6,0 -1.2,-1.1 2.2,-0.9 2.2,0.9 -1.2,1.1"),
        line("-0.6,-1 -0.6,1; 1,-0.9 1,0.9"),
    ],
    "well": moved(sights.WELL, 0, 4.4, 1.05),
    "landmark": moved(sights.LYCH_GATE, 0, 3.6, 0.95),
    "heart": [*_circle(6, 6, 4.2, 0.75), *moved(DEAD_TREE, 0, 3.4, 1.8), *moved(SKULL, 0, 5, 0.7)],
    "descent": moved(sights.LAIR, 0, 3.2, 0.85),
    "gatehouse": moved(sights.GATE, 0, 4.4, 0.9),
    "throne": [*_circle(6, 6.2, 4.2, 0.7), *moved(_DOLMEN, 0, 3)],
    "abyss": [*moved(PIT, 0, 0.4, 0.7), *_circle(8, 6.2, 5.2, 0.65)],
    PLAIN: repeated(TUFT, "-3,-2 2,0 -1,3"),
}
