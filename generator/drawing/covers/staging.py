"""Steps that many scenes share."""

import numpy as np

from generator.drawing.covers.figures import rider, traveler
from generator.drawing.covers.houses import hamlet, skyline
from generator.drawing.covers.land import Road, bank, far_hills, peak
from generator.drawing.covers.props import fence
from generator.drawing.covers.sky import haze
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.trees import FRAMING, WAYSIDE, bare_tree, fir, pine, thistle, umbel


def horizon(stage: Stage, level: float, settlement: float | None = None) -> None:
    """The far distance: a city, or hills with perhaps a hamlet at x = `settlement`."""
    if stage.city:
        skyline(stage, level - 2, 0.95)
    else:
        if stage.stream.chance(0.35):
            for x in stage.stream.shuffled(stage.spaced(6, stage.left - 10, stage.right + 10)):
                peak(stage.pen.at(x, level + 4), stage, 24, stage.about(11, 3) + abs(x) / 6)
        else:
            far_hills(stage, level - 4, 13, 0.22)
        far_hills(stage, level + 3, 5, 0.62)
        if settlement is not None:
            hamlet(stage.pen.at(settlement, level + 3, 0.85))
    haze(stage, level + 3)


def wayside_tree(stage: Stage, x: float, y: float, size: float = 1) -> None:
    bare_tree(stage.pen.at(x, y, size), stage, WAYSIDE)


def wayfarers(
    stage: Stage, way: Road, far: float, near: float = 128, *, afoot: bool = False
) -> None:
    """A rider or a few people going up a road, none hiding another."""
    places: list[tuple[float, float, float]] = []
    for y in np.arange(near, far, -1.0).tolist():
        x, height = way.at(y), 21 - (127 - y) * 0.4
        if all(abs(x - u) > tall * 0.62 or v - y > tall + 1 for u, v, tall in places):
            places.append((x, y, height))
    places = places[: stage.stream.between(1, 4)]
    for x, y, height in reversed(places):
        pen = stage.pen.at(x, y, flip=way.at(y - 5) < x)
        if len(places) == 1 and not afoot and stage.stream.chance(0.4):
            rider(pen, stage, height * 1.1)
        else:
            traveler(pen, stage, height)


def foreground(stage: Stage, *, tree: bool = True, dressed: bool = True) -> None:
    """Black banks in both corners: a tall tree on the left one, a fence or weeds on the right."""
    x, rise = stage.left + stage.about(10, 2), stage.about(119, 3)
    if tree:
        pen = stage.pen.at(x, rise + 4, min(1.15, (rise - stage.top) / 119))
        match stage.stream.weighted((7, 2, 1)):
            case 0:
                bare_tree(pen, stage, stage.stream.pick(FRAMING))
            case 1:
                pine(pen, stage)
            case _:
                fir(pen.at(-1, 4), stage, stage.about(106, 6))
    ground = bank(
        stage,
        f"{stage.left - 9} {rise - 3}, {x + 7} {rise}, -24 134, 0 140, 28 135, {stage.right} 123,"
        "90 121",
    )
    if dressed and stage.stream.chance(0.5):
        fence(stage, ground, stage.right - 30, stage.right + 3)
    elif dressed:
        for x in stage.spaced(2, stage.right - 22, stage.right - 2):
            weed = stage.stream.pick((thistle, umbel))
            weed(stage.pen.at(x, ground.at(x), stage.about(0.55, 0.15), tilt=stage.about(0, 0.2)))
