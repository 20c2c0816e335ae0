"""Sets out places that stand apart, such as caves or clearings, as discs that never touch."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import accumulate, product
from math import cos, hypot, pi, sin, sqrt

from generator.places.builder import Misfit
from generator.places.model import Room
from generator.places.shapes import Disc, bounds, flattened
from generator.places.uses import USES
from generator.rolling.streams import Stream

# About how far apart the middles of neighbors lie.
PITCH = 25
_SLOT_RADIUS = 9
_BEARINGS = 12
_STARTS = range(-45, 46, 15)

# Lower where a place is more wanted.
Cost = Callable[[float, float], float]


@dataclass(frozen=True)
class Layout:
    """Each disc goes beside an earlier one: in one of the `slots`, or else within `gaps` of it."""

    cost: Cost
    gaps: tuple[int, int] = (4, 10)
    slots: Sequence[tuple[int, int]] = ()
    is_square: bool = False
    is_barred: Callable[[Disc], bool] = lambda _: False


def disc_of(room: Room) -> Disc:
    box = bounds(room.outline)
    return Disc(box.x, box.y, (max(box.width, box.height) + 1) // 2)


def radius_for(stream: Stream, use: str) -> int:
    return max(7, round(sqrt(USES[use].area / pi) * stream.uniform(0.92, 1.12)))


def scatter(stream: Stream, layout: Layout, radii: list[int], first: list[Disc]) -> list[Disc]:
    """The `first` discs, and one more for each radius."""
    discs: list[Disc] = []
    least_gap = 3 if layout.slots else layout.gaps[0] - 1
    offers: list[tuple[float, float, float, float, float]] = []

    def add(disc: Disc) -> None:
        discs.append(disc)
        for x, y, across, down in _beside(stream, layout, disc):
            cost = layout.cost(x + across * 9, y + down * 9) + stream.uniform(0, 7)
            heappush(offers, (cost, x, y, across, down))

    for disc in first:
        add(disc)
    for radius in radii:
        radius = min(radius, _SLOT_RADIUS) if layout.slots else radius
        while offers:
            _, x, y, across, down = heappop(offers)
            disc = Disc(round(x + across * radius), round(y + down * radius), radius)
            if all(disc.gap_to(other) >= least_gap for other in discs) and not layout.is_barred(
                disc
            ):
                add(disc)
                break
        else:
            raise Misfit
    return discs


def start_of(stream: Stream, layout: Layout, radius: int) -> Disc:
    """The best place for a first disc."""
    spots = layout.slots or [(x, y) for x in _STARTS for y in _STARTS]
    discs = [Disc(x, y, min(radius, _SLOT_RADIUS) if layout.slots else radius) for x, y in spots]
    free = [disc for disc in discs if not layout.is_barred(disc)]
    return min(free, key=lambda disc: layout.cost(disc.x, disc.y) + stream.random())


def _beside(
    stream: Stream, layout: Layout, disc: Disc
) -> Iterator[tuple[float, float, float, float]]:
    """Where a neighbor's edge could lie, and the way on to its middle. A slot is the middle."""
    for x, y in layout.slots:
        if hypot(x - disc.x, y - disc.y) < PITCH * 1.25 and (
            x == disc.x or y == disc.y or not layout.is_square
        ):
            yield x, y, 0, 0
    for step in range(0 if layout.slots else _BEARINGS):
        turn = (step + stream.random()) * 2 * pi / _BEARINGS
        yield *disc.toward(turn, disc.radius + stream.uniform(*layout.gaps)), cos(turn), sin(turn)


def oblong(stretch: float) -> Cost:
    """A block that is `stretch` times as long from west to east as it is across."""
    return lambda x, y: float(((x / stretch) ** 4 + y**4) ** 0.25)


def ring(count: int, stretch: float = 1) -> Cost:
    """Round a hollow, with room for that many on the way round."""
    radius = ring_radius(count) / sqrt(stretch)
    return lambda x, y: 2.5 * abs(hypot(x / stretch, y) - radius)


def ring_radius(count: int) -> float:
    return min(max(count * PITCH / (2.3 * pi), 19), 44)


def winding(stream: Stream) -> Cost:
    """Along a line that swings from side to side."""
    phase = stream.uniform(0, 2 * pi)
    return lambda x, y: 1.6 * abs(y - 20 * sin(x / 21 + phase)) + abs(x) ** 2 / 90


def forked(stream: Stream) -> Cost:
    """A trunk from the west that parts in two."""
    spread = stream.uniform(0.5, 0.75)
    return lambda x, y: 2 * abs(abs(y) - min(30, max(0, x + 25) * spread)) + abs(x) ** 2 / 90


def grid_slots(stream: Stream) -> list[tuple[int, int]]:
    """The crossings of rows and columns that are unevenly spaced."""

    def lines(count: int, most: int) -> list[int]:
        steps = list(accumulate(stream.between(22, most) for _ in range(2 * count + 1)))
        return [step - steps[count] for step in steps]

    return list(product(lines(4, 29), lines(3, 26)))


def radial_slots(stream: Stream) -> list[tuple[int, int]]:
    """A middle, and rings about it."""
    start, count = stream.pick((0, pi / 6)), stream.pick((5, 6, 6))
    turns = [
        (step * 26, start + index * 2 * pi / (count * step))
        for step in (1, 2, 3)
        for index in range(count * step)
    ]
    return [(0, 0), *((round(far * cos(turn)), round(far * sin(turn))) for far, turn in turns)]


def blob(stream: Stream, disc: Disc) -> list[int]:
    """An uneven outline within the disc. Its sides are long enough to take a door."""
    count, start = max(6, round(disc.radius * 0.8)), stream.uniform(0, pi)
    turns = (start + (step + stream.uniform(-0.2, 0.2)) * 2 * pi / count for step in range(count))
    return flattened(disc.toward(turn, disc.radius * stream.uniform(0.9, 1.1)) for turn in turns)
