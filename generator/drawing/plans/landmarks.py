"""Things of the open country, the mine and the waterside, seen from above."""

from math import pi

import numpy as np

from generator.drawing.maps.marks import (
    Glyph,
    around,
    bearings,
    black,
    block,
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
from generator.drawing.maps.scenery import BONE, PEBBLE


def roof(length: float, span: float) -> Glyph:
    """A hipped roof, with its far side in shade."""
    x, y, ridge = length / 2, span / 2, max(0, length - span * 0.7) / 2
    shaded = np.array([(-x, y), (-ridge, 0), (ridge, 0), (x, y)])
    hips = [np.array([(side * x, -y), (side * ridge, 0), (side * x, y)]) for side in (-1, 1)]
    return [
        raised(block(0, 0, length, span)),
        fine(ruled(shaded[None], pi / 2, 0.5), hips),
        line(np.array([(-ridge, 0), (ridge, 0)])),
    ]


_TURNS = np.linspace(0, 5 * pi, 36)
_PEN = bearings(np.linspace(0.35, 2 * pi - 0.35, 20) + pi / 2)
_SHEEP = [solid(ring(0, 0, 0.9, 0.6)), black(ring(1, 0, 0.35))]
_TENT = [raised(block(0, 0, 3.6, 3)), black(block(0, 0.75, 3.6, 1.5))]
_SAIL = [
    solid(block(3.6, 0.8, 4.6, 1.6)),
    fine(ruled(block(3.6, 0.8, 4.6, 1.6)[None, :-1], pi / 2, 0.8)),
    heavy("0,0 6,0"),
]
_BOUGHS = np.resize([0.84, 1, 1.04, 0.98], 52)[:, None] * around(52, 6)
_URN = [raised(ring(0, 0, 0.9)), black(ring(0, 0, 0.45))]

LANDMARKS: dict[str, Glyph] = {
    "hut": [*moved(roof(8.5, 5.4), 0, 0, 1, 0.2), black(block(2, -0.6, 1, 1))],
    "farmstead": [
        *moved(roof(10, 3.8), 0, -2.6),
        *moved(roof(6, 3.2), -4.4, 2.4, 1, pi / 2),
        *moved(roof(4.4, 3), 4.2, 2.2, 1, pi / 2),
    ],
    "ruin": [
        black("-5.5,3.4 -5.5,-3.4 -1,-3.4 -1.4,-2.4 -4.5,-2.4 -4.5,2.4 -2.6,2.4 -2.2,3.4"),
        black("1,-3.4 5.5,-3.4 5.5,.4 4.5,-.2 4.5,-2.4 1.3,-2.4; .4,3.4 .8,2.4 3,2.4 3.5,3.4"),
        fine(block(-2.8, -1, 1.8, 1.4), block(-1, -0.4, 1.8, 1.4), block(2.6, -1, 1.8, 1.4)),
        *repeated(
            PEBBLE, "5,2.2 0,-3.4 -1,3.2 1.4,.8 6.2,3.4", (0.8, 0.6, 0.6, 0.7, 0.5), range(5)
        ),
    ],
    "fold": [
        raised(shut(np.vstack([_PEN * 5.2, _PEN[::-1] * 4.2]))),
        fine(np.stack([_PEN * 4.2, _PEN * 5.2], axis=1)),
        *repeated(_SHEEP, "-1.6,-1 1.2,-1.8 .6,1.2", 1, (0.4, 2.6, 5)),
    ],
    "flock": repeated(_SHEEP, "-4,-1 -1,-3 .6,.4 4,-2 -2.6,2.6 3.6,2", 1.1, (0.4, 2.6, 5, 3, 0, 2)),
    "stone-circle": [
        *repeated(
            [black("-.9,-.5 .8,-.7 1,.5 -.7,.7")], around(9, 4.6), 1, np.arange(9) * 0.7 + 1.5
        ),
        raised(block(0, 0, 3, 1.6)),
    ],
    "den": [
        *repeated(
            PEBBLE, around(12, 3.6, pi - 0.3)[:8], (1.5, 1.9, 1.6, 2.1, 1.7, 2, 1.5, 1.3), range(8)
        ),
        black("~-2.8,1.8 -2.6,-1.8 0,-2.8 2.6,-1.8 2.8,1.8 0,.8"),
        *repeated(BONE, "-1.2,3 1.8,3.3", 0.65, (0.5, -0.7)),
    ],
    "great-tree": [
        black(shut(_BOUGHS) + 0.6),
        solid(shut(_BOUGHS)),
        *repeated(
            [line("0,0 2,.3 3.4,-.4 4.8,0"), fine("2,.3 3.2,1.4 4.2,1.6; 3.4,-.4 4,-1.4")],
            np.zeros((6, 2)),
            1,
            np.arange(6) * 1.05,
        ),
        black(star(6, 0.8, 1.7)),
    ],
    "clamp": [
        raised(ring(0, 0, 4)),
        fine(spokes(26, 2.2, 4), spokes(13, 1, 2)),
        black(ring(0, 0, 0.9)),
    ],
    "lime-kiln": [
        raised(block(0, 0, 8, 7)),
        fine(spokes(14, 2, 3), ring(0, 0, 3)),
        black(ring(0, 0, 2), block(0, 3.6, 2, 1.4)),
    ],
    "tents": [
        *repeated(_TENT, "-3.6,-1 0,-3.2 3.8,-.8", 1, (-0.7, 0, 0.7)),
        black(star(6, 0.5, 1.2) + np.array([0, 1.6])),
    ],
    "wayside-cross": [
        raised(block(0, 0, 6, 6)),
        solid(block(0, 0, 4.4, 4.4)),
        black(block(0, 0, 0.8, 3.6), block(0, -0.5, 2.6, 0.8)),
    ],
    "fingerpost": [
        *repeated([raised("0,-.6 3.2,-.6 4,0 3.2,.6 0,.6")], np.zeros((3, 2)), 1, (0.3, 2.2, 4.4)),
        black(ring(0, 0, 0.9)),
    ],
    "spring": [
        *repeated(PEBBLE, around(9, 3)[2:], 0.9, range(7)),
        solid(ring(0, 0, 2.1)),
        fine(
            ring(0, 0, 1.4),
            ring(0, 0, 0.7),
            "~2,.4 3.4,1.4 4,.8 5.6,2; ~1.7,1.2 3,2.2 4,1.7 5.2,2.7",
        ),
    ],
    "windmill": [
        raised(ring(0, 0, 2.8)),
        *repeated(_SAIL, np.zeros((4, 2)), 1, np.arange(4) * pi / 2 + 0.6),
        black(ring(0, 0, 0.8)),
    ],
    "staithe": [
        solid(ring(0, -1, 6.4, 3.6)),
        fine(ruled(ring(0, -1, 6.4, 3.6)[None, :-1], 0, 0.6)),
        raised(block(-1.8, 1, 2.2, 6.4), "1,-3.4 2.6,-3.4 3,-1 2.6,1.4 1,1.4 .7,-1"),
        fine(ruled(block(-1.8, 1, 2.2, 6.4)[None, :-1], 0, 0.8)),
    ],
    "crane": [
        raised(ring(0, 0, 2.2)),
        fine(spokes(8, 0.6, 2.2)),
        raised("-.7,1.6 -.35,-6.5 .35,-6.5 .7,1.6"),
        black(ring(0, 0, 0.6), ring(0, -6.5, 0.6)),
    ],
    "urns": repeated(_URN, "-2,0 0,.2 2,0"),
    "spiral": [
        raised("-2.6,-2 0,-2.7 2.5,-2.1 2.8,1.8 0,2.6 -2.7,2"),
        line(bearings(_TURNS) * _TURNS[:, None] * 0.13),
    ],
    "ore-tub": [
        black(block(-1, 0, 0.9, 3), block(1, 0, 0.9, 3)),
        raised(block(0, 0, 3.6, 2.2)),
        black(ring(-0.7, 0, 0.55), ring(0.6, 0.1, 0.7)),
    ],
    "pump": [
        raised(ring(-1.8, 0, 1.5), ring(1.8, 0, 1.5)),
        black(ring(-1.8, 0, 0.9), ring(1.8, 0, 0.9)),
        solid(block(0, 0, 6.4, 0.7)),
    ],
    "mast": [raised(shut(around(8, 1.9, pi / 8))), black(ring(0, 0, 1.25))],
    "capstan": [heavy(spokes(6, 0, 3, 0.3)), raised(ring(0, 0, 1.5)), fine(ring(0, 0, 0.8))],
    "helm": [
        raised(block(0, 0.7, 1.8, 2.2)),
        black(block(0, -0.6, 4.6, 0.5)),
        line([np.array([(x, -1.1), (x, -0.1)]) for x in (-2, -1, 0, 1, 2)]),
    ],
    "anchor": [
        black(
            block(0, 0, 0.55, 6),
            block(0, -2.2, 3.6, 0.5),
            "-2.6,.8 -1.4,1.5 -1.7,1.8 0,2.7 1.7,1.8 1.4,1.5 2.6,.8 2.2,2.4 0,3.5 -2.2,2.4",
        ),
        line(ring(0, -3.4, 0.5)),
    ],
    "hammock": [raised("~-3.2,0 -1.6,-1 1.6,-1 3.2,0 1.6,1 -1.6,1"), fine("-3.4,0 3.4,0")],
    "net": [
        solid("-2.6,-1.5 2.6,-1.7 2.3,1.6 -2.4,1.4"),
        fine(
            [
                stroke
                for turn in (0.8, -0.8)
                for stroke in ruled(block(0, 0, 4.8, 3)[None, :-1], turn, 0.7)
            ]
        ),
    ],
}
