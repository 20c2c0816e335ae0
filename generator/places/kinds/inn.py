"""An inn: a taproom on the road, chambers over it, and a yard for the horses."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_range, add_storey, enclose
from generator.places.model import Room
from generator.places.shapes import Box, Side, around, bounds, with_bay
from generator.places.uses import length_for


def _coaching(builder: Builder) -> None:
    """Kitchens and stables face each other across a yard behind the front range."""
    zones = builder.zones
    front = Box(0, 0, length_for(_public(builder), 22, 54), 22)
    rooms = builder.fill(front, _public(builder))
    length = max(30, length_for(zones["service"], 16), length_for(zones["stables"], 15))
    inner = Box(16, -length, front.right - 15, 0)
    rooms += add_range(builder, inner, "west", 16, zones["service"][::-1], 1)
    add_range(builder, inner, "east", 15, zones["stables"], 0)
    yard = builder.room("yard", Box(8, -length - 6, front.right - 6, 0))
    if "kitchen-garden" in zones[CORE]:
        builder.room("kitchen-garden", Box(-22, -length - 6, 8, front.y))
    _finish(builder, rooms, yard, "north")


def _roadside(builder: Builder) -> None:
    """A long front with bay windows, and the kitchen in a wing behind."""
    zones = builder.zones
    front = Box(0, 0, length_for(_public(builder), 21, 30), 21)
    rooms = builder.fill(front, _public(builder))
    wing = Box(0, -length_for(zones["service"], 18, 18), 18, 0)
    for room in rooms:
        if (
            room.use != "taproom"
            and bounds(room.outline).width > 14
            and bounds(room.outline).bottom == 21
        ):
            builder.reshape(room, with_bay(bounds(room.outline), "south", 11, 4))
    rooms += builder.fill(wing, zones["service"][::-1])
    _with_grounds(builder, rooms, Box(9, 6, 12, 6), {"east": "yard", "west": "kitchen-garden"})


def _corner(builder: Builder) -> None:
    """A deep block at a street corner, with the offices behind the public rooms."""
    zones = builder.zones
    width = max(30, length_for(_public(builder), 25), length_for(zones["service"], 20))
    front = Box(0, 0, width, length_for(_public(builder), width, 20))
    rooms = builder.fill(front, _public(builder))
    rooms += builder.fill(
        front.beside("north", length_for(zones["service"], width, 14)), zones["service"]
    )
    spine = around(bounds(room.outline) for room in rooms)
    sides: dict[Side, str] = {"north": "yard", "east": "kitchen-garden"}
    _with_grounds(builder, rooms, spine._replace(left=3, right=width - 3), sides)


def _public(builder: Builder) -> list[str]:
    first, *rest = builder.zones["public"]
    return [*rest[1::2], first, *rest[::2]]


def _with_grounds(builder: Builder, rooms: list[Room], spine: Box, sides: dict[Side, str]) -> None:
    wanted = {side: use for side, use in sides.items() if use in builder.zones[CORE]}
    side = next(iter(wanted))
    yard = enclose(builder, spine, wanted, builder.zones["stables"])[side]
    _finish(builder, rooms, yard, "south" if side == "east" else "west")


def _finish(builder: Builder, rooms: list[Room], yard: Room, gate: Side) -> None:
    zones = builder.zones
    rooms = sorted(rooms, key=lambda room: room.use != "taproom")
    builder.front_door(rooms[0], "south")
    add_gate(builder, yard, gate)
    upper = add_storey(builder, 1, zones["upper"], rooms)
    add_storey(builder, 2, zones["top"], upper, "ladder")
    add_storey(
        builder, -1, zones["below"], rooms, "trapdoor" if len(zones["below"]) < 2 else "stairs"
    )


GRAMMAR = Grammar(
    arrangements={"coaching": _coaching, "roadside": _roadside, "corner": _corner},
    zones={
        CORE: [("yard", 0), ("kitchen-garden", 16)],
        "public": [("taproom", 0), ("parlor", 6), ("dining-room", 17), ("counting-room", 22)],
        "service": [
            ("kitchen", 0),
            ("larder", 11),
            ("brewhouse", 15),
            ("laundry", 25),
            ("buttery", 28),
        ],
        "upper": [
            ("guest-room", 0),
            ("landing", 7),
            ("guest-room", 9),
            ("bedchamber", 12),
            ("guest-room", 16),
            ("guest-room", 21),
            ("closet", 26),
        ],
        "top": [("servants-room", 20), ("attic", 25)],
        "below": [("cellar", 7), ("wine-cellar", 18), ("strongroom", 27), ("cistern", 29)],
        "stables": [("stable", 7), ("coach-house", 17), ("forge", 26)],
    },
    levels={"upper": 1, "top": 2, "below": -1},
    storey_names={1: "chambers", 2: "garrets"},
    fabric="timber",
)
