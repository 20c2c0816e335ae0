"""A church: a nave and a chancel, with a tower, aisles and chapels as it grows, over a crypt."""

from itertools import pairwise
from math import cos, pi, sin

from generator.places.builder import Builder, footing
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_storey, enclose
from generator.places.model import Room
from generator.places.shapes import Box, Point, Side, around, bounds, with_bay
from generator.places.uses import length_for

_AISLE, _ARM, _BAY = 11, 18, 9
_FLANKS: tuple[Side, Side] = ("south", "north")


def long_church(builder: Builder, *, is_cruciform: bool) -> Room:
    """Builds the nave and all that opens from it, and gives the chancel.

    The tower stands at the west end, or over the crossing of a cruciform church.
    """
    core, stream = builder.zones[CORE], builder.stream
    box = Box(0, -10, _BAY * stream.between(4, 5) + 4 * ("aisle" in core), 10)
    has_crossing = is_cruciform and "tower" in core
    if "transept" in core and not has_crossing:
        box = box._replace(right=box.right + _BAY)
    nave = builder.room("nave", box)
    crossing = builder.room("tower", box.beside("east", 20)) if has_crossing else nave
    body = around([box, bounds(crossing.outline)])
    arms = [body.beside(side, _ARM, 20, 1) for side in _FLANKS[: core.count("transept")]]
    transepts = [builder.room("transept", arm) for arm in arms]
    aisles = []
    for index, side in enumerate(_FLANKS[: core.count("aisle")]):
        length = arms[index].left if index < len(arms) else box.width
        aisles.append(builder.room("aisle", box.beside(side, _AISLE, length, 0)))
    chancel = _chancel(builder, body.beside("east", stream.between(24, 30)), [], is_cruciform)
    west = nave
    if "tower" in core and not has_crossing:
        west = builder.room("tower", box.beside("west", 16, 16))
    host = aisles[0] if aisles else nave
    porch = None
    if "porch" in core:
        porch = builder.room("porch", bounds(host.outline).beside("south", 10, 10, 0.15))
    for aisle in aisles:
        builder.open_between(aisle, nave, "arcade")
    for room in (*transepts, chancel, *[nave] * has_crossing):
        builder.open_between(room, crossing)
    if west is not nave:
        builder.door(west, nave, "arch", 7)
    if porch:
        builder.door(porch, host, "door", 5)
    last = body.right - 20 * (has_crossing or bool(transepts))
    piers = [(x, y) for x in {last, body.right} for y in (-10, 10)]
    builder.feature("piers", sorted(piers), size=4)
    _pews(builder, 13, last - 5, 4)
    bays = max(1, round(last / _BAY))
    edges = [round(last * bay / bays) for bay in range(bays + 1)] + [body.right] * (
        last < body.right
    )
    ribs = [corner for x, u in pairwise(edges) for corner in ((x, -10), (u, 10))]
    builder.feature("vaults", ribs)
    return chancel


def _round_church(builder: Builder) -> Room:
    """A round nave within its aisle, as the crusaders built."""
    core = builder.zones[CORE]
    radius = 26 if "aisle" in core else builder.stream.between(18, 20)
    square = Box(-radius, -radius, radius, radius).grown(-4)
    choir = Box(square.right, -10, radius + builder.stream.between(28, 34), 10)
    chancel = _chancel(builder, choir, ["aisle"] * (core.count("aisle") - 1), True, inset=6)
    arms = [
        builder.room("transept", square.beside(side, _ARM, 18))
        for side in _FLANKS[: core.count("transept")]
    ]
    west = square.beside("west", 18, 16)
    if "tower" in core:
        arms.append(builder.room("tower", west))
    if "porch" in core:
        porch = west.beside("west", 9, 10) if "tower" in core else square.beside("west", 13, 10)
        builder.room("porch", porch)
    outer = builder.room("aisle" if "aisle" in core else "nave", [0, 0, radius])
    nave = builder.room("nave", [0, 0, 15]) if "aisle" in core else outer
    for room in (chancel, *arms):
        builder.door(outer, room, "arch", 7)
    if nave is not outer:
        builder.open_between(nave, outer)
    ring = 15 if nave is not outer else radius - 8
    turns = [pi / 8 + step * pi / 4 for step in range(8)]
    builder.feature("piers", [(ring * cos(turn), ring * sin(turn)) for turn in turns])
    builder.feature("font", [(0, 0), (1, 0)])
    builder.take(0, Box(0, 0, 0, 0).grown(ring))
    return chancel


def _chancel(builder: Builder, box: Box, south: list[str], has_apse: bool, inset: int = 0) -> Room:
    """With the vestry on its south side, and the chapels on the north if that is free."""
    south = south + [use for use in builder.zones[CORE] if use == "vestry"]
    north = list(builder.zones["chapels"])
    while north and ("cloister" in builder.zones[CORE] or len(north) > len(south) + 1):
        south.insert(0, north.pop())
    length = max(box.width, inset + length_for(south, 15), inset + length_for(north, 15))
    box = box._replace(right=box.left + length)
    chancel = builder.room(
        "chancel", with_bay(box, "east", 18, 9, rounded=True) if has_apse else box
    )
    flank = box._replace(left=box.left + inset)
    for side, uses in zip(_FLANKS, (south, north), strict=True):
        builder.fill(flank.beside(side, 15, length_for(uses, 15, 12), 0), uses)
    x = box.right + (2 if has_apse else -3)
    builder.feature("altar", [(x, 0), (x - 1, 0)])
    builder.take(0, Box(box.right - 5, -5, box.right + 9 * has_apse - 2, 5))
    return chancel


def _pews(builder: Builder, west: int, east: int, y: int) -> None:
    rows = [(x + step, side) for x in range(west, east, 3) for side in (-y, y) for step in (0, 1)]
    builder.feature("pew", rows)
    builder.take(0, Box(west - 1, -y - 3, east, y + 3))


def add_buttresses(builder: Builder) -> None:
    """One between each pair of windows, on the church's own outer walls."""
    indoors = {room.id for room in builder.indoors()}
    points: list[Point] = []
    for (id, behind), runs in builder.walls(0).runs.items():
        room = builder.by_id(id)
        if (
            room
            and behind not in indoors
            and room.use in ("nave", "aisle", "chancel", "transept", "tower")
        ):
            for run in runs:
                count = max(1, len(run) // (13 if len(room.outline) == 3 else 8))
                for index in range(count + 1) if len(run) > 8 else ():
                    spot = run[min(index * len(run) // count, len(run) - 1)]
                    if builder.is_free(0, footing(spot, 1, 1)) and builder.has_air(room, spot, 0):
                        points += [spot.off(0), spot.off(6)]
                        builder.take(0, footing(spot, 1, 1))
    builder.feature("buttresses", points[:100])


def add_belfry_and_crypt(builder: Builder, body: list[Room], chancel: Room) -> None:
    if tower := builder.find("tower"):
        add_storey(builder, 1, builder.zones["belfry"], [tower], "spiral")
    base = [
        chancel,
        *(room for room in body if room is not chancel and room.use not in ("porch", "aisle")),
    ]
    add_storey(builder, -1, builder.zones["below"], base)


def _finish(builder: Builder, chancel: Room) -> None:
    body = builder.indoors()
    on_axis = [room for room in body if bounds(room.outline).top < 0 < bounds(room.outline).bottom]
    west = min(on_axis, key=lambda room: bounds(room.outline).left)
    spine = Box(bounds(west.outline).left + 5, 0, bounds(chancel.outline).right - 12, 0)
    garden = "garden" if "garden" in builder.zones[CORE] else None
    grounds = enclose(
        builder, spine, {"north": garden, "south": "churchyard"}, builder.zones["house"]
    )
    yard = bounds(grounds["south"].outline)
    builder.reshape(grounds["south"], yard._replace(right=spine.right + 26, bottom=yard.bottom + 5))
    builder.front_door(west, "west")
    add_gate(builder, grounds["south"], "south")
    porch = builder.find("porch")
    if porch and porch is not west:
        builder.front_door(porch, "south", "arch")
    add_belfry_and_crypt(builder, body, chancel)
    add_buttresses(builder)


GRAMMAR = Grammar(
    arrangements={
        "parish": lambda builder: _finish(builder, long_church(builder, is_cruciform=False)),
        "cruciform": lambda builder: _finish(builder, long_church(builder, is_cruciform=True)),
        "round": lambda builder: _finish(builder, _round_church(builder)),
    },
    zones={
        CORE: [
            ("nave", 0),
            ("chancel", 0),
            ("vestry", 0),
            ("churchyard", 0),
            ("tower", 4),
            ("porch", 8),
            ("aisle", 9),
            ("transept", 11),
            ("transept", 12),
            ("aisle", 14),
            ("garden", 20),
        ],
        "chapels": [("chapel", 10), ("tomb", 18), ("library", 23), ("chapel", 28)],
        "belfry": [("belfry", 8)],
        "below": [
            ("crypt", 5),
            ("ossuary", 13),
            ("tomb", 15),
            ("strongroom", 21),
            ("cistern", 27),
            ("cell", 29),
        ],
        "house": [("study", 21), ("kitchen", 23), ("bedchamber", 24), ("storeroom", 28)],
    },
    levels={"belfry": 1, "below": -1},
    brings={"belfry": "tower", "house": "garden"},
    storey_names={1: "belfry", -1: "crypt"},
    faces_east=True,
)
