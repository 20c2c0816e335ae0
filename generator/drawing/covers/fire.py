"""Flames and smoke. Each rises from its pen's origin."""

import numpy as np

from generator.drawing.covers.outlines import blades, border
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import strokes, swell
from generator.drawing.covers.stage import Stage
from generator.drawing.geometry import ease


def flames(pen: Pen, stage: Stage, reach: float, height: float) -> None:
    count = int(reach / height * 10) + 4
    share, roots = np.linspace(0, 1, 14), stage.spaced(count, -reach, reach)[:, None]
    tall = stage.scatter(count, 0.5, 1)[:, None] * height * (1 - 0.55 * (roots / reach) ** 2)
    lick = np.sin(share * 8 + stage.scatter(count, 0, 3)[:, None]) * 0.09 - share * 0.16
    x, y = roots + lick * share**0.6 * tall, -share * tall
    width = tall * 0.36 * np.sin((0.22 + share * 0.78) * np.pi) * (1 - share * 0.6)
    for rank in (slice(0, None, 2), slice(1, None, 2)):
        strokes(pen, x[rank], y[rank], width[rank] + pen.gap * 1.3 * (share < 1))
        strokes(pen, x[rank], y[rank], width[rank], "white")
        for vein in (-0.26, 0, 0.22):
            fine = np.sin(share * 5 + vein * 3) * pen.gap * 0.42
            strokes(pen, (x + width * vein)[rank], y[rank], fine)
    sparks = stage.spaced(count * 2, -reach, reach)
    pen.white(blades(sparks, -stage.scatter(count * 2, 0.8, 1.7) * height, -0.6, 1.6, 0.7))


def billow(pen: Pen, stage: Stage, height: float) -> None:
    """A column of black smoke, leaning left."""
    share, strands = np.linspace(0, 1, 44), np.linspace(-1, 1, int(15 / pen.gap))[:, None]
    phase = stage.about(0, 3)
    body = (9 + share * 6) * (1 + 0.2 * np.sin(share * 21 + phase + strands))
    x = np.sin(share * 8 + phase) * 4 - share**1.6 * 26 + strands * body
    y = -share * height
    pen.solid(border(x, y))
    lit = 0.05 + share * 0.12 + strands * 0.3 + 0.22 * np.cos(share * 21 + phase + strands * 2)
    swell(pen, x[1:-1], y, lit[1:-1], "white")


def smoke(pen: Pen, stage: Stage, height: float, spread: float = 6) -> None:
    """Pale strands that part and fray as they rise."""
    share = np.linspace(0, 1, 30)
    strands = np.linspace(-1, 1, max(3, int(spread / pen.gap * 0.7)))[:, None]
    curl = np.sin(share * 10 + stage.about(0, 3) + strands * 0.6) * share * spread * 0.5
    x, y = curl - share**2 * height * 0.4 + strands * (0.12 + share) * spread * 0.7, -share * height
    left = ease(stage.scatter(len(strands), 0.6, 1)[:, None], 0.3, share) * pen.gap
    strokes(pen, x, y, left * 2.2, "white")
    strokes(pen, x, y, left * (0.34 - strands * 0.15))
