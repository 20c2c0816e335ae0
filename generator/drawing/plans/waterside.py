"""Ships and what they lie at: hulls, spars and rigging, quays and the water."""

from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import smooth
from generator.drawing.maps.marks import (
    HAIR,
    black,
    block,
    fine,
    heavy,
    lengths,
    line,
    raised,
    repeated,
    ring,
    ruled,
    shut,
    solid,
    square_to,
    unit,
)
from generator.drawing.picture import Points
from generator.drawing.plans.furnishing import Floor, box_of
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.paving import PAVERS
from generator.drawing.plans.pen import Pen, grown, placed, shifted, within
from generator.drawing.plans.relief import rim_spots
from generator.drawing.plans.shell import Shell, points_of

_PLANKING = 1.7
_BOLLARD = [raised(ring(0, 0, 0.9)), black(ring(0, 0, 0.4))]
_WAVELET = [fine("-1.3,0 -.6,-.18 0,0 .6,.18 1.3,0")]


def _points(shell: Shell, *kinds: str) -> list[Points]:
    features = [each for each in shell.place.features if each.storey == shell.level]
    return [points_of(each.at) for each in features if each.kind in kinds and len(each.at) > 2]


def _draw_sea(pen: Pen, water: BaseGeometry, shore: BaseGeometry) -> None:
    """Close lines in the shadow of whatever stands in it, and wavelets beyond."""
    pen.hatch(water & shifted(shore.buffer(1.2, 1), 1), 0.42, 0)
    points = pen.scatter(water.buffer(-1, 1) - shore.buffer(2, 1), pen.cells(1.35), 0.9)
    pen.paint(repeated(_WAVELET, points, pen.cells(0.55)))


def _hull(shell: Shell) -> BaseGeometry:
    decks = shapely.union_all(list(shell.floors.values())).convex_hull
    return decks.buffer(-4, 2).buffer(4.6, 6) | decks


def _is_afloat(shell: Shell) -> bool:
    """A hidden room or an annex may have a storey to itself, which is no deck."""
    return any(room.fabric == "timber" for room in shell.place.rooms_on(shell.level))


def draw_berth(pen: Pen, shell: Shell) -> None:
    for corners in _points(shell, "quayside", "anchorage"):
        water, hull = shapely.box(*box_of(corners)), _hull(shell).buffer(_PLANKING)
        quay: BaseGeometry = shapely.Polygon()
        for start, end in (points[:2] for points in _points(shell, "quayside-landing")):
            out = unit(end - start)
            quay = water & shapely.LineString([end - out, end + out * 40]).buffer(
                400, cap_style="flat"
            )
            _draw_quay(pen, quay, hull, end, square_to(out))
        _draw_sea(pen, water - quay - hull, hull)
        for spar in _points(shell, "bowsprit"):
            _draw_bowsprit(pen, spar[0], spar[1])
        pen.fill(hull, "white")
    for start, end in (points[:2] for points in _points(shell, "anchorage-landing")):
        pen.paint(placed(PIECES["boat"].glyph, end + unit(end - start) * 2, square_to(end - start)))


def _draw_quay(pen: Pen, quay: BaseGeometry, hull: BaseGeometry, at: Points, along: Points) -> None:
    if quay.is_empty:
        return
    none = np.empty((0, 4))
    PAVERS["flags"](pen, Floor(pen, quay, none, none))
    pen.stroke(
        quay.boundary & shapely.LineString([at - along * 400, at + along * 400]).buffer(1.5), 0.5
    )
    reaches = (shapely.get_coordinates(hull) - at) @ along
    posts = at + np.outer([reaches.min() + 2, reaches.max() - 2], along) - square_to(along)
    pen.stroke(list(shapely.shortest_line(shapely.points(posts), hull.buffer(-4))), 0.25)
    pen.paint(repeated(_BOLLARD, posts))
    goods = pen.scatter(quay.buffer(-2.2), 3, 0.3)
    goods = goods[(pen.chance(len(goods)) < 0.25) & (lengths(goods - at) > 7)]
    pen.paint(repeated(PIECES["barrel"].glyph, goods[::2]))
    pen.paint(repeated(PIECES["crate"].glyph, goods[1::2], 0.85))


def draw_hull(pen: Pen, shell: Shell) -> None:
    """Her side, with the heads of her frames showing, and what stands out from it."""
    if not _is_afloat(shell):
        return
    hull = _hull(shell)
    side = hull.buffer(_PLANKING - 0.4, 4) - hull.buffer(-1, 4)
    gaps = [gap for way, gap in shell.gaps if not way.secret] + shell.glazed
    side -= shapely.union_all([shapely.Polygon(gap.slab(-2, 3)) for gap in gaps])
    pen.stroke([shell.floors[room.id] for room in shell.rooms if not room.is_indoors], 0.3)
    pen.stroke(hull.buffer(_PLANKING + 0.3, 4), 0.14)
    for spar in _points(shell, "bowsprit"):
        _draw_rigging(pen, shell, hull, spar[0], spar[1])
    pen.fill(side)
    for start, end in (points[:2] for points in _points(shell, "quayside-landing")):
        plank = block(0, 0, float(lengths(end - start)), 3)
        treads = ruled(plank[None, :-1], pi / 2, 0.9)
        pen.paint(placed([raised(plank), fine(treads)], (start + end) / 2, end - start))


def draw_frames(pen: Pen, shell: Shell) -> None:
    if _is_afloat(shell) and pen.is_detailed:
        pen.stroke(_hull(shell).buffer(0.45, 4), 0.45 * pen.scale, "white", dash=(0.7, 0.9))


def _draw_bowsprit(pen: Pen, heel: Points, tip: Points) -> None:
    ahead, length = unit(tip - heel), float(lengths(tip - heel))
    stays = [
        np.array([(0, side * 8), (length * share, 0)]) for side in (-1, 1) for share in (0.65, 0.97)
    ]
    beak = shut(smooth([(3, -6), (12, -3.5), (16, 0), (12, 3.5), (3, 6)], 2))
    spar = np.array([(0, -0.9), (length, -0.35), (length, 0.35), (0, 0.9), (0, -0.9)])
    head = [
        solid(beak),
        fine(ruled(beak[None, :-1], pi / 2, 1), stays),
        raised(block(length * 0.75, 0, 0.6, 15), spar),
    ]
    pen.paint(placed(head, heel, ahead))


def _draw_rigging(pen: Pen, shell: Shell, hull: BaseGeometry, heel: Points, tip: Points) -> None:
    """The shrouds of each mast, and the anchors."""
    ahead = unit(tip - heel)
    abeam = square_to(ahead)
    ropes, channels = [], []
    for mast in _points(shell, "mast"):
        for side in (-1, 1):
            ray = shapely.LineString([mast[0] - ahead * 3, mast[0] - ahead * 3 + abeam * side * 40])
            for foot in shapely.get_coordinates(ray & hull.buffer(2.6).boundary)[:1]:
                eyes = foot + np.outer(np.linspace(-3, 3, 4), ahead)
                ropes += [np.array([mast[0], eye]) for eye in eyes]
                channels.append(eyes)
    pen.stroke(ropes, HAIR)
    pen.stroke(channels, 1.3 * pen.scale + 0.3)
    pen.stroke(channels, 1.3 * pen.scale, "white")
    pen.dots(np.reshape(channels, (-1, 2)), 0.7 * pen.scale)
    for side in (-1, 1):
        at = heel + abeam * side * 13 + ahead * 2
        pen.paint(placed(PIECES["anchor"].glyph, at, square_to(ahead + abeam * side * 0.85), 1.1))


def draw_harbor(pen: Pen, shell: Shell) -> None:
    waters = [shapely.box(*box_of(corners)) for corners in _points(shell, "harbor", "basin")]
    if not waters:
        return
    land = shapely.union_all(list(shell.floors.values()))
    water = shapely.union_all(waters) - land
    boats = [each for each in shell.place.features if each.kind == "lighter" and len(each.at) > 2]
    hulls = [shapely.LineString(points_of(each.at)).buffer(each.size / 2 - 2, 1) for each in boats]
    _draw_sea(pen, water, shapely.union_all([land, *hulls]))
    quays = shapely.union_all([shell.floors[room.id] for room in shell.rooms if room.use == "quay"])
    pen.stroke(quays, 0.16)
    pen.stroke(quays.buffer(0).boundary & grown(water, 0.1), 0.7)
    for boat in boats:
        start, end = points_of(boat.at)[:2]
        x, y = float(lengths(end - start)) / 2, boat.size / 2
        bow = [
            (-x, -y * 0.6),
            (-x, y * 0.6),
            (-x * 0.6, y),
            (x * 0.6, y),
            (x, 0),
            (x, 0),
            (x * 0.6, -y),
            (-x * 0.6, -y),
        ]
        outline, hatch = shut(smooth(bow, 2, closed=True)), block(-x * 0.25, 0, x * 0.7, y)
        deck = [
            raised(outline),
            heavy(outline),
            fine(ruled(outline[None, :-1], 0, 1)),
            raised(hatch),
        ]
        rig = [
            fine(ruled(hatch[None, :-1], pi / 2, 0.6)),
            black(ring(x * 0.35, 0, 0.8)),
            line(np.array([(x * 0.35, 0), (x + 3, 0)])),
        ]
        pen.paint(placed([*deck, *rig], (start + end) / 2, end - start))


def draw_bollards(pen: Pen, shell: Shell) -> None:
    waters = [shapely.box(*box_of(corners)) for corners in _points(shell, "harbor", "basin")]
    water = shapely.union_all(waters) - shapely.union_all(list(shell.floors.values()))
    for room in shell.rooms:
        if room.use == "quay" and waters:
            posts, _ = rim_spots(grown(shell.floors[room.id], -1.6), 11)
            pen.paint(repeated(_BOLLARD, posts[within(water.buffer(2), posts)]))
