"""Upper rooms that stand far apart, such as a belfry and a dormitory, are drawn as two panels."""

from msgspec.structs import replace

from generator.places.model import ALONG_LINES, Place, Room, Storey
from generator.places.shapes import bounds

# A detached part is given a level of its own, this far above its true one.
_APART = 10
_MOST_PANELS = 6


def in_parts(place: Place) -> Place:
    fixed = {feature.storey for feature in place.features}
    fixed |= {place.room(way.room).storey for way in place.openings if way.kind in ALONG_LINES}
    for storey in place.storeys:
        if storey.level <= 0 or storey.level in fixed or len(place.storeys) >= _MOST_PANELS:
            continue
        if far := _detached(place.rooms_on(storey.level)):
            level = storey.level + _APART
            rooms = [replace(room, storey=level) if room in far else room for room in place.rooms]
            storeys = [*place.storeys, Storey(level, storey.name)]
            place = replace(place, rooms=rooms, storeys=storeys)
    return place


def _detached(rooms: list[Room]) -> list[Room]:
    """Those that do not touch the first, or any room that does."""
    near, far = rooms[:1], rooms[1:]
    for room in near:
        reach = bounds(room.outline).grown(4)
        near += (other for other in far if reach.overlaps(bounds(other.outline)))
        far = [other for other in far if other not in near]
    return far
