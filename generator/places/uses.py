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
    # Under the ground
    "vestibule": Use(230, 2, windows=False),
    "burial-gallery": Use(260, 2, windows=False),
    "rotunda": Use(280, 2, windows=False),
    "embalming-room": Use(240, 0, windows=False),
    "shrine": Use(200, -1, windows=False),
    "plague-pit": Use(240, 0, windows=False),
    "well-chamber": Use(200, 1, windows=False),
    "collapse": Use(240, 0.5, windows=False),
    "burial-chamber": Use(260, 1, windows=False),
    "urn-chamber": Use(190, 0, windows=False),
    "carved-chamber": Use(220, 0.5, windows=False),
    "hoard": Use(180, -1, windows=False),
    "lair": Use(330, -0.5, windows=False),
    "adit": Use(200, 2, windows=False),
    "winding-room": Use(300, 2, windows=False),
    "working": Use(330, 1, windows=False),
    "ore-floor": Use(320, 1.5, windows=False),
    "pump-room": Use(260, 1, windows=False),
    "sump": Use(220, 0, windows=False),
    "cave-mouth": Use(260, 2, windows=False),
    "cavern": Use(620, 2, windows=False),
    "grotto": Use(250, 0.5, windows=False),
    "lake": Use(520, 0.5, windows=False),
    "chasm": Use(400, 1, windows=False),
    "roost": Use(240, 0, windows=False),
    "hideout": Use(260, 0.5, windows=False),
    "outfall": Use(240, 2, windows=False),
    "junction": Use(280, 3, windows=False),
    "sluice": Use(250, 2, windows=False),
    # Open ground
    "ford": Use(200, 2),
    "bridge": Use(200, 2),
    "clearing": Use(520, 2),
    "crossroads": Use(300, 3),
    "den": Use(380, -1),
    "ruin": Use(440, 0.5),
    "pool": Use(440, 0.5),
    "spring": Use(320, 0.5),
    "hut": Use(360, 0.5),
    "fold": Use(420, 0.5),
    "camp": Use(380, 0.5),
    "knoll": Use(460, 0.5),
    "stones": Use(400, 0.5),
    "wayside-shrine": Use(300, 1),
    "thicket": Use(340, 0),
    "burial-ground": Use(400, 0),
    "great-tree": Use(460, 1),
    "charcoal-hearth": Use(380, 0.5),
    "reed-bed": Use(400, 1),
    "mire": Use(420, 0.5),
    "peat-cutting": Use(380, 0.5),
    "staithe": Use(400, 1),
    "windmill": Use(420, 0.5),
    "quarry-floor": Use(560, 3),
    "rock-face": Use(340, 0.5),
    "stone-yard": Use(380, 1.5),
    "spoil-heap": Use(420, 0.5),
    "lime-kiln": Use(380, 0.5),
    "pasture": Use(520, 1.5),
    "cornfield": Use(480, 1),
    "farmstead": Use(480, 2),
    # Afloat and by the water
    "deck": Use(800, 3, fabric="unfenced"),
    "quarterdeck": Use(330, 2, fabric="unfenced"),
    "forecastle": Use(330, 1.5, outer_door=True),
    "great-cabin": Use(380, 0.5, outer_door=True),
    "cabin": Use(150, 0.2, outer_door=True),
    "galley": Use(220, 1, windows=False),
    "berth-deck": Use(760, 3, windows=False),
    "sick-bay": Use(200, 0, windows=False),
    "brig": Use(130, -2, windows=False),
    "hold": Use(760, 3, windows=False),
    "cable-tier": Use(200, 0.5, windows=False),
    "sail-room": Use(170, 0, windows=False),
    "bread-room": Use(150, -0.5, windows=False),
    "powder-room": Use(140, -2, windows=False),
    "lazarette": Use(150, -1, windows=False),
    "bilge": Use(190, 1, windows=False),
    "quay": Use(900, 3, fabric="unfenced"),
    "jetty": Use(220, 1, fabric="unfenced"),
    "slipway": Use(260, 1, fabric="unfenced"),
    "warehouse": Use(620, 2, outer_door=True),
    "custom-house": Use(330, 1.5, hearth=True, outer_door=True),
    "boathouse": Use(320, 0.5, outer_door=True),
    "ropewalk": Use(380, 0.8, outer_door=True),
    "net-loft": Use(300, 1),
}


def area_of(uses: list[str]) -> int:
    return sum(USES[use].area for use in uses)


def length_for(uses: list[str], depth: int, least: int = 10) -> int:
    """How long a range of that depth must be to hold these rooms."""
    return max(least, round(area_of(uses) / depth)) if uses else 0
