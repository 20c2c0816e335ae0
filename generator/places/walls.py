"""Who lies on the other side of each wall of a storey, read from a raster of its rooms."""

import re
from collections.abc import Iterator
from itertools import groupby
from math import ceil, cos, floor, hypot, pi, sin

from generator.places.model import OUTSIDE, Room
from generator.places.shapes import Box, Spot, around, bounds, corners, edges

# The raster reaches this far past the rooms, so that a probe through a wall stays on it.
_MARGIN = 3


def by_cover(rooms: list[Room]) -> list[Room]:
    """In the order in which they lie over one another, lowest first."""
    return sorted(rooms, key=lambda room: room.is_indoors)


class Walls:
    """`runs[room, other]` are the stretches of the room's own outline that have `other` behind."""

    def __init__(self, rooms: list[Room]) -> None:
        self._rooms = by_cover(rooms)
        self._ids = [OUTSIDE, *(room.id for room in self._rooms)]
        self._is_indoors = [False, *(room.is_indoors for room in self._rooms)]
        boxes = [bounds(room.outline) for room in rooms] or [Box(0, 0, 0, 0)]
        self._box = around(boxes).grown(_MARGIN)
        self._rows = [bytearray(self._box.width) for _ in range(self._box.height)]
        for number, room in enumerate(self._rooms, 1):
            for y, start, end in _spans(room.outline):
                row, left = self._rows[y - self._box.top], self._box.left
                row[start - left : end - left] = bytes([number]) * (end - start)
        for number, room in enumerate(self._rooms, 1):
            if not room.is_indoors:
                self._drop_pockets(number)
        self._runs: dict[tuple[str, str], list[list[Spot]]] | None = None

    def _drop_pockets(self, number: int) -> None:
        """Where buildings cut open ground in pieces, only the largest piece is the room."""
        stretch = re.compile(re.escape(bytes([number])) + b"+")
        pieces: list[list[tuple[int, int, int]]] = []
        above: list[tuple[int, int, int]] = []
        for y, row in enumerate(self._rows):
            here: list[tuple[int, int, int]] = []
            for start, end in (match.span() for match in stretch.finditer(row)):
                met = sorted(
                    {piece for left, right, piece in above if left < end and start < right}
                )
                if not met:
                    met = [len(pieces)]
                    pieces.append([])
                for other in met[1:]:
                    pieces[met[0]] += pieces[other]
                    pieces[other] = []
                    above, here = (
                        [
                            (left, right, met[0] if piece == other else piece)
                            for left, right, piece in spans
                        ]
                        for spans in (above, here)
                    )
                pieces[met[0]].append((y, start, end))
                here.append((start, end, met[0]))
            above = here
        pieces.sort(key=lambda piece: sum(end - start for _, start, end in piece))
        for y, start, end in (span for piece in pieces[:-1] for span in piece):
            self._rows[y][start:end] = bytes(end - start)

    def room_at(self, x: float, y: float) -> str:
        return self._ids[self._number_at(x, y)]

    def is_indoors(self, x: float, y: float) -> bool:
        return self._is_indoors[self._number_at(x, y)]

    def _number_at(self, x: float, y: float) -> int:
        left, top, right, bottom = self._box
        if left <= x < right and top <= y < bottom:
            return self._rows[floor(y) - top][floor(x) - left]
        return 0

    @property
    def runs(self) -> dict[tuple[str, str], list[list[Spot]]]:
        if self._runs is None:
            self._runs = {}
            for room in self._rooms:
                for side in _sides(room.outline):
                    for (inner, outer), spots in groupby(side, self._either_side):
                        if self._ids[inner] == room.id and inner != outer:
                            pair = room.id, self._ids[outer]
                            self._runs.setdefault(pair, []).append(list(spots))
        return self._runs

    def _either_side(self, spot: Spot) -> tuple[int, int]:
        x, y, across, down = spot
        x, y, across, down = x - self._box.left, y - self._box.top, across * 0.9, down * 0.9
        rows = self._rows
        return rows[int(y - down)][int(x - across)], rows[int(y + down)][int(x + across)]


def _spans(outline: list[int]) -> Iterator[tuple[int, int, int]]:
    """Each row's stretches of cells whose middles are inside an outline."""
    box = bounds(outline)
    if len(outline) == 4:
        yield from ((y, box.left, box.right) for y in range(box.top, box.bottom))
        return
    crossings: dict[int, list[int]] = {y: [] for y in range(box.top, box.bottom)}
    for (x, y), (u, v) in edges(corners(outline)):
        for row in range(ceil(min(y, v) - 0.5), ceil(max(y, v) - 0.5)):
            crossings[row].append(floor(x + (u - x) * (row + 0.5 - y) / (v - y) + 0.5))
    for row, xs in crossings.items():
        xs.sort()
        yield from ((row, start, end) for start, end in zip(xs[::2], xs[1::2], strict=True))


def _sides(outline: list[int]) -> Iterator[list[Spot]]:
    """Spots about a cell apart along each straight side. A circle is one side."""
    if len(outline) == 3:
        x, y, radius = outline
        count = round(2 * pi * radius)
        bearings = ((cos(2 * pi * n / count), sin(2 * pi * n / count)) for n in range(count))
        yield [Spot(x + u * radius, y + v * radius, u, v) for u, v in bearings]
        return
    for start, end in edges(corners(outline)):
        across, down = end[0] - start[0], end[1] - start[1]
        length = hypot(across, down)
        count, out_x, out_y = max(1, round(length)), down / length, -across / length
        yield [
            Spot(start[0] + across * n / count, start[1] + down * n / count, out_x, out_y)
            for n in range(count + 1)
        ]
