"""What is drawn in and about dug places: rock, niches, props and rails, channels and mounds."""

from collections.abc import Collection
from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import Noise
from generator.drawing.maps.marks import (
    HAIR,
    black,
    block,
    fine,
    headings,
    lengths,
    line,
    raised,
    repeated,
    resampled,
    ring,
    ruled,
    solid,
    square_to,
    unit,
)
from generator.drawing.maps.textures import lattice, quads
from generator.drawing.picture import Points
from generator.drawing.plans.paving import draw_earth
from generator.drawing.plans.pen import Pen, within
from generator.drawing.plans.relief import BOULDER, draw_slope, rim_spots
from generator.drawing.plans.shell import Shell, course, points_of
from generator.places.linking import THROUGH_WIDTH

_NATURAL = ("cavern", "sump", "lair", "collapse")
_NICHE = [black(block(0, -0.9, 3.4, 2.6)), solid(block(0, -1, 2.7, 1.4))]
_SLEEPER = [fine("-.5,-1 1,-1"), black(ring(-0.85, -1, 0.3))]
_ORTHOSTAT = [black("-1.5,.2 1.4,.2 1.6,-.9 .8,-1.6 -.9,-1.7 -1.6,-1")]
_PROP = [line("0,-2.4 0,2.4"), black(block(0, -1.9, 1, 1), block(0, 1.9, 1, 1))]


def draw_rock(pen: Pen, shell: Shell) -> None:
    """Patches of strokes at odds with one another, which give way to dots."""
    pitch = pen.cells(1.9)
    near = shell.skin.simplify(0.7).buffer(2.6, 1).simplify(0.5) - shell.mouths.buffer(1, 1)
    cells = quads(lattice(near.bounds, pitch, 0.55, pen.chance, 0.4))
    middles = cells.mean(axis=1)
    cells = cells[within(near, middles) & ~within(shell.void, cells).all(axis=1)]
    turns = np.arange(len(cells)) * 1.15 + pen.chance(len(cells)) * pi / 3
    pen.stroke(list(ruled(cells, turns, pen.cells(0.5))), 0.14)
    pen.dots(pen.scatter(near.buffer(1.8, 1) - near - shell.mouths, pen.cells(1.1)))


def _tunnels(shell: Shell, *, wide: bool) -> list[shapely.LineString]:
    return [course(way) for way in shell.lines if (way.width >= THROUGH_WIDTH) == wide]


def _rooms(shell: Shell, uses: Collection[str] | None = None) -> BaseGeometry:
    rooms = [room for room in shell.rooms if uses is None or room.use in uses]
    return shapely.union_all([shell.floors[room.id] for room in rooms])


def _along(lines: list[shapely.LineString], step: float) -> tuple[Points, Points]:
    """Evenly spaced points on these lines, and the heading at each."""
    paths = [resampled(shapely.get_coordinates(each), step) for each in lines]
    none = np.empty((0, 2))
    return np.vstack([none, *paths]), np.vstack([none, *map(headings, paths)])


def _turns(along: Points) -> Points:
    return np.asarray(np.arctan2(along[:, 1], along[:, 0]))


def draw_grit(pen: Pen, shell: Shell) -> None:
    """Dust that gathers toward the walls."""
    if pen.is_detailed:
        pen.dots(
            pen.scatter(
                shell.void - shell.void.simplify(0.5).buffer(-1.9, 1), pen.cells(0.85), 1.3
            ),
            0.15,
        )


def draw_passages(pen: Pen, shell: Shell) -> None:
    """Slabs across each tunnel, and steps where one comes down from outside."""
    points, along = _along(_tunnels(shell, wide=False), max(1.8, pen.cells(1.2)))
    is_between = ~within(_rooms(shell), points)
    pen.paint(repeated([fine("0,-1.4 0,1.4")], points[is_between], 1, _turns(along[is_between])))
    for way in shell.lines:
        if not way.to:
            before, end = points_of(way.at)[-2:]
            back = unit(before - end)
            treads = end + np.outer(np.arange(0, 5, max(0.9, pen.cells(0.6))), back)
            side = square_to(back) * way.width / 2
            pen.stroke([np.array([at - side, at + side]) for at in treads], 0.2)


def _wall_spots(
    shell: Shell, step: float, depth: float, bare: BaseGeometry
) -> tuple[Points, Points]:
    """Places along straight wall with that depth of rock behind, and the turn of each."""
    points, along = rim_spots(shell.void, step)
    out = square_to(along)
    probes = [
        points + along * side * step * 0.42 + out * reach
        for side in (-1, 1)
        for reach in (0.45, depth)
    ]
    feet = [points + along * side * step * 0.42 - out * 0.5 for side in (-1, 1)]
    fits = ~within(shell.void, np.array(probes)).any(axis=0)
    fits &= within(shell.void, np.array(feet)).all(axis=0)
    fits &= ~within((bare | shell.mouths).buffer(1.2, 1), points)
    for _, gap in shell.gaps:
        fits &= lengths(points - gap.spot[:2]) > 4
    return points[fits], _turns(along[fits])


def draw_loculi(pen: Pen, shell: Shell) -> None:
    plain = ("vestibule", "chapel", "embalming-room", "cistern", "cell", "hidden-room", *_NATURAL)
    points, turns = _wall_spots(shell, 3.3, 3.4, _rooms(shell, plain))
    pen.paint(repeated(_NICHE, points, 1, turns))
    is_filled = pen.chance(len(points)) < 0.7 * pen.is_detailed
    pen.paint(repeated(_SLEEPER, points[is_filled], 1, turns[is_filled]))


def draw_orthostats(pen: Pen, shell: Shell) -> None:
    points, turns = _wall_spots(shell, 3.1, 2, _rooms(shell, _NATURAL))
    pen.paint(repeated(_ORTHOSTAT, points, 0.8 + 0.35 * pen.chance(len(points)), turns))


def draw_mound(pen: Pen, shell: Shell) -> None:
    kerbs = [points_of(each.at) for each in shell.place.features if each.kind == "mound"]
    if shell.level or not kerbs:
        draw_rock(pen, shell)
        return
    mound = shapely.MultiPoint(kerbs[0]).convex_hull.buffer(-12).buffer(12)
    if mound.is_empty:
        return
    ways = shell.skin.buffer(0.8, 1) | shell.mouths
    draw_slope(pen, mound.buffer(-5.2), 4.4, ways)
    cairn = shell.skin.buffer(2.4, 2) & mound.buffer(-5)
    stones = pen.scatter(cairn - shell.skin, max(1.5, pen.cells(1.1)), 0.5)
    pen.paint(repeated([fine(ring(0, 0, 0.6, 0.45)[::2])], stones, 1, pen.chance(len(stones)) * 6))
    pen.dots(pen.scatter(mound.buffer(-5.5) - cairn, pen.cells(1.2)))
    points, along = rim_spots(mound, 3.4)
    is_whole = ~within(ways, points) & (pen.chance(len(points)) < 0.93)
    sizes = 1.05 + 0.45 * pen.chance(int(is_whole.sum()))
    pen.paint(repeated(BOULDER, points[is_whole], sizes, _turns(along[is_whole])))


def draw_workings(pen: Pen, shell: Shell) -> None:
    """Props in every level, and rails on the main roads, with a turntable where they meet."""
    draw_grit(pen, shell)
    ways = [way for way in shell.lines if not way.secret]
    points, along = _along([course(way) for way in ways], 4.2)
    is_between = ~within(_rooms(shell).buffer(0.5, 1), points)
    pen.paint(repeated(_PROP, points[is_between], 1, _turns(along[is_between])))
    roads = _tunnels(shell, wide=True)
    points, along = _along(roads, max(1.3, pen.cells(0.9)))
    pen.paint(repeated([fine("0,-1.25 0,1.25")], points, 1, _turns(along)))
    pen.stroke([road.offset_curve(side) for road in roads for side in (-0.7, 0.7)], 0.2)
    ends = np.unique([road.coords[end] for road in roads for end in (0, -1)], axis=0)
    table = [raised(ring(0, 0, 1.9)), line("-1.7,-.7 1.7,-.7; -1.7,.7 1.7,.7")]
    pen.paint(repeated(table, ends.reshape(-1, 2)))


def draw_brickwork(pen: Pen, shell: Shell) -> None:
    draw_earth(pen, shell.skin.buffer(0.9, 1) - shell.mouths.buffer(2, 1))
    lining = shell.skin.buffer(1.1, 2) - shell.mouths
    pen.fill([lining, shell.mouths], "white")
    pen.stroke(lining, 0.2)
    points, along = rim_spots(shell.skin, max(1.6, pen.cells(1.1)))
    is_laid = ~within(shell.mouths, points)
    pen.paint(repeated([fine("0,0 0,-1.1")], points[is_laid], 1, _turns(along[is_laid])))


def draw_channels(pen: Pen, shell: Shell) -> None:
    """Dark water between two walks, which widens into a pool where channels meet."""
    draw_passages(pen, shell)
    flows = _tunnels(shell, wide=True)
    if not flows:
        return
    ends = shapely.points([flow.coords[0] for flow in flows] + [f.coords[-1] for f in flows])
    pools = [pool.buffer(3.4, 4) for pool in ends if _rooms(shell).contains(pool)]
    water = shapely.union_all([*(flow.buffer(1.8, cap_style="flat") for flow in flows), *pools])
    pen.fill(water, "white")
    pen.stroke(water, 0.3)
    depths = np.arange(0.42, 3.3 * pen.scale, 0.42)
    pen.stroke([water.buffer(-pen.cells(depth), 3) for depth in depths], HAIR)
    noise = Noise(pen.stream.at("planks"))
    points, along = _along(flows, 9)
    is_bridged = (noise(*points.T) > 0.2) & ~within(_rooms(shell), points)
    plank = [raised(block(0, 0, 1.6, 5)), fine("0,-2.5 0,2.5")]
    pen.paint(repeated(plank, points[is_bridged], 1, _turns(along[is_bridged])))
