"""Walls and what is set in them: doors, windows and hearths; and stairs, ladders and hatches."""

from math import pi

import numpy as np
import shapely

from generator.drawing.maps.marks import (
    HAIR,
    Glyph,
    bearings,
    black,
    block,
    fine,
    heavy,
    line,
    moved,
    ring,
    shut,
    solid,
    spokes,
    unit,
)
from generator.drawing.picture import Points
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.pen import Pen, shifted
from generator.drawing.plans.shell import INNER, Gap, Shell, firebox, flight, points_of
from generator.places.model import THROUGH_FLOORS, Opening

_ARROW = [black("0,0 -1,-2.5 0,-1.8 1,-2.5")]
_QUARTER = bearings(np.linspace(0, pi / 2, 7))
_HATCHES = {"ladder": "ladder", "trapdoor": "trapdoor", "shaft": "shaft", "skylight": "skylight"}


def draw_shadows(pen: Pen, shell: Shell) -> None:
    if pen.is_detailed:
        cast = shapely.union_all([shifted(shell.solid, 0.45), shifted(shell.solid, 0.9)])
        pen.hatch(cast, 0.33)


def draw_walls(pen: Pen, shell: Shell) -> None:
    pen.fill([shell.walls])
    pen.fill(shell.piers)
    glazed = shell.glazed
    pen.fill([gap.slab(gap.depth * 0.5, gap.depth, -0.3) for gap in glazed], "white")
    pen.stroke([gap.slab(gap.depth * 0.5, gap.depth - 0.05, -0.3) for gap in glazed], 0.13)
    if pen.is_detailed:
        mullions = [
            gap.shape((0, gap.depth * 0.5), (0, gap.depth)) for gap in glazed if gap.width > 2
        ]
        pen.stroke(mullions, 0.22)
        pen.paint([solid([gap.slab(-2.9, -1.8, -0.5) for gap in shell.hearths])])
        pen.hatch(shapely.MultiPolygon([(firebox(gap), []) for gap in shell.hearths]), 0.35)


def draw_doors(pen: Pen, shell: Shell) -> None:
    swings: list[Points] = []
    marks: Glyph = []
    for way, gap in shell.gaps:
        half = gap.width / 2
        if way.secret:
            continue
        if way.kind in ("door", "gate"):
            leaf = half if gap.width > 4 else gap.width
            for side in (1, -1)[: 1 + (gap.width > 4)]:
                sweep = [(side * (leaf * u - half), -INNER - leaf * v) for u, v in _QUARTER]
                swings.append(gap.shape(*sweep, (-side * half, -INNER)))
        if way.kind == "gate" and not shell.place.room(way.room).is_indoors:
            for x, y in gap.shape((-half - 0.8, 0), (half + 0.8, 0)):
                marks += [solid(block(x, y, 1.8, 1.8)), black(ring(x, y, 0.45))]
        elif way.kind == "arch":
            marks.append(fine(gap.slab(-INNER, gap.depth)))
        elif way.kind in ("grate", "drain"):
            bars = np.linspace(-half, half, 5)[1:-1]
            marks.append(heavy([gap.shape((x, -0.3), (x, 0.3)) for x in bars]))
            marks.append(fine(gap.shape((-half, 0), (half, 0))))
        if way.kind == "drain":
            marks += _culvert(gap)
        elif way.kind == "chute":
            x, y = gap.spot.off(gap.depth + 2)
            name = "chute" if shell.is_level_with(way) else "trapdoor"
            marks += moved(PIECES[name].glyph, x, y, 1, gap.turn)
    pen.fill(swings, "white")
    pen.stroke([swing[:-1] for swing in swings], HAIR)
    pen.stroke([swing[-2:] for swing in swings], min(0.32, 0.4 * pen.scale + 0.05))
    pen.paint(marks)


def _culvert(gap: Gap) -> Glyph:
    half, start = gap.width / 2, gap.depth
    banks = [gap.shape((x, start), (x, start + 4)) for x in (-half, half)]
    flow = [gap.shape((x, start + 0.3), (x, start + 4 - abs(x))) for x in (-0.8, 0, 0.8)]
    return [solid(gap.slab(start, start + 4)), heavy(banks), fine(flow)]


def draw_arrow(pen: Pen, tip: Points, heading: Points) -> None:
    turn = float(np.arctan2(-heading[0], heading[1]))
    pen.paint(moved(_ARROW, tip[0], tip[1], pen.cells(0.9 if pen.is_detailed else 0.7), turn))


def draw_entrances(pen: Pen, shell: Shell) -> None:
    for way, gap in shell.gaps:
        if not way.to and way.is_plain:
            tip = np.array(gap.spot.off(gap.depth + 0.8))
            draw_arrow(pen, tip, -np.array(gap.spot[2:]))
    for way in shell.lines:
        if not way.to and way.is_plain:
            before, end = points_of(way.at)[-2:]
            draw_arrow(pen, end, unit(before - end))


def footprint(way: Opening) -> Points:
    """The corners of the floor that a way up or down takes."""
    if way.kind == "stairs":
        foot, run, side = flight(way)
        return np.array([foot - side, foot + side, foot + run + side, foot + run - side])
    return block(way.at[0], way.at[1], way.width, way.width)[:4]


def draw_stairs(pen: Pen, shell: Shell) -> None:
    for way in shell.openings:
        x, y = way.at[:2]
        if way.kind == "stairs":
            pen.paint(_dogleg(pen, way) if way.width >= 8 else _straight(pen, way))
        elif way.kind == "spiral":
            radius, treads = way.width / 2 - 0.1, 14 if pen.is_detailed else 8
            newel = [solid(ring(0, 0, radius)), fine(spokes(treads, 0, radius))]
            pen.paint(moved([*newel, line(ring(0, 0, radius)), black(ring(0, 0, 0.5))], x, y))
        elif way.kind in THROUGH_FLOORS:
            is_below = way.kind == "trapdoor" and shell.is_level_with(way) and way.to
            pen.paint(moved(PIECES["ladder" if is_below else _HATCHES[way.kind]].glyph, x, y))


def _treads(pen: Pen, start: Points, run: Points, across: Points) -> list[Points]:
    count = max(3, int(np.hypot(*run) / max(0.85, pen.cells(0.55))))
    return [np.array([at, at + across]) for at in start + np.outer(np.arange(count) / count, run)]


def _head(tip: Points, heading: Points) -> Points:
    back, side = tip - heading * 1.4, heading[::-1] * (0.6, -0.6)
    return np.array([tip, back + side, back - side])


def _straight(pen: Pen, way: Opening) -> Glyph:
    """The arrow points up the stairs."""
    foot, run, side = flight(way)
    return [
        solid(shut(footprint(way))),
        fine(_treads(pen, foot - side, run, 2 * side)),
        line(np.array([foot + run * 0.06, foot + run * 0.8])),
        black(_head(foot + run * 0.92, unit(run))),
    ]


def _dogleg(pen: Pen, way: Opening) -> Glyph:
    foot, run, side = flight(way)

    def at(*points: tuple[float, float]) -> Points:
        return np.array([foot + side * across + run * along for across, along in points])

    well = at((-0.25, 0), (0.25, 0), (0.25, 0.62), (-0.25, 0.62))
    return [
        solid(shut(footprint(way))),
        fine(_treads(pen, foot - side, run * 0.7, side * 0.75)),
        fine(_treads(pen, foot + side, run * 0.7, -side * 0.75)),
        fine(at((0, 0.62), (0, 1)), at((-0.25, 0.62), (-1, 1)), at((0.25, 0.62), (1, 1))),
        heavy(shut(well)),
        black([block(x, y, 0.9, 0.9) for x, y in well]),
        line(at((-0.62, 0.04), (-0.62, 0.8), (0.62, 0.8), (0.62, 0.15))),
        black(_head(at((0.62, 0.03))[0], -unit(run))),
    ]
