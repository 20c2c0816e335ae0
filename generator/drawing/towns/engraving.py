"""Paints a settlement: its fields, water, streets, gardens, roofs and wall."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import (
    HAIR,
    black,
    block,
    fine,
    lengths,
    moved,
    raised,
    repeated,
    ring,
    ruled,
    shut,
    square_to,
)
from generator.drawing.picture import Points
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.grounds import draw_water, sow_grass
from generator.drawing.plans.landmarks import LANDMARKS
from generator.drawing.plans.pen import Pen, covered, placed, polygons, within
from generator.drawing.plans.relief import rim_spots
from generator.drawing.plans.terrain import plant_fields, plant_grove
from generator.drawing.towns.ground import Ground
from generator.drawing.towns.siting import Lot, remoteness, site_houses

_STALL = [raised(block(0, 0, 3, 1.8)), fine("-.5,-.9 -.5,.9; .5,-.9 .5,.9")]


def engrave(pen: Pen, ground: Ground, lots: Sequence[Lot]) -> None:
    built = shapely.union_all([lot.outline for lot in lots]).buffer(0.8, 1)
    houses, gardens = site_houses(pen, ground, built)
    plots = covered(np.concatenate([houses, gardens]), 0.6)
    _draw_outskirts(
        pen,
        ground,
        ground.sheet.buffer(5, 1) - shapely.union_all([ground.barred, built, plots]),
        plots,
    )
    _draw_waters(pen, ground)
    pen.fill(ground.roads, "white")
    pen.stroke(ground.roads, 0.16)
    pen.stroke(ground.roads.boundary & (ground.river.buffer(2.5) | ground.sea.buffer(0.3)), 0.5)
    _draw_gardens(pen, gardens)
    _draw_common(pen, ground)
    _draw_roofs(pen, houses)
    _draw_wall(pen, ground)
    for sort, middle, back, _ in lots:
        if sort:
            pen.paint(placed(sort.piece.glyph, middle, -square_to(back)))


def _draw_outskirts(pen: Pen, ground: Ground, free: BaseGeometry, plots: BaseGeometry) -> None:
    """Yards and orchards among the houses, and fields beyond them."""
    if ground.plan.wall:
        town = ground.enclosure
    else:
        town = free if ground.plan.size == "ward" else plots.buffer(7, 1).buffer(-6, 1)
    plant_fields(pen, (free - town).buffer(-1.5, 1).buffer(1.5, 1), 0.5)
    pen.dots(pen.scatter(free & town, pen.cells(0.85)), 0.15)
    plant_grove(pen, pen.scatter((free & town).buffer(-2, 1), 5, 0.7), 2.2)


def _draw_waters(pen: Pen, ground: Ground) -> None:
    water = ground.water & ground.sheet.buffer(6, 1)
    draw_water(pen, water)
    berths, along = rim_spots((water - ground.roads).buffer(-4.5, 2), 15)
    is_taken = (pen.chance(len(berths)) < 0.55) & (remoteness(ground, berths) < 0.9)
    is_taken &= within(ground.sheet.buffer(-5), berths)
    turns = np.arctan2(along[:, 1], along[:, 0])[is_taken]
    pen.paint(
        repeated(PIECES["boat"].glyph, berths[is_taken], 0.7 if ground.plan.sea else 0.5, turns)
    )


def _draw_gardens(pen: Pen, gardens: Points) -> None:
    pen.stroke([shut(garden) for garden in gardens], 0.13)
    lots = pen.chance(len(gardens))
    ends = gardens[:, [3, 2]]
    beds = np.concatenate([(gardens[:, :2] * 1.2 + ends * 0.8) / 2, gardens[:, 2:]], axis=1)
    middles = beds.mean(axis=1)
    beds = middles[:, None] + (beds - middles[:, None]) * 0.75
    runs = gardens[:, 3] - gardens[:, 0]
    is_dug = lots < 0.55
    rows = ruled(beds[is_dug], np.arctan2(runs[:, 1], runs[:, 0])[is_dug], pen.cells(0.7))
    pen.stroke(list(rows), 0.16, dash=(0.04, 0.45))
    plant_grove(pen, middles[(lots > 0.62) & (lengths(runs) > 8)], 2.1)


def _draw_common(pen: Pen, ground: Ground) -> None:
    x, y = ground.middle
    for green in polygons(ground.green):
        pond = shapely.Polygon(ring(x - 11, y + 1, 6.5, 4.2)) & green.buffer(-2)
        pen.dots(pen.scatter(green - pond, pen.cells(1)), 0.15)
        sow_grass(pen, pen.scatter(green.buffer(-2) - pond.buffer(2), 7))
        draw_water(pen, pond)
        trees = np.array([(x + 14, y - 2), (x + 19, y + 3), (x + 6, y + 8)])
        plant_grove(pen, trees[within(green.buffer(-2), trees)], 3)
    if ground.plan.size in ("town", "ward"):
        stalls = pen.scatter(ground.market.buffer(-3) - shapely.Point(x, y).buffer(7), 4.6, 0.1)
        pen.paint(repeated(_STALL, stalls[pen.chance(len(stalls)) < 0.6]))
    pen.paint(moved(LANDMARKS["wayside-cross"], x, y, 0.62))


def _draw_roofs(pen: Pen, houses: Points) -> None:
    """Each has its ridge the long way, and the slope that is turned from the light in shade."""
    is_deep = lengths(houses[:, 1] - houses[:, 0]) < lengths(houses[:, 2] - houses[:, 1])
    houses = np.where(is_deep[:, None, None], np.roll(houses, 1, axis=1), houses)
    is_lit = (houses[:, 0] - houses[:, 3]).sum(axis=1) < 0
    houses = np.where(is_lit[:, None, None], np.roll(houses, 2, axis=1), houses)
    ridges = (houses[:, [1, 0]] + houses[:, [2, 3]]) / 2
    falls = houses[:, 3] - houses[:, 0]
    outlines = [shut(house) for house in houses]
    pen.fill([outline + 0.5 for outline in outlines])
    pen.fill(outlines, "white")
    slopes = np.concatenate([houses[:, :2], ridges], axis=1)
    pen.stroke(list(ruled(slopes, np.arctan2(falls[:, 1], falls[:, 0]), pen.cells(0.36))), HAIR)
    pen.stroke([*outlines, *ridges], 0.16)


def _draw_wall(pen: Pen, ground: Ground) -> None:
    if not ground.plan.wall:
        return
    pen.fill(ground.wall - ground.roads - ground.water)
    towers = shapely.get_coordinates(ground.enclosure.boundary.segmentize(34))
    towers = towers[~within(ground.roads.buffer(5, 1), towers)]
    pen.paint(repeated([black(ring(0, 0, 2.8)), raised(ring(0, 0, 1.1))], towers))
    gates = shapely.get_coordinates(
        ground.enclosure.boundary & ground.roads.buffer(1.8, 1).boundary
    )
    pen.paint(repeated([black(ring(0, 0, 2.2))], gates))
