"""The site as Universal VTT files, one for each storey, which most virtual tables import."""

import json
from base64 import b64encode
from collections.abc import Iterable
from math import atan2
from typing import Any

from generator.publishing.exports.battle_maps import BattleMap, Door, Point

_FORMAT = 0.3


def vtt_files(storeys: Iterable[BattleMap]) -> dict[str, bytes]:
    return {f"{each.stem}.dd2vtt": json.dumps(_document(each)).encode() for each in storeys}


def _document(storey: BattleMap) -> dict[str, Any]:
    return {
        "format": _FORMAT,
        "resolution": {
            "map_origin": _point((0, 0)),
            "map_size": _point((storey.columns, storey.rows)),
            "pixels_per_grid": storey.pixels,
        },
        "line_of_sight": [list(map(_point, wall)) for wall in storey.walls],
        "objects_line_of_sight": [],
        "portals": list(map(_portal, storey.doors)),
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": b64encode(storey.png).decode(),
    }


def _portal(door: Door) -> dict[str, Any]:
    (x, y), (u, v) = door.ends
    return {
        "position": _point((round((x + u) / 2, 4), round((y + v) / 2, 4))),
        "bounds": list(map(_point, door.ends)),
        "rotation": round(atan2(v - y, u - x), 4),
        "closed": True,
        "freestanding": False,
    }


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}
