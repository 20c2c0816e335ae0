"""The same place turned round, or with parts of it left out."""

from collections.abc import Collection

from msgspec.structs import replace

from generator.places.model import OUTSIDE, Place
from generator.places.shapes import bounds, paired


def turned(place: Place, quarters: int, *, mirrored: bool = False) -> Place:
    """Mirrored from north to south if asked, and then turned clockwise."""

    def moved(flat: list[int]) -> list[int]:
        points = [(x, -y if mirrored else y) for x, y in paired(flat)]
        for _ in range(quarters % 4):
            points = [(-y, x) for x, y in points]
        return [length for point in points for length in point]

    def outline(flat: list[int]) -> list[int]:
        if len(flat) == 3:
            return [*moved(flat[:2]), flat[2]]
        return list(bounds(moved(flat))) if len(flat) == 4 else moved(flat)

    rooms = [
        replace(
            room,
            outline=outline(room.outline),
            windows=moved(room.windows),
            hearth=moved(room.hearth),
        )
        for room in place.rooms
    ]
    return replace(
        place,
        rooms=rooms,
        openings=[replace(way, at=moved(way.at)) for way in place.openings],
        features=[replace(feature, at=moved(feature.at)) for feature in place.features],
    )


def without_secrets(place: Place, found: Collection[str] = ()) -> Place:
    """What the players may see. A secret door shows once both its rooms are `found`."""
    rooms = [room for room in place.rooms if not room.secret or room.id in found] or place.rooms
    ids, levels = {OUTSIDE, *(room.id for room in rooms)}, {room.storey for room in rooms}
    return replace(
        place,
        storeys=[storey for storey in place.storeys if storey.level in levels],
        rooms=rooms,
        openings=[
            way
            for way in place.openings
            if {way.room, way.to} <= (set(found) if way.secret else ids)
        ],
        features=[feature for feature in place.features if feature.storey in levels],
    )
