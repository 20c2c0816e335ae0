"""The small cuts: clock moons and the block behind a drop capital."""

from math import pi

import numpy as np

from generator.drawing.covers.outlines import arc, mirrored, stamped
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import strokes
from generator.drawing.picture import Picture
from generator.rolling.streams import Stream

# Each fills one eighth of a border, between the middle of the top edge and its right corner.
_BORDERS = (
    (
        "curve 0 -34, 9 -35, 15 -43, 26 -43, 28 -35, 22 -32, 19 -37, 23 -39",
        "blob 31 -31!, 34 -39, 43 -43!, 38 -38; blob 0 -36!, 3.5 -40, 0 -45!; oval 8 -42 1.3",
    ),
    (
        "curve 0 -41, 8 -34, 17 -44, 27 -35, 38 -38",
        "6 -36, 9 -44, 10 -37; 15 -40, 18 -32, 20 -40; 25 -38, 29 -45, 29 -37;"
        "oval 39.5 -36.5 2.8; oval 36.5 -41 2.4",
    ),
    (
        "curve 0 -39, 16 -40, 30 -37, 36 -36",
        "blob 3 -39!, 5 -45, 12 -45!, 9 -40; blob 8 -39!, 11 -33, 18 -34!, 14 -39;"
        "blob 15 -39!, 18 -45, 25 -44!, 22 -39; blob 21 -38!, 23 -32, 30 -31!, 27 -37;"
        "oval 32 -42 2; oval 39 -39 3.2",
    ),
    (
        "curve 0 -33, 1 -41, 7.5 -44!, 14 -41, 15 -33!, 16 -41, 22.5 -44!, 29 -41, 30 -33",
        "oval 7.5 -37 1.8; oval 22.5 -37 1.8; 38 -38, 36 -40, 38 -46, 40 -40",
    ),
)


def draw_clock_moon(step: int, steps: int, size: float = 14) -> Picture:
    """A moon that waxes from a crescent at the first step to full at the last."""
    if not 1 <= step <= steps:
        raise ValueError(f"a clock of {steps} steps has no step {step}")
    picture = Picture(size, size)
    pen = Pen.over(picture).at(size / 2, size / 2, size / 100)
    pen.black(arc(0, 0, 49, 49, 0, 1, 64))
    share = step / steps
    angles = np.arange(36)[:, None] * pi / 18
    radii = np.array([36, 38.5, 46.5]) - np.resize([0, 1], (36, 1)) * [0, 0, 4]
    glow = np.array([0, 1.6 + 2.6 * share, 0])
    strokes(pen, radii * np.cos(angles), radii * np.sin(angles), glow, "white")
    pen.cut(arc(0, 0, 32, 32, 0, 1, 48), 1.1)
    terminator = 32 * (1 - 2 * share)
    pen.white(
        np.vstack([arc(0, 0, 32, 32, -0.25, 0.25, 24), arc(0, 0, terminator, 32, 0.25, -0.25)])
    )
    pen.line(
        stamped(
            "curve .6 -.8, -.5 -1, -1.1 0, -.5 1, .3 1",
            [17, 3, -14, 20, -8],
            [-11, 17, -8, 10, -20],
            [5, 6, 7, 3, 3],
        ),
        1.2,
    )
    return picture


def draw_initial_block(seed: str, size: float = 17) -> Picture:
    """The middle three fifths stay black, for the letter."""
    picture = Picture(size, size)
    pen = Pen.over(picture).at(size / 2, size / 2, size / 100)
    stream = Stream(seed).at("initial")
    stems, leaves = stream.pick(_BORDERS)
    pen.black("box -50 -50 50 50")
    pen.cut("box -47.3 -47.3 47.3 47.3", 0.9)
    for quarter in range(4):
        side = pen.at(0, 0, tilt=quarter * pi / 2)
        side.cut(mirrored(stems), 1.3)
        side.white(mirrored(leaves))
    return picture
