"""The course of each route and entrance: the shapeliest one that keeps clear of all the rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import hypot, pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import smooth
from generator.drawing.lettering import Box
from generator.drawing.maps.marks import bearings, lengths, resampled, square_to, unit
from generator.drawing.maps.outlines import Outline
from generator.drawing.maps.placing import Pairs
from generator.drawing.maps.plans import PlanRoute, PlanSpace
from generator.drawing.picture import Points
from generator.rolling.streams import Stream

ENTRANCE = "entrance"
BADGE_RADIUS = 2.1
_SIDES = {"east": 0, "south": pi / 2, "west": pi, "north": -pi / 2}
_STEP = 0.6
# How far each end of a cramped route may be moved aside, least first.
_NUDGES = sorted(product((0, 1, -1, 2, -2), repeat=2), key=lambda pair: hypot(*pair))[1:]


@dataclass(frozen=True, slots=True)
class Room:
    """A Space in its place."""

    space: PlanSpace
    kind: str
    centre: Points
    radius: float
    outline: Outline
    wall: Points
    floor: shapely.Polygon

    def hub(self, toward: Points) -> Points:
        """Where a route aims: off centre, so that a long room's doors spread along it."""
        spread = np.ptp(self.wall, axis=0) / 2
        return np.asarray(self.centre + unit(toward - self.centre) * (spread - spread.min()) * 0.8)


@dataclass(frozen=True, slots=True)
class Way:
    """A route from wall to wall, or an entrance from outside to a wall. `ends` index the rooms."""

    kind: str
    name: str
    ends: tuple[int, ...]
    path: Points
    badge: Points | None = None


class Router:
    """Lays ways one by one. Every route that could exist is left a thread of clear ground."""

    def __init__(
        self, rooms: Sequence[Room], pairs: Pairs, bounds: BaseGeometry, width: float, angular: bool
    ) -> None:
        self._rooms, self._width, self._angular = rooms, width, angular
        self._fixed = np.array([*(room.floor for room in rooms), bounds])
        self._pairs = pairs
        self._threads = np.array([shapely.LineString(self._chord(*pair)) for pair in pairs], object)
        self._lanes: dict[int, BaseGeometry] = {}

    def lay(self, routes: Sequence[PlanRoute], field: Box, stream: Stream) -> list[Way]:
        index = {room.space.id: number for number, room in enumerate(self._rooms)}
        known = [
            (route, (index[route.start], index[route.end]))
            for route in routes
            if route.start in index and route.end in index and route.start != route.end
        ]
        # Secret routes come last, so that nothing else bends for them.
        seen = [pair for pair in known if pair[0].kind != "secret"]
        hidden = [pair for pair in known if pair[0].kind == "secret"]
        for slot, (_, ends) in enumerate(seen):
            self._lanes[slot] = shapely.LineString(self._chord(*ends))
        ways = [self._route(slot, *pair, stream) for slot, pair in enumerate(seen)]
        for number, room in enumerate(self._rooms):
            if room.space.entrance or room.space.entrance_side:
                courses = self._approaches(room, field, stream.at(room.space.id))
                path = self._choose(len(ways), courses, (number,), self._threads, 1.5)[::-1]
                ways.append(Way(ENTRANCE, room.space.entrance, (number,), path))
        for pair in hidden:
            ways.append(self._route(len(ways), *pair, stream))
        return ways

    def _chord(self, start: int, end: int) -> Points:
        a, b = self._rooms[start], self._rooms[end]
        return np.array([a.hub(b.centre), b.hub(a.centre)])

    def _route(self, slot: int, route: PlanRoute, ends: tuple[int, int], stream: Stream) -> Way:
        chord = self._chord(*ends)
        # Its own thread, and the other diagonal of its square, are no obstacles.
        shared = np.isin(self._pairs, ends).sum(axis=1)
        crossed = shapely.intersects(self._threads, shapely.LineString(chord)) & (shared == 0)
        threads = self._threads[(shared < 2) & ~crossed & (route.kind != "secret")]
        courses = self._courses(chord, route.kind, ends, stream.at(route.start, route.end))
        path = self._choose(slot, courses, ends, threads, 0)
        badge = self._badge(slot, path) if route.kind in ("locked", "secret") else None
        return Way(route.kind, route.name, ends, path, badge)

    def _courses(
        self, chord: Points, kind: str, ends: tuple[int, int], stream: Stream
    ) -> Iterator[Points]:
        start, end = chord
        run = end - start
        aside = square_to(run) * stream.pick((-1, 1))
        if self._angular and kind != "secret":
            yield from _corridors(*(self._rooms[number] for number in ends))
        else:
            second = stream.pick((-1, -1, 0.7))
            for sway in (0.24, -0.24, 0.15, -0.15, 0.07):
                first, last = start + run * 0.36, start + run * 0.64
                yield smooth([start, first + aside * sway, last + aside * sway * second, end])
        yield chord
        nudge = unit(aside) * min(self._rooms[number].radius for number in ends) * 0.22
        for near, far in _NUDGES:
            yield np.array([start + nudge * near, end + nudge * far])
        # Only a route between distant cells needs so wide a detour.
        for sway in (0.45, -0.45):
            yield smooth([start, start + run / 2 + aside * sway, end])

    def _approaches(self, room: Room, field: Box, stream: Stream) -> Iterator[Points]:
        low, high = np.array(field[:2]), np.array(field[2:])
        outward = room.centre - (low + high) / 2
        side = _SIDES.get(room.space.entrance_side, np.arctan2(outward[1], outward[0]))
        bend, inset = stream.pick((-0.3, 0.3)) * (not self._angular), self._width / 2 + 1.7
        for length in (16, 9, 5):
            for swing in (0, 0.4, -0.4, 0.8, -0.8, *((1.2, -1.2) if length == 5 else ())):
                elbow = room.centre + bearings(side + swing - bend / 2) * room.radius
                tip = elbow + bearings(side + swing + bend) * length
                yield smooth([room.centre, elbow, tip.clip(low + inset, high - inset)])

    def _choose(
        self,
        slot: int,
        courses: Iterable[Points],
        ends: tuple[int, ...],
        threads: Points,
        extra: float,
    ) -> Points:
        """The first course with room to spare, or else the least cramped."""
        self._lanes.pop(slot, None)
        half = self._width / 2
        groups = (np.delete(self._fixed, ends), list(self._lanes.values()), threads)
        obstacles = np.concatenate([np.array(group, object) for group in groups])
        berths = (half + 1.2, 2 * half + 1 + extra, half + 0.9 + extra)
        needs = np.repeat(berths, [len(group) for group in groups])
        # A thread may be grazed, at worst, where nothing real may be.
        weights = np.repeat((1, 1, 0.6), [len(group) for group in groups])
        best: tuple[float, Points] | None = None
        for course in courses:
            path = self._between_walls(course, ends)
            lane = shapely.LineString(path).simplify(0.1)
            slack = float(((shapely.distance(lane, obstacles) - needs) * weights).min())
            slack = min(slack, 0) - self._scrapes(path, ends) * 0.15
            if len(ends) == 1:
                # An entrance should be long enough to show behind its arrow.
                slack -= max(0, self._width * 3 - lane.length) * 0.02
            if best is None or slack > best[0]:
                best = slack, path
            if slack >= 0:
                break
        assert best is not None
        self._lanes[slot] = shapely.LineString(best[1]).simplify(0.1)
        return best[1]

    def _between_walls(self, course: Points, ends: tuple[int, ...]) -> Points:
        path = resampled(course, _STEP / 2)
        within = [np.flatnonzero(shapely.contains_xy(self._fixed[end], path)) for end in ends]
        first = within[0].max(initial=0)
        last = within[1].min(initial=len(path)) if len(ends) > 1 else len(path)
        return resampled(path[first : last + 1] if last > first else path, _STEP)

    def _scrapes(self, path: Points, ends: tuple[int, ...]) -> bool:
        """Whether a path leaves a room so aslant that it runs along the wall."""
        step = min(int(self._width * 1.3 / _STEP), len(path) // 2)
        probes = shapely.points(path[[step, -1 - step][: len(ends)]])
        return bool(shapely.distance(probes, self._fixed[list(ends)]).min() < step * _STEP * 0.55)

    def _badge(self, slot: int, path: Points) -> Points:
        """The point nearest a path's middle that has room for a badge."""
        others = [lane for other, lane in self._lanes.items() if other != slot]
        spots = path[len(path) // 4 : len(path) * 3 // 4 + 1]
        spots = spots[:: len(spots) // 9 + 1]
        room = shapely.distance(shapely.points(spots[:, None]), np.array(others, object))
        spare = room.min(axis=1, initial=99).clip(0, 2 * BADGE_RADIUS + 1)
        return np.asarray(spots[np.argmax(spare - lengths(spots - path[len(path) // 2]) * 0.1)])


def _corridors(a: Room, b: Room) -> Iterator[Points]:
    """Courses that a mason would choose: straight through, round a corner, or with a dog-leg."""
    run = b.centre - a.centre
    major = np.eye(2)[np.argmax(np.abs(run))]
    ahead, aside = run * major, run * (1 - major)
    offset = float(lengths(aside))
    play = [float(np.ptp(room.wall, axis=0) @ (1 - major)) * 0.22 for room in (a, b)]
    if offset <= sum(play):
        start = a.centre + aside * play[0] / sum(play)
        yield np.array([start, start + ahead])
    if offset > max(a.radius, b.radius) + 2:
        yield np.array([a.centre, a.centre + ahead, b.centre])
        yield np.array([a.centre, a.centre + aside, b.centre])
    forward, free = unit(ahead), float(lengths(ahead)) - (a.radius + b.radius) * 0.85
    middle = a.centre + forward * (a.radius * 0.85 + free / 2)
    for slant in (0, min(offset, free - 5) / 2):
        if free > 7 and offset > 5 * (not slant):
            legs = [middle - forward * slant, middle + aside + forward * slant]
            yield np.array([a.centre, *legs, b.centre])
    yield np.array([a.centre, b.centre - aside - forward * offset, b.centre])
    yield np.array([a.centre, a.centre + aside + forward * offset, b.centre])
