"""A farm: a house, a barn and the beasts' sheds about a yard, among small closes."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_range, add_storey
from generator.places.model import Room
from generator.places.shapes import Box, Side, around, bounds
from generator.places.uses import length_for

_CLOSES = ("kitchen-garden", "paddock", "orchard", "rickyard", "pond")


def _longhouse(builder: Builder) -> None:
    """Family and barn under one long roof, with the sheds across the yard."""
    zones = builder.zones
    depth = 19 if len(zones["house"]) < 4 else 28
    house = Box(0, -depth, length_for(zones["house"], depth, 20), 0)
    rooms = builder.fill(house, zones["house"][::-1])
    barn = Box(house.right, -21, house.right + 33, 0)
    builder.room("barn", barn, fabric="timber")
    yard = Box(0, -8, barn.right, builder.stream.between(22, 26))
    add_range(builder, yard, "south", 14, zones["sheds"], 0, fabric="timber")
    _finish(builder, rooms, yard, "east")


def _fold(builder: Builder) -> None:
    """House, barn and sheds shut in three sides of the yard."""
    zones = builder.zones
    depth = 19 if len(zones["house"]) < 4 else 27
    width = max(34, length_for(zones["house"], depth) - 12)
    yard = Box(0, 0, width, max(38, length_for(zones["sheds"], 15)))
    rooms = add_range(builder, yard, "north", depth, zones["house"], least=24)
    builder.room("barn", yard.beside("west", 21, 33, 0.8), fabric="timber")
    add_range(builder, yard, "east", 15, zones["sheds"], 1)
    _finish(builder, rooms, yard, "south")


def _scattered(builder: Builder) -> None:
    """A house with a cross wing, and each other building where there was room for it."""
    zones, stream = builder.zones, builder.stream
    main, wing = zones["house"][::2], zones["house"][1::2]
    house = Box(0, 0, length_for(main, 19, 22), 19)
    rooms = builder.fill(house, main)
    rooms += add_range(builder, house, "west", 16, wing, 0, least=24)
    barn = Box(0, 0, 21, 33)._replace(left=house.right + 15, right=house.right + 36)
    barn = barn._replace(top=(top := stream.between(2, 12)), bottom=top + 33)
    builder.room("barn", barn, fabric="timber")
    yard = Box(-8, 9, barn.x, barn.bottom + stream.between(9, 12))
    add_range(builder, yard, "south", 14, zones["sheds"], 0.3, fabric="timber")
    _finish(builder, rooms, yard, "west")


def _finish(builder: Builder, house: list[Room], plot: Box, gate: Side) -> None:
    zones = builder.zones
    yard = builder.room("yard", plot)
    whole = around(bounds(room.outline) for room in builder.rooms)
    closes = builder.stream.shuffled(use for use in zones[CORE] if use in _CLOSES)
    behind, beside = closes[:3], closes[3:]
    # The closes behind run up to the house, so that its back door gives on them.
    back = Box(whole.left, whole.top - 24, whole.right, whole.top + 5)
    width = back.width // max(1, len(behind))
    for index, use in enumerate(behind):
        builder.room(
            use,
            back._replace(left=back.left + index * width, right=back.left + (index + 1) * width),
        )
    side = Box(whole.left, back.top, whole.right, plot.bottom).beside(
        "east" if gate == "west" else "west", 24
    )
    for use, box in zip(beside, side.halved() if len(beside) > 1 else [side], strict=False):
        builder.room(use, box)
    if "dovecote" in zones[CORE]:
        x, y = {"east": (plot.right, plot.bottom - 2), "west": (plot.left, plot.bottom - 2)}.get(
            gate, (plot.left + 4, plot.bottom + 4)
        )
        builder.room("dovecote", [x, y, 6])
    add_gate(builder, yard, gate)
    house = sorted(house, key=lambda room: room.use != "kitchen")
    builder.door(house[0], yard)
    add_storey(builder, 1, zones["upper"], house)
    if barn := builder.find("barn"):
        builder.door(barn, yard, "door", 7)
        add_storey(builder, 1, zones["lofts"], [barn], "ladder")
    add_storey(builder, -1, zones["below"], house)


GRAMMAR = Grammar(
    arrangements={"longhouse": _longhouse, "fold": _fold, "scattered": _scattered},
    zones={
        CORE: [
            ("yard", 0),
            ("barn", 0),
            ("kitchen-garden", 8),
            ("paddock", 11),
            ("orchard", 14),
            ("dovecote", 19),
            ("pond", 21),
            ("rickyard", 23),
        ],
        "house": [
            ("kitchen", 0),
            ("parlor", 0),
            ("dairy", 10),
            ("larder", 15),
            ("bakehouse", 22),
            ("brewhouse", 28),
        ],
        "sheds": [
            ("byre", 6),
            ("stable", 10),
            ("coach-house", 20),
            ("workshop", 25),
            ("kennel", 29),
        ],
        "upper": [("bedchamber", 4), ("servants-room", 16), ("bedchamber", 20), ("attic", 26)],
        "lofts": [("loft", 13), ("granary", 24)],
        "below": [("cellar", 12), ("cistern", 27)],
    },
    levels={"upper": 1, "lofts": 1, "below": -1},
)
