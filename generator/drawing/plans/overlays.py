"""What only the Spinner's plan shows: routes, locks, marks and the hard ways in."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np

from generator.drawing.geometry import smooth
from generator.drawing.lettering import wrapped
from generator.drawing.maps.marks import lengths, resampled, unit
from generator.drawing.picture import Points
from generator.drawing.plans.furnishing import Floor, gaps_to
from generator.drawing.plans.joinery import draw_arrow, footprint
from generator.drawing.plans.pen import within
from generator.drawing.plans.plan import Plan, Route, words
from generator.drawing.plans.shell import course, points_of
from generator.drawing.plans.storey import StoreyDrawing
from generator.drawing.plans.tokens import Token, roman
from generator.places import graph
from generator.places.model import ALONG_LINES, HARD_ENTRIES, THROUGH_FLOORS, Opening, Place

_MOVES = [(u, v, float(np.hypot(u, v))) for u in (-1, 0, 1) for v in (-1, 0, 1) if u or v]
_WORD_WIDTH = 24


def stroke_of(route: Route) -> tuple[float, tuple[float, float]]:
    """The width and the dash of its line."""
    return (0.64, (0.02, 1.0)) if route.is_round else (0.44, (1.3, 0.9))


def way_between(place: Place, one: str, other: str) -> Opening | None:
    ways = [way for way in place.openings if {way.room, way.to} == {one, other}]
    return min(ways, key=lambda way: not way.is_plain, default=None)


def middle_of(way: Opening) -> Points:
    if way.kind in ALONG_LINES:
        return np.array(course(way).interpolate(0.5, normalized=True).coords[0])
    return np.asarray(points_of(way.at)[:2].mean(axis=0))


def spinners_tokens(plan: Plan, drawing: StoreyDrawing) -> Iterator[Token]:
    """Draws the routes over a storey, and gives its tokens in cells."""
    shell = drawing.shell
    for way in shell.openings:
        if (way.room, way.to) in plan.locks or (way.to, way.room) in plan.locks:
            yield Token("lock", "", *middle_of(way))
        if way.secret:
            yield Token("secret", "S", *middle_of(way))
    if not plan.is_for_players:
        yield from _entries(drawing)
    for mark in plan.marks:
        text = "".join(wrapped(mark.text, _WORD_WIDTH, 1, 8, "italic"))
        blocked = way_between(plan.place, mark.room, mark.toward) if mark.toward else None
        if blocked and blocked in shell.openings:
            yield Token("cross", "", *middle_of(blocked))
        if text and shell.shows(mark.room):
            x, y = middle_of(blocked) if blocked else drawing.spots[mark.room]
            yield Token("word", text, x, y + drawing.pen.cells(3.2 if blocked else 4))
    for route in plan.routes:
        yield from _draw_route(plan.place, route, drawing)


def _entries(drawing: StoreyDrawing) -> Iterator[Token]:
    shell, pen = drawing.shell, drawing.pen
    for way in shell.openings:
        if way.kind in HARD_ENTRIES and shell.is_level_with(way):
            token = Token("word", words()["entries"][way.kind])
            at, out = footprint(way).mean(axis=0), np.array([0.0, -1])
            reach = 2.0
            for gap in (gap for each, gap in shell.gaps if each is way):
                out, reach = (
                    np.array(gap.spot[2:]),
                    gap.depth + (0.5 if way.kind == "window" else 4),
                )
            if pen.is_detailed:
                at = at + out * (reach + pen.cells(float(np.abs(out) @ token.half) + 0.3))
                yield Token("word", token.text, *at)


def _steps(place: Place, route: Route) -> list[str]:
    """Every room on the way, with the first again at the end of a round."""
    known = {room.id for room in place.rooms}
    rooms = [id for id in route.rooms if id in known]
    steps = rooms[:1]
    for start, end in pairwise(rooms + rooms[:1] * route.is_round):
        if way_between(place, start, end):
            steps.append(end)
        else:
            walk = graph.routes(place, start).get(end)
            steps += (walk or graph.routes(place, start, every_way=True).get(end, []))[1:]
    return steps


def _draw_route(place: Place, route: Route, drawing: StoreyDrawing) -> Iterator[Token]:
    steps, pen = _steps(place, route), drawing.pen
    ways = [way_between(place, *pair) for pair in pairwise(steps)]
    if route.is_round and ways:
        legs = list(zip(steps, ways[-1:] + ways, ways, strict=False))
    else:
        legs = list(zip(steps, [None, *ways], [*ways, None], strict=False))
    paths: list[Points] = []
    stops = list(enumerate(route.stops, 1))
    for id, entry, leaving in legs:
        if id not in drawing.floors:
            continue
        floor, spot = drawing.floors[id], drawing.spots[id]
        ends = [_threshold(way, id) if way else spot for way in (entry, leaving)]
        is_return = entry is leaving
        path = _walk(floor, ends[0], floor.middle if is_return else ends[1], spot)
        paths.append(path)
        if leaving and leaving.kind in ALONG_LINES:
            paths.append(np.array(course(leaving).coords))
        if leaving is None and len(path) > 1:
            path = resampled(path, 0.5)
            paths[-1] = path = path[: max(2, int((lengths(path - spot) > pen.cells(2.4)).sum()))]
            draw_arrow(pen, path[-1], unit(path[-1] - path[max(-5, -len(path))]))
        for number, room in [stop for stop in stops if stop[1] == id][:1]:
            stops.remove((number, room))
            points = resampled(path, 0.5)
            apart = np.min([lengths(points - other) for other in (spot, *ends)], axis=0)
            yield Token("stop", roman(number), *points[apart.argmax()])
    width, dash = stroke_of(route)
    pen.stroke(paths, width + 0.4, "white")
    pen.stroke(paths, width, dash=dash)


def _threshold(way: Opening, id: str) -> Points:
    if way.kind in ALONG_LINES:
        return np.asarray(points_of(way.at)[0 if way.room == id else -1])
    return footprint(way).mean(axis=0) if way.kind in THROUGH_FLOORS else middle_of(way)


def _walk(floor: Floor, start: Points, end: Points, label: Points) -> Points:
    """The cheapest way over a grid, where it costs more to brush furniture, walls or the label."""
    step = max(1.2, float(np.sqrt(floor.size.prod() / 900)))
    counts = (floor.size // step).astype(int) + 1
    cells = np.indices(counts).reshape(2, -1).T
    points = (cells - (counts - 1) / 2) * step + np.reshape(floor.area.bounds, (2, 2)).mean(axis=0)
    tolls = 1 + 12 * np.clip(1.2 - gaps_to(points, floor.solid), 0, 1)
    tolls += 8 * (lengths(points - label) < floor.pen.cells(2.6))
    tolls += 3 * ~within(floor.area.buffer(-1.3), points) + 200 * ~within(floor.area, points)
    costs = dict(zip(map(tuple, cells.tolist()), tolls.tolist(), strict=True))
    first, last = (tuple(cells[lengths(points - at).argmin()].tolist()) for at in (start, end))
    came: dict[tuple[int, ...], tuple[int, ...]] = {}
    heap = [(0.0, first, first)]
    while last not in came:
        spent, cell, before = heappop(heap)
        if cell not in came:
            came[cell] = before
            for u, v, length in _MOVES:
                other = (cell[0] + u, cell[1] + v)
                if other in costs and other not in came:
                    heappush(heap, (spent + costs[other] * length, other, cell))
    trail = [last]
    while trail[-1] != first:
        trail.append(came[trail[-1]])
    between = [points[x * counts[1] + y] for x, y in trail[-2:0:-1]]
    return smooth([start, *between[::2], end], 2)
