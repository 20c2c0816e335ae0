"""Open ground: fences, lawns, gardens, trees, graves, water and paths."""

from functools import cache
from math import pi

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import randoms, smooth
from generator.drawing.maps.marks import (
    HAIR,
    Glyph,
    around,
    bearings,
    fine,
    line,
    repeated,
    resampled,
    solid,
)
from generator.drawing.maps.scenery import REEDS, TUFT
from generator.drawing.picture import Points
from generator.drawing.plans.furnishing import Floor, Standing
from generator.drawing.plans.paving import Paver
from generator.drawing.plans.pen import Pen, grown, polygons, rulings, shifted, within
from generator.drawing.plans.shell import Shell, course
from generator.rolling.streams import Stream

_TREE_RADIUS = 4.5
_TREE_SORTS = 4


@cache
def _tree(sort: int) -> Glyph:
    """A crown of lobes, with leaves that thicken away from the light, and its shadow."""
    lots = randoms(Stream("tree").at(sort), 400)
    lobes = shapely.buffer(
        shapely.points(around(12, 3.4, sort)), 0.8 + lots[:12] * 0.7, quad_segs=2
    )
    crown = shapely.union_all([shapely.Point(0, 0).buffer(3.5), *lobes])
    spots = np.mgrid[-4:4:0.9, -4:4:0.9].reshape(2, -1).T + lots[20:182].reshape(-1, 2) * 0.7
    is_shaded = lots[200:281] < 0.28 + spots.sum(axis=1) / 6.5
    spots = spots[is_shaded & within(crown.buffer(-0.5), spots)]
    turns = np.arctan2(spots[:, 1], spots[:, 0])[:, None] + np.linspace(-1.3, 1.3, 4)
    return [
        fine(rulings(shifted(crown, 1.2) - crown, 0.42, 0)),
        solid(np.array(polygons(crown)[0].exterior.coords)),
        fine(bearings(turns) * 0.45 + spots[:, None]),
    ]


def plant_trees(pen: Pen, points: Points, radius: float = _TREE_RADIUS) -> None:
    sorts = (pen.chance(len(points)) * _TREE_SORTS).astype(int)
    sizes = radius / _TREE_RADIUS * (0.85 + 0.25 * pen.chance(len(points)))
    for sort in range(_TREE_SORTS):
        pen.paint(repeated(_tree(sort), points[sorts == sort], sizes[sorts == sort]))


def sow_grass(pen: Pen, points: Points) -> None:
    pen.paint(repeated(TUFT, points, pen.cells(0.6)))


def clear_spots(floor: Floor, pitch: float, radius: float, jitter: float, most: int) -> Points:
    """Places for things of one size, which are then taken."""
    ground = floor.area.buffer(-radius)
    if ground.is_empty:
        return np.empty((0, 2))
    low, high = np.reshape(ground.bounds, (2, 2))
    counts = ((high - low) // pitch).astype(int) + 1
    points = (np.indices(counts).reshape(2, -1).T - (counts - 1) / 2) * pitch + (low + high) / 2
    points += (floor.pen.chance(*points.shape) - 0.5) * jitter * pitch
    points = points[within(floor.area.buffer(0.1 - radius * 0.9), points)]
    points = points[floor.is_clear(points, np.full(2, radius * 0.8))]
    points = points[np.argsort(floor.pen.chance(len(points)), kind="stable")[:most]]
    for point in points:
        floor.take(np.concatenate([point - radius * 0.8, point + radius * 0.8]))
    return np.asarray(points)


def _bare(floor: Floor, margin: float) -> BaseGeometry:
    """The floor within a walk round its edge, less what stands or is kept clear."""
    boxes = shapely.box(*np.vstack([floor.solid, floor.kept]).T)
    return grown(floor.area, -margin) - shapely.union_all(boxes)


def _turf(pen: Pen, area: BaseGeometry, pitch: float = 0.9) -> None:
    pen.fill(area, "white")
    pen.stroke(area, HAIR)
    pen.dots(pen.scatter(area, pen.cells(pitch)))


def _grass(pen: Pen, floor: Floor) -> None:
    sow_grass(pen, pen.scatter(floor.area.buffer(-1.2), pen.cells(3.6)))


def _lawns(pen: Pen, floor: Floor) -> None:
    """Grass plats, with a walk straight in from each door and gate."""
    walks = []
    for left, top, right, bottom in floor.kept[:-1]:
        is_upright = not within(floor.area, np.array([[left, top - 1], [left, bottom + 1]])).all()
        if max(right - left, bottom - top) > 5:
            across, down = (0, 30) if is_upright else (30, 0)
            walks.append(shapely.box(left - across, top - down, right + across, bottom + down))
    plats = (grown(floor.area, -2) - shapely.union_all(walks)).buffer(-2.4).buffer(2.4, 3)
    _turf(pen, plats)
    spots = [shapely.maximum_inscribed_circle(plat, 0.5) for plat in polygons(plats)]
    points = np.array([spot.coords[0] for spot in spots if spot.length > 3.6]).reshape(-1, 2)
    plant_trees(pen, points[floor.is_clear(points, np.full(2, 3))], 3.6)


def _orchard(pen: Pen, floor: Floor) -> None:
    _turf(pen, grown(floor.area, -1.4), 1.3)
    plant_trees(pen, clear_spots(floor, 7.4, 3.3, 0.08, 30), 3.3)


def _plots(floor: Floor, most: float) -> tuple[Points, float]:
    """The middles of square plots in rows that cover the most ground, and half their side."""
    bare = _bare(floor, 0.6)
    best: tuple[Points, float] = np.empty((0, 2)), 1
    for half in np.arange(most, 3.6, -0.9).tolist():
        points = floor.pen.scatter(ground := grown(bare, -half), 1.3, 0)
        if len(points):
            # Of the lattices through a few of these points, the one that holds the most wins.
            steps = np.mgrid[-6:7, -6:7].reshape(2, -1).T * (2 * half + 0.4)
            lattices = points[:: len(points) // 40 + 1, None] + steps
            fits = within(ground, lattices)
            index = fits.sum(axis=1).argmax()
            if fits[index].sum() * half**2.4 > len(best[0]) * best[1] ** 2.4:
                best = lattices[index][fits[index]], half
    middles, half = best
    for point in middles:
        floor.take(np.concatenate([point - half + 1, point + half - 1]))
    squares = shapely.union_all(shapely.box(*(middles - half).T, *(middles + half).T))
    _turf(floor.pen, grown(grown(grown(floor.area, -1.4) - grown(squares, 0.8), -2), 2), 1.1)
    return best


def _parterre(pen: Pen, floor: Floor) -> None:
    """Box-edged beds, each plot quartered by walks about a basin or a clipped yew."""
    middles, half = _plots(floor, 8.5)
    side, first = half - 0.5, pen.stream.below(2)
    knots = []
    for turn in (0, pi / 4):
        arms = shapely.MultiLineString([[(0, 0), tip] for tip in around(4, 2 * half, turn)])
        walks = arms.buffer(0.65, 1) | shapely.Point(0, 0).buffer(half * 0.45, 4)
        knots.append(shapely.box(-side, -side, side, side) - walks)
    beds = shapely.union_all(
        [translate(knots[(index + first) % 2], x, y) for index, (x, y) in enumerate(middles)]
    )
    pen.fill(shifted(beds, 0.25))
    pen.fill(beds, "white")
    pen.stroke(beds, 0.13)
    pen.hatch(beds, 0.3, width=0.12)
    _turf(pen, grown(beds, -0.75), 0.65)
    name = "fountain" if half > 7.4 else "sundial"
    floor.standing += [Standing(name, x, y, 0) for x, y in middles[::2]]
    plant_trees(pen, middles[1::2], half * 0.33)
    plant_trees(pen, clear_spots(floor, 9, 3.8, 0.2, 5), 3.4)


def _beds(pen: Pen, floor: Floor) -> None:
    middles, half = _plots(floor, 5.75)
    for index, (x, y) in enumerate(middles):
        bed = shapely.box(x - half, y - half, x + half, y + half).buffer(-0.5)
        rows = rulings(bed.buffer(-0.6), max(1.3, pen.cells(1)), index % 2 * pi / 2)
        pen.stroke(bed, 0.16)
        pen.stroke(list(rows), 0.42 if index % 3 else 0.14, dash=(0.04, 0.7) if index % 3 else None)


def _graves(pen: Pen, floor: Floor) -> None:
    trees = clear_spots(floor, 13, 4.6, 0.5, 2 + int(floor.area.area / 900))
    spots = clear_spots(floor, 6, 2.6, 0.35, int(floor.area.area / 75))
    names = ("grave", "slab", "cross", "grave")
    floor.standing += [Standing(names[n % 4], x, y, 0) for n, (x, y) in enumerate(spots)]
    _grass(pen, floor)
    plant_trees(pen, trees)


def _pond(pen: Pen, floor: Floor) -> None:
    _grass(pen, floor)
    shores = []
    for part in polygons(grown(floor.area, -2.6).buffer(-3.4).buffer(3.2, 3)):
        points = resampled(np.array(part.exterior.coords), 5)[:-1]
        shores.append(smooth(points + (pen.chance(*points.shape) - 0.5) * 2.6, 2, closed=True))
    water = shapely.union_all(
        [shapely.Polygon(shore).buffer(0) for shore in shores if len(shore) > 8]
    )
    draw_water(pen, water)
    for part in polygons(water):
        bank = resampled(np.array(part.exterior.coords), 5)
        pen.paint(repeated(REEDS, bank[pen.chance(len(bank)) < 0.4], pen.cells(0.8)))


PLANTERS: dict[str, Paver] = {
    "grass": _grass,
    "lawns": _lawns,
    "orchard": _orchard,
    "parterre": _parterre,
    "beds": _beds,
    "graves": _graves,
    "pond": _pond,
}


def draw_water(pen: Pen, water: BaseGeometry, mouths: BaseGeometry | None = None) -> None:
    """A firm bank, lines that follow it, and broken ripples. It is left open at its `mouths`."""
    pen.fill(water, "white")
    for gap, width in ((0, 0.24), (0.4, HAIR), (0.95, HAIR)):
        if bank := water.buffer(-pen.cells(gap), 3):
            pen.stroke(bank.boundary - mouths if mouths else bank, width)
    points = pen.scatter(water.buffer(-pen.cells(2)), pen.cells(1.5))
    reach = np.array([(-1, 0), (1, 0)]) * pen.cells(0.7)
    pen.stroke([point + reach for point in points], HAIR)


def draw_fences(pen: Pen, shell: Shell) -> None:
    wall = shell.fences("walled").buffer(0.5, cap_style="flat", join_style="mitre")
    pen.fill(shifted(wall, 0.25))
    pen.fill(wall, "white")
    pen.stroke(wall, 0.16)
    pen.hatch(wall, 0.45)
    for hedge in shapely.get_parts(shell.fences("hedged")):
        if hedge.length > 2:
            points = resampled(np.array(hedge.coords), 1.4)
            points += (pen.chance(*points.shape) - 0.5) * 0.6
            bushes = list(points[:, None] + np.array([(0, 0), (0.05, 0)]))
            pen.stroke([bush + 0.15 for bush in bushes], 1.9 * pen.scale + 0.3)
            pen.stroke(bushes, 1.9 * pen.scale + 0.26)
            pen.stroke(bushes, max(HAIR, 1.9 * pen.scale), "white")
            pen.dots(points + (pen.chance(*points.shape) - 0.3) * 0.8, 0.22)
    for rail in shapely.get_parts(shell.fences("fenced")):
        if rail.length > 2:
            pen.stroke(rail, 0.2)
            pen.dots(shapely.get_coordinates(rail.segmentize(4)), 0.35 + 0.4 * pen.scale)


def draw_paths(pen: Pen, shell: Shell) -> None:
    for way in shell.lines:
        if way.kind == "tunnel":
            continue
        band = course(way).buffer(way.width / 2, cap_style="flat")
        sides = [course(way).offset_curve(side * way.width / 2) for side in (-1, 1)]
        steps = resampled(np.array(course(way).coords), 1.8 if way.kind == "ford" else 1)
        if way.kind == "ford":
            pen.paint(repeated([solid(np.vstack([around(6, 0.7), (0.7, 0)]))], steps))
            continue
        pen.fill(band, "white")
        if way.kind == "bridge":
            planks = [resampled(shapely.get_coordinates(side), 0.2) for side in sides]
            shares = np.linspace(0, 1, len(steps))
            ends = [side[(shares * (len(side) - 1)).astype(int)] for side in planks]
            pen.paint([line(np.stack(ends, axis=1))])
            pen.stroke(sides, 0.35)
        else:
            pen.stroke(sides, 0.16, dash=(0.3, 0.9) if way.secret else (1, 0.6))
