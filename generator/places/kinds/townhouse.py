"""A town house: tall on a narrow plot, with trade on the street and the family above it."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_range, add_storey, link_floors, stack
from generator.places.model import Room
from generator.places.shapes import Box, Side, bounds, with_bay
from generator.places.uses import area_of, length_for

_FLOORS = {"below": -1, "upper": 1, "top": 2}


def _narrow(builder: Builder) -> None:
    """One room wide and several deep, with a side passage through to the yard."""
    zones, width = builder.zones, builder.stream.between(22, 26)
    ground = [*zones["back"][::-1], *zones["front"][::-1]]
    floors = {level: zones[zone] for zone, level in _FLOORS.items()}
    depth = max(
        30, length_for(ground, width), *(length_for(uses, width + 8) for uses in floors.values())
    )
    house = Box(0, 0, width + 8, depth)
    rooms = [builder.room("passage", house._replace(left=width))]
    rooms += builder.fill(house._replace(right=width), ground)
    # The cellars and garrets reach back from the street only as far as they need.
    for level, uses in floors.items():
        reach = min(depth, length_for(uses, house.width, 18) + 2) if level != 1 else depth
        rooms += stack(builder, house._replace(top=depth - reach), {level: uses})
    _behind(builder, house)
    builder.front_door(rooms[0], "south", width=3)
    _shop_door(builder)
    link_floors(builder, rooms, "stairs")


def _double(builder: Builder) -> None:
    """A room on each side of the door, and a passage between them from front to back."""
    zones, width = builder.zones, builder.stream.between(18, 20)
    ground = [*zones["front"], *zones["back"]]
    halves = ground[::2][::-1], ground[1::2][::-1]
    upstairs = max(area_of(zones[zone]) for zone in _FLOORS) // (2 * width + 10)
    passage = Box(0, 0, 10, max(24, upstairs, *(length_for(half, width) for half in halves)))
    rooms = [builder.room("passage", passage)]
    sides: tuple[Side, Side] = ("west", "east")
    for side, half in zip(sides, halves, strict=True):
        rooms += builder.fill(passage.beside(side, width), half)
        if (box := bounds(rooms[-1].outline)).width >= 16:
            builder.reshape(rooms[-1], with_bay(box, "south", 12, 4))
    _behind(builder, passage._replace(left=-width, right=10 + width))
    builder.front_door(rooms[0], "south")
    _storeys(builder, rooms)


def _court(builder: Builder) -> None:
    """A front house and a back house, joined by a passage down one side of a court."""
    zones = builder.zones
    width = max(34, length_for(zones["front"], 20), length_for(zones["back"], 18))
    court = Box(8, -builder.stream.between(20, 24), width, 0)
    rooms = builder.fill(Box(0, 0, width, 20), zones["front"])
    rooms.append(builder.room("passage", court.beside("west", 8)))
    back = Box(0, court.top - length_for(zones["back"], width, 14), width, court.top)
    rooms += builder.fill(back, zones["back"])
    builder.room("yard", court)
    if "garden" in zones[CORE]:
        garden = back.beside("north", 30 if zones["mews"] else 20)
        builder.room("garden", garden)
        add_range(builder, garden._replace(top=garden.top + 10), "north", 14, zones["mews"], 0)
    builder.front_door(rooms[0], "south", width=3)
    _storeys(builder, rooms)


def _behind(builder: Builder, house: Box) -> None:
    plot = house.beside("north", builder.stream.between(17, 20))
    builder.room("yard", plot)
    if "garden" in builder.zones[CORE]:
        plot = plot.beside("north", 20)
        builder.room("garden", plot)
    add_range(builder, plot, "north", 14, builder.zones["mews"], 0)


def _shop_door(builder: Builder) -> None:
    if shop := builder.find("shop"):
        builder.door(shop, None, side="south")


def _storeys(builder: Builder, rooms: list[Room]) -> None:
    _shop_door(builder)
    upper = add_storey(builder, 1, builder.zones["upper"], rooms)
    add_storey(builder, 2, builder.zones["top"], upper, "spiral")
    add_storey(builder, -1, builder.zones["below"], sorted(rooms, key=lambda r: r.use != "kitchen"))


GRAMMAR = Grammar(
    arrangements={"narrow": _narrow, "double": _double, "court": _court},
    zones={
        CORE: [("passage", 0), ("yard", 0), ("garden", 15)],
        "front": [("shop", 0), ("counting-room", 10), ("dining-room", 16)],
        "back": [("kitchen", 0), ("larder", 13), ("workshop", 20), ("laundry", 28)],
        "upper": [
            ("bedchamber", 0),
            ("parlor", 5),
            ("landing", 11),
            ("library", 15),
            ("study", 21),
            ("closet", 24),
            ("music-room", 29),
        ],
        "top": [("attic", 10), ("servants-room", 15), ("bedchamber", 20), ("nursery", 24)],
        "below": [
            ("cellar", 7),
            ("strongroom", 17),
            ("wine-cellar", 22),
            ("laboratory", 26),
            ("cistern", 29),
        ],
        "mews": [("stable", 23), ("coach-house", 28)],
    },
    levels={"upper": 1, "top": 2, "below": -1},
    brings={"mews": "garden"},
    storey_names={2: "garrets"},
)
