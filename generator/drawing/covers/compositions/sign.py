"""A device on a signboard, which hangs from an iron bracket high over the roofs."""

import numpy as np

from generator.drawing.covers import houses
from generator.drawing.covers.compositions.subjects import model, prospect
from generator.drawing.covers.figures import crow
from generator.drawing.covers.outlines import mirrored, paths, stamped
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.shading import masonry, shade
from generator.drawing.covers.sky import downfall, sky
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.geometry import ease
from generator.drawing.picture import Points

_BOARDS = (
    "blob -30 -32!, -12 -32!, 0 -40, 12 -32!, 30 -32!, 30 24!, 18 25, 14 34!, 0 36, -14 34!,"
    "-18 25, -30 24!",
    "blob -31 -33!, -14 -30, 0 -36!, 14 -30, 31 -33!, 32 4, 25 28, 0 39!, -25 28, -32 4",
    "blob -23 -33!, 23 -33!, 24 -25, 31 -24!, 31 25!, 24 26, 23 34!, -23 34!, -24 26, -31 25!,"
    "-31 -24!, -24 -25",
)
_WALL, _ARM = -45, 27


def paint(stage: Stage, scene: Scene) -> None:
    sky(stage, 30, 30, 21, 126)
    prospect(stage, scene, 34, 129, 0.42)
    for x, y, size in ((-4, 146, 0.95), (-26, 150, 1.4)):
        houses.house(stage.pen.at(x, y, size), stage, (14, 11, 14, 12), "timber", "tile")
    wall = f"box {stage.left - 2} {stage.top - 2} {_WALL} {FOOT + 2}"
    stage.pen.solid(wall)
    masonry(stage.pen, wall, stage.stream, (0.1, 0.7), (9, 4.4))
    _bracket(stage.pen.at(_WALL, _ARM))
    crow(stage.pen.at(stage.about(26, 4), _ARM - 1, 1.15, flip=True))
    _board(stage.pen.at(7, _ARM + 44, tilt=stage.about(0, 0.04)), stage, scene.subject)
    downfall(stage)


def _scroll(pen: Pen, radius: float) -> None:
    """It leaves the origin toward the right, and curls upward."""
    turn = np.linspace(0, 3.6 * np.pi, 48)
    reach = radius * np.exp(-turn * 0.17)
    curl = np.column_stack([reach * np.sin(turn), reach * np.cos(turn) - radius])
    pen.rods(curl, 1.1)
    pen.black(stamped("oval 0 0 1.2", *curl[-1]))


def _bracket(pen: Pen) -> None:
    pen.rods("curve 1 46, 4 18, 16 5, 40 1; curve 1 -20, 22 -15, 38 -4, 60 -1", 1.4)
    for x, y, radius, flip, tilt in (
        (10, -1, 8.4, False, 0),
        (26, -1, 5.4, True, 0),
        (6.4, 1, 5.6, False, np.pi),
        (2, 44, 6, True, 2.4),
        (84, -1, 5, False, 0),
        (84, 1, 4, True, np.pi),
    ):
        _scroll(pen.at(x, y, flip=flip, tilt=tilt), radius)
    pen.solid("box -1 -24 2.4 50; box 0 -1.2 90 1.2; blob 89 0!, 93 -3, 99 0!, 93 3")
    pen.white(stamped("oval 0 0 .6", 0.7, [-20, -6, 14, 32, 46]))
    pen.cut("4 -.4, 88 -.4", 0.3)


def _board(pen: Pen, stage: Stage, device: str) -> None:
    links = stamped("oval 0 0 1.4 2.6", 19, [-44, -39.6, -35.2, -31])
    pen.rods(mirrored(links), 0.8)
    (edge,) = paths(stage.stream.pick(_BOARDS))
    pen.solid(edge * 1.06, 0.8)
    pen.cut(np.vstack([edge, edge[:1]]) * 1.01, 0.6)
    pen.white(edge * 0.95)

    def weathered(x: Points, y: Points) -> Points:
        return 0.6 * ease(14, 46, np.hypot(x, y * 0.9)) + 0.14 * stage.noise(x / 1.5, y / 14) - 0.04

    shade(pen, edge * 0.95, weathered, np.pi / 2)
    model(pen.at(0, 0, 0.76), stage, f"devices/{device}")
