"""A place, as it is saved: rooms with outlines, and the openings between them.

Lengths are whole cells, each `Place.feet` across. x runs east and y south, and every storey shares
them. Points are written flat: x, y, x, y.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.rolling.errors import UserError

MOST_ROOMS = 60
MOST_OPENINGS = 200
MOST_FEATURES = 200
FARTHEST = 500
OUTSIDE = ""

Word = Annotated[str, Meta(max_length=40)]
Level = Annotated[int, Meta(ge=-4, le=4)]
Points = Annotated[list[Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]], Meta(max_length=200)]

# What a room's edge is made of. The first four have a roof, or rock overhead.
Fabric = Literal[
    "stone", "timber", "rampart", "rock", "curtain", "walled", "fenced", "hedged", "unfenced"
]
INDOOR_FABRICS = ("stone", "timber", "rampart", "rock")

OpeningKind = Literal[
    "door",
    "arch",
    "gate",
    "grate",
    "open",
    "arcade",
    "window",
    "chute",
    "drain",
    "stairs",
    "spiral",
    "ladder",
    "trapdoor",
    "shaft",
    "skylight",
    "path",
    "tunnel",
    "ford",
    "bridge",
]
# These lie in a wall: `at` is one point on the outline of `room`.
IN_WALLS = ("door", "arch", "gate", "grate", "open", "arcade", "window", "chute", "drain")
# These go through a floor or a roof: `at` is one point, or a flight's foot and head.
THROUGH_FLOORS = ("stairs", "spiral", "ladder", "trapdoor", "shaft", "skylight")
# These run over the ground or under it: `at` is a line from within `room` to within `to`.
ALONG_LINES = ("path", "tunnel", "ford", "bridge")

Entry = Literal["door", "window", "roof", "hatch", "water"]
# The ways in that must be climbed, forced or waded, and the sort of entry that each is.
HARD_ENTRIES: dict[str, Entry] = {
    "window": "window",
    "skylight": "roof",
    "chute": "hatch",
    "drain": "water",
}


class Room(Struct, forbid_unknown_fields=True):
    """`outline` is a circle (x, y, radius), a box (two corners) or a polygon (three or more).

    Where outlines overlap, an indoor room covers an open one, and then a later an earlier.
    `windows` and `hearth` are points on the outline.
    """

    id: Word
    use: Word
    outline: Points
    storey: Level = 0
    fabric: Fabric = "stone"
    windows: Points = []
    hearth: Points = []
    secret: bool = False

    @property
    def is_indoors(self) -> bool:
        return self.fabric in INDOOR_FABRICS


class Opening(Struct, forbid_unknown_fields=True):
    """A way between `room` and `to`, which is another room or the outside."""

    kind: OpeningKind
    room: Word
    at: Points
    to: Word = OUTSIDE
    width: Annotated[int, Meta(ge=1, le=FARTHEST)] = 3
    secret: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether anyone could find it and walk through."""
        return not self.secret and self.kind not in HARD_ENTRIES


class Feature(Struct, forbid_unknown_fields=True):
    """Something fixed that the plan shows: piers, an altar, a mill wheel, a stream."""

    kind: Word
    at: Points
    storey: Level = 0
    size: Annotated[int, Meta(ge=0, le=100)] = 0


class Storey(Struct, forbid_unknown_fields=True):
    """Level 0 is the ground. `name` picks a caption in templates/plans.toml, or is one."""

    level: Level
    name: Word


class Place(Struct, forbid_unknown_fields=True):
    kind: Word
    arrangement: Word
    storeys: Annotated[list[Storey], Meta(min_length=1, max_length=9)]
    rooms: Annotated[list[Room], Meta(min_length=1, max_length=MOST_ROOMS)]
    openings: Annotated[list[Opening], Meta(max_length=MOST_OPENINGS)]
    features: Annotated[list[Feature], Meta(max_length=MOST_FEATURES)] = []
    feet: Annotated[int, Meta(ge=1, le=100)] = 1

    def __post_init__(self) -> None:
        levels = [storey.level for storey in self.storeys]
        if len(set(levels)) < len(levels):
            raise UserError("Two storeys have the same level.")
        ids: set[str] = set()
        for room in self.rooms:
            if room.id == OUTSIDE or room.id in ids:
                raise UserError(f"Every room needs an id of its own, which '{room.id}' is not.")
            ids.add(room.id)
            _check_room(room, levels)
        for opening in self.openings:
            _check_opening(opening, ids)
        for feature in self.features:
            if not feature.at or len(feature.at) % 2:
                raise UserError(f"The {feature.kind} needs an x and a y for each of its points.")

    def room(self, id: str) -> Room:
        return {room.id: room for room in self.rooms}[id]

    def rooms_on(self, level: int) -> list[Room]:
        return [room for room in self.rooms if room.storey == level]


def _check_room(room: Room, levels: list[int]) -> None:
    outline = room.outline
    if room.storey not in levels:
        raise UserError(f"The room '{room.id}' is on storey {room.storey}, which is not listed.")
    is_circle = len(outline) == 3 and outline[2] > 0
    is_wide = len(set(outline[::2])) > 1 and len(set(outline[1::2])) > 1
    if not (is_circle or (is_wide and len(outline) % 2 == 0)):
        raise UserError(f"The outline of '{room.id}' is not a circle, a box or a polygon.")
    if len(room.windows) % 2 or len(room.hearth) not in (0, 2):
        raise UserError(f"The windows and hearth of '{room.id}' need an x and a y each.")


def _check_opening(opening: Opening, ids: set[str]) -> None:
    if opening.room not in ids or (opening.to and opening.to not in ids):
        stranger = opening.to if opening.room in ids else opening.room
        raise UserError(f"A {opening.kind} leads to '{stranger}', which is not a room.")
    least = 4 if opening.kind in ALONG_LINES or opening.kind == "stairs" else 2
    if len(opening.at) < least or len(opening.at) % 2:
        raise UserError(f"The {opening.kind} of '{opening.room}' lacks an x or a y.")
