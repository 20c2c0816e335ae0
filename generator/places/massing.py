"""Parts that many buildings share: storeys over and under the ground floor, and grounds."""

from collections.abc import Mapping, Sequence
from itertools import product

from generator.places.builder import Builder, Misfit
from generator.places.model import Fabric, OpeningKind, Room
from generator.places.shapes import Box, Side, around, bounds
from generator.places.uses import USES, area_of, length_for

_LEAST_SHARED_WALL = 8
_OUTBUILDING_DEPTH = 14


def add_storey(
    builder: Builder,
    level: int,
    uses: list[str],
    base: Sequence[Room],
    kind: OpeningKind = "stairs",
) -> list[Room]:
    """Builds rooms over or under those of `base`, wall upon wall, with stairs from its first.

    A storey of four or more rooms gets a second stair, as far from the first as it can be.
    """
    if not uses:
        return []
    plots = _plots(base, len(uses), area_of(uses) / len(uses))
    first = max(uses, key=lambda use: (use == "landing", USES[use].traffic))
    rest = sorted(uses, key=lambda use: -USES[use].area)
    rest.remove(first)
    by_size = sorted(plots[1:], key=lambda plot: -bounds(plot[1]).area)
    dealt = list(zip([first, *rest], [plots[0], *by_size], strict=True))
    rooms: dict[int, Room] = {}
    # They are built in the order of the rooms below, so that they cover one another alike.
    for index in sorted(range(len(dealt)), key=lambda n: builder.rooms.index(dealt[n][1][0])):
        use, (below, outline) = dealt[index]
        rooms[index] = builder.room(use, outline, level, below.fabric)
    pairs = [(below, rooms[index]) for index, (_, (below, _)) in enumerate(dealt)]
    if not any(_climb(builder, *pair, kind) for pair in pairs):
        raise Misfit
    if len(uses) >= 4:
        start = bounds(base[0].outline)

        def fitness(pair: tuple[Room, Room]) -> float:
            box = bounds(pair[1].outline)
            traffic = min(1, USES[pair[0].use].traffic) + min(1, USES[pair[1].use].traffic)
            return abs(box.x - start.x) + abs(box.y - start.y) + 25 * traffic

        spare = [
            pair
            for pair in pairs[1:]
            if not builder.are_joined(*pair) and min(USES[room.use].traffic for room in pair) > -1
        ]
        back = "spiral" if kind == "stairs" else kind
        any(_climb(builder, *pair, back) for pair in sorted(spare, key=fitness, reverse=True))
    return [room for _, room in pairs]


def _climb(builder: Builder, one: Room, other: Room, kind: OpeningKind) -> bool:
    lower, upper = sorted((one, other), key=lambda room: room.storey)
    kinds: list[OpeningKind] = [kind, "spiral" if kind == "stairs" else "ladder"]
    return any(builder.stairs(lower, upper, each) for each in kinds)


def _plots(base: Sequence[Room], count: int, area: float) -> list[tuple[Room, list[int]]]:
    """That many outlines that touch one another, each with the room whose walls carry it."""
    spare = [(room, room.outline) for room in base]
    while True:
        boxes = [plot for plot in spare if len(plot[1]) == 4]
        largest = max(boxes or spare, key=lambda plot: bounds(plot[1]).area)
        box = bounds(largest[1])
        if len(spare) >= count and (count < 2 or not boxes or box.area < 2.2 * area):
            break
        if not boxes or max(box.width, box.height) < 18:
            raise Misfit
        index = spare.index(largest)
        spare[index : index + 1] = [(largest[0], list(half)) for half in box.halved()]
    chosen = [spare.pop(0)]
    while len(chosen) < count:
        taken = [bounds(outline) for _, outline in chosen]
        near = [plot for plot in spare if any(_touch(bounds(plot[1]), box) for box in taken)]
        if not near:
            raise Misfit
        # The plot that leaves the least of the storey's own box empty keeps it compact.
        best = min(
            near, key=lambda p: around([*taken, bounds(p[1])]).area - bounds(p[1]).area * 1.5
        )
        spare.remove(best)
        chosen.append(best)
    return chosen


def _touch(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.left, other.left)
    down = min(one.bottom, other.bottom) - max(one.top, other.top)
    return min(across, down) >= 0 and max(across, down) >= _LEAST_SHARED_WALL


def enclose(
    builder: Builder,
    spine: Box,
    grounds: Mapping[Side, str | None],
    outbuildings: list[str] | None = None,
    fabric: Fabric | None = None,
    depth: int = 0,
) -> dict[Side, Room]:
    """Lays open ground on the sides of all that is built, with outbuildings in the yard.

    `spine` is a box under the roofs, against whose middle line the grounds meet.
    """
    stream = builder.stream
    house = around(bounds(room.outline) for room in builder.indoors())
    uses = {side: use for side, use in grounds.items() if use}
    yard = next((side for side, use in uses.items() if use == "yard"), next(iter(uses), None))
    depths = {side: stream.between(19, 23) for side in uses}
    for side in ("north", "south"):
        if side in uses:
            depths[side] = stream.between(14, 18)
    depths = {side: depth or usual for side, usual in depths.items()}
    if outbuildings and yard:
        depths[yard] = _OUTBUILDING_DEPTH + stream.between(13, 15)
    left, right = house.left - depths.get("west", 0), house.right + depths.get("east", 0)
    top, bottom = house.top - depths.get("north", 0), house.bottom + depths.get("south", 0)
    west, east = spine.left, spine.right
    boxes: dict[Side, Box] = {
        "south": Box(west, spine.y, east, bottom),
        "north": Box(west, top, east, spine.y),
        "west": Box(left, top, west, bottom),
        "east": Box(east, top, right, bottom),
    }
    rooms = {side: builder.room(use, boxes[side]) for side, use in uses.items()}
    if outbuildings and yard:
        _line_yard(builder, boxes[yard], yard, outbuildings, fabric)
    return rooms


def _line_yard(
    builder: Builder, yard: Box, side: Side, uses: list[str], fabric: Fabric | None
) -> None:
    depth = _OUTBUILDING_DEPTH
    length = max(length_for(uses, depth), 11 * len(uses))
    if length > (yard.width if side in ("north", "south") else yard.height) + depth:
        raise Misfit
    inner = {
        "north": yard._replace(top=yard.top + depth),
        "south": yard._replace(bottom=yard.bottom - depth),
        "west": yard._replace(left=yard.left + depth),
        "east": yard._replace(right=yard.right - depth),
    }[side]
    builder.fill(inner.beside(side, depth, length, 0), uses, fabric=fabric)


def add_gate(builder: Builder, ground: Room, side: Side) -> None:
    """The front way in, through an open room's own wall."""
    if not builder.door(ground, None, "gate", 7, side) and not builder.door(
        ground, None, "gate", 5
    ):
        raise Misfit


def add_range(
    builder: Builder,
    box: Box,
    side: Side,
    depth: int,
    uses: list[str],
    along: float = 0.5,
    *,
    least: int = 11,
    fabric: Fabric | None = None,
) -> list[Room]:
    """A row of rooms against one side of a box, as long as they need."""
    length = length_for(uses, depth, least)
    return builder.fill(box.beside(side, depth, length, along), uses, fabric=fabric)


def stack(builder: Builder, box: Box, floors: Mapping[int, list[str]]) -> list[Room]:
    """Storeys that each fill the same box, with the busiest room of each in its middle."""
    rooms = []
    for level, uses in floors.items():
        uses = sorted(uses, key=lambda use: -USES[use].traffic)
        rooms += builder.fill(box, [*uses[1::2][::-1], *uses[::2]], level)
    return rooms


def link_floors(builder: Builder, rooms: list[Room], kind: OpeningKind) -> None:
    """Stairs between the busiest rooms of stacked storeys, and a second where both are large."""
    levels = sorted({room.storey for room in rooms})
    for level in levels[:-1]:
        lower, upper = ([room for room in rooms if room.storey == level + n] for n in (0, 1))
        pairs = sorted(
            product(lower, upper),
            key=lambda pair: -sum(min(2, USES[room.use].traffic) for room in pair),
        )
        used: list[Room] = []
        for pair in pairs:
            is_wanted = len(used) < (4 if min(len(lower), len(upper)) > 2 and level >= 0 else 2)
            if is_wanted and not any(room in used for room in pair):
                used += pair if _climb(builder, *pair, "spiral" if used else kind) else ()
        if not used:
            raise Misfit
