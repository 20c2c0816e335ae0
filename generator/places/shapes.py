"""Boxes and outlines, in plain arithmetic."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, hypot, pi, sin
from typing import Literal, NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, Point]
Side = Literal["north", "east", "south", "west"]
OUTWARD: dict[Side, tuple[int, int]] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}
_CIRCLE_CORNERS = 40


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> int:
        return (self.left + self.right) // 2

    @property
    def y(self) -> int:
        return (self.top + self.bottom) // 2

    @property
    def area(self) -> int:
        return self.width * self.height

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def beside(self, side: Side, depth: int, length: int = 0, along: float = 0.5) -> "Box":
        """A box built against one side. `along` runs from 0 (west or north) to 1."""
        if side in ("north", "south"):
            length = length or self.width
            left = self.left + int((self.width - length) * along)
            top = self.top - depth if side == "north" else self.bottom
            return Box(left, top, left + length, top + depth)
        length = length or self.height
        top = self.top + int((self.height - length) * along)
        left = self.left - depth if side == "west" else self.right
        return Box(left, top, left + depth, top + length)

    def halved(self, share: float = 0.5) -> tuple["Box", "Box"]:
        """Cut across its longer side, with the western or northern part first."""
        if self.width >= self.height:
            cut = self.left + round(self.width * share)
            return self._replace(right=cut), self._replace(left=cut)
        cut = self.top + round(self.height * share)
        return self._replace(bottom=cut), self._replace(top=cut)


class Disc(NamedTuple):
    x: int
    y: int
    radius: int

    def gap_to(self, other: "Disc") -> float:
        return hypot(other.x - self.x, other.y - self.y) - self.radius - other.radius

    def toward(self, turn: float, reach: float) -> Point:
        return self.x + reach * cos(turn), self.y + reach * sin(turn)


class Spot(NamedTuple):
    """A point on a wall, and the way out of the room there."""

    x: float
    y: float
    out_x: float
    out_y: float

    def off(self, outward: float, along: float = 0) -> Point:
        return (
            self.x + self.out_x * outward - self.out_y * along,
            self.y + self.out_y * outward + self.out_x * along,
        )


def paired(flat: Sequence[int]) -> list[tuple[int, int]]:
    return list(zip(flat[::2], flat[1::2], strict=True))


def flattened(points: Iterable[Point]) -> list[int]:
    return [round(length) for point in points for length in point]


def bounds(outline: Sequence[int]) -> Box:
    if len(outline) == 3:
        x, y, radius = outline
        return Box(x, y, x, y).grown(radius)
    xs, ys = outline[::2], outline[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys))


def around(boxes: Iterable[Box]) -> Box:
    return bounds([edge for box in boxes for edge in box])


def corners(outline: Sequence[int]) -> list[Point]:
    """Clockwise, as a plan is read."""
    if len(outline) == 3:
        x, y, radius = outline
        turns = (2 * pi * (step + 0.5) / _CIRCLE_CORNERS for step in range(_CIRCLE_CORNERS))
        return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]
    if len(outline) == 4:
        left, top, right, bottom = bounds(outline)
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    points: list[Point] = [*paired(outline)]
    return points if signed_area(points) >= 0 else points[::-1]


def edges(points: list[Point]) -> Iterator[tuple[Point, Point]]:
    pairs = zip(points, points[1:] + points[:1], strict=True)
    return (pair for pair in pairs if pair[0] != pair[1])


def signed_area(points: list[Point]) -> float:
    return sum(x * v - u * y for (x, y), (u, v) in edges(points)) / 2


def nearest_wall(outline: Sequence[int], x: float, y: float) -> Spot:
    def foot(start: Point, end: Point) -> Spot:
        length = hypot(end[0] - start[0], end[1] - start[1])
        across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        run = min(max((x - start[0]) * across + (y - start[1]) * down, 0), length)
        return Spot(start[0] + across * run, start[1] + down * run, down, -across)

    feet = (foot(start, end) for start, end in edges(corners(outline)))
    return min(feet, key=lambda spot: hypot(spot.x - x, spot.y - y))


def with_bay(box: Box, side: Side, width: int, depth: int, *, rounded: bool = False) -> list[int]:
    """A box's outline with a canted bay or a round apse in the middle of one side."""
    points = corners(box)
    index = list(OUTWARD).index(side)
    (x, y), (u, v) = points[index], points[(index + 1) % 4]
    middle, half = Spot((x + u) / 2, (y + v) / 2, *OUTWARD[side]), width / 2
    if rounded:
        bay = [middle.off(depth * sin(pi * n / 5), -half * cos(pi * n / 5)) for n in range(6)]
    else:
        cant = min(depth, half - 3)
        steps = ((0, -half), (depth, cant - half), (depth, half - cant), (0, half))
        bay = [middle.off(*step) for step in steps]
    return flattened(dict.fromkeys([*points[: index + 1], *bay, *points[index + 1 :]]))


def with_cut_corners(box: Box, cut: int) -> list[int]:
    left, top, right, bottom = box
    upper = [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)]
    return flattened([*upper, *((left + right - x, top + bottom - y) for x, y in upper)])


def do_cross(one: Segment, other: Segment) -> bool:
    """Segments that only touch do not."""

    def parts(line: Segment, ends: Segment) -> bool:
        (x, y), (u, v) = line
        first, second = ((u - x) * (b - y) - (v - y) * (a - x) for a, b in ends)
        return first * second < 0

    return parts(one, other) and parts(other, one)
