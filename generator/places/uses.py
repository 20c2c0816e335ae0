"""What a room can be for, and what that asks of its building.

Each use's names and descriptions are in the `room-use` table, and its furniture is in
drawing/plans/dressing.py.
"""

from typing import NamedTuple

from generator.places.model import Fabric

HIDDEN_ROOM = "hidden-room"


class Use(NamedTuple):
    """`area` is in cells. `traffic` runs from -2, a dead end, to 3, which gets doors first.

    `fabric` is for a use that is not built as the rest of its place is.
    """

    area: int = 260
    traffic: float = 0
    hearth: bool = False
    outer_door: bool = False
    windows: bool = True
    fabric: Fabric | None = None


USES: dict[str, Use] = {
    # Ways through
    "hall": Use(620, 3, hearth=True, outer_door=True),
    "porch": Use(110, 2),
    "passage": Use(150, 3, outer_door=True),
    "staircase": Use(240, 3, outer_door=True),
    "landing": Use(240, 3),
    "gallery": Use(560, 2.5, hearth=True),
    "gatehouse": Use(200, 2),
    # Living
    "parlor": Use(330, 1, hearth=True, outer_door=True),
    "dining-room": Use(330, 1, hearth=True),
    "library": Use(320, 0.3, hearth=True),
    "study": Use(220, hearth=True),
    "music-room": Use(300, 0.7, hearth=True),
    "bedchamber": Use(300, hearth=True),
    "nursery": Use(220, -0.3, hearth=True),
    "closet": Use(140, -1),
    "servants-room": Use(200, 0.2),
    "attic": Use(300, 0.5),
    "strongroom": Use(150, -2, windows=False),
    "laboratory": Use(260, -0.5, hearth=True),
    HIDDEN_ROOM: Use(130, -2, windows=False),
    # Service
    "kitchen": Use(380, 1.5, hearth=True, outer_door=True),
    "larder": Use(150, -0.5),
    "buttery": Use(160, 0.3),
    "laundry": Use(220, 0.3, hearth=True, outer_door=True),
    "brewhouse": Use(270, 0.3, hearth=True, outer_door=True),
    "bakehouse": Use(240, 0.3, hearth=True, outer_door=True),
    "dairy": Use(190, outer_door=True),
    "storeroom": Use(210, 0.4, outer_door=True),
    "cellar": Use(300, 1.5),
    "wine-cellar": Use(300, 0.5),
    "cistern": Use(240),
    # Worship and burial
    "nave": Use(1100, 3, outer_door=True),
    "chancel": Use(480, 2),
    "aisle": Use(450, 2, outer_door=True),
    "transept": Use(380, 2, outer_door=True),
    "chapel": Use(320, -0.3),
    "vestry": Use(170, 0.3, outer_door=True),
    "tower": Use(260, 1),
    "belfry": Use(260),
    "crypt": Use(380, 1.5),
    "tomb": Use(220, -1),
    "ossuary": Use(200),
    "cloister": Use(1800, 3, windows=False),
    "chapter-house": Use(400, -0.3),
    "refectory": Use(520, 1),
    "dormitory": Use(520, 2),
    "infirmary": Use(340, hearth=True, outer_door=True),
    "scriptorium": Use(300, 0.3),
    # Arms and the law
    "guardroom": Use(280, 2, hearth=True, outer_door=True),
    "barracks": Use(380, 0.8, hearth=True),
    "armory": Use(220, -0.3),
    "magazine": Use(170, -2, windows=False),
    "battlements": Use(400, 2),
    "cell": Use(120, -2),
    "ward": Use(380, 0.5),
    "dungeon": Use(300, 0.5),
    "torture-room": Use(260),
    "courtroom": Use(520, 1.5, hearth=True),
    # Trade and work
    "taproom": Use(560, 3, hearth=True, outer_door=True),
    "guest-room": Use(220, -0.3, hearth=True),
    "shop": Use(340, 2.5),
    "counting-room": Use(210, 0.2, hearth=True),
    "workshop": Use(290, 0.8, outer_door=True),
    "forge": Use(260, hearth=True, outer_door=True),
    "mill-floor": Use(560, 3, outer_door=True),
    "stone-floor": Use(480, 2.5),
    "wheel-pit": Use(260, 1),
    "kiln": Use(190, outer_door=True),
    "granary": Use(300, 0.7),
    "loft": Use(320, 1),
    "barn": Use(700, 1, outer_door=True, windows=False),
    "stable": Use(300, outer_door=True),
    "byre": Use(320, outer_door=True),
    "coach-house": Use(230, outer_door=True),
    "kennel": Use(150, -0.5, outer_door=True),
    "dovecote": Use(150, -1, outer_door=True, windows=False),
    # Under the sky
    "forecourt": Use(traffic=2, fabric="walled"),
    "courtyard": Use(traffic=3, fabric="walled"),
    "yard": Use(traffic=2, fabric="walled"),
    "garden": Use(traffic=1, fabric="walled"),
    "kitchen-garden": Use(traffic=1, fabric="walled"),
    "orchard": Use(traffic=1, fabric="hedged"),
    "churchyard": Use(traffic=2, fabric="walled"),
    "paddock": Use(traffic=1, fabric="fenced"),
    "rickyard": Use(traffic=1, fabric="fenced"),
    "pond": Use(traffic=0.5, fabric="fenced"),
}


def area_of(uses: list[str]) -> int:
    return sum(USES[use].area for use in uses)


def length_for(uses: list[str], depth: int, least: int = 10) -> int:
    """How long a range of that depth must be to hold these rooms."""
    return max(least, round(area_of(uses) / depth)) if uses else 0
