"""Smooth curves through points, written in a shorthand.

Curves are joined by `;`. Each is one of:

    x y [size], ...     `size` is a radius, or a line's width; `!` after a point makes a corner
    x y, ... @size      swells to that size in the middle, and comes to a point at both ends
    oval x y radius [radius down] [@size]
    CURVE >7> CURVE     seven curves, spread evenly from the first to the last
    CURVE ~7~ CURVE     the same, unevenly
"""

import re
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple, TypeAlias

import numpy as np

from generator.drawing.covers.outlines import Counts
from generator.drawing.picture import Points

# x, y, size, and 0 at a corner or else 1.
_Knots: TypeAlias = list[tuple[float, float, float, float]]

_SPREAD = re.compile(r"([>~])(\d+)[>~]")


class Curves(NamedTuple):
    """Runs of (x, y, size), laid end to end."""

    points: Points
    counts: Counts

    def each(self) -> list[Points]:
        ends = np.cumsum(self.counts).tolist()
        return [self.points[start:end] for start, end in pairwise([0, *ends])]


@lru_cache(maxsize=4096)
def read_curves(text: str, scale: int, closed: bool, mirrored: bool) -> Curves:
    """At a larger `scale` the curves get more points. Closed curves all wind the same way.

    A mirrored curve is repeated across x = 0, or joined to its reflection if it is closed and
    begins and ends there.
    """
    curves = [curve for chunk in text.split(";") for curve in _spread(chunk, closed)]
    if mirrored:
        curves = [side for curve in curves for side in _both_sides(curve, closed)]
    if closed:
        curves = [curve if _clockwise(curve) else curve[::-1] for curve in curves]
    return _through(curves, scale, closed)


def read_points(text: str) -> Points:
    return np.array([point.split() for point in text.split(",")], float)


def _spread(text: str, closed: bool) -> list[_Knots]:
    first, *rest = _SPREAD.split(text)
    curves = [_knots(first, closed)]
    for sign, number, last in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        start, end, count = curves[-1], _knots(last, closed), int(number) - 1
        for index in range(1, count):
            curve: _Knots = []
            for place, (one, other) in enumerate(zip(start, end, strict=True)):
                slip = sin(index * 2.4 + one[0] + place * 0.9) * 0.42 * (sign == "~")
                share = (index + slip) / count
                x, y, size = (a + (b - a) * share for a, b in zip(one[:3], other, strict=False))
                if curve and sign == "~":
                    # Each curve also runs long or short, as teeth and locks of hair do.
                    reach = 1 + 0.3 * sin(index * 5.1 + end[0][0])
                    x, y = (a + (b - a) * reach for a, b in zip(curve[-1], (x, y), strict=False))
                curve.append((x, y, size, one[3]))
            curves.append(curve)
        curves.append(end)
    return curves


def _knots(text: str, closed: bool) -> _Knots:
    text, _, peak = text.strip().partition("@")
    if text.startswith("oval"):
        x, y, *radii = map(float, text.split()[1:])
        turns = [step * pi / 4 for step in range(8 if closed else 9)]
        size = float(peak or 0)
        return [(x + radii[0] * cos(turn), y + radii[-1] * sin(turn), size, 1) for turn in turns]
    knots: _Knots = []
    for point in text.split(","):
        x, y, *sizes = map(float, point.replace("!", "").split())
        knots.append((x, y, sizes[0] if sizes else 0, "!" not in point))
    if not peak:
        return knots
    if len(knots) == 2:
        knots.insert(1, ((knots[0][0] + knots[1][0]) / 2, (knots[0][1] + knots[1][1]) / 2, 0, 1))
    last = len(knots) - 1
    return [
        (x, y, float(peak) * abs(sin(pi * index / last)) ** 0.6, soft)
        for index, (x, y, _, soft) in enumerate(knots)
    ]


def _both_sides(curve: _Knots, closed: bool) -> list[_Knots]:
    reflection = [(-x, y, size, soft) for x, y, size, soft in curve]
    if closed and curve[0][0] == curve[-1][0] == 0:
        return [curve + reflection[-2:0:-1]]
    return [curve] if all(knot[0] == 0 for knot in curve) else [curve, reflection]


def _clockwise(curve: _Knots) -> bool:
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise([*curve, curve[0]])) > 0


def _through(curves: list[_Knots], scale: int, closed: bool) -> Curves:
    """Catmull-Rom splines, each span in as many steps as its length needs."""
    rows: list[tuple[float, ...]] = []
    starts = []
    for curve in curves:
        starts.append(len(rows))
        ring = [curve[-1], *curve, *curve[:2]] if closed else [curve[0], *curve, curve[-1]]
        rows += [a + b + c for a, b, c in zip(ring, ring[1:], ring[2:], strict=False)]
    before, knot, after = np.array(rows).reshape(-1, 3, 4).transpose(1, 0, 2)
    back, on = np.hypot(*(knot - before).T[:2]), np.hypot(*(after - knot).T[:2])
    tangent = ((after - before) * (knot[:, 3] / (back + on + 1e-9))[:, None])[:, :3]
    steps = np.clip(np.sqrt(on * scale) * 0.75 + 0.9, 2, 12).astype(np.int64)
    steps[np.array([*starts[1:], len(rows)]) - 1] = 1
    span = np.repeat(np.arange(len(rows)), steps)
    share = ((np.arange(len(span)) - (np.cumsum(steps) - steps)[span]) / steps[span])[:, None]
    leaving, arriving = tangent[span], tangent[np.minimum(span + 1, len(rows) - 1)]
    points = knot[span, :3] + (after - knot)[span, :3] * (share * share * (3 - 2 * share))
    points += on[span, None] * share * (1 - share) * (leaving * (1 - share) - arriving * share)
    points[:, 2] = np.maximum(points[:, 2], 0)
    return Curves(points, np.add.reduceat(steps, starts))
