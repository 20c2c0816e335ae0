"""The country between the places of open ground: trees, pools, hedges, rivers and hills."""

from collections.abc import Callable
from functools import cache
from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Noise, smooth
from generator.drawing.maps.marks import (
    HAIR,
    Glyph,
    around,
    bearings,
    black,
    block,
    fine,
    heavy,
    raised,
    repeated,
    resampled,
    shut,
    solid,
    unit,
)
from generator.drawing.maps.scenery import REEDS
from generator.drawing.maps.textures import lattice, quads
from generator.drawing.picture import Points
from generator.drawing.plans.grounds import draw_water, sow_grass
from generator.drawing.plans.pen import Pen, placed, rulings, within
from generator.drawing.plans.relief import draw_slope, rounded, strew_stones
from generator.drawing.plans.shell import Shell, course, points_of
from generator.places.model import Opening

# Paints the ground that nothing else has taken.
Cover = Callable[[Pen, Shell, BaseGeometry], None]

_CROWNS = 4
_SOUNDINGS = [fine("-1.6,0 1.6,0; -.7,.7 2,.7")]


@cache
def _crown(sort: int) -> Glyph:
    """A tree of radius 1 with few strokes, since a wood has hundreds."""
    lobes = 7 + sort % 2
    bulges = np.resize([0.8, 0.97, 1.03, 0.97], 4 * lobes) + 0.06 * np.sin(
        np.arange(4 * lobes) * 0.7 + sort
    )
    outline = shut(around(4 * lobes, 1, sort) * bulges[:, None])
    turns = np.array([-0.3, 0.5, 1.2, 1.9, 0.2, 1.5]) + 0.15 * sort
    spots = bearings(turns) * np.array([[0.55]] * 4 + [[0.16]] * 2)
    leaves = bearings(turns[:, None] + np.linspace(-1.2, 1.2, 3)) * 0.17 + spots[:, None]
    return [black(shut(outline[:-1:4]) * 1.2 + 0.2), solid(outline), fine(leaves[:5])]


def plant_grove(pen: Pen, points: Points, radius: float) -> None:
    sorts = (pen.chance(len(points)) * _CROWNS).astype(int)
    sizes = radius * (0.78 + 0.4 * pen.chance(len(points)))
    for sort in range(_CROWNS):
        pen.paint(repeated(_crown(sort), points[sorts == sort], sizes[sorts == sort]))


def plant_reeds(pen: Pen, points: Points) -> None:
    pen.paint(repeated(REEDS, points, pen.cells(0.75)))


def _patches(pen: Pen, points: Points, size: float) -> Points:
    return Noise(pen.stream.at("patches"))(*(points.T / size))


def _inside(
    pen: Pen, area: BaseGeometry, margin: float, pitch: float, jitter: float = 0.9
) -> Points:
    return pen.scatter(area.buffer(-margin, 1), pitch, jitter)


def draw_land(pen: Pen, shell: Shell, ground: BaseGeometry, cover: Cover) -> None:
    places = shapely.union_all([rounded(shell.floors[room.id]) for room in shell.rooms])
    paths = shapely.union_all([_road(way, ground) for way in shell.lines])
    ways = places | paths.buffer(1.7, 2)
    if len(shell.rooms) < len(shell.floors):
        ground &= places.buffer(10, 3)
    water = _water(shell) & ground
    taken = [ways, water]
    for feature in shell.place.features:
        if feature.kind == "hill" and len(feature.at) > 4:
            taken.append(_draw_hill(pen, points_of(feature.at), ground, ways | water))
    cover(pen, shell, ground - shapely.union_all(taken))
    draw_water(pen, water)
    roads = (paths.buffer(1.5, 2, cap_style="flat") & ground).buffer(0)
    pen.fill(roads - places - water, "white")
    pen.stroke(roads.boundary - places - water, 0.26)
    pen.stroke(places.boundary - roads - water, 0.24, dash=(0.9, 0.6))


def _draw_hill(pen: Pen, foot: Points, ground: BaseGeometry, spared: BaseGeometry) -> BaseGeometry:
    """Three steps of hachures, steeper on one side, up to a grassy top. Gives the ground taken."""
    outline, middle = smooth(foot, 3, closed=True), foot.mean(axis=0)
    summit, radius = middle + (foot[0] - middle) * 0.3, float(np.hypot(*(foot[0] - middle)))
    steps = [
        shapely.Polygon(summit + (outline - summit) * share).buffer(0)
        for share in (1.08, 0.86, 0.62, 0.38)
    ]
    for step in steps[1:]:
        draw_slope(pen, step & ground, radius * 0.22, spared)
    sow_grass(pen, _inside(pen, steps[-1] & ground, 1.5, pen.cells(3)))
    return steps[0]


def _road(way: Opening, ground: BaseGeometry) -> BaseGeometry:
    """A way in runs on to the edge of the sheet."""
    if way.to:
        return shapely.LineString() if way.secret else course(way)
    before, end = points_of(way.at)[-2:]
    return shapely.LineString([before, end + unit(end - before) * 200]) & ground


def _water(shell: Shell) -> BaseGeometry:
    waters: list[BaseGeometry] = []
    for feature in shell.place.features:
        points = points_of(feature.at)
        if feature.kind == "river" and len(points) > 1:
            sway = np.array([[0, 0], [3, 3], [-3, -3], [2, 2], [0, 0]])
            onward = np.outer([10, 24, 40, 60, 200], unit(points[-1] - points[0])) + sway
            whole = np.vstack([(points[0] - onward)[::-1], points, points[-1] + onward])
            waters.append(shapely.LineString(smooth(whole, 2)).buffer(feature.size / 2, 2))
        elif feature.kind == "mere" and len(points) > 2:
            waters.append(shapely.Polygon(smooth(points, 3, closed=True)).buffer(0))
    return shapely.union_all(waters).buffer(2, 2).buffer(-2, 2) if waters else shapely.Polygon()


def draw_crossings(pen: Pen, shell: Shell) -> None:
    """Fords and bridges, a plank where any other path meets water, and the secret tracks."""
    water = _water(shell)
    for way in shell.lines:
        if way.secret:
            pen.stroke(course(way), 1.3, "white")
            pen.stroke(course(way), 0.35, dash=(0.02, 0.8))
        for part in shapely.get_parts(_road(way, course(way).buffer(30, 1)) & water):
            if part.length > 1.5:
                pen.stroke(part, 1.6 * pen.scale + 0.4)
                pen.stroke(part, 1.6 * pen.scale, "white")
                pen.stroke(part, HAIR)
    for feature in shell.features:
        points = points_of(feature.at)
        span = np.hypot(*(points[-1] - points[0]))
        if feature.kind == "ford-crossing":
            strew_stones(pen, resampled(points[[0, -1]], 2), 0.85, 1)
        elif feature.kind == "bridge-crossing":
            half = span / 2
            walls = [
                np.array([(-half - 1, y * 1.5), (-half, y), (half, y), (half + 1, y * 1.5)])
                for y in (-2, 2)
            ]
            planks = [np.array([(x, -2), (x, 2)]) for x in np.arange(-half + 0.5, half, 0.9)]
            bridge = [raised(block(0, 0, span, 4)), fine(planks), heavy(walls)]
            pen.paint(placed(bridge, points.mean(axis=0), points[-1] - points[0]))


def woodland(pen: Pen, _: Shell, free: BaseGeometry) -> None:
    radius = max(3.6, pen.cells(3.4))
    pen.dots(pen.scatter(free - free.buffer(-3, 1), pen.cells(1.35)))
    tufts = _inside(pen, free, 1.2, pen.cells(7))
    sow_grass(pen, tufts)
    bushes = _inside(pen, free - free.buffer(-radius * 1.3, 1), 1.2, radius * 1.5)
    plant_grove(pen, bushes, radius * 0.5)
    trees = _inside(pen, free, radius * 0.85, radius * 1.7, 0.5)
    plant_grove(pen, trees[_patches(pen, trees, 17) < 0.62], radius)


def marshland(pen: Pen, _: Shell, free: BaseGeometry) -> None:
    seeds = _inside(pen, free, 2, 4.5)
    seeds = seeds[_patches(pen, seeds, 13) > 0.08]
    pools = shapely.MultiPoint(seeds).buffer(3.6, 2) & free.buffer(-1.3, 2)
    pools = pools.buffer(-2, 2).buffer(1.9, 3)
    pen.stroke(pools, 0.22)
    pen.hatch(pools, 0.5, 0)
    spots = _inside(pen, free - pools, 1.3, pen.cells(2.7))
    lots = pen.chance(len(spots))
    plant_reeds(pen, spots[lots < 0.5])
    pen.paint(repeated(_SOUNDINGS, spots[lots > 0.68], pen.cells(0.65)))
    sow_grass(pen, spots[(lots >= 0.5) & (lots <= 0.68)])
    willows = _inside(pen, free - pools, 2.6, 13)
    plant_grove(pen, willows[::2], 2.6)


def moorland(pen: Pen, shell: Shell, free: BaseGeometry) -> None:
    """Heath, and the steps of a quarry round whatever has been dug."""
    dug = [
        shapely.Point(feature.at[:2]).buffer(feature.size + 5.5, 2)
        for feature in shell.features
        if feature.kind == "excavation"
    ]
    pit = (
        shapely.union_all(dug).buffer(9, 1).buffer(-9, 1).simplify(1.5)
        if dug
        else shapely.Polygon()
    )
    spared = pit.envelope.buffer(9) - free
    pen.stroke(pit.boundary & free, 0.5)
    draw_slope(pen, pit, -3, spared)
    bench = pit.buffer(-3.4, join_style="mitre")
    pen.stroke(bench.boundary & free, 0.25)
    draw_slope(pen, bench, -2.4, spared)
    floor = bench.buffer(-2.4) & free
    pen.dots(pen.scatter(floor, pen.cells(1)))
    strew_stones(pen, _inside(pen, floor, 1, 4.5))
    heath = free - pit
    dots = pen.scatter(heath, pen.cells(1.15), 1.3)
    pen.dots(dots[_patches(pen, dots, 14) + pen.chance(len(dots)) > 0.55])
    spots = _inside(pen, heath, 2, pen.cells(3.6))
    tone = _patches(pen, spots, 14)
    sow_grass(pen, spots[(tone > -0.4) & (tone < 0.45)])
    strew_stones(pen, spots[tone < -0.5], 0.6, 1.7)
    plant_grove(pen, spots[tone > 0.45], 2.1)


def farmland(pen: Pen, _: Shell, free: BaseGeometry) -> None:
    plant_fields(pen, free)


def plant_fields(pen: Pen, free: BaseGeometry, hedge: float = 0.65) -> None:
    """A patchwork of plow, stubble and grass, with a hedge round each field."""
    if free.is_empty:
        return
    plots = shapely.polygons(quads(lattice(free.bounds, 25, 0.45, pen.chance, pen.stream.random())))
    parts = shapely.get_parts(shapely.intersection(plots, free.buffer(-0.9, 1).simplify(0.3)))
    fields = [field for field in parts if field.area > 40]
    if not fields:
        return
    furrows: list[list[Points]] = [[], []]
    for field, (lot, turn) in zip(fields, pen.chance(len(fields), 2), strict=True):
        crop = field.buffer(-1.3, 1)
        if lot < 0.62:
            furrows[int(lot < 0.3)] += list(rulings(crop, pen.cells(0.95), turn * pi))
        else:
            sow_grass(pen, _inside(pen, crop, 0.6, pen.cells(3)))
    pen.stroke(furrows[0], HAIR)
    pen.stroke(furrows[1], 0.2, dash=(0.05, 0.6))
    hedges = shapely.line_merge(shapely.union_all(shapely.boundary(fields)))
    pen.stroke(hedges, 0.2)
    pen.stroke(hedges, hedge, dash=(0.03, hedge * 1.4))
    spots = shapely.get_coordinates(shapely.segmentize(hedges, 5))
    spots = spots[within(free.buffer(-2, 1), spots)]
    plant_grove(pen, np.unique(spots[pen.chance(len(spots)) < 0.22].round(), axis=0), 2.2)
