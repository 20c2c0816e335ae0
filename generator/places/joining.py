"""The openings that a grammar leaves to rule: doors, loops, entrances and secrets."""

from collections.abc import Iterator

from generator.places.builder import Builder, Misfit, footing
from generator.places.model import OUTSIDE, Entry, Opening, OpeningKind, Room
from generator.places.shapes import OUTWARD, bounds, flattened
from generator.places.uses import HIDDEN_ROOM, USES

Pair = tuple[Room, Room]

_BARRED = ("cell", "ward", "dungeon")
_WIDE_DOORED = ("barn", "coach-house", "stable")


def join_rooms(builder: Builder, loops: int) -> None:
    """Doors go to halls and passages first, until all is one; the next best walls make loops."""
    groups = {room.id: room.id for room in builder.rooms}

    def merge(one: str, other: str) -> None:
        old, new = groups[one], groups[other]
        groups.update({id: new for id, group in groups.items() if group == old})

    pairs = _pairs(builder)
    indoors = {room.id for room in builder.rooms if room.is_indoors}
    # A house is made whole by itself first, so that no bedchamber is reached by the garden.
    for is_inner in (True, False):
        for way in builder.openings:
            if way.to and way.is_plain and (not is_inner or {way.room, way.to} <= indoors):
                merge(way.room, way.to)
        for room, other in pairs:
            if is_inner and not (other.is_indoors and _is_through(room, other)):
                continue
            if groups[room.id] != groups[other.id] and _door(builder, room, other):
                merge(room.id, other.id)
    if len({groups[room.id] for room in builder.rooms if not room.secret}) > 1:
        raise Misfit
    spare = [pair for pair in pairs if USES[pair[0].use].traffic > -0.4]
    inner = [pair for pair in spare if pair[1].is_indoors and _is_through(*pair)]
    gates = [pair for pair in spare if not pair[0].is_indoors]
    outer = [
        (room, other)
        for room, other in spare
        if USES[room.use].outer_door and not other.is_indoors and not _has_outer(builder, room)
    ]
    for choices, count in ((inner, loops), (gates, 3), (outer, 1 + loops // 3)):
        for room, other in choices:
            if count > 0 and not builder.are_joined(room, other):
                count -= _door(builder, room, other)


def add_loop(builder: Builder) -> bool:
    """One more door, in any wall at all: the last resort of a place with too few loops."""
    return any(_door(builder, *pair) for pair in _pairs(builder) if not builder.are_joined(*pair))


def _is_through(room: Room, other: Room) -> bool:
    """Beasts are reached from the yard, and one dead end is not reached through another."""
    return not _has_beasts(room, other) and USES[other.use].traffic > -1


def _has_beasts(*rooms: Room) -> bool:
    return any(
        room.use in ("stable", "byre", "kennel", "coach-house", "dovecote") for room in rooms
    )


def _has_outer(builder: Builder, room: Room) -> bool:
    indoors = {each.id for each in builder.rooms if each.is_indoors}
    return any(way.room == room.id and way.to not in indoors for way in builder.openings)


def _pairs(builder: Builder) -> list[Pair]:
    """Rooms that share a wall, the likeliest for a door first. The quieter or indoor one leads."""
    rooms = {room.id: room for room in builder.rooms if not room.secret}
    scores: dict[tuple[str, str], float] = {}
    for level in sorted({room.storey for room in builder.rooms}):
        for ids in builder.walls(level).runs:
            if all(id in rooms for id in ids):
                room, other = sorted(
                    (rooms[id] for id in ids),
                    key=lambda each: (not each.is_indoors, USES[each.use].traffic, each.id),
                )
                score = USES[room.use].traffic + USES[other.use].traffic + builder.stream.random()
                if room.is_indoors and not other.is_indoors:
                    score += 1 if USES[room.use].outer_door else -3
                    score += room.use == "kitchen" and other.use == "yard"
                scores[room.id, other.id] = score
    return [(rooms[a], rooms[b]) for a, b in sorted(scores, key=lambda ids: -scores[ids])]


def _door(builder: Builder, room: Room, other: Room | None) -> bool:
    kind: OpeningKind = "door"
    width = 3
    if not room.is_indoors:
        kind, width = "gate", 5
    elif room.use in _BARRED:
        kind = "grate"
    elif room.use in _WIDE_DOORED and not (other and other.is_indoors):
        width = 6
    elif other and other.is_indoors and (room.fabric == "rock" or USES[room.use].traffic == 3):
        kind, width = "arch", 4
    return bool(builder.door(room, other, kind, width) or builder.door(room, other, kind))


def add_entrances(builder: Builder, least: int) -> None:
    """Gates and back doors, until that many rooms can be entered from beyond the plan."""
    entered = [way.room for way in builder.openings if way.to == OUTSIDE and way.is_plain]
    rooms = [
        room
        for room in builder.stream.shuffled(builder.rooms)
        if room.storey == 0 and room.id not in entered and USES[room.use].traffic >= 0
    ]
    rooms.sort(key=lambda room: (room.is_indoors, not USES[room.use].outer_door))
    count = len(set(entered))
    for room in rooms:
        count += count < least and _door(builder, room, None)
    if count < least:
        raise Misfit


def add_entry(builder: Builder, sort: Entry, house: list[Room]) -> bool:
    """A way in that is not a door, by one of these rooms, if the place has anywhere for it."""
    rooms = [room for room in builder.stream.shuffled(house) if USES[room.use].traffic > -1]
    used = {way.room for way in builder.openings if not way.is_plain}
    rooms.sort(key=lambda room: (room.id in used, _has_outer(builder, room)))
    ways = {"window": _windows, "roof": _skylights, "hatch": _chutes, "water": _drains}[sort]
    way = next(ways(builder, rooms), None)
    if way:
        builder.openings.append(way)
    return way is not None


def _in_outer_wall(builder: Builder, room: Room, kind: OpeningKind) -> Iterator[Opening]:
    grounds = [other for other in builder.rooms if not other.is_indoors and kind != "drain"]
    ground_floor = builder.walls(0)
    for other in [*grounds, None]:
        for spot in builder.spots(room, other, 3):
            probes = [spot.off(out, along) for out in (1, 6) for along in (-3, 0, 3)]
            if kind == "drain" or not any(ground_floor.is_indoors(*at) for at in probes):
                if kind == "chute" and not builder.is_free(0, footing(spot, 3)):
                    continue
                for level in (room.storey, 0) if kind == "chute" else (room.storey,):
                    builder.take(level, footing(spot, 3))
                to = OUTSIDE if kind == "drain" else ground_floor.room_at(*spot.off(3))
                yield Opening(kind, room.id, flattened([spot[:2]]), to)


def _windows(builder: Builder, rooms: list[Room]) -> Iterator[Opening]:
    for room in rooms:
        if room.storey in (0, 1) and USES[room.use].windows and room.fabric != "rock":
            yield from _in_outer_wall(builder, room, "window")


def _chutes(builder: Builder, rooms: list[Room]) -> Iterator[Opening]:
    for room in rooms:
        if room.storey == -1:
            yield from _in_outer_wall(builder, room, "chute")


def _drains(builder: Builder, rooms: list[Room]) -> Iterator[Opening]:
    wet = ("cistern", "wheel-pit", "laundry", "brewhouse", "kitchen")
    for room in sorted(rooms, key=lambda room: (room.use not in wet[:2], room.storey)):
        if room.storey < 0 or (room.storey == 0 and room.use in wet):
            yield from _in_outer_wall(builder, room, "drain")


def _skylights(builder: Builder, rooms: list[Room]) -> Iterator[Opening]:
    for room in sorted(rooms, key=lambda room: -room.storey):
        box, above = bounds(room.outline), builder.walls(room.storey + 1)
        for x, y in ((box.x, box.top + 4), (box.x, box.bottom - 4), (box.left + 4, box.y)):
            well = bounds([x, y, 2])
            if (
                room.storey >= 0
                and room.fabric != "rock"
                and builder.walls(room.storey).room_at(x, y) == room.id
                and not above.is_indoors(x, y)
                and builder.is_free(room.storey, well)
            ):
                builder.take(room.storey, well)
                yield Opening("skylight", room.id, [x, y])


def add_secret_doors(builder: Builder, count: int) -> None:
    """They go where no door would: between the quietest rooms that share a wall."""
    for room, other in reversed(_pairs(builder)):
        is_fit = other.is_indoors and not _has_beasts(room, other)
        if count > 0 and is_fit and not builder.are_joined(room, other):
            count -= bool(builder.door(room, other, secret=True))


def add_hidden_room(builder: Builder) -> None:
    """It is dug under the ground, so that a plan without it shows no gap where it was."""
    rooms = [room for room in builder.stream.shuffled(builder.rooms) if not room.secret]
    for host in sorted(rooms, key=lambda room: (room.storey >= 0, not room.is_indoors)):
        box, level = bounds(host.outline), min(host.storey, -1)
        if host.storey < 0:
            boxes = [box.beside(side, 11, 12) for side in builder.stream.shuffled(OUTWARD)]
        else:
            boxes = [bounds([box.x, box.y, 7])] if host.storey == 0 else []
        others = [bounds(room.outline) for room in builder.rooms if room.storey == level]
        for plot in boxes:
            if any(map(plot.overlaps, others)):
                continue
            room = builder.room(HIDDEN_ROOM, plot, level, "stone")
            room.secret = True
            if host.storey < 0 and builder.door(room, host, secret=True):
                return
            if host.storey == 0 and builder.stairs(room, host, "trapdoor", secret=True):
                return
            builder.remove(room)
    raise Misfit
