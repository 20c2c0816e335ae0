"""Lays the storeys side by side on a sheet, as large as they will go."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from generator.drawing.lettering import Box

Size = tuple[float, float]

CAPTION_HEIGHT = 4.0
_GAP = 1.5


class Panel(NamedTuple):
    """A storey's size in cells, and the width of its caption in millimetres (0 for none)."""

    width: float
    height: float
    caption: float

    def size(self, scale: float) -> Size:
        below = CAPTION_HEIGHT if self.caption else 0
        return max(self.width * scale, self.caption), self.height * scale + below


class Packing(NamedTuple):
    """`lines` are rows of panels, or columns if `axis` is 1."""

    scale: float
    axis: int
    lines: list[list[int]]


def best_packing(panels: Sequence[Panel], field: Box, largest: float) -> Packing:
    room = field[2] - field[0], field[3] - field[1]
    best = Packing(0.01, 0, [list(range(len(panels)))])
    for axis, lines in product((0, 1), _groupings(len(panels))):
        low, high = best.scale, largest
        if _fits(panels, Packing(low * 1.02, axis, lines), room):
            for _ in range(10):
                scale = (low + high) / 2
                fits = _fits(panels, Packing(scale, axis, lines), room)
                low, high = (scale, high) if fits else (low, scale)
            best = Packing(low, axis, lines) if low > best.scale else best
    return best


def _groupings(count: int) -> Iterator[list[list[int]]]:
    for breaks in product((True, False), repeat=count - 1):
        lines = [[0]]
        for index, is_break in enumerate(breaks, 1):
            if is_break:
                lines.append([])
            lines[-1].append(index)
        yield lines


def _fits(panels: Sequence[Panel], packing: Packing, room: Size) -> bool:
    scale, axis, lines = packing
    depth = -_GAP
    for line in lines:
        sizes = [panels[index].size(scale) for index in line]
        if sum(size[axis] + _GAP for size in sizes) - _GAP > room[axis]:
            return False
        depth += max(size[1 - axis] for size in sizes) + _GAP
    return depth <= room[1 - axis]


def middles(panels: Sequence[Panel], packing: Packing, field: Box) -> list[Size]:
    """The middle of each panel with its caption. Spare room is shared out evenly."""
    scale, axis, lines = packing
    sizes = [panel.size(scale) for panel in panels]
    depths = [max(sizes[index][1 - axis] for index in line) for line in lines]
    found: list[Size] = []
    for line, across in zip(lines, _spread(depths, field[1 - axis], field[3 - axis]), strict=True):
        for along in _spread([sizes[index][axis] for index in line], field[axis], field[2 + axis]):
            found.append((across, along) if axis else (along, across))
    return found


def _spread(sizes: list[float], start: float, end: float) -> Iterator[float]:
    spare = (end - start - sum(sizes) - _GAP * (len(sizes) - 1)) / (len(sizes) + 1)
    for size in sizes:
        yield start + spare + size / 2
        start += spare + size + _GAP
