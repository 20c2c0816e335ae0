"""Sets furniture where it fits: against walls or standing free, clear of doors and stairs."""

from math import pi
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import lengths, repeated, square_to
from generator.drawing.picture import Points
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.pen import Pen, polygons, within

# Wall pieces stop once this share of the floor is covered, so that small rooms stay readable.
_FULLEST = 0.36
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


class Standing(NamedTuple):
    name: str
    x: float
    y: float
    turn: float


def box_of(points: Points, spare: float = 0) -> Points:
    return np.concatenate([points.min(axis=0) - spare, points.max(axis=0) + spare])


class Floor:
    """One room's floor. `solid` are the boxes of what stands on it, and `kept` those left bare."""

    def __init__(self, pen: Pen, area: BaseGeometry, solid: Points, kept: Points) -> None:
        self.pen, self.area = pen, area
        low, high = np.reshape(area.bounds, (2, 2))
        self.solid, self.kept = (
            boxes[((boxes[:, :2] < high) & (boxes[:, 2:] > low)).all(axis=1)]
            for boxes in (solid, kept)
        )
        self.standing: list[Standing] = []
        self.size = high - low
        self.middle = np.array(area.centroid.coords[0])
        self._is_box = area.area > 0.995 * self.size.prod()
        self._covered = 0.0
        step = max(0.8, float(np.sqrt(self.size.prod() / 350)))
        steps = [
            np.arange(-(side // step // 2), side // step // 2 + 1) * step for side in self.size
        ]
        grid = np.stack(np.meshgrid(*steps), axis=-1).reshape(-1, 2) + (low + high) / 2
        grid = np.vstack([grid[within(area, grid)], area.point_on_surface().coords])
        self._grid = grid[np.argsort(lengths(grid - self.middle), kind="stable")]
        self._walls: Points | None = None

    def take(self, box: Points) -> None:
        self.solid = np.vstack([self.solid, box])

    def keep(self, middle: Points, half: Points | float) -> None:
        self.kept = np.vstack([self.kept, np.concatenate([middle - half, middle + half])])

    def is_clear(self, middles: Points, halves: Points) -> NDArray[np.bool_]:
        boxes = np.vstack([self.solid, self.kept])
        return clear_of(middles, halves, boxes)

    def clearest(self, radius: float, *, aside: bool = False) -> Points:
        """The spot for a label: with room about it, and then near the middle or far from it."""
        points = self._grid
        room = np.minimum(
            shapely.distance(shapely.points(points), self.area.boundary),
            np.minimum(gaps_to(points, self.solid), gaps_to(points, self.kept) + radius * 0.6),
        )
        pull = 0.004 if aside else -0.02
        scores = np.minimum(room, radius * 1.25) + pull * lengths(points - self.middle)
        return np.asarray(points[scores.argmax()])

    def stand_free(self, name: str, spare: float = 0.7) -> bool:
        piece = PIECES[name]
        is_upright = (self.size[1] > self.size[0]) == (piece.width > piece.depth)
        return any(
            self._stand(name, self._grid, np.full(len(self._grid), turn), spare)
            for turn in ((pi / 2, 0) if is_upright else (0, pi / 2))
        )

    def stand_in_center(self, name: str) -> None:
        """A little above the middle, to leave the label a place, and clear of any stairs."""
        half = np.array([PIECES[name].width, PIECES[name].depth]) / 2
        spots = self._grid - (0, min(2.5, max(0, self.size[1] / 2 - half[1] - 2)))
        at = spots[np.argmax(gaps_to(spots, self.solid) > half.max())]
        self.standing.append(Standing(name, at[0], at[1], 0))
        self.take(np.concatenate([at - half, at + half]))

    def stand_by_wall(self, name: str, open_floor: BaseGeometry) -> bool:
        """`open_floor` is where there is no wall: the edge of a room may be only an arcade."""
        piece = PIECES[name]
        if self._walls is None:
            self._walls = self._wall_spots(open_floor)
        spots = self._walls[self._walls[:, 4] >= piece.width / 2 + 0.1]
        if not len(spots) or self._covered > _FULLEST * self.area.area:
            return False
        inward = spots[:, 2:4]
        middles = spots[:, :2] + inward * (piece.depth / 2 + 0.2)
        last = self.standing[-1] if self.standing else None
        if piece.is_centered:
            costs = spots[:, 5] + spots[:, 6] * 3
        elif last and last.name == name and name != "chair":
            costs = lengths(middles - (last.x, last.y))
        else:
            costs = spots[:, 4] + spots[:, 6] * 4
        order = np.argsort(costs, kind="stable")
        turns = np.arctan2(-inward[:, 0], inward[:, 1])
        return self._stand(name, middles[order], turns[order], 0.08)

    def stand_in_rows(self, name: str) -> None:
        """Rows that face the room's first piece, with a way down the middle."""
        piece = PIECES[name]
        lead = (
            self.standing[0] if self.standing else Standing(name, self.middle[0], self.middle[1], 0)
        )
        ahead = np.array([-np.sin(lead.turn), np.cos(lead.turn)])
        for step in np.arange(6, 30, piece.depth + 1.4):
            for side in (-1, 1):
                at = (
                    (lead.x, lead.y)
                    + ahead * step
                    + square_to(ahead) * side * (piece.width / 2 + 1)
                )
                self._stand(name, at[None], np.array([lead.turn + pi]), 0.05)

    def _stand(self, name: str, middles: Points, turns: Points, spare: float) -> bool:
        """Takes the first of these places that is free."""
        piece = PIECES[name]
        across, down = np.abs(np.cos(turns)), np.abs(np.sin(turns))
        half = np.array([piece.width, piece.depth]) / 2
        halves = (
            np.column_stack([across, down]) * half[0] + np.column_stack([down, across]) * half[1]
        )
        free = np.flatnonzero(self.is_clear(middles, halves + spare))
        if self._is_box:
            fits = (
                np.abs(middles[free] - self.middle) + halves[free] + spare <= self.size / 2
            ).all(1)
        else:
            along = np.column_stack([np.cos(turns[free]), np.sin(turns[free])])[:, None]
            reach = _CORNERS * (half + spare)
            ends = middles[free, None] + along * reach[:, :1] - square_to(along) * reach[:, 1:]
            fits = within(self.area, ends).all(axis=1)
        for index in free[fits][:1]:
            x, y = middles[index]
            self.standing.append(Standing(name, x, y, turns[index]))
            self.take(
                np.concatenate([middles[index] - halves[index], middles[index] + halves[index]])
            )
            self._covered += piece.width * piece.depth
            return True
        return False

    def _wall_spots(self, open_floor: BaseGeometry) -> Points:
        """Rows of x, y, the way inward, the run to a corner, the run to the middle, and a lot."""
        rows = [np.empty((0, 7))]
        for part in polygons(self.area.simplify(0.45))[:1]:
            ring = np.array(shapely.orient_polygons(part).exterior.coords)
            for start, end, lot in zip(ring, ring[1:], self.pen.chance(len(ring)), strict=False):
                half = float(np.hypot(*(end - start))) / 2
                step = max(0.4, half / 30)
                offsets = np.arange(-(half // step), half // step + 1) * step
                along = (end - start) / (2 * half or 1)
                spots = np.empty((len(offsets), 7))
                spots[:, :2] = (start + end) / 2 + offsets[:, None] * along
                spots[:, 2:4], spots[:, 6] = (-along[1], along[0]), lot
                spots[:, 4], spots[:, 5] = half - np.abs(offsets), np.abs(offsets)
                rows.append(spots)
        spots = np.concatenate(rows)
        return np.asarray(spots[~within(open_floor, spots[:, :2] - spots[:, 2:4] * 0.7)])


def clear_of(middles: Points, halves: Points, boxes: Points) -> NDArray[np.bool_]:
    """Whether each box, given by its middle and half its size, overlaps none of the others."""
    low, high = (middles - halves)[:, None], (middles + halves)[:, None]
    overlaps = np.asarray(np.all((low < boxes[:, 2:]) & (high > boxes[:, :2]), axis=2))
    return np.asarray(~overlaps.any(axis=1))


def gaps_to(points: Points, boxes: Points) -> Points:
    """How far each point is from the nearest box."""
    beyond = np.maximum(boxes[:, :2] - points[:, None], points[:, None] - boxes[:, 2:])
    return np.asarray(lengths(np.maximum(beyond, 0)).min(axis=1, initial=99))


def draw_pieces(pen: Pen, standing: list[Standing]) -> None:
    for name in dict.fromkeys(each.name for each in standing):
        rows = np.array([each[1:] for each in standing if each.name == name])
        pen.paint(repeated(PIECES[name].glyph, rows[:, :2], 1, rows[:, 2]))
