"""A mill: the gears below, the stones above them, and the miller's house against one end."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_range, add_storey, enclose
from generator.places.model import Room
from generator.places.shapes import Box, Side, bounds
from generator.places.uses import length_for

_RACE = 9


def _bankside(builder: Builder) -> None:
    """The wheel turns against the gable, and the house stands back from the water."""
    mill = Box(0, 0, builder.stream.between(26, 30), builder.stream.between(21, 24))
    rooms = [builder.room("mill-floor", mill)]
    rooms += add_range(builder, mill, "north", 15, _works(builder), 0)
    rooms += add_range(builder, mill, "east", 19, builder.zones["house"], 0, least=22)
    x = -2 - _RACE // 2
    builder.feature("waterwheel", [(x, mill.y - 8), (x, mill.y + 8)], size=5)
    _finish(builder, rooms, Box(6, mill.y, mill.right + 9, mill.y), x)


def _astride(builder: Builder) -> None:
    """The race runs under the mill, with the works on the far bank."""
    mill = Box(0, 0, builder.stream.between(32, 36), builder.stream.between(19, 21))
    rooms = [builder.room("mill-floor", mill)]
    rooms += add_range(
        builder, mill, "west", 17, _works(builder), builder.stream.random(), least=18
    )
    rooms += add_range(builder, mill, "east", 20, builder.zones["house"], 0.6, least=24)
    builder.feature("waterwheel", [(9, mill.bottom + 3), (9, mill.bottom + 17)], size=5)
    _finish(builder, rooms, Box(19, mill.y, mill.right + 10, mill.y), 9)


def _windmill(builder: Builder) -> None:
    """A round tower, with low ranges run up to it."""
    radius = builder.stream.between(14, 15)
    length = length_for(_works(builder), 18, 14) + 4
    works = builder.fill(Box(radius - 4, -9, radius - 4 + length, 9), _works(builder)[::-1])
    link = Box(0, -9, radius - 4 + length, 9)
    house = add_range(
        builder, link, "east", 19, builder.zones["house"], builder.stream.random(), least=24
    )
    tower = builder.room("mill-floor", [0, 0, radius])
    _finish(builder, [tower, *works, *house], Box(0, 0, link.right + 9, 0), None)
    cap = max(room.storey for room in builder.rooms if room.outline == tower.outline)
    tip = radius + 6
    builder.feature("sails", [(-tip, -tip), (tip, tip), (-tip, tip), (tip, -tip)], cap)


def _works(builder: Builder) -> list[str]:
    return [use for use in builder.zones[CORE] if use == "wheel-pit"] + builder.zones["works"]


def _finish(builder: Builder, rooms: list[Room], spine: Box, race: int | None) -> None:
    zones = builder.zones
    sides: dict[Side, str] = {"east": "yard", "north": "pond", "south": "kitchen-garden"}
    if "kitchen-garden" not in zones[CORE] and not zones["outbuildings"]:
        sides = {"south": "yard", "north": "pond"}
    wanted = {side: use for side, use in sides.items() if use in zones[CORE]}
    grounds = enclose(builder, spine, wanted, zones["outbuildings"])
    if race is not None:
        boxes = [bounds(room.outline) for room in builder.rooms]
        top, bottom = min(box.top for box in boxes) - 8, max(box.bottom for box in boxes) + 8
        line = [(race - 4, top), (race, top + 10), (race, bottom - 10), (race - 3, bottom)]
        builder.feature("stream", line, size=_RACE)
        mill = bounds(rooms[0].outline)
        banks = [(top, bottom)] if race < 0 else [(top, mill.top - 2), (mill.bottom + 2, bottom)]
        for start, end in banks:
            builder.take(0, Box(race - 5, start, race + 4, end))
    add_gate(builder, next(room for room in grounds.values() if room.use == "yard"), "south")
    builder.front_door(rooms[0], "south", width=3)
    upper = add_storey(builder, 1, zones["upper"], rooms)
    add_storey(builder, 2, zones["top"], upper, "ladder")
    add_storey(builder, -1, zones["below"], rooms[::-1])


GRAMMAR = Grammar(
    arrangements={"bankside": _bankside, "astride": _astride, "windmill": _windmill},
    zones={
        CORE: [
            ("mill-floor", 0),
            ("yard", 0),
            ("wheel-pit", 7),
            ("pond", 10),
            ("kitchen-garden", 16),
        ],
        "works": [("storeroom", 0), ("kiln", 13), ("workshop", 19)],
        "house": [
            ("kitchen", 0),
            ("parlor", 9),
            ("counting-room", 17),
            ("larder", 20),
            ("bakehouse", 25),
        ],
        "upper": [
            ("stone-floor", 0),
            ("bedchamber", 8),
            ("granary", 10),
            ("servants-room", 21),
            ("bedchamber", 24),
        ],
        "top": [("loft", 12), ("attic", 26)],
        "below": [("cellar", 12), ("cistern", 23), ("strongroom", 28)],
        "outbuildings": [("stable", 16), ("coach-house", 24), ("forge", 29)],
    },
    levels={"upper": 1, "top": 2, "below": -1},
    storey_names={1: "stones", 2: "lofts"},
)
