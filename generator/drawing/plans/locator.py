"""A thumbnail of one storey that shows where a room lies in it."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.picture import Picture
from generator.drawing.plans.shell import course, floors_of
from generator.places.model import ALONG_LINES, Place

_MARGIN = 0.5
# Millimetres to a cell: a storey of one small room is not blown up to fill the square.
_LARGEST_SCALE = 0.4


def draw_locator(place: Place, room_id: str, size: float = 20) -> Picture:
    """The room is black, indoor rooms are outlined and open ground is dotted.

    Above or below ground, the building is dotted instead.
    """
    picture = Picture(size, size)
    level = next((room.storey for room in place.rooms if room.id == room_id), None)
    if level is None:
        return picture
    rooms = place.rooms_on(level)
    floors = floors_of(rooms)
    built = floors_of([room for room in place.rooms_on(0) if room.is_indoors]) if level else {}
    building = shapely.union_all(list(built.values()))
    low, high = np.reshape(shapely.total_bounds([*floors.values(), *built.values()]), (2, 2))
    scale = min(_LARGEST_SCALE, (size - 2 * _MARGIN) / max(high - low))
    corner = np.array([(size - (high - low)[0] * scale) / 2, _MARGIN])

    def placed(shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - low) * scale + corner)

    ways = [w for w in place.openings if w.kind in ALONG_LINES and {w.room, w.to} <= set(floors)]
    picture.stroke([placed(course(way)) for way in ways], 0.3)
    picture.fill([placed(floor) for floor in floors.values()], "white")
    grounds = [placed(floors[room.id]) for room in rooms if not room.is_indoors]
    picture.stroke([*grounds, *map(placed, shapely.get_parts(building))], 0.22, dash=(0.02, 0.5))
    picture.stroke([placed(floors[room.id]) for room in rooms if room.is_indoors], 0.25)
    picture.fill(placed(floors[room_id]))
    return picture
