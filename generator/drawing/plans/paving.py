"""Floors indoors, and the earth round what is dug."""

from collections.abc import Callable
from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Noise
from generator.drawing.maps.marks import HAIR, around, resampled, shut
from generator.drawing.plans.furnishing import Floor
from generator.drawing.plans.pen import Pen, grown, polygons, rulings, within

Paver = Callable[[Pen, Floor], None]


def _boards(pen: Pen, floor: Floor) -> None:
    pen.hatch(floor.area, max(0.8, 1.2 * pen.scale), 0 if floor.size[0] > floor.size[1] else pi / 2)


def _leads(pen: Pen, floor: Floor) -> None:
    pen.hatch(floor.area, max(1.6, 2.6 * pen.scale), pi / 2)


def _lozenges(pen: Pen, floor: Floor) -> None:
    for angle in (pi / 4, -pi / 4):
        pen.hatch(floor.area, max(1.7, 2.3 * pen.scale), angle)


def _flags(pen: Pen, floor: Floor) -> None:
    course = max(2.1, pen.cells(1.6))
    rows = rulings(floor.area, course, 0)
    left, top, right, bottom = floor.area.bounds
    ys = np.arange(top // course, bottom / course) * course
    count = int((right - left) / course) + 2
    xs = left - course + np.cumsum(1 + pen.chance(len(ys), count) * 0.9, axis=1) * course
    tops = np.stack([xs, np.broadcast_to(ys[:, None], xs.shape)], axis=-1).reshape(-1, 2)
    joints = np.stack([tops, tops + np.array([0, course])], axis=1)
    joints[..., 1] = joints[..., 1].clip(top + 0.01, bottom - 0.01)
    pen.stroke([*rows, *joints[within(floor.area, joints).all(axis=1)]], HAIR)


def _carpet(pen: Pen, floor: Floor) -> None:
    """Boards, with a bordered carpet in a room that is large enough."""
    _boards(pen, floor)
    carpet = grown(grown(floor.area, -5), 2.2)
    if not carpet.is_empty:
        field = grown(carpet, -0.9)
        pen.fill(carpet, "white")
        pen.stroke([carpet, field], HAIR)
        pen.stroke(grown(carpet, -0.45), 0.2, dash=(0.02, 0.55))


def _earth(pen: Pen, floor: Floor) -> None:
    pen.dots(pen.scatter(floor.area, pen.cells(1.3), 1.2))


def _cobbles(pen: Pen, floor: Floor) -> None:
    """Stones are drawn in patches, as an engraver suggests them."""
    pitch = max(1.05, pen.cells(0.85))
    points = pen.scatter(floor.area.buffer(-pitch / 2), pitch, 0.25)
    patches = Noise(pen.stream.at("cobbles"))(*(points.T / 7))
    points = points[patches + pen.chance(len(points)) * 0.7 > 0.5]
    pen.stroke(list(shut(around(5, pitch * 0.4)) + points[:, None]), HAIR)


PAVERS: dict[str, Paver] = {
    "boards": _boards,
    "carpet": _carpet,
    "leads": _leads,
    "lozenges": _lozenges,
    "flags": _flags,
    "earth": _earth,
    "cobbles": _cobbles,
}


def draw_earth(pen: Pen, dug: BaseGeometry) -> None:
    """Hatching that runs raggedly away from the walls."""
    noise = Noise(pen.stream.at("earth"))
    rims = []
    for part in polygons(dug.buffer(2.3, 3)):
        for ring in (part.exterior, *part.interiors):
            points = resampled(np.array(ring.coords), 1.2)
            points += np.column_stack([noise(*(points.T / 2.5 + shift)) for shift in (0, 9)])
            rims.append(points)
    rims = [rim for rim in rims if len(rim) > 3]
    # Scanning takes each rim within another as a hole, so they need not be told apart.
    pen.hatch(shapely.MultiPolygon([(rim, []) for rim in rims]), 0.48, width=0.12)
