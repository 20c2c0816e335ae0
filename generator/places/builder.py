"""What a grammar builds with: rooms cut from boxes, and doors and stairs that are sure to fit."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from generator.places.model import (
    OUTSIDE,
    Fabric,
    Feature,
    Opening,
    OpeningKind,
    Room,
)
from generator.places.shapes import OUTWARD, Box, Disc, Point, Side, Spot, bounds, flattened
from generator.places.uses import USES, area_of
from generator.places.walls import Walls
from generator.rolling.streams import Stream

# Across and along, in cells.
_FOOTPRINTS = {"stairs": (4, 9), "spiral": (6, 6)}
_HATCH = (4, 4)
_GRAND_STAIRS = (10, 10)


class Misfit(Exception):
    """This attempt came to nothing, and another is to be made."""


class Builder:
    """`zones` holds the uses that are to be built, by the part of the place that they go in.

    Add a storey's rooms before its doors: each new room means reading the walls again.
    """

    def __init__(self, stream: Stream, zones: dict[str, list[str]], fabric: Fabric) -> None:
        self.stream, self.zones, self.fabric = stream, zones, fabric
        self.rooms: list[Room] = []
        self.openings: list[Opening] = []
        self.features: list[Feature] = []
        self.storey_names: dict[int, str] = {}
        # Whether water or a hill forbids a new path from one point to another.
        self.is_barred: Callable[[Disc, Disc], bool] = lambda *_: False
        self._walls: dict[int, Walls] = {}
        self._taken: dict[int, list[Box]] = {}

    def room(
        self, use: str, outline: Sequence[int], storey: int = 0, fabric: Fabric | None = None
    ) -> Room:
        count = sum(room.use == use for room in self.rooms)
        id = f"{use}-{count + 1}" if count else use
        room = Room(id, use, list(outline), storey, fabric or USES[use].fabric or self.fabric)
        self.rooms.append(room)
        self._walls.pop(storey, None)
        return room

    def remove(self, room: Room) -> None:
        self.rooms.remove(room)
        self._walls.pop(room.storey, None)

    def reshape(self, room: Room, outline: Sequence[int]) -> None:
        room.outline = list(outline)
        self._walls.pop(room.storey, None)

    def fill(
        self, box: Box, uses: list[str], storey: int = 0, fabric: Fabric | None = None
    ) -> list[Room]:
        """Cuts a box into rooms, in order from west or north, each with its share of the floor."""
        if len(uses) < 2:
            return [self.room(use, box, storey, fabric) for use in uses]
        total = area_of(uses)
        cut = min(range(1, len(uses)), key=lambda n: abs(2 * area_of(uses[:n]) - total))
        least = min(0.5, 9 / max(box.width, box.height))
        first, second = box.halved(min(max(area_of(uses[:cut]) / total, least), 1 - least))
        return [
            *self.fill(first, uses[:cut], storey, fabric),
            *self.fill(second, uses[cut:], storey, fabric),
        ]

    def feature(self, kind: str, points: Sequence[Point], storey: int = 0, size: int = 0) -> None:
        if points:
            self.features.append(Feature(kind, flattened(points), storey, size))

    def find(self, use: str) -> Room | None:
        return next((room for room in self.rooms if room.use == use), None)

    def by_id(self, id: str) -> Room | None:
        return next((room for room in self.rooms if room.id == id), None)

    def indoors(self, storey: int = 0) -> list[Room]:
        return [room for room in self.rooms if room.storey == storey and room.is_indoors]

    def walls(self, storey: int) -> Walls:
        if storey not in self._walls:
            self._walls[storey] = Walls([room for room in self.rooms if room.storey == storey])
        return self._walls[storey]

    def take(self, storey: int, box: Box) -> None:
        """Keeps doors, stairs, hearths and windows out of a box."""
        self._taken.setdefault(storey, []).append(box)

    def is_free(self, storey: int, box: Box) -> bool:
        return not any(map(box.overlaps, self._taken.get(storey, ())))

    def are_joined(self, room: Room, other: Room | None) -> bool:
        ends = {room.id, other.id if other else OUTSIDE}
        return any({way.room, way.to} == ends for way in self.openings)

    def spots(
        self, room: Room, other: Room | None, width: int, side: Side | None = None
    ) -> Iterator[Spot]:
        """Free places for something that wide on a room's wall, nearest its middle first."""
        walls = self.walls(room.storey)
        margin = (width + 3) // 2
        runs = walls.runs.get((room.id, other.id if other else OUTSIDE), [])
        for run in sorted(runs, key=len, reverse=True):
            middle = (len(run) - 1) / 2
            for index in sorted(range(margin, len(run) - margin), key=lambda n: abs(n - middle)):
                spot = run[index]
                if side and spot.out_x * OUTWARD[side][0] + spot.out_y * OUTWARD[side][1] < 0.8:
                    continue
                if self.is_free(room.storey, footing(spot, width)) and (
                    (other and other.is_indoors) or self.has_air(room, spot, width)
                ):
                    yield spot

    def has_air(self, room: Room, spot: Spot, width: int) -> bool:
        """Whether no other building's wall stands in the way, just outside."""
        walls = self.walls(room.storey)
        reach = width / 2 + (3.5 if self.fabric == "rampart" else 1.5)
        depths = (2, 6) if room.is_indoors else (-3, 0.5, 3)
        probes = product(depths, (-reach, 0, reach))
        return not any(walls.is_indoors(*spot.off(*probe)) for probe in probes)

    def door(
        self,
        room: Room,
        other: Room | None,
        kind: OpeningKind = "door",
        width: int = 3,
        side: Side | None = None,
        *,
        secret: bool = False,
    ) -> Opening | None:
        """Opens the wall between two rooms, or to the outside, if there is any to spare.

        `side` is the side of `room` that it must be on.
        """
        tries = [(room, other, side)]
        if other and (other.is_indoors or not room.is_indoors):
            tries.append((other, room, side and list(OUTWARD)[list(OUTWARD).index(side) - 2]))
        for near, far, facing in tries:
            if near.is_indoors or not (far and far.is_indoors):
                for spot in self.spots(near, far, width, facing):
                    self.take(near.storey, footing(spot, width))
                    at, to = flattened([spot[:2]]), far.id if far else OUTSIDE
                    self.openings.append(Opening(kind, near.id, at, to, width, secret))
                    return self.openings[-1]
        return None

    def front_door(
        self, room: Room, side: Side, kind: OpeningKind = "door", width: int = 5
    ) -> None:
        """Opens one side of a room to whatever open ground, or none, lies there."""
        grounds = [other for other in self.rooms if not other.is_indoors and other is not room]
        if not any(self.door(room, other, kind, width, side) for other in [*grounds, None]):
            raise Misfit

    def open_between(self, room: Room, other: Room, kind: OpeningKind = "open") -> None:
        """Leaves out the whole wall between two rooms, or stands it on piers as an arcade."""
        for near, far in ((room, other), (other, room)):
            if runs := self.walls(room.storey).runs.get((near.id, far.id)):
                run = max(runs, key=len)
                at = flattened([run[len(run) // 2][:2]])
                self.openings.append(Opening(kind, near.id, at, far.id, len(run)))
                for each in runs:
                    self.take(room.storey, bounds(flattened(spot[:2] for spot in each)).grown(1))
                return
        raise Misfit

    def stairs(
        self, lower: Room, upper: Room, kind: OpeningKind = "stairs", *, secret: bool = False
    ) -> Opening | None:
        """Puts a way up in a corner that two rooms share, one over the other."""
        is_grand = kind == "stairs" and "staircase" in (lower.use, upper.use)
        for width, length in [_GRAND_STAIRS] * is_grand + [_FOOTPRINTS.get(kind, _HATCH)]:
            for box, line in self._stairwells(lower, upper, width, length):
                for room in (lower, upper):
                    self.take(room.storey, box)
                at = line if kind == "stairs" else [box.x, box.y]
                self.openings.append(Opening(kind, lower.id, at, upper.id, width, secret))
                return self.openings[-1]
        return None

    def _stairwells(
        self, lower: Room, upper: Room, width: int, length: int
    ) -> Iterator[tuple[Box, list[int]]]:
        one, two = bounds(lower.outline), bounds(upper.outline)
        shared = Box(*map(max, one[:2], two[:2]), *map(min, one[2:], two[2:]))
        choices = self.stream.shuffled(product((False, True), repeat=3))
        for inset, (is_east, is_south, is_upright) in product((0, 2, 3, 4, 5, 7), choices):
            across, down = (width, length) if is_upright else (length, width)
            spare = shared.width - across - inset, shared.height - down - inset
            if min(spare) < 3:
                continue
            left = shared.left + (spare[0] if is_east else inset)
            top = shared.top + (spare[1] if is_south else inset)
            box = Box(left, top, left + across, top + down)
            if all(self._has_floor(room, box) for room in (lower, upper)):
                if is_upright:
                    ends, is_far = [(box.x, box.bottom), (box.x, box.top)], is_south
                else:
                    ends, is_far = [(box.right, box.y), (box.left, box.y)], is_east
                yield box, flattened(ends[::-1] if is_far else ends)

    def _has_floor(self, room: Room, box: Box) -> bool:
        walls = self.walls(room.storey)
        probes = product((box.left, box.x, box.right - 1), (box.top, box.y, box.bottom - 1))
        return self.is_free(room.storey, box.grown(1)) and all(
            walls.room_at(*probe) == room.id for probe in probes
        )


def footing(spot: Spot, width: int, depth: int = 3) -> Box:
    """The floor that something in a wall needs on both sides of it."""
    half = width / 2 + 0.4
    across = round(abs(spot.out_x) * depth + abs(spot.out_y) * half)
    down = round(abs(spot.out_y) * depth + abs(spot.out_x) * half)
    x, y = round(spot.x), round(spot.y)
    return Box(x - across, y - down, x + across, y + down)
