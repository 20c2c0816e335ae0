"""The outline of each Room Type, as masons, diggers or the weather would leave it."""

from dataclasses import dataclass
from functools import cache
from math import pi

import numpy as np
import shapely

from generator.drawing.geometry import randoms, smooth
from generator.drawing.maps.marks import (
    around,
    bearings,
    block,
    lengths,
    parse,
    resampled,
    ring,
    shut,
    square_to,
    unit,
)
from generator.drawing.picture import Points
from generator.rolling.streams import Stream

PLAIN = "plain"


@cache
def _parts() -> dict[str, tuple[float, list[Points]]]:
    """Each type's size among the others, and the pieces of its floor, about 10 in radius."""
    towers = [ring(x, y, 2.4) for x in (-6, 6) for y in (-4.8, 4.8)]
    buttresses = [block(x, 0, 0.7, 13) for x in (-5.4, -1.8, 1.8, 5.4)]
    niches = [block(x, 0, 2.6, 14) for x in (-4.6, 0, 4.6)]
    lobes = [ring(x, y, 4) for x, y in around(4, 6)]
    return {
        "passage": (1.0, [block(0, 0, 18.6, 7), block(0, 0, 7, 11.5)]),
        "corridor": (1.05, [block(0, 0, 18, 8.6)]),
        "ritual": (0.95, [around(7, 10, pi / 2)]),
        "shrine": (1.1, [block(-2, 0, 14, 8.6), block(2.4, 0, 5, 14.5), ring(5.6, 0, 4.2)]),
        "crypt": (1.05, [block(0, 0, 16.5, 10.4), *niches]),
        "grave": (0.95, [parse("-9.2,-3.8 3.6,-6.8 9,-4 9,4 3.6,6.8 -9.2,3.8")]),
        "workshop": (1.0, [block(0, 1.4, 15.5, 9.6), block(-2.75, -2, 10, 9)]),
        "forge": (0.95, [block(-0.8, 0, 13.4, 12.6), parse("5,-5 9.4,-3 9.4,3 5,5")]),
        "library": (1.08, [block(0, 0, 16, 11.6), around(8, 4.4, pi / 8) + np.array([0, 4.8])]),
        "gallery": (1.1, [block(0, 0, 14, 10), ring(-6.4, 0, 3.5), ring(6.4, 0, 3.5)]),
        "rich chamber": (0.92, [around(8, 10, pi / 8)]),
        "poor chamber": (0.82, [block(0, 0, 15, 12.6)]),
        "laboratory": (0.95, [around(6, 10)]),
        "washroom": (0.85, [parse("-8,-6 4,-6 8,-2 8,6 -4,6 -8,2")]),
        "storeroom": (0.98, [block(0, 0, 16.4, 11), block(0, 0, 7, 15)]),
        "pantry": (0.82, [parse("-7.4,-6.6 8,-5 8,5 -7.4,6.6")]),
        "pit": (0.85, [around(10, 10)]),
        "tunnel": (1.0, [block(0, 0, 11, 9), ring(-5.5, 0, 4.5), ring(5.5, 0, 4.5)]),
        "level change": (0.74, [ring(0, 0, 10)]),
        "transition": (0.88, [block(0, 0, 11, 14), block(0, 0, 18, 8)]),
        "hall": (1.22, [block(0, 0, 16.6, 11), *buttresses]),
        "cavern": (1.15, [ring(0, 0, 9, 6.4), ring(-3.6, -3, 5), ring(3.6, 3.4, 4.8)]),
        "pool": (1.05, [block(0, 0, 6, 14), ring(-3, 0, 7), ring(3, 0, 7)]),
        "well": (0.72, [around(12, 10, pi / 12)]),
        "landmark": (1.08, [block(0, 0, 13, 10.6), *towers]),
        "heart": (1.22, [block(0, 0, 12.6, 12.6), *lobes]),
        "descent": (1.05, [block(-3.5, 0, 12, 8.4), ring(3, 0, 6.6)]),
        "gatehouse": (1.08, [block(-1, 0, 14, 10), ring(5, -4.6, 3.2), ring(5, 4.6, 3.2)]),
        "throne": (1.25, [block(-2, 0, 13, 11.6), ring(4, 0, 5.6), block(-2, 0, 5, 15)]),
        "abyss": (1.15, [around(12, 9), *(ring(x, y, 1.6) for x, y in around(6, 8.6))]),
        PLAIN: (0.9, [block(0, 0, 16, 12)]),
    }


# How often a buried site's corners are cut, and how far its walls wander.
_DIGGING = {"grave": (1, 0.3), "mine": (1, 0.55), "barrow": (3, 0.25)}
_GNAWED = (3, 0.9)


@dataclass(frozen=True, slots=True)
class Outline:
    """A closed wall within a circle of radius 1. Furniture takes the same `scale` and `turn`."""

    points: Points
    scale: float
    turn: float


def room_type(room: str, family: str, stream: Stream) -> str:
    """The first known type that a Room Type's row, or any part of one, names."""
    text = room.lower()
    named = [(text.find(name), name) for name in _parts() if name in text]
    kind = min(named)[1] if named else "rich chamber" if "chamber" in text else PLAIN
    # Every site has a landmark and a heart, so these two come in several forms.
    if kind == "landmark":
        return "descent" if family == "buried" else stream.pick((kind, "gatehouse"))
    return stream.pick((kind, "throne", "abyss")) if kind == "heart" else kind


def relative_size(kind: str) -> float:
    return _parts()[kind][0]


@cache
def _floor(kind: str) -> Points:
    floor = shapely.union_all([shapely.Polygon(part) for part in _parts()[kind][1]])
    return shapely.get_coordinates(shapely.orient_polygons(floor.simplify(0.02)).boundary)


def outline(kind: str, family: str, nature: str, stream: Stream) -> Outline:
    points = _floor(kind) * (stream.uniform(1, 1.08), stream.uniform(1, 1.1))
    turn, reach = stream.below(4) * pi / 2, 1.0
    if family == "open":
        # Scenes stand upright in a clearing, and its hedge needs room outside it.
        coarse = resampled(points, 5)[:-1]
        points = _worn(shut(coarse * 0.55 + unit(coarse) * 4.5), 3, 0.7, stream)
        turn, reach = stream.uniform(-0.5, 0.5), 0.94
    elif kind == "cavern":
        points = _worn(points, *_GNAWED, stream)
    elif family == "buried" and nature != "catacomb":
        points = _worn(points, *_DIGGING.get(nature, _GNAWED), stream)
        turn += stream.uniform(-0.4, 0.4)
    scale = reach / float(lengths(points).max())
    along = bearings(turn) * scale
    return Outline(points @ np.array([along, -square_to(along)]), scale, turn)


def _worn(points: Points, rounds: int, wander: float, stream: Stream) -> Points:
    coarse = resampled(points, 1.4 + 0.55 * rounds)[:-1]
    coarse += unit(coarse) * (randoms(stream, len(coarse))[:, None] * 2 - 0.6) * wander
    worn = resampled(shut(smooth(coarse, rounds, closed=True)), 0.95)[:-1]
    return shut(worn + (randoms(stream, worn.size).reshape(-1, 2) - 0.5) * wander * 0.42)
