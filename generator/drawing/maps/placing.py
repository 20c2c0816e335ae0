"""Where each Space stands and how large it is, from its cell alone.

Spaces drift from the grid to share the sheet evenly. Each keeps clear of every route that its
neighbours could have, so the result holds, and betrays nothing, whichever routes they do have.
"""

from collections.abc import Sequence
from itertools import combinations, count

import numpy as np
from numpy.typing import NDArray

from generator.drawing.lettering import Box
from generator.drawing.maps.marks import lengths, unit
from generator.drawing.picture import Points

Cell = tuple[int, int]
Pairs = NDArray[np.intp]

_ROUNDS = 48
_LONGEST_STEP = 1.6
_LARGEST_RADIUS = 16.5
# Room between two Spaces for a route's badge, and between a Space and a passing route.
_LEAST_GAP = 7.0
_LEAST_BERTH = 3.0
_FAR = 1e6


def tidy_cells(cells: Sequence[Cell]) -> list[Cell]:
    """The cells counted from 0 with no empty row or column. Doubles move aside."""
    taken: list[Cell] = []
    for column, row in cells:
        taken.append(next(cell for x in count(column) if (cell := (x, row)) not in taken))
    columns, rows = (sorted({cell[axis] for cell in taken}) for axis in (0, 1))
    return [(columns.index(column), rows.index(row)) for column, row in taken]


def neighbours(cells: Sequence[Cell]) -> Pairs:
    pairs = [
        (i, j)
        for (i, a), (j, b) in combinations(enumerate(cells), 2)
        if abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2
    ]
    return np.array(pairs, np.intp).reshape(-1, 2)


def settle(
    cells: Sequence[Cell], sizes: Points, jitter: Points, field: Box, cartouche: Box | None
) -> tuple[Points, Points]:
    """Centres and radii. `jitter` is within ±1; a cartouche takes a top corner of the field."""
    low, high = np.array(field[:2]), np.array(field[2:])
    samples = low + (np.mgrid[:16, :20].reshape(2, -1).T + 0.5) / (16, 20) * (high - low)
    corner = np.array(cartouche or (-_FAR,) * 4).reshape(2, 2)
    samples = samples[lengths(samples - samples.clip(*corner)) > 0]
    pitch = float(np.sqrt((high - low).prod() * len(samples) / 320 / len(cells)))
    gap, margin = max(_LEAST_GAP, min(0.28 * pitch, 14)), np.clip(0.16 * pitch, 4.6, 8.5)
    radii = min(0.28 * pitch, _LARGEST_RADIUS) * sizes

    grid, start = np.array(cells, float), np.maximum(low, (0, corner[1, 1]))
    step = (high - start) / (grid.max(axis=0) + 1)
    centres = start + (grid + 0.5 + jitter * 0.16) * step
    # Odd rows and columns lean opposite ways, which breaks up the ranks.
    lean = (grid[:, ::-1] % 2 - 0.5) * np.sign(jitter[0]) * 0.3
    homes = centres + (jitter * 0.3 + lean) * np.minimum(step, pitch)
    pairs = neighbours(cells)
    for turn in range(_ROUNDS + 1):
        apart = centres[:, None] - centres
        distances = lengths(apart) + np.eye(len(cells)) * _FAR
        # The cartouche's lower corners keep routes off as Spaces do.
        posts = np.vstack([centres, corner[1], (corner[0, 0], corner[1, 1])])
        aside, berths = _from_routes(posts, pairs)
        outside = centres - centres.clip(*corner)
        edge = np.minimum(np.minimum(centres - low, high - centres).min(axis=1), lengths(outside))
        spans = radii[:, None] + radii
        fit = np.minimum.reduce(
            [
                ((distances - _LEAST_GAP) / spans).min(axis=1),
                (berths[:-2].min(axis=1, initial=_FAR) - _LEAST_BERTH) / radii,
                (edge - max(margin * 0.8, 4.4)) / radii,
            ]
        ).clip(0.1, 1)
        if turn == _ROUNDS:
            break
        press = np.maximum(np.append(radii, (1, 1))[:, None] + _LEAST_BERTH + 2 - berths, 0)
        shove = aside * press[..., None] * 0.35
        move = shove[:-2].sum(axis=1)
        np.subtract.at(move, pairs, shove.sum(axis=0)[:, None] * 0.6)
        move += (unit(apart) * np.maximum(spans + gap - distances, 0)[..., None]).sum(axis=1) * 0.3
        move += unit(outside) * np.maximum(radii + margin - lengths(outside), 0)[:, None] * 0.8
        inset = np.minimum(radii[:, None] + margin, (high - low) / 2)
        move += (centres.clip(low + inset, high - inset) - centres) * 0.8
        drift = (_middles(samples, centres) - centres) * 0.32 + (homes - centres) * 0.11
        move += drift * np.clip(1.7 - 2 * turn / _ROUNDS, 0, 1)
        centres = centres + unit(move) * np.minimum(lengths(move), _LONGEST_STEP)[:, None]
        if turn > _ROUNDS * 0.6:
            # All give a little, so that no one Space is crushed.
            radii = radii * (0.86 + 0.06 * fit + 0.08 * fit.mean())
    return centres, np.maximum(radii * fit, 1)


def _from_routes(posts: Points, pairs: Pairs) -> tuple[Points, Points]:
    """The direction and distance to each post from each route that does not end at it."""
    starts, runs = posts[pairs[:, 0]], posts[pairs[:, 1]] - posts[pairs[:, 0]]
    offsets = posts[:, None] - starts
    shares = ((offsets * runs).sum(axis=2) / ((runs**2).sum(axis=1) + 1e-9)).clip(0, 1)
    aside = offsets - shares[..., None] * runs
    distances = lengths(aside)
    distances[pairs.T, np.arange(len(pairs))] = _FAR
    return unit(aside), distances


def _middles(samples: Points, centres: Points) -> Points:
    """The middle of the ground that lies nearest to each centre."""
    owned = lengths(samples - centres[:, None]).argmin(axis=0) == np.arange(len(centres))[:, None]
    return np.asarray((owned @ samples + centres) / (owned.sum(axis=1, keepdims=True) + 1))
