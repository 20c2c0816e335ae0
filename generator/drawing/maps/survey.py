"""A raster of what stands where on a sheet, for finding clear ground quickly."""

from math import ceil

import numpy as np
import shapely
from numpy.typing import NDArray

from generator.drawing.lettering import Box
from generator.drawing.picture import Points

Mask = NDArray[np.bool_]

PER_MM = 2
FREE, TAKEN = -1, -2
# Clearances are measured this far and no farther.
HORIZON = 11


class Survey:
    """`owners[x, y]` is FREE, TAKEN or the index of a room."""

    def __init__(self, width: float, height: float, field: Box) -> None:
        self.field = field
        self.owners = np.full((ceil(width * PER_MM) + 1, ceil(height * PER_MM) + 1), FREE, np.int16)

    def window(self, box: Box) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(edge * PER_MM)) for edge in box)
        return slice(left, right + 1), slice(top, bottom + 1)

    def take_box(self, box: Box) -> None:
        self.owners[self.window(box)] = TAKEN

    def take_floor(self, floor: shapely.Polygon, owner: int) -> None:
        across, down = self.window(floor.bounds)
        patch = self.owners[across, down]
        x, y = np.indices(patch.shape)
        inside = shapely.contains_xy(floor, (x + across.start) / PER_MM, (y + down.start) / PER_MM)
        patch[inside] = owner

    def take_path(self, path: Points, radius: float, owner: int = TAKEN) -> None:
        reach = ceil(radius * PER_MM)
        brush = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1).T
        brush = brush[np.hypot(*brush.T) <= radius * PER_MM + 0.3]
        self.owners[_cells(path[:, None] + brush / PER_MM, self.owners.shape)] = owner

    def is_taken(self, points: Points) -> Mask:
        return np.asarray(self.owners[_cells(points, self.owners.shape)] == TAKEN)

    def clearances(self) -> "Clearances":
        return Clearances(self.owners != FREE, self.field)


class Clearances:
    """How far each point lies from anything taken, to about half a millimetre."""

    def __init__(self, taken: Mask, field: Box) -> None:
        self.field = field
        squares = np.where(taken, 0, (HORIZON * PER_MM) ** 2).astype(np.int16)
        for _ in range(2):
            source = np.ascontiguousarray(squares.T)
            squares = source.copy()
            for step in range(1, HORIZON * PER_MM):
                np.minimum(squares[step:], source[:-step] + step**2, out=squares[step:])
                np.minimum(squares[:-step], source[step:] + step**2, out=squares[:-step])
        self._squares = squares

    def __call__(self, points: Points) -> Points:
        return np.asarray(np.sqrt(self._squares[_cells(points, self._squares.shape)] / PER_MM**2))

    def margin(self, points: Points) -> Points:
        """How far inside the field each point lies."""
        left, top, right, bottom = self.field
        x, y = points[..., 0], points[..., 1]
        return np.asarray(
            np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
        )

    def room(self, points: Points) -> Points:
        return np.asarray(np.minimum(self(points), self.margin(points)))


def _cells(points: Points, shape: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    cells = np.rint(points * PER_MM).astype(np.intp)
    return cells[..., 0].clip(0, shape[0] - 1), cells[..., 1].clip(0, shape[1] - 1)


def box_sums(mask: Mask, across: int, down: int) -> NDArray[np.int32]:
    """The count within every box of that many cells, by its top left cell."""
    totals = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.int32)
    totals[1:, 1:] = mask.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    strips = totals[across:] - totals[:-across]
    return np.asarray(strips[:, down:] - strips[:, :-down])
