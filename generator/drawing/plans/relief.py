"""Slopes and stones, as a surveyor shows them."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import (
    fine,
    headings,
    raised,
    repeated,
    resampled,
    square_to,
    wedges,
)
from generator.drawing.picture import Points
from generator.drawing.plans.pen import Pen, polygons, within

BOULDER = [raised("-1.1,-.3 -.5,-.8 .6,-.7 1.1,.1 .5,.7 -.7,.6"), fine(".1,.6 .3,.1 1,0")]


def rounded(area: BaseGeometry, inset: float = 0) -> BaseGeometry:
    """Shrunk by `inset`, and with its corners worn off if it is large enough to bear that."""
    worn = area.buffer(-inset - 3.5, 2).buffer(3.5, 4)
    return area.buffer(-inset, 2) if worn.is_empty else worn


def rim_spots(area: BaseGeometry, step: float) -> tuple[Points, Points]:
    """Points round every edge, and headings that have the outside on their left."""
    parts = polygons(shapely.orient_polygons(area))
    rims = (
        [resampled(shapely.get_coordinates(rim), step)[1:] for rim in shapely.get_rings(parts)]
        if parts
        else []
    )
    rims = [rim for rim in rims if len(rim) > 3]
    none = np.empty((0, 2))
    return np.vstack([none, *rims]), np.vstack([none, *map(headings, rims)])


def draw_slope(
    pen: Pen, top: BaseGeometry, drop: float, spared: BaseGeometry | None = None
) -> None:
    """Hachures that fall away outside an area, or into it if `drop` is negative."""
    roots, along = rim_spots(top, pen.cells(0.62))
    out = square_to(along) * np.sign(drop)
    drops = abs(drop) * (0.72 + 0.28 * pen.chance(len(roots)))
    drops[::2] *= 0.62
    tips = roots + out * drops[:, None]
    # The side away from the light is cut more heavily.
    strokes = wedges(roots, tips, pen.cells(0.3) + pen.cells(0.08) * out.sum(axis=1))
    if spared is not None:
        strokes = strokes[~within(spared, strokes).any(axis=1)]
    pen.fill(list(strokes))


def strew_stones(pen: Pen, points: Points, least: float = 0.5, most: float = 1.3) -> None:
    sizes = least + (most - least) * pen.chance(len(points)) ** 2
    pen.paint(repeated(BOULDER, points, sizes, pen.chance(len(points)) * 6))
