"""What each size of adventure holds."""

from typing import NamedTuple

from generator.adventures.model import Request, Size


class Measure(NamedTuple):
    spaces: int
    fewest_waypoints: int
    most_waypoints: int
    hours: int
    side_troubles: int


SIZES: dict[Size, Measure] = {
    "one-page": Measure(3, 2, 2, 2, 0),
    "short": Measure(5, 2, 2, 2, 0),
    "standard": Measure(7, 2, 3, 3, 1),
    "long": Measure(11, 3, 4, 5, 2),
}


def measure(request: Request) -> Measure:
    size = SIZES[request.size]
    if request.spaces is None:
        return size
    return size._replace(spaces=request.spaces, hours=max(2, round(request.spaces * 0.45)))
