"""The fixed things that a grammar sets out. Piers and buttresses are drawn with the walls.

A feature named for a piece of furniture holds pairs of points: where it is, and what it faces.
"""

from collections.abc import Callable
from math import pi

import numpy as np
import shapely

from generator.drawing.maps.marks import (
    HAIR,
    Glyph,
    black,
    block,
    fine,
    heavy,
    moved,
    raised,
    resampled,
    solid,
)
from generator.drawing.picture import Points
from generator.drawing.plans.furnishing import Standing, box_of
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.grounds import draw_water, plant_trees
from generator.drawing.plans.pen import Pen, grown
from generator.drawing.plans.shell import course, points_of
from generator.places.model import Feature

Painter = Callable[[Pen, Feature], None]


def _pairs(feature: Feature) -> list[tuple[Points, Points]]:
    points = points_of(feature.at)
    return list(zip(points[::2], points[1::2], strict=False))


def _between(glyph: Glyph, start: Points, end: Points) -> Glyph:
    (x, y), (across, down) = (start + end) / 2, end - start
    return moved(glyph, x, y, 1, float(np.arctan2(down, across)))


def pieces_of(feature: Feature) -> list[Standing]:
    return [
        Standing(feature.kind, at[0], at[1], float(np.arctan2(at[0] - faced[0], faced[1] - at[1])))
        for at, faced in (_pairs(feature) if feature.kind in PIECES else ())
    ]


def water_of(feature: Feature) -> shapely.Geometry | None:
    """`water` is an outline, and a `stream` is a line that is `size` wide."""
    points = points_of(feature.at)
    if feature.kind == "stream" and len(points) > 1:
        return course(feature).buffer(feature.size / 2, 3, cap_style="flat")
    if feature.kind == "water" and len(points) > 2:
        return shapely.Polygon(points).buffer(0)
    return None


def draw_waters(pen: Pen, features: list[Feature]) -> None:
    waters = [water for water in map(water_of, features) if water]
    if waters:
        streams = [course(each) for each in features if each.kind == "stream" and water_of(each)]
        mouths = shapely.union_all([line.boundary for line in streams])
        width = max(feature.size for feature in features)
        draw_water(pen, shapely.union_all(waters), mouths.buffer(width / 2 + 0.6, 3))


def boxes_of(feature: Feature) -> list[Points]:
    """The floor that it takes from furniture and labels."""
    points = points_of(feature.at)
    if feature.kind in ("garth", "waterwheel"):
        return [box_of(points, feature.size / 2)]
    if feature.kind.endswith("-crossing"):
        return [box_of(points, 2)]
    if feature.kind == "trees":
        return [box_of(point[None], feature.size or 4) for point in points]
    if feature.kind in ("turrets", "bastions"):
        return [box_of(point[None], feature.size / 2) for point in points]
    if feature.kind == "buttresses":
        return [box_of(np.array([foot, (foot + tip * 2) / 3]), 1) for foot, tip in _pairs(feature)]
    if feature.kind == "stream" and len(points) > 1:
        steps = resampled(np.array(course(feature).coords), 4)
        return [box_of(step[None], feature.size / 2) for step in steps]
    return [
        box_of(moved([solid(block(0, 0, *PIECES[name][1:3]))], x, y, 1, turn)[0].paths[0])
        for name, x, y, turn in pieces_of(feature)
    ]


def _vaults(pen: Pen, feature: Feature) -> None:
    """Each pair of points is a bay, whose ribs are shown overhead."""
    ribs = []
    for (x, y), (u, v) in _pairs(feature) if pen.is_detailed else ():
        ribs += [np.array([(x, y), (u, v), (u, y), (x, v), (x, y)])]
    pen.stroke(ribs, HAIR, dash=(0.6, 0.5))


def _garth(pen: Pen, feature: Feature) -> None:
    """The lawn within a cloister, between two corners, with its arcade and its well."""
    box = box_of(points_of(feature.at))
    garth, (x, y) = shapely.box(*box), (box[:2] + box[2:]) / 2
    walks = shapely.MultiLineString([[(x, box[1]), (x, box[3])], [(box[0], y), (box[2], y)]])
    lawn = grown(garth, -1.8) - walks.buffer(1) - shapely.Point(x, y).buffer(4.2)
    pen.fill(garth, "white")
    pen.stroke([garth, grown(garth, -0.7), lawn], 0.14)
    pen.dots(pen.scatter(lawn, pen.cells(0.85)))
    posts = shapely.get_coordinates(grown(garth, -0.35).segmentize(5))
    pen.fill([block(u, v, 1.4, 1.4) for u, v in posts])
    pen.paint(moved(PIECES["well"].glyph, x, y))


def _waterwheel(pen: Pen, feature: Feature) -> None:
    """Seen from above, between two points, and `size` wide."""
    for start, end in _pairs(feature):
        half, width = float(np.hypot(*(end - start))) / 2, feature.size
        paddles = [
            np.array([(x, -width / 2), (x, width / 2)])
            for x in half * np.cos(np.linspace(0, pi, 15))
        ]
        rims = [block(0, y, 2 * half, 0.5) for y in (-width / 2, width / 2)]
        wheel = [black(block(0, 0, 1.2, width + 4)), raised(block(0, 0, 2 * half, width))]
        pen.paint(_between([*wheel, heavy(paddles), black(rims)], start, end))


def draw_sails(pen: Pen, feature: Feature) -> None:
    """A windmill's sails, from tip to tip, laid flat behind its cap."""
    for start, end in _pairs(feature):
        half = float(np.hypot(*(end - start))) / 2
        frames = [block(side * half / 2, side * 2.2, half, 4.4) for side in (-1, 1)]
        bars = [np.array([(x, 0), (x, 4.4)]) for x in np.arange(0, half, 1.5)]
        bars += [np.array([(0, y), (half, y)]) for y in (1.5, 3)]
        sails = [
            raised(frames),
            fine(bars, [-bar for bar in bars]),
            black(block(0, 0, 2 * half, 0.7)),
        ]
        pen.paint(_between(sails, start, end))


def _trees(pen: Pen, feature: Feature) -> None:
    plant_trees(pen, points_of(feature.at), feature.size or 4)


# Painted over the floors, and under the furniture and walls.
PAINTERS: dict[str, Painter] = {
    "vaults": _vaults,
    "garth": _garth,
    "waterwheel": _waterwheel,
    "trees": _trees,
}
