"""Joins places that stand apart, by tunnels or paths that cross neither a room nor each other."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from math import atan2, dist, hypot, pi

from generator.places.builder import Builder, Misfit
from generator.places.model import ALONG_LINES, Opening, OpeningKind, Room
from generator.places.scattering import blob, disc_of
from generator.places.shapes import (
    OUTWARD,
    Disc,
    Point,
    Segment,
    Side,
    bounds,
    do_cross,
    flattened,
    paired,
)
from generator.places.uses import HIDDEN_ROOM, USES

# A way this wide carries rails or a channel, and so runs to the middle of its rooms.
THROUGH_WIDTH = 5
_LONGEST_GAP = 30

Pair = tuple[Room, Room]


def link_rooms(
    builder: Builder,
    rooms: list[Room],
    kind: OpeningKind,
    width_of: Callable[[Room, Room], int],
    bend: float = 0,
    *,
    is_square: bool = False,
    toll: Callable[[Disc, Disc], float] = lambda *_: 0,
) -> None:
    """The shortest ways that make all one, and a few more for loops. `toll` lengthens a way."""
    stream, discs = builder.stream, {room.id: disc_of(room) for room in rooms}

    def length(pair: Pair) -> float:
        one, other = (discs[room.id] for room in pair)
        traffic = sum(USES[room.use].traffic for room in pair)
        return one.gap_to(other) + toll(one, other) - 1.5 * traffic + stream.uniform(0, 4)

    pairs = sorted(_near_pairs(rooms, discs, is_square=is_square), key=length)
    groups = {room.id: {room.id} for room in rooms}
    lines: list[Segment] = []

    def link(room: Room, other: Room) -> bool:
        one, two = discs[room.id], discs[other.id]
        if not _is_clear(one, two, list(discs.values()), lines):
            return False
        lines.append((one[:2], two[:2]))
        _lay(builder, kind, room, other, width_of(room, other), bend)
        return True

    spare = []
    for room, other in pairs:
        if other.id in groups[room.id]:
            spare.append((room, other))
        elif link(room, other):
            joined = groups[room.id] | groups[other.id]
            groups.update(dict.fromkeys(joined, joined))
    if len(groups[rooms[0].id]) < len(rooms):
        raise Misfit
    loops = len(rooms) // 5 + stream.between(1, 2)
    for room, other in spare:
        loops -= loops > 0 and link(room, other)


def _near_pairs(rooms: list[Room], discs: dict[str, Disc], *, is_square: bool) -> Iterator[Pair]:
    for room, other in combinations(rooms, 2):
        one, two = discs[room.id], discs[other.id]
        if one.gap_to(two) < _LONGEST_GAP and (one.x == two.x or one.y == two.y or not is_square):
            yield room, other


def _is_clear(one: Disc, two: Disc, discs: list[Disc], lines: Sequence[Segment]) -> bool:
    line = one[:2], two[:2]
    return all(
        gap_to_line(disc[:2], line) > disc.radius + 4.5 for disc in discs if disc not in (one, two)
    ) and not any(do_cross(line, other) for other in lines)


def gap_to_line(point: Point, line: Segment) -> float:
    (x, y), (u, v) = line
    across, down = u - x, v - y
    share = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
    share = min(max(share, 0), 1)
    return hypot(x + across * share - point[0], y + down * share - point[1])


def _lay(
    builder: Builder, kind: OpeningKind, room: Room, other: Room, width: int, bend: float
) -> Opening:
    one, two = disc_of(room), disc_of(other)
    turn, gap = atan2(two.y - one.y, two.x - one.x), one.gap_to(two)
    inset = 0 if width >= THROUGH_WIDTH else 0.55
    points = [one.toward(turn, one.radius * inset)]
    for share in (0.1, 0.9) if gap > 9 else (0.5,):
        x, y = flattened([one.toward(turn, one.radius + gap * share)])
        swing = builder.stream.uniform(-bend, bend)
        points.append(Disc(x, y, 0).toward(turn + pi / 2, swing))
    points.append(two.toward(turn, -two.radius * inset))
    return _add(builder, room, Opening(kind, room.id, flattened(points), other.id, width))


def _add(builder: Builder, room: Room, way: Opening) -> Opening:
    builder.openings.append(way)
    for start, end in pairwise(paired(way.at)) if room.is_indoors else ():
        count = int(dist(start, end) / 4) + 1
        for step in range(count + 1):
            at = [round(a + (b - a) * step / count) for a, b in zip(start, end, strict=True)]
            # Within a room, only the rails or the water need be kept clear.
            is_within = min(dist(at, way.at[:2]), dist(at, way.at[-2:])) < 7
            builder.take(room.storey, bounds([*at, 1 if is_within else (way.width - 1) // 2]))
    return way


def outermost(discs: list[Disc], side: Side) -> int:
    """The index of the disc that reaches farthest that way."""
    across, down = OUTWARD[side]
    reaches = [disc.x * across + disc.y * down + disc.radius for disc in discs]
    return reaches.index(max(reaches))


def add_way_out(
    builder: Builder, room: Room, side: Side, kind: OpeningKind, width: int, length: int
) -> None:
    disc, turn = disc_of(room), atan2(*OUTWARD[side][::-1])
    start = 0 if width >= THROUGH_WIDTH else disc.radius * 0.55
    points = [disc.toward(turn, reach) for reach in (start, disc.radius, disc.radius + length)]
    _add(builder, room, Opening(kind, room.id, flattened(points), width=width))


def _lines_on(builder: Builder, level: int) -> list[Segment]:
    ids = {room.id for room in builder.rooms if room.storey == level}
    ways = [way for way in builder.openings if way.kind in ALONG_LINES and way.room in ids]
    return [step for way in ways for step in pairwise(paired(way.at))]


def add_secret_lines(builder: Builder, kind: OpeningKind, count: int) -> None:
    """A crawl or a deer track, where there would be a secret door if rooms had walls in common."""
    for level in sorted({room.storey for room in builder.rooms}):
        rooms = [room for room in builder.rooms if room.storey == level]
        discs = {room.id: disc_of(room) for room in rooms}
        pairs = _near_pairs([room for room in rooms if not room.secret], discs, is_square=False)
        for room, other in builder.stream.shuffled(pairs) if count > 0 else ():
            one, two = discs[room.id], discs[other.id]
            ends = (room.id, other.id)
            ways = [way for way in builder.openings if way.kind in ALONG_LINES]
            others = [way for way in ways if way.room in discs and way.room not in ends]
            lines = [(at[0], at[-1]) for at in (paired(w.at) for w in others if w.to not in ends)]
            if (
                count > 0
                and not builder.are_joined(room, other)
                and not builder.is_barred(one, two)
                and _is_clear(one, two, list(discs.values()), lines)
            ):
                _lay(builder, kind, room, other, 2, 1.5).secret = True
                count -= 1


def add_hidden_place(builder: Builder, kind: OpeningKind) -> None:
    """It lies off the edge of the lowest level, at the end of a secret way."""
    stream = builder.stream
    level = min(room.storey for room in builder.rooms)
    rooms = [room for room in builder.rooms if room.storey == level]
    discs, lines = [disc_of(room) for room in rooms], _lines_on(builder, level)
    for host in stream.shuffled(room for room in rooms if not room.secret):
        near = disc_of(host)
        for step in stream.shuffled(range(8)):
            x, y = flattened([near.toward(step * pi / 4, near.radius + 15)])
            disc = Disc(x, y, 7)
            if (
                all(disc.gap_to(other) > 5 for other in discs)
                and all(gap_to_line((x, y), line) > 13 for line in lines)
                and not builder.is_barred(near, disc)
                and _is_clear(near, disc, discs, [])
            ):
                room = builder.room(HIDDEN_ROOM, blob(stream, disc), level)
                room.secret = True
                _lay(builder, kind, room, host, 2, 1).secret = True
                return
    raise Misfit
