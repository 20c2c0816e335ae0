"""A keep: a great tower or a ring of ranges, behind a curtain wall with a gatehouse."""

from math import sqrt

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_range, add_storey, link_floors, stack
from generator.places.model import Room
from generator.places.shapes import Box, bounds, corners, flattened
from generator.places.uses import area_of, length_for

_FLOORS = {"below": -1, "ground": 0, "upper": 1, "top": 2}


def _great_tower(builder: Builder, *, is_octagonal: bool) -> None:
    floors = {level: builder.zones[zone] for zone, level in _FLOORS.items()}
    area = max(900, *map(area_of, floors.values())) * (1.15 if is_octagonal else 1)
    width = round(sqrt(area * (1 if is_octagonal else 1.25)))
    tower = Box(0, 0, width, round(area / width))
    rooms = stack(builder, tower, floors)
    if is_octagonal:
        _cut_corners(builder, rooms, tower)
    else:
        for level in (level for level, uses in floors.items() if uses and level >= 0):
            builder.feature("turrets", corners(tower.grown(3)), level, size=7)
    sheds = builder.zones["bailey"]
    depth = max(builder.stream.between(28, 32), length_for(sheds, 15) - 6)
    west = 30 if sheds else builder.stream.between(12, 18)
    east = builder.stream.between(12, 16)
    bailey = Box(-west, tower.y - 4, tower.right + east, tower.bottom + depth)
    inner = bailey._replace(left=bailey.left + 15)
    add_range(builder, inner, "west", 15, sheds, 0, fabric="stone")
    _curtain(
        builder, bailey, tower.x, [(bailey.right, bailey.bottom), (bailey.left, bailey.bottom)]
    )
    link_floors(builder, rooms, "spiral")


def _cut_corners(builder: Builder, rooms: list[Room], tower: Box) -> None:
    boxes = [bounds(room.outline) for room in rooms]
    cut = min(tower.width * 2 // 7, *(min(box.width, box.height) - 2 for box in boxes))
    for room in rooms:
        points = corners(room.outline)
        outline = []
        for index, (x, y) in enumerate(points):
            if (x, y) not in corners(tower):
                outline.append((x, y))
                continue
            for u, v in (points[index - 1], points[(index + 1) % 4]):
                outline.append((x + cut * ((u > x) - (u < x)), y + cut * ((v > y) - (v < y))))
        builder.reshape(room, flattened(outline))


def _quadrangle(builder: Builder) -> None:
    """The lodgings line the back of the court, and the stables and barracks one side."""
    zones = builder.zones
    width = max(54, length_for(zones["ground"], 20), length_for(zones["upper"], 20))
    lodgings = Box(0, 0, width, 20)
    rooms = builder.fill(lodgings, zones["ground"])
    bailey = lodgings.beside("south", max(34, length_for(zones["bailey"], 15) + 20))
    add_range(builder, bailey._replace(left=15), "west", 15, zones["bailey"], 0)
    gate = (bailey.x + 6) if zones["bailey"] else bailey.x
    _curtain(builder, bailey, gate, [(width, bailey.bottom), (0, bailey.bottom)])
    upper = add_storey(builder, 1, zones["upper"], rooms)
    add_storey(builder, 2, zones["top"], upper, "spiral")
    add_storey(builder, -1, zones["below"], rooms, "spiral")


def _curtain(builder: Builder, bailey: Box, gate: int, towers: list[tuple[int, int]]) -> None:
    core = builder.zones[CORE]
    court = builder.room("courtyard", bailey, fabric="curtain")
    for x, y in towers[: core.count("tower")]:
        builder.room("tower", [x, y, 8])
    builder.feature("bastions", towers[core.count("tower") :], size=9)
    if "gatehouse" not in core:
        add_gate(builder, court, "south")
        return
    passage = Box(gate - 6, bailey.bottom - 6, gate + 6, bailey.bottom + 9)
    gatehouse = builder.room("gatehouse", passage)
    builder.feature("bastions", [(x, passage.bottom) for x in (gate - 10, gate + 10)], size=9)
    builder.front_door(gatehouse, "south", width=7)
    builder.front_door(gatehouse, "north", "grate", 7)


GRAMMAR = Grammar(
    arrangements={
        "square": lambda builder: _great_tower(builder, is_octagonal=False),
        "octagon": lambda builder: _great_tower(builder, is_octagonal=True),
        "quadrangle": _quadrangle,
    },
    zones={
        CORE: [("courtyard", 0), ("gatehouse", 7), ("tower", 12), ("tower", 15)],
        "ground": [
            ("guardroom", 0),
            ("kitchen", 0),
            ("armory", 11),
            ("storeroom", 16),
            ("larder", 27),
        ],
        "upper": [("hall", 0), ("chapel", 12), ("parlor", 17), ("study", 24)],
        "top": [("bedchamber", 7), ("battlements", 11), ("bedchamber", 22), ("laboratory", 29)],
        "below": [
            ("dungeon", 6),
            ("cell", 14),
            ("magazine", 19),
            ("cistern", 22),
            ("torture-room", 25),
            ("strongroom", 27),
        ],
        "bailey": [("stable", 12), ("barracks", 16), ("forge", 23)],
    },
    levels={"upper": 1, "top": 2, "below": -1},
    storey_names={1: "hall", -1: "dungeons"},
    fabric="rampart",
)
