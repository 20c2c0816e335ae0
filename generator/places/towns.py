"""Lays out the streets of a hamlet, a village, a market town or a city's ward."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, pi, sin

from generator.content.town_words import TownLayout, TownSize
from generator.places.shapes import Point, flattened
from generator.places.town_model import TownPlan
from generator.rolling.streams import Stream

# A harbor or a wall would be remarked on, so a settlement has one only if it asks.
_USUAL: dict[TownSize, tuple[TownLayout, ...]] = {
    "hamlet": ("street", "crossroads", "green", "river"),
    "village": ("street", "crossroads", "green", "river"),
    "town": ("street", "crossroads", "green", "river", "walled"),
    "ward": ("street", "crossroads", "river", "walled"),
}
# These lie beyond the edge of the plan.
_WEST, _EAST, _NORTH, _SOUTH = -124, 124, -82, 82


class _Surveyor:
    """Draws wandering lines, all mirrored alike. An `is_dense` place has back streets."""

    def __init__(self, stream: Stream, size: TownSize) -> None:
        self.stream, self.size = stream, size
        self.is_dense = size in ("town", "ward")
        self._across, self._down = stream.pick((1, -1)), stream.pick((1, -1))
        self._lean, self._bow = stream.uniform(-0.16, 0.16), stream.uniform(-9, 9)
        self._slant = stream.uniform(-0.3, 0.3)

    def flat(self, *points: Point) -> list[int]:
        """The whole plan is bent as one, so that lines which met still meet."""
        bent = (
            (x + y * self._slant, y + x * self._lean + self._bow * sin(x / 38)) for x, y in points
        )
        return flattened((x * self._across, y * self._down) for x, y in bent)

    def line(self, *points: Point) -> list[int]:
        steps = [points[0]]
        for (x, y), (u, v) in pairwise(points):
            count = int(max(abs(u - x), abs(v - y)) / 34) + 1
            for step in range(1, count + 1):
                sway = self.stream.uniform(-2, 2) * (step < count)
                steps.append((x + (u - x) * step / count + sway, y + (v - y) * step / count - sway))
        return self.flat(*steps)

    def oval(self, x: float, y: float, across: float, down: float, count: int) -> list[Point]:
        start = self.stream.uniform(0, pi)
        turns = (start + 2 * pi * step / count for step in range(count))
        return [(x + across * cos(turn), y + down * sin(turn)) for turn in turns]

    def square(self, x: float, y: float, across: float, down: float) -> list[int]:
        """A market place, which is smaller in a small settlement."""
        across, down = (across, down) if self.is_dense else (across * 0.75, down * 0.8)
        return self.flat(
            (x - across, y - down),
            (x + across, y - down * 0.6),
            (x + across, y + down * 0.6),
            (x - across, y + down),
        )

    def about(self, middle: int, spread: int) -> int:
        return middle + self.stream.between(-spread, spread)

    def back_streets(self, *ys: int) -> list[list[int]]:
        """Right across a ward. In a town they turn back to the main street, which lies on y = 0."""
        if self.size == "ward":
            return [self.line((_WEST, y), (_EAST, y)) for y in ys]
        lanes = []
        for y in ys if self.is_dense else ys[: self.size == "village"]:
            west, east = -self.about(62, 12), self.about(62, 12)
            lanes.append(self.line((west - 8, 0), (west, y), (east, y), (east + 8, 0)))
        return lanes

    def alleys(self, *xs: int) -> list[list[int]]:
        """From north to south, across a ward."""
        ends = ((self.about(x, 5), self.about(x, 5)) for x in xs if self.size == "ward")
        return [self.line((x, _NORTH), (u, _SOUTH)) for x, u in ends]


def _street(survey: _Surveyor) -> TownPlan:
    """One long street that swells into a market place."""
    north, south = survey.about(-25, 14), survey.about(25, 14)
    lanes = [
        survey.line((north, 0), (north - 8, _NORTH)),
        survey.line((south, 0), (south + 12, _SOUTH)),
    ]
    lanes += survey.back_streets(30, -30) + survey.alleys(-72, 74)
    return TownPlan(
        "street",
        survey.size,
        [survey.line((_WEST, 0), (_EAST, 0))],
        lanes,
        survey.square(0, 0, 26, 10),
    )


def _crossroads(survey: _Surveyor) -> TownPlan:
    x = survey.about(0, 16)
    streets = [survey.line((_WEST, 0), (_EAST, 0)), survey.line((x, _NORTH), (x, _SOUTH))]
    lanes = survey.back_streets(-31, 31) + survey.alleys(x - 46, x + 46)
    if survey.size != "ward":
        lanes.append(survey.line((x, 0), (x + 45, 34), (x + 60, _SOUTH)))
    return TownPlan("crossroads", survey.size, streets, lanes, survey.square(x, 0, 15, 14))


def _green(survey: _Surveyor) -> TownPlan:
    """Houses face a green, and roads leave from its corners."""
    rim = survey.oval(0, 0, survey.about(38, 5), survey.about(19, 2), survey.stream.pick((4, 5, 6)))
    streets = [survey.flat(*pair) for pair in pairwise([*rim, rim[0]])]
    for x, y in rim:
        far = min(_EAST / (abs(x) or 1), _SOUTH / (abs(y) or 1))
        streets.append(survey.line((x, y), (x * far, y * far)))
    ring = survey.oval(0, 0, 74, 46, 9)
    lanes = [survey.flat(*ring, ring[0])] * survey.is_dense
    return TownPlan("green", survey.size, streets, lanes, green=survey.flat(*rim))


def _river(survey: _Surveyor) -> TownPlan:
    """A bridge, with a street along each bank."""
    x = survey.about(24, 12)
    river = survey.flat(*((x + survey.about(0, 5), y) for y in range(-90, 91, 30)))
    streets = [survey.line((_WEST, 0), (_EAST, 0)), survey.line((x - 26, _NORTH), (x - 26, _SOUTH))]
    lanes = [survey.line((x + 24, 0), (x + 27, _SOUTH))]
    if survey.is_dense:
        lanes += [
            survey.line((x + 24, 0), (x + 24, _NORTH)),
            survey.line((x - 66, _NORTH), (x - 66, _SOUTH)),
        ]
        lanes += [survey.line((_WEST, y), (x - 26, y)) for y in (-31, 32)]
    return TownPlan(
        "river", survey.size, streets, lanes, survey.square(x - 30, 0, 16, 12), river=river
    )


def _harbor(survey: _Surveyor) -> TownPlan:
    """Streets run down to a quay round a bay."""
    depth, x = survey.about(10, 4), survey.about(0, 14)
    shore = [(-145, 44), (-70, 34), (x - 32, depth), (x + 32, depth), (70, 32), (145, 40)]
    streets = [
        survey.flat(*((u, v - 3) for u, v in shore)),
        survey.line((x, depth - 3), (x, _NORTH)),
    ]
    lanes = [survey.line((side * 70, 29), (side * 56, -20), (x, -24)) for side in (-1, 1)]
    if survey.is_dense:
        lanes += [survey.line((side * 56, -20), (side * _EAST, -34)) for side in (-1, 1)]
    sea, mole = (
        survey.flat(*shore, (145, 100), (-145, 100)),
        survey.flat((-66, 29), (-42, 44), (-8, 42)),
    )
    market = survey.square(x, depth - 12, 15, 10)
    return TownPlan("harbor", survey.size, streets, lanes, market, sea=sea, mole=mole)


def _walled(survey: _Surveyor) -> TownPlan:
    """Two streets cross between four gates. A ward lies against one stretch of the city's wall."""
    x = survey.about(0, 12)
    streets = [survey.line((_WEST, 0), (_EAST, 0)), survey.line((x, _NORTH), (x, _SOUTH))]
    if survey.size == "ward":
        wall = survey.flat((-145, -90), (48, -90), (66, -36), (72, 14), (56, 90), (-145, 90))
        lanes = [survey.line((_WEST, y), (46, y), (50, 0)) for y in (-31, 31)] + survey.alleys(-52)
    else:
        wall = survey.flat(*survey.oval(0, 0, 84, 47, survey.about(9, 1)))
        ring = survey.oval(0, 0, 54, 27, 8)
        lanes = [survey.flat(*ring, ring[0])]
    return TownPlan("walled", survey.size, streets, lanes, survey.square(x, 0, 14, 10), wall=wall)


_LAYOUTS: dict[TownLayout, Callable[[_Surveyor], TownPlan]] = {
    "street": _street,
    "crossroads": _crossroads,
    "green": _green,
    "river": _river,
    "harbor": _harbor,
    "walled": _walled,
}


def make_town(stream: Stream, size: TownSize, layouts: Sequence[TownLayout] = ()) -> TownPlan:
    """In one of the `layouts`, or in any that suits its size."""
    return _LAYOUTS[stream.pick(layouts or _USUAL[size])](_Surveyor(stream, size))
