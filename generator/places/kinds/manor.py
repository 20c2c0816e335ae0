"""A manor house: a hall, the family's rooms at one end and the servants' at the other."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.massing import add_gate, add_storey, enclose
from generator.places.model import Room
from generator.places.shapes import Box, Side, around, bounds, with_bay
from generator.places.uses import USES, length_for


def _wings(builder: Builder) -> None:
    """A hall range between two cross wings, in an H, a U or a Z."""
    stream = builder.stream
    family, service, behind = _ranges(builder, 3, 4)
    hall = Box(0, 0, max(stream.between(30, 36), length_for(behind, 15)), stream.between(17, 19))
    rooms = [builder.room("hall", hall)]
    rooms += builder.fill(hall.beside("north", 15), behind)
    middle = around(bounds(room.outline) for room in rooms)
    shifts = stream.pick([(0.5, 0.5), (0, 0), (1, 0), (0, 1)])
    width = stream.between(17, 19)
    sides: tuple[Side, Side] = ("west", "east")
    for side, uses, along in zip(sides, (family, service), shifts, strict=True):
        length = length_for(uses, width, middle.height + 6)
        wing = builder.fill(middle.beside(side, width, length, along), uses)
        if side == "west":
            _bay(builder, wing[-1], "south")
    _finish(builder, hall, Box(-width // 2, hall.y, hall.right + width // 2, hall.y))


def _pile(builder: Builder) -> None:
    """One square block, two rooms deep, with the hall and the staircase down its middle."""
    stream = builder.stream
    family, service, behind = _ranges(builder, 4, 4, keep_behind=1)
    width = stream.between(19, 22)
    depth = max(length_for(family, width), length_for(service, width), 36 if behind else 26)
    block = Box(0, 0, stream.between(20, 24) + 6 * (len(behind) > 2), depth)
    back = min(length_for(behind, block.width, 15), depth - 20)
    hall = block._replace(top=back)
    builder.room("hall", hall)
    rear = builder.fill(block._replace(bottom=back), behind[::-1])
    west = builder.fill(block.beside("west", width), family)
    east = builder.fill(block.beside("east", width), service)
    if stream.chance(0.6):
        for wing in (west, east):
            _bay(builder, wing[-1], "south")
    elif rear:
        _bay(builder, rear[0], "north")
    _finish(builder, hall, Box(-width // 2, hall.y, block.right + width // 2, hall.y))


def _court(builder: Builder) -> None:
    """Ranges round a court, which is entered between the ends of the wings."""
    stream = builder.stream
    family, service, behind = _ranges(builder, 4, 5, keep_behind=1)
    width = stream.between(16, 18)
    hall = Box(0, 0, stream.between(30, 34), 18)
    builder.room("hall", hall)
    screens = hall.beside("east", length_for(behind, hall.height))
    builder.fill(screens, behind)
    middle = around([hall, screens])
    length = max(length_for(family, width), length_for(service, width), 40)
    west = builder.fill(middle.beside("west", width, length, 0), family)
    builder.fill(middle.beside("east", width, length, 0), service)
    _bay(builder, west[0], stream.pick(("north", "west")))
    spine = Box(-width // 2, hall.y, middle.right + width // 2, hall.y)
    _finish(builder, hall, spine, Box(0, hall.bottom, middle.right, length - 3))


def _ell(builder: Builder) -> None:
    """An old hall with a tower at its head, and a long service range running back from its foot."""
    stream = builder.stream
    family, service, behind = _ranges(builder, 4, 5, keep_behind=1)
    hall = Box(0, 0, stream.between(30, 36), stream.between(19, 21))
    builder.room("hall", hall)
    builder.fill(hall.beside("north", 14, length_for(behind, 14, 16), 0), behind)
    across = 30 if len(family) > 2 else 20
    tower = hall.beside("west", across, length_for(family, across, 28), 0.6)
    rooms = builder.fill(tower, family, fabric="stone")
    _bay(builder, rooms[-1], "south")
    reach = max(hall.right, length_for(behind, 14))
    wing = Box(reach, hall.bottom - length_for(service, 18, 34), reach + 18, hall.bottom)
    builder.reshape(builder.rooms[0], hall := hall._replace(right=reach))
    builder.fill(wing, service[::-1])
    _finish(builder, hall, Box(tower.x, hall.y, wing.x, hall.y))


def _ranges(
    builder: Builder, most_family: int, most_service: int, keep_behind: int = 2
) -> tuple[list[str], list[str], list[str]]:
    """The rooms of the two wings, and those behind the hall: the staircase and any overflow."""
    family = builder.stream.shuffled(builder.zones["family"])
    service = sorted(builder.zones["service"], key=lambda use: USES[use].area)
    # The small offices lie between the kitchen and the other large ones.
    service = [service[-1], *service[:-1]]
    behind = [use for use in builder.zones[CORE] if use == "staircase"]
    while len(family) > most_family or (behind and len(behind) < keep_behind and len(family) > 1):
        behind.append(family.pop())
    while len(service) > most_service:
        behind.append(service.pop())
    return family, service, behind


def _bay(builder: Builder, room: Room, side: Side) -> None:
    box = bounds(room.outline)
    if (box.height if side in ("east", "west") else box.width) >= 16:
        builder.reshape(room, with_bay(box, side, 12, 4))


def _finish(builder: Builder, hall: Box, spine: Box, court: Box | None = None) -> None:
    zones, stream = builder.zones, builder.stream
    house = builder.indoors()
    front = house[0]
    if "porch" in zones[CORE]:
        along = stream.pick((0.5, 0.5, 0.75)) if hall.width > 28 else 0.5
        front = builder.room("porch", hall.beside("south", 9, 10, along))
    forecourt = builder.room("forecourt", court) if court else None
    sides: dict[Side, str] = {"south": "forecourt", "west": "garden", "east": "yard"}
    sides["north"] = "orchard"
    if "orchard" not in zones[CORE] and stream.chance(0.5):
        sides["north"] = sides.pop("west")
    wanted = {side: use for side, use in sides.items() if use in zones[CORE]}
    if court:
        del wanted["south"]
    grounds = enclose(builder, spine, wanted, zones["outbuildings"])
    add_gate(builder, forecourt or grounds["south"], "south")
    builder.front_door(front, "south")
    if front is not house[0]:
        builder.door(front, house[0], "door", 5)
    upstairs = sorted(house, key=lambda room: room.use != "staircase")
    upper = add_storey(builder, 1, zones["upper"], upstairs)
    add_storey(builder, 2, zones["top"], upper[::-1], "spiral")
    downstairs = sorted(house, key=lambda room: room.use != "kitchen")
    add_storey(builder, -1, zones["below"], downstairs)


GRAMMAR = Grammar(
    arrangements={"wings": _wings, "pile": _pile, "court": _court, "ell": _ell},
    zones={
        CORE: [
            ("hall", 0),
            ("forecourt", 0),
            ("garden", 9),
            ("staircase", 12),
            ("porch", 12),
            ("yard", 13),
            ("orchard", 22),
        ],
        "family": [
            ("parlor", 0),
            ("dining-room", 9),
            ("library", 10),
            ("chapel", 17),
            ("study", 18),
            ("music-room", 26),
        ],
        "service": [
            ("kitchen", 0),
            ("larder", 8),
            ("buttery", 16),
            ("brewhouse", 23),
            ("laundry", 24),
            ("storeroom", 30),
        ],
        "upper": [
            ("bedchamber", 0),
            ("bedchamber", 8),
            ("gallery", 13),
            ("landing", 40),
            ("servants-room", 16),
            ("bedchamber", 19),
            ("closet", 21),
            ("nursery", 23),
        ],
        "top": [("attic", 28)],
        "below": [
            ("wine-cellar", 9),
            ("cellar", 15),
            ("strongroom", 21),
            ("laboratory", 29),
            ("crypt", 29),
            ("cistern", 31),
        ],
        "outbuildings": [("stable", 17), ("coach-house", 27), ("kennel", 30)],
    },
    levels={"upper": 1, "top": 2, "below": -1},
    brings={"outbuildings": "yard", "staircase": "landing", "landing": "staircase"},
    storey_names={1: "chambers", 2: "garrets"},
)
