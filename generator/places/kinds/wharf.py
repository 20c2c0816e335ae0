"""A wharf: warehouses and offices along a quay, with the water to the south."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_storey
from generator.places.model import Room
from generator.places.shapes import Box, Side, around, bounds, flattened
from generator.places.uses import USES, length_for

_APRON = 13
_OFFING = 30


def _strand(builder: Builder) -> None:
    """One straight quay, with a lane between its two blocks."""
    stores, offices = _blocks(builder)
    west = _range(builder, Box(0, 0, 0, 0), "north", stores, 28, ends_at=-4)
    east = _range(builder, Box(4, 0, 4, 0), "north", offices, 25)
    lane = [(-4, 0), (-4, east.top), (4, east.top), (4, 0)]
    front = [(east.right, 0), (east.right, _APRON), (west.left, _APRON), (west.left, 0)]
    quay = builder.room("quay", flattened([*lane, *front]))
    _finish(
        builder,
        quay,
        Box(west.left, 0, east.right, _APRON),
        Box(west.left, _APRON, east.right, _APRON),
    )


def _dock(builder: Builder) -> None:
    """A basin, with a quay round three sides of it."""
    stores, offices = _blocks(builder)
    width = builder.stream.between(34, 40)
    half = (len(offices) + 1) // 2
    depth = max(30, length_for(offices[:half], 17) + 2)
    rim = Box(-_APRON, -_APRON, width + _APRON, depth)
    builder.fill(rim.beside("north", max(16, length_for(stores, rim.width))), stores)
    sides: tuple[Side, Side] = ("west", "east")
    for side, uses in zip(sides, (offices[:half], offices[half:]), strict=True):
        builder.fill(rim.beside(side, 17, min(rim.height, length_for(uses, 17, 15)), 0), uses)
    basin = [(width, depth), (width, 0), (0, 0), (0, depth)]
    outer = [(rim.left, depth), (rim.left, rim.top), (rim.right, rim.top), (rim.right, depth)]
    quay = builder.room("quay", flattened([*outer, *basin]))
    builder.feature("basin", [(0, 0), (width, depth + 1)])
    builder.feature("lighter", [(6, 5), (6, depth - 2)], size=8)
    _finish(builder, quay, rim, Box(rim.left, depth, rim.right, depth), ends_only=True)


def _mole(builder: Builder) -> None:
    """One deep block that stands out into the water, with a quay round it."""
    stores, offices = _blocks(builder)
    width = builder.stream.between(40, 46)
    front = Box(0, -max(15, length_for(stores, width)), width, 0)
    builder.fill(front, stores)
    back = front.beside("north", max(14, length_for(offices, width)))
    builder.fill(back, offices)
    rim = Box(-_APRON, back.top, width + _APRON, _APRON)
    quay = builder.room("quay", rim)
    for left, right in ((rim.left - 16, rim.left), (rim.right, rim.right + 16)):
        builder.feature("basin", [(left, back.top + 12), (right, _APRON + 1)])
    builder.feature("lighter", [(rim.left - 6, front.top), (rim.left - 6, front.top + 26)], size=8)
    _finish(builder, quay, rim, rim._replace(top=_APRON), "north")


def _blocks(builder: Builder) -> tuple[list[str], list[str]]:
    stream = builder.stream
    return stream.shuffled(builder.zones["stores"]), stream.shuffled(builder.zones["offices"])


def _range(
    builder: Builder, start: Box, side: Side, uses: list[str], depth: int, ends_at: int = 0
) -> Box:
    length = length_for(uses, depth, 18)
    box = start.beside(side, depth, length, 0)
    if ends_at:
        box = box._replace(left=ends_at - length, right=ends_at)
    builder.fill(box, uses)
    return box


def _finish(
    builder: Builder,
    quay: Room,
    rim: Box,
    edge: Box,
    gate_side: Side = "west",
    *,
    ends_only: bool = False,
) -> None:
    """`edge` is the line where the quay meets open water."""
    zones, stream = builder.zones, builder.stream
    house = builder.indoors()
    # The landward gate is cut before anything is built out over the water.
    add_gate(builder, quay, gate_side)
    builder.take(0, edge._replace(bottom=edge.bottom + 2).grown(1))
    along = (0.0, 1.0) if ends_only else (stream.uniform(0.1, 0.3), stream.uniform(0.8, 1))
    jetty = edge.beside("south", _OFFING - 6, 9, along[0])
    for use, box in (("jetty", jetty), ("slipway", edge.beside("south", 20, 13, along[1]))):
        if use in zones[CORE]:
            builder.open_between(builder.room(use, box), quay)
    whole = around([rim, *(bounds(room.outline) for room in house)])
    builder.feature("harbor", [(whole.left - 3, edge.top), (whole.right + 3, edge.top + _OFFING)])
    x = jetty.right + 2
    builder.feature(
        "lighter", [(x + 3, edge.top + 7), (x + 31, edge.top + 7)][: 2 * (not ends_only)], size=10
    )
    builder.feature("boat", [(jetty.left - 4, edge.top + 16), (jetty.left, edge.top + 16)])
    builder.feature("crane", [(rim.right - 6, edge.top - 4), (rim.right - 6, edge.top - 9)])
    stores = sorted(house, key=lambda room: (room.use != "warehouse", -USES[room.use].area))
    add_storey(builder, 1, zones["upper"], stores, "ladder")
    add_storey(builder, -1, zones["below"], stores)


GRAMMAR = Grammar(
    arrangements={"strand": _strand, "dock": _dock, "mole": _mole},
    zones={
        CORE: [("quay", 0), ("jetty", 0), ("slipway", 12)],
        "stores": [
            ("warehouse", 0),
            ("storeroom", 6),
            ("boathouse", 10),
            ("warehouse", 15),
            ("ropewalk", 19),
            ("workshop", 23),
        ],
        "offices": [
            ("counting-room", 0),
            ("custom-house", 6),
            ("taproom", 9),
            ("guardroom", 16),
            ("shop", 18),
            ("kitchen", 25),
        ],
        "upper": [("net-loft", 9), ("loft", 13), ("bedchamber", 18), ("loft", 24), ("study", 27)],
        "below": [("cellar", 11), ("strongroom", 16), ("wine-cellar", 21), ("cell", 26)],
    },
    levels={"upper": 1, "below": -1},
    storey_names={0: "quay", 1: "lofts"},
)
