"""A storey as a Scene for Foundry VTT."""

from itertools import pairwise
from typing import Any

from generator.importing.foundry_writer import CORE_VERSION, document_id
from generator.publishing.exports.battle_maps import BattleMap, Point

# Where the user is told to put the pictures, within Foundry's data folder.
PICTURES = "fallen"
_SQUARE_GRID, _DOOR, _LOCKED = 1, 1, 2


def scene(storey: BattleMap, key: str, name: str, picture: str) -> dict[str, Any]:
    """With no padding, the walls are measured from the picture's own corner."""

    def wall(*ends: Point, **door: int) -> dict[str, Any]:
        return {"c": [round(length * storey.pixels) for end in ends for length in end], **door}

    walls = [wall(*ends) for line in storey.walls for ends in pairwise(line)]
    walls += (wall(*door.ends, door=_DOOR, ds=_LOCKED * door.is_locked) for door in storey.doors)
    return {
        "_id": document_id(f"{key}/scene/{storey.stem}"),
        "name": name,
        "navigation": False,
        "width": storey.columns * storey.pixels,
        "height": storey.rows * storey.pixels,
        "padding": 0,
        "background": {"src": f"{PICTURES}/{picture}"},
        "grid": {
            "type": _SQUARE_GRID,
            "size": storey.pixels,
            "distance": storey.feet,
            "units": "ft",
        },
        "tokenVision": True,
        "environment": {"globalLight": {"enabled": True}},
        "walls": [each for each in walls if each["c"][:2] != each["c"][2:]],
        "_stats": {"coreVersion": CORE_VERSION},
    }
