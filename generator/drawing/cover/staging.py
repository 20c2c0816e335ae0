"""Steps that many scenes share."""

import numpy as np

from generator.drawing.cover.figures import rider, traveler
from generator.drawing.cover.houses import hamlet, skyline
from generator.drawing.cover.land import Road, bank, far_hills, peak
from generator.drawing.cover.props import fence
from generator.drawing.cover.sky import haze
from generator.drawing.cover.stage import Stage
from generator.drawing.cover.trees import FRAMING, WAYSIDE, bare_tree, fir, thistle, umbel


def horizon(stage: Stage, level: float, settlement: float | None = None) -> None:
    """The far distance: a city, or hills with perhaps a hamlet at x = `settlement`."""
    if stage.city:
        skyline(stage, level - 3, 1.1)
    else:
        if stage.stream.chance(0.5):
            for x in stage.spaced(3, stage.left - 10, stage.right + 10):
                peak(stage.pen.at(x, level + 4), stage, 26, stage.about(23, 5))
        else:
            far_hills(stage, level - 4, 13, 0.22)
        far_hills(stage, level + 3, 5, 0.5)
        if settlement is not None:
            hamlet(stage.pen.at(settlement, level + 3, 0.85))
    haze(stage, level + 3)


def wayside_tree(stage: Stage, x: float, y: float, size: float = 1) -> None:
    bare_tree(stage.pen.at(x, y, size), stage, WAYSIDE)


def wayfarers(stage: Stage, way: Road, far: float, near: float = 127) -> None:
    """One to four people on a road, or a rider, going up it."""
    count = stage.stream.between(1, 4 if near - far > 22 else 2)
    for y in np.linspace(near, far, count)[::-1]:
        pen = stage.pen.at(way.at(y), y, flip=way.at(y - 5) < way.at(y))
        height = 21 - (127 - y) * 0.42
        if count == 1 and stage.stream.chance(0.5):
            rider(pen, stage, height * 1.25)
        else:
            traveler(pen, stage, height)


def foreground(stage: Stage, *, tree: bool = True, fenced: bool = True) -> None:
    """Black banks in both corners: a tall tree on the left one, a fence or weeds on the right."""
    haze(stage, 113)
    x, rise = stage.left + stage.about(10, 2), stage.about(119, 3)
    if tree and stage.stream.chance(0.8):
        bare_tree(stage.pen.at(x, rise + 3), stage, stage.stream.pick(FRAMING))
    elif tree:
        fir(stage.pen.at(x - 4, rise + 8), stage, stage.about(100, 8))
    ground = bank(stage, f"{stage.left - 9} {rise - 3}, {x + 7} {rise}, -24 134, 0 140, 28 135, {stage.right} 123, 90 121")
    if fenced and stage.stream.chance(0.6):
        fence(stage, ground, stage.right - 30, stage.right + 3)
    else:
        for x in stage.spaced(3, stage.right - 22, stage.right - 2):
            weed = stage.stream.pick((thistle, umbel))
            weed(stage.pen.at(x, ground.at(x), stage.about(0.55, 0.15), tilt=stage.about(0, 0.2)))
