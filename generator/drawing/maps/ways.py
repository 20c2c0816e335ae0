"""Inks routes and entrances. Each kind has its own line, on the map and in the legend alike."""

from collections.abc import Sequence

import numpy as np
import shapely

from generator.drawing.maps.marks import (
    black,
    block,
    headings,
    line,
    moved,
    paint,
    resampled,
    ring,
    solid,
    square_to,
    unit,
    white,
)
from generator.drawing.maps.routing import BADGE_RADIUS, ENTRANCE, Way
from generator.drawing.picture import Label, Picture, Points

_BADGE = [white(ring(0, 0, BADGE_RADIUS + 0.3)), solid(ring(0, 0, BADGE_RADIUS - 0.15))]
_PADLOCK = [
    line("~-0.55,-0.2 -0.65,-1.35 0.65,-1.35 0.55,-0.2"),
    black(block(0, 0.4, 1.9, 1.5)),
    white(ring(0, 0.2, 0.24), block(0, 0.55, 0.22, 0.6)),
]
_ARROW = "-0.45,-0.85 1.25,0 -0.45,0.85 0,0"


def draw_verges(picture: Picture, ways: Sequence[Way], width: float, verge: float) -> None:
    """The sides of the ways, to be painted before the Spaces."""
    paths = [_thinned(way.path) for way in ways if way.kind != "secret"]
    picture.stroke([way.path for way in ways if way.kind == "secret"], 1.9, "white")
    picture.stroke(paths, width + verge)


def draw_treads(
    picture: Picture, ways: Sequence[Way], width: float, verge: float, *, badges: float = 1
) -> None:
    """The ways themselves, which cut their doors through the walls already painted."""
    inner = width - verge
    treads = [_prolonged(_thinned(way.path), verge) for way in ways if way.kind != "secret"]
    picture.stroke(treads, inner, "white")
    for way in ways:
        if way.kind == "secret":
            beads = resampled(way.path, 1.15)
            picture.stroke(list(np.stack([beads, beads + 0.02], axis=1)), 0.62)
        elif way.kind == "climb":
            steps = resampled(way.path, 1.05)
            side = square_to(headings(steps)) * inner / 2
            picture.stroke(list(np.stack([steps - side, steps + side], axis=1)), 0.24)
        elif way.kind == "one-way":
            steps = resampled(way.path, 1.5)
            ahead = headings(steps) * inner * 0.3
            side = square_to(ahead)
            chevrons = [steps - side - ahead * 0.6, steps + ahead * 0.6, steps + side - ahead * 0.6]
            picture.stroke(list(np.stack(chevrons, axis=1)), 0.3)
        elif way.kind == "locked" and way.badge is None:
            # A stub has no room for the padlock, so it is barred.
            middle = len(way.path) // 2
            side = square_to(headings(way.path)[middle]) * width * 0.6
            picture.stroke(way.path[middle] + np.array([side, -side]), 0.7)
        elif way.kind == ENTRANCE:
            _arrow(picture, way.path, width)
        if way.badge is not None:
            x, y = map(float, way.badge)
            paint(picture, moved(_BADGE + _PADLOCK * (way.kind == "locked"), x, y, badges))
            if way.kind == "secret":
                picture.labels.append(Label("S", x, y, 8, "bold"))


def _thinned(path: Points) -> Points:
    return shapely.get_coordinates(shapely.LineString(path).simplify(0.03))


def _prolonged(path: Points, reach: float) -> Points:
    first, last = unit(path[0] - path[1]), unit(path[-1] - path[-2])
    return np.vstack([path[0] + first * reach, path, path[-1] + last * reach])


def _arrow(picture: Picture, path: Points, width: float) -> None:
    x, y = path[0]
    run = path[min(3, len(path) - 1)] - path[0]
    arrow = [white("-0.9,-1.1 -0.2,-1.1 1.7,0 -0.2,1.1 -0.9,1.1"), black(_ARROW)]
    paint(picture, moved(arrow, x, y, width * 0.55 + 0.9, np.arctan2(run[1], run[0])))
