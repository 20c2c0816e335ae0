"""Greys made of swelling lines, and textures cut into black shapes."""

from collections.abc import Callable
from math import cos, sin
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.covers.outlines import Counts, Outline, paths, ribbon_edges, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.geometry import randoms
from generator.drawing.picture import Ink, Points
from generator.rolling.streams import Stream

# The share of the paper to ink, at each (x, y).
Tone: TypeAlias = Callable[[Points, Points], ArrayLike]

# In millimetres.
_HAIRLINE = 0.09


def ribbons(pen: Pen, spines: Points, counts: Counts, ink: Ink, edge: float = 0) -> None:
    """Runs of (x, y, width), laid end to end. `edge` widens each on both sides, in pitches."""
    widened = spines + np.array([0, 0, 2 * edge * pen.gap])
    pen.paint(ribbon_edges(widened, counts), 2 * counts, ink)


def strokes(pen: Pen, x: ArrayLike, y: ArrayLike, width: ArrayLike, ink: Ink = "black") -> None:
    """One swelling line to each row, coming to a point wherever it grows too fine to print."""
    spines = np.stack(np.broadcast_arrays(x, y, width), axis=-1).astype(float, copy=False)
    inked = spines[..., 2] * pen.scale > _HAIRLINE
    if not inked.any():
        return
    spines[..., 2] *= inked
    kept = inked.copy()
    kept[:, 1:] |= inked[:, :-1]
    kept[:, :-1] |= inked[:, 1:]
    turns = np.flatnonzero(np.diff(kept, axis=1, prepend=False, append=False))
    ribbons(pen, spines[kept], turns[1::2] - turns[::2], ink)


def swell(pen: Pen, x: ArrayLike, y: ArrayLike, tone: ArrayLike, ink: Ink = "black") -> None:
    """Rows of lines that print `tone`, however they spread or crowd."""
    x, y = np.broadcast_arrays(x, y)
    if min(x.shape) > 1:
        (x_across, x_along), (y_across, y_along) = np.gradient(x), np.gradient(y)
        room = abs(x_across * y_along - y_across * x_along) / (np.hypot(x_along, y_along) + 1e-9)
        strokes(pen, x, y, np.minimum(tone, 1.1) * room, ink)


def shade(
    pen: Pen, area: Outline, tone: Tone | float, angle: float = 0, ink: Ink = "black"
) -> None:
    """Straight swelling lines across an area. Its inner paths are holes."""
    turn = np.array([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])
    level, start, end = _spans([path @ turn for path in paths(area)], pen.gap * 0.9).T[..., None]
    if len(level):
        count = 3 + int((end - start).max() / pen.gap / 1.5) if callable(tone) else 2
        spines = xy(start + (end - start) * np.linspace(0, 1, count), level) @ turn.T
        x, y = spines[..., 0], spines[..., 1]
        share = np.minimum(tone(x, y) if callable(tone) else tone, 1.1)
        strokes(pen, x, y, share * pen.gap * 0.9, ink)


def masonry(
    pen: Pen,
    wall: Outline,
    stream: Stream,
    light: tuple[float, float] = (0.0, 1.0),
    stone: tuple[float, float] = (3.2, 1.5),
) -> None:
    """White stones cut into a black wall, lit from `light[0]` at its left to `[1]` at its right."""
    length, course = np.multiply(stone, max(1, 1.25 * pen.gap / stone[1]))
    level, start, end = _spans(paths(wall), course).T[..., None]
    if not len(level):
        return
    columns = int((end - start).max() / length) + 3
    slip, luck = randoms(stream, 2 * len(level) * columns).reshape(2, len(level), columns)
    joints = start + length * (np.arange(columns) - 1 + 0.6 * slip + level / course % 2 / 2 - 0.3)
    mortar = 0.13 * course
    joints = np.clip(joints, start + 2 * mortar, end - 2 * mortar)
    left, right = joints[:, :-1] + mortar, joints[:, 1:] - mortar
    across = ((left + right) / 2 - start) / (end - start + 1e-9)
    lit = light[0] + (light[1] - light[0]) * across + (luck[:, 1:] - 0.55) * 0.6
    half = np.minimum(lit, 0.95) * course * 0.4
    top, bottom = level - course * 0.38, level - course * 0.38 + 2 * half
    top = top + 0 * bottom
    stones = xy(np.stack([left, right, right, left], -1), np.stack([top, top, bottom, bottom], -1))
    pen.white(stones[(right - left > course * 0.3) & (lit > 0.14)])


def _spans(rings: list[Points], gap: float) -> Points:
    """(y, left, right) for each stretch of evenly spaced level lines that lies inside."""
    starts = np.concatenate(rings)
    ends = np.concatenate([part for ring in rings for part in (ring[1:], ring[:1])])
    levels = np.arange(starts[:, 1].min() + gap * 0.6, starts[:, 1].max() - gap * 0.3, gap)
    row, edge = np.nonzero((starts[:, 1] < levels[:, None]) != (ends[:, 1] < levels[:, None]))
    start, step, y = starts[edge], ends[edge] - starts[edge], levels[row]
    x = start[:, 0] + (y - start[:, 1]) / step[:, 1] * step[:, 0]
    return np.column_stack([y[::2], x[np.lexsort((x, row))].reshape(-1, 2)])
