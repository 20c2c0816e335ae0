"""Pieces of furniture seen from above, centred on the origin."""

import numpy as np

from generator.drawing.maps.marks import (
    around,
    black,
    block,
    fine,
    line,
    raised,
    repeated,
    ring,
    shade,
    shut,
    solid,
    spokes,
    star,
)

PILLAR = [solid(block(0, 0, 1.4, 1.4)), black(ring(0, 0, 0.5))]
STOOL = [raised(ring(0, 0, 0.6))]
CANDLE = [solid(ring(0, 0, 0.65)), black(ring(0, 0, 0.25))]
BARREL = [raised(ring(0, 0, 1.2)), fine(ring(0, 0, 0.8), "-0.8,0 0.8,0")]
SACK = [raised("~-1.4,-1 1,-1.3 1.4,1 -1,1.3"), fine(spokes(5, 0.1, 0.6))]
CRATE = [raised(block(0, 0, 2.4, 2.4)), fine("-1.2,-1.2 1.2,1.2; 1.2,-1.2 -1.2,1.2")]
CHEST = [raised(block(0, 0, 1.6, 3)), line("-0.8,-0.8 0.8,-0.8; -0.8,0.8 0.8,0.8")]
COFFIN = [
    raised("-0.7,2.7 -1.25,-1.3 -0.7,-2.7 0.7,-2.7 1.25,-1.3 0.7,2.7"),
    line("0,-1.9 0,1.2; -0.6,-1 0.6,-1"),
]
SHELF = [
    raised(block(0, 0, 1.6, 7.4)),
    shade("-0.8,-3.7 0.8,-3.7 0.8,3.7 -0.8,3.7", 0, 0.62),
    line("0,-3.7 0,3.7"),
]
BUST = [raised(ring(0, 0, 1.15)), black(star(5, 0.4, 0.95))]
PALLET = [
    raised(block(0, 0, 5.4, 2.6)),
    shade("-1,-1.3 2.7,-1.3 2.7,1.3 -1,1.3", 1, 0.6),
    line(block(-1.9, 0, 0.9, 1.7), "-1,-1.3 -1,1.3"),
]
TUB = [
    raised(ring(0, 0, 2.6, 1.7)),
    fine(ring(0, 0, 2.1, 1.25), "-1.3,-0.4 0.9,-0.4; -0.7,0.4 1.4,0.4"),
]
WHEEL = [raised(ring(0, 0, 2)), fine(ring(0, 0, 1.5), spokes(8, 0, 1.5)), black(ring(0, 0, 0.45))]
SPIKE = [solid(shut(around(7, 1.1))), fine(spokes(7, 0.5, 1.1)), black(ring(0, 0, 0.28))]
TURRET = [solid(ring(0, 0, 1.7)), fine(spokes(9, 0, 1.7)), black(ring(0, 0, 0.35))]
STEPS = [
    solid(block(0, 0, 11, 5.6)),
    line([np.array([(x, -2.8), (x, 2.8)]) for x in 5.5 - 11 * np.linspace(0, 1, 11) ** 1.45]),
]
_RAGGED = (1 + 0.13 * np.sin(np.arange(30) * 0.85) + 0.06 * np.sin(np.arange(30) * 2.3))[:, None]

PIT = [
    solid(shut(around(30, 6) * _RAGGED)),
    fine(np.stack([around(30, 2), around(30, 6) * _RAGGED], axis=1)),
    black(shut(around(30, 3.3) * _RAGGED - 0.3)),
]
LONG_TABLE = [
    *repeated(STOOL, np.mgrid[-4:4.1:2, -2.2:2.3:4.4].reshape(2, -1).T),
    raised(block(0, 0, 10.6, 2.5)),
    fine([ring(x, 0, 0.55) for x in (-4, -2, 0, 2, 4)]),
]
