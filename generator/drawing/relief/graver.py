"""The graver: it gathers fills and swelling lines in order, and writes them as layers.

Lines are thinned and outlined all together at the end, which is far quicker than one by one.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from generator.drawing.covers.outlines import Counts, ribbon_edges
from generator.drawing.picture import UNITS_PER_MM, Ink, Layer, Picture, Points
from generator.drawing.relief.curves import Curves

# In millimetres: a little over a quarter of a point, for ink and for the paper between.
FINEST = 0.1
# How far thinning may move a line's edge, in millimetres.
_TOLERANCE = 0.05
_THINNINGS = 5
# A white line this near the finest is cut as the finest, to keep a small picture's shadows open.
_ROUNDED_UP = 0.65


@dataclass(frozen=True, slots=True)
class _Ribbons:
    spines: Curves
    ink: Ink


class Graver:
    def __init__(self) -> None:
        self._queue: list[Layer | _Ribbons] = []

    def fill(self, outlines: Curves, ink: Ink) -> None:
        self.stroke(outlines, 0, ink)

    def stroke(self, outlines: Curves, width: float, ink: Ink) -> None:
        if len(outlines.counts):
            units, counts = _units(outlines.points[:, :2]), outlines.counts.tolist()
            self._queue.append(Layer(units, counts, ink, width and max(width, FINEST)))

    def lines(self, spines: Curves, ink: Ink) -> None:
        """Drawn lines. One that would be too fine to print is thickened."""
        width = spines.points[:, 2]
        width[(width > 1e-4) & (width < FINEST)] = FINEST
        self._queue.append(_Ribbons(spines, ink))

    def rows(self, places: Points, width: Points, seen: NDArray[np.bool_], ink: Ink) -> None:
        """A line along each row, wherever it is `seen`. It ends where it grows too fine."""
        inked = seen & (width >= FINEST * (_ROUNDED_UP if ink == "white" else 1))
        kept = inked.copy()
        kept[:, 1:] |= inked[:, :-1]
        kept[:, :-1] |= inked[:, 1:]
        kept &= seen
        spines = _runs(np.dstack([places, np.maximum(width, FINEST) * inked]), kept)
        if len(spines.counts):
            self._queue.append(_Ribbons(spines, ink))

    def print_on(self, picture: Picture) -> None:
        batches = [entry.spines for entry in self._queue if isinstance(entry, _Ribbons)]
        if batches:
            points, counts = _thinned(*map(np.concatenate, zip(*batches, strict=True)))
            edges, lengths = _without_repeats(_units(ribbon_edges(points, counts)), 2 * counts)
        run = corner = 0
        for entry in self._queue:
            if isinstance(entry, Layer):
                picture.layers.append(entry)
                continue
            own = lengths[run : run + len(entry.spines.counts)]
            picture.layers.append(Layer(edges[corner : corner + sum(own)], own, entry.ink))
            run, corner = run + len(own), corner + sum(own)


def _runs(grid: Points, kept: NDArray[np.bool_]) -> Curves:
    """The stretches of two or more kept points in each row."""
    padded = np.zeros((kept.shape[0], kept.shape[1] + 2), bool)
    padded[:, 1:-1] = kept
    padded[:, 1:-1] &= padded[:, :-2] | padded[:, 2:]
    flat = padded.ravel()
    turns = np.flatnonzero(flat[1:] != flat[:-1])
    return Curves(grid[padded[:, 1:-1]], turns[1::2] - turns[::2])


def _thinned(points: Points, counts: Counts) -> Curves:
    """Drops each other point that lies in line with its neighbors, over and over."""
    ends = np.cumsum(counts)
    fixed = np.zeros(len(points), bool)
    fixed[ends - 1] = fixed[ends - counts] = True
    place, width = points[:, 0] + 1j * points[:, 1], points[:, 2]
    index = np.arange(len(points))
    for _ in range(_THINNINGS):
        before, middle, after = index[:-2:2], index[1:-1:2], index[2::2]
        start, first = place[before], width[before]
        chord = place[after] - start + 1e-9
        offset = (place[middle] - start) / chord
        swelling = width[middle] - first - (width[after] - first) * offset.real
        error = abs(offset.imag * chord) + abs(swelling) * 0.6
        kept = np.ones(len(index), bool)
        kept[1:-1:2] = (error > _TOLERANCE) | fixed[middle]
        index = index[kept]
    return Curves(points[index], np.diff(np.searchsorted(index, ends), prepend=0))


def _without_repeats(
    corners: NDArray[np.int64], counts: Counts
) -> tuple[NDArray[np.int64], list[int]]:
    """A line that comes to a point has the same corner there twice."""
    ends = np.cumsum(counts)
    kept = (corners != np.roll(corners, 1, axis=0)).any(axis=1)
    kept[ends - 1] &= (corners[ends - 1] != corners[ends - counts]).any(axis=1)
    kept[ends - counts] = True
    return corners[kept], np.add.reduceat(kept, ends - counts).tolist()


def _units(points: Points) -> NDArray[np.int64]:
    return np.rint(points * UNITS_PER_MM).astype(np.int64)
