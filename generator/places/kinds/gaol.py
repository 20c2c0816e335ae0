"""A gaol: the keeper's lodge, cells along a passage, and a yard to walk in."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_range, add_storey, enclose
from generator.places.model import Room
from generator.places.shapes import Box, Side
from generator.places.uses import length_for

_CELL, _PASSAGE, _LODGE = 13, 8, 19


def _spine(builder: Builder) -> None:
    """The cells run back from the lodge in two rows, with a yard on either hand."""
    cells = builder.zones["cells"]
    rows = cells[::2], cells[1::2]
    length = max(24, *(length_for(row, _CELL) for row in rows))
    passage = Box(0, -length, _PASSAGE, 0)
    rooms = add_range(builder, passage, "south", _LODGE, _lodge(builder), least=38)
    builder.room("passage", passage)
    builder.fill(passage.beside("west", _CELL), rows[0])
    builder.fill(passage.beside("east", _CELL), rows[1])
    _finish(builder, rooms, Box(-6, 6, _PASSAGE + 6, 6), ("west", "east"))


def _row(builder: Builder) -> None:
    """One long block: the cells at the back, and the keeper's rooms on the street."""
    cells, lodge = builder.zones["cells"], _lodge(builder)
    cross = cells[5:]
    length = max(32, length_for(cells[:5], _CELL), length_for(lodge, _LODGE))
    passage = Box(0, 0, length, _PASSAGE)
    rooms = add_range(builder, passage, "south", _LODGE, lodge, least=24)
    builder.room("passage", passage)
    builder.fill(passage.beside("north", _CELL), cells[:5])
    add_range(builder, passage, "west", 17, cross, least=20)
    _finish(builder, rooms, Box(6, 4, length - 6, 4), ("east", "north"))


def _court(builder: Builder) -> None:
    """Every cell opens on one court, which is reached only through the lodge and its passage."""
    cells, lodge = builder.zones["cells"], _lodge(builder)
    rows = cells[::3], cells[1::3], cells[2::3]
    width = max(34, length_for(rows[2], _CELL))
    court = Box(0, -max(28, *(length_for(row, _CELL) for row in rows[:2])), width, 0)
    passage = court.beside("south", _PASSAGE)
    rooms = add_range(builder, passage, "south", _LODGE, lodge, least=width)
    builder.room("passage", passage)
    sides: tuple[Side, ...] = ("west", "east", "north")
    for side, row in zip(sides, rows, strict=True):
        add_range(builder, court, side, _CELL, row, 1)
    yard = builder.room("courtyard", court, fabric="curtain")
    for room in builder.indoors():
        if room.use == "cell":
            builder.door(room, yard, "grate")
    _finish(builder, rooms, Box(6, 14, width, 14), (None, "east"))


def _lodge(builder: Builder) -> list[str]:
    """The guardroom is in the middle, where the passage meets it."""
    first, *rest = builder.zones["lodge"]
    return [*rest[::2], first, *rest[1::2]]


def _finish(
    builder: Builder, lodge: list[Room], spine: Box, sides: tuple[Side | None, Side]
) -> None:
    zones = builder.zones
    uses = zip(sides, ("courtyard", "yard"), strict=True)
    wanted = {side: use for side, use in uses if side and use in zones[CORE]}
    # A long lodge already stands out past the cells, and so takes in most of each yard.
    is_long = sides[0] == "west" and len(lodge) > 2
    grounds = enclose(builder, spine, wanted, depth=8 if is_long else 17)
    for ground in grounds.values():
        ground.fabric = "curtain" if ground.use == "courtyard" else ground.fabric
    lodge = sorted(lodge, key=lambda room: room.use != "guardroom")
    builder.front_door(lodge[0], "south")
    if yard := builder.find("yard"):
        add_gate(builder, yard, "south")
    block = [room for room in builder.indoors() if room not in lodge]
    add_storey(builder, 1, zones["upper"], [*lodge, *block])
    add_storey(builder, -1, zones["below"], [*lodge, *block], "spiral")


GRAMMAR = Grammar(
    arrangements={"spine": _spine, "row": _row, "court": _court},
    zones={
        CORE: [("passage", 0), ("courtyard", 0), ("yard", 15)],
        "lodge": [
            ("guardroom", 0),
            ("study", 8),
            ("kitchen", 11),
            ("courtroom", 19),
            ("armory", 25),
        ],
        "cells": [
            ("cell", 0),
            ("cell", 0),
            ("cell", 7),
            ("ward", 9),
            ("cell", 12),
            ("cell", 16),
            ("workshop", 22),
            ("infirmary", 26),
        ],
        "upper": [
            ("parlor", 13),
            ("bedchamber", 14),
            ("chapel", 18),
            ("ward", 23),
            ("strongroom", 27),
        ],
        "below": [
            ("dungeon", 9),
            ("torture-room", 17),
            ("cell", 20),
            ("cistern", 24),
            ("cellar", 28),
        ],
    },
    levels={"upper": 1, "below": -1},
    storey_names={-1: "dungeons"},
)
