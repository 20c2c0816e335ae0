"""What a place's geometry says about getting round it: exits, distances, loops and ways in.

Unless `every_way` is set, only plain ways count: none that is secret, climbed or forced.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import atan2, copysign, pi
from typing import NamedTuple

from generator.places.model import (
    ALONG_LINES,
    HARD_ENTRIES,
    OUTSIDE,
    Entry,
    Opening,
    Place,
)
from generator.places.shapes import Box, bounds, nearest_wall, paired

_COMPASS = ("east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast")
# Enough to choose among; a place with many doors has far more, and is searched no further.
_MOST_LOOP_STEPS = 20_000


class Exit(NamedTuple):
    """`to` is a room's id or OUTSIDE. `direction` is a compass point, "up" or "down"."""

    to: str
    direction: str
    opening: Opening


class WayIn(NamedTuple):
    """A way from the open air (`start`, a room or OUTSIDE) into an indoor `room`."""

    sort: Entry
    start: str
    room: str
    opening: Opening


def exits(place: Place, id: str) -> list[Exit]:
    """Every way out of a room, the secret and the hard ones too."""
    return [
        Exit(way.to if way.room == id else way.room, _direction(place, way, id), way)
        for way in place.openings
        if id in (way.room, way.to)
    ]


def neighbors(place: Place, *, every_way: bool = False) -> dict[str, list[str]]:
    """For each room, the rooms that are one step away."""
    found: dict[str, list[str]] = {room.id: [] for room in place.rooms}
    for way in place.openings:
        if way.to and (every_way or way.is_plain) and way.to not in found[way.room]:
            found[way.room].append(way.to)
            found[way.to].append(way.room)
    return found


def routes(place: Place, start: str, *, every_way: bool = False) -> dict[str, list[str]]:
    """A shortest walk to each room that can be reached, with both its ends, nearest first."""
    return walks(neighbors(place, every_way=every_way), start)


def walks(near: Mapping[str, Sequence[str]], start: str) -> dict[str, list[str]]:
    """The same as `routes`, for any map of what is one step from what."""
    found, queue = {start: [start]}, [start]
    for id in queue:
        for other in near.get(id, ()):
            if other not in found:
                found[other] = [*found[id], other]
                queue.append(other)
    return found


def distances(place: Place, start: str, *, every_way: bool = False) -> dict[str, int]:
    """The steps to each room that can be reached, nearest first."""
    return {id: len(walk) - 1 for id, walk in routes(place, start, every_way=every_way).items()}


def loops(place: Place, longest: int = 12) -> list[list[str]]:
    """Walks through three or more rooms that end where they began, shortest first."""
    near = neighbors(place)
    order = {id: index for index, id in enumerate(near)}
    found = []
    begun = [[id] for id in near]
    for walk in begun:
        can_grow = len(walk) < longest and len(begun) < _MOST_LOOP_STEPS
        for other in near[walk[-1]]:
            # Each loop is told once: from its first room, in one of its two directions.
            if other == walk[0] and order[walk[1]] < order[walk[-1]]:
                found.append(walk)
            elif can_grow and order[other] > order[walk[0]] and other not in walk:
                begun.append([*walk, other])
    return found


def loop_count(place: Place) -> int:
    """How many ways could be shut, one after another, with no room cut off."""
    near = {id: others for id, others in neighbors(place).items() if others}
    return max(0, sum(map(len, near.values())) // 2 - len(near) + 1) if near else 0


def entrances(place: Place) -> list[Opening]:
    """The plain ways onto the plan from beyond it. The front way comes first."""
    return [way for way in place.openings if way.to == OUTSIDE and way.is_plain]


def ways_in(place: Place) -> list[WayIn]:
    """Every way under the main roof that is not secret. An outbuilding's door is not one."""
    house = main_building(place)
    indoors = {room.id for room in place.rooms if room.is_indoors}
    return [
        WayIn(HARD_ENTRIES.get(way.kind, "door"), start, room, way)
        for way in place.openings
        for start, room in ((way.to, way.room), (way.room, way.to))
        if room in house and start not in indoors and not way.secret
    ]


def main_building(place: Place) -> list[str]:
    """The most rooms that can be walked through without going outdoors."""
    return max(_buildings(place), key=len, default=[])


def _buildings(place: Place) -> Iterator[list[str]]:
    near = neighbors(place)
    left = [room.id for room in place.rooms if room.is_indoors]
    while left:
        building = [left.pop(0)]
        for id in building:
            building += (other for other in near[id] if other in left)
            left = [other for other in left if other not in building]
        yield building


def _direction(place: Place, way: Opening, id: str) -> str:
    here, other = place.room(id), way.to if way.room == id else way.room
    level = place.room(other).storey if other else here.storey
    if way.kind == "skylight" or level > here.storey or (way.kind == "chute" and not other):
        return "up"
    if level < here.storey:
        return "down"
    points = paired(way.at)
    if way.kind in ALONG_LINES:
        # A path may wind, so it goes by where it leads, and its two ends agree.
        box, end = bounds(here.outline), bounds(place.room(other).outline) if other else None
        x, y = (end.x, end.y) if end else points[-1]
        across, down = float(x - box.x), float(y - box.y)
    else:
        wall = nearest_wall(place.room(way.room).outline, *points[0])
        sign = 1 if way.room == id else -1
        across, down = wall.out_x * sign, wall.out_y * sign
        if other and here.is_indoors != place.room(other).is_indoors:
            across, down = _squared(
                across, down, bounds(here.outline), bounds(place.room(other).outline)
            )
    return _COMPASS[round(atan2(down, across) / (pi / 4)) % 8]


def _squared(across: float, down: float, start: Box, end: Box) -> tuple[float, float]:
    """A slanting way between a yard and a building, as the nearer of its two main directions.

    The door in a tower's southwest corner is entered heading northeast, and to call it the yard's
    northeast door would put it on the wrong side of the tower.
    """
    if round(atan2(down, across) / (pi / 4)) % 2 == 0:
        return across, down
    is_sideways = (end.x - start.x) * copysign(1, across) > (end.y - start.y) * copysign(1, down)
    return (across, 0) if is_sideways else (0, down)
