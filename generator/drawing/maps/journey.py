"""The journey map."""

from collections.abc import Sequence

from generator.drawing.lettering import stacked, wrapped
from generator.drawing.maps.plans import JourneyStop
from generator.drawing.picture import Picture


def draw_journey_map(
    start: str,
    stops: Sequence[JourneyStop],
    end: str,
    seed: str,
    city: bool = False,
    width: float = 124,
    height: float = 45,
) -> Picture:
    picture = Picture(width, height)
    names = [start, *(stop.name for stop in stops), end]
    step = width / len(names)
    for index, name in enumerate(names):
        picture.labels += stacked(wrapped(name, step), step * (index + 0.5), height / 2)
    return picture
