"""A priory: a church, and a cloister with the brethren's ranges round it."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.kinds.church import add_belfry_and_crypt, add_buttresses, long_church
from generator.places.massing import add_gate, add_range, add_storey
from generator.places.model import Room
from generator.places.shapes import Box, around, bounds
from generator.places.uses import length_for

_RANGE, _WALK = 17, 8


def _beside_nave(builder: Builder, *, is_cruciform: bool) -> None:
    chancel = long_church(builder, is_cruciform=is_cruciform)
    church, zones = builder.indoors(), builder.zones
    nave = bounds(church[0].outline)
    depth = max(36, length_for(zones["chapter"], _RANGE), length_for(zones["guests"], _RANGE))
    cloister = nave.beside("north", depth)
    east = builder.fill(cloister.beside("east", _RANGE), zones["chapter"][::-1])
    corner = cloister._replace(right=cloister.right + _RANGE)
    north = add_range(builder, corner, "north", _RANGE, zones["frater"][::-1], 1, least=42)
    west = add_range(
        builder, cloister._replace(bottom=nave.top - 3), "west", _RANGE, zones["guests"], 0
    )
    _finish(builder, church, chancel, cloister, [*east[::-1], *north, *west])


def _atrium(builder: Builder) -> None:
    """The cloister lies before the west door, and is the way to the church."""
    chancel = long_church(builder, is_cruciform=True)
    church, zones = builder.indoors(), builder.zones
    width = max(36, length_for(zones["chapter"], _RANGE), length_for(zones["guests"], _RANGE))
    cloister = bounds(church[0].outline).beside("west", width, 44)
    north = builder.fill(cloister.beside("north", _RANGE), zones["chapter"])
    corner = cloister._replace(top=cloister.top - _RANGE)
    west = add_range(builder, corner, "west", _RANGE, zones["frater"], 0, least=42)
    south = add_range(builder, cloister, "south", _RANGE, zones["guests"], 0)
    _finish(builder, church, chancel, cloister, [*north, *west, *south])


def _finish(
    builder: Builder, church: list[Room], chancel: Room, cloister: Box, ranges: list[Room]
) -> None:
    core = builder.zones[CORE]
    walks = builder.room("cloister", cloister)
    garth = cloister.grown(-_WALK)
    builder.feature("garth", [(garth.left, garth.top), (garth.right, garth.bottom)])
    builder.take(0, garth)
    body = around(bounds(room.outline) for room in church)
    if "garden" in core:
        left = cloister.right + (_RANGE - 4 if cloister.right > 0 else -4)
        builder.room("garden", Box(left, min(cloister.top, -36), body.right + 10, 0))
    if "churchyard" in core:
        yard = builder.room("churchyard", Box(6, 0, body.right + 10, body.bottom + 14))
    if cloister.right > 0:
        builder.front_door(min(church, key=lambda room: bounds(room.outline).left), "west")
    elif not builder.door(walks, None, "door", 5):
        builder.front_door(ranges[-1], "south")
    if "churchyard" in core:
        add_gate(builder, yard, "south")
    builder.door(walks, church[0], "door", 3)
    add_storey(builder, 1, builder.zones["upper"], ranges)
    add_belfry_and_crypt(builder, church, chancel)
    add_buttresses(builder)


GRAMMAR = Grammar(
    arrangements={
        "cloister": lambda builder: _beside_nave(builder, is_cruciform=False),
        "minster": lambda builder: _beside_nave(builder, is_cruciform=True),
        "atrium": _atrium,
    },
    zones={
        CORE: [
            ("nave", 0),
            ("chancel", 0),
            ("cloister", 0),
            ("churchyard", 8),
            ("tower", 11),
            ("aisle", 13),
            ("garden", 14),
            ("transept", 16),
            ("vestry", 17),
        ],
        "chapels": [("chapel", 22)],
        "chapter": [("chapter-house", 0), ("library", 12), ("infirmary", 21)],
        "frater": [("refectory", 0), ("kitchen", 7), ("buttery", 23), ("brewhouse", 28)],
        "guests": [("storeroom", 11), ("parlor", 17), ("guest-room", 24)],
        "upper": [("dormitory", 4), ("bedchamber", 16), ("scriptorium", 19), ("cell", 26)],
        "belfry": [("belfry", 27)],
        "below": [("crypt", 10), ("ossuary", 20), ("tomb", 24), ("strongroom", 28)],
    },
    levels={"upper": 1, "belfry": 1, "below": -1},
    brings={"belfry": "tower"},
    storey_names={-1: "crypt"},
    faces_east=True,
)
