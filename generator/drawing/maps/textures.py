"""The engraver's textures: stipple, patched hatching, hachures, water and scattered things."""

from collections.abc import Sequence
from math import pi

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.geometry import Noise, randoms
from generator.drawing.lettering import Box
from generator.drawing.maps.marks import (
    FINE,
    Glyph,
    bearings,
    headings,
    lengths,
    paint,
    repeated,
    resampled,
    ruled,
    square_to,
    wedges,
)
from generator.drawing.maps.survey import Clearances, Mask
from generator.drawing.picture import Picture, Points
from generator.rolling.streams import Stream


class Chance:
    """Plenty of random numbers at little cost: one short table, read in shifting strides."""

    _SIZE = 1021

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._table = randoms(stream, self._SIZE)

    def __call__(self, *shape: int) -> Points:
        steps = np.arange(int(np.prod(shape))).reshape(shape)
        first = self._stream.below(self._SIZE) + steps * self._stream.between(1, self._SIZE - 1)
        return np.asarray(
            (self._table[first % self._SIZE] + self._table[steps // self._SIZE % self._SIZE]) % 1
        )


def lattice(box: Box, pitch: float, jitter: float, chance: Chance, turn: float = 0) -> Points:
    """Shaken rows and columns that cover a box, as an array of rows."""
    left, top, right, bottom = box
    along = bearings(turn)
    size = np.array([right - left, bottom - top])
    across, down = np.abs([along, along[::-1]]) @ size / (2 * pitch) + 1
    grid = np.moveaxis(np.mgrid[-across : across + 0.5, -down : down + 0.5], 0, -1)
    grid += (chance(*grid.shape) - 0.5) * jitter
    middle = np.array([left, top]) + size / 2
    return np.asarray(grid @ np.array([along, -square_to(along)]) * pitch + middle)


def quads(grid: Points) -> Points:
    corners = [grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]]
    return np.stack(corners, axis=2).reshape(-1, 4, 2)


def stipple(picture: Picture, points: Points, size: float = 0.24) -> None:
    picture.stroke(list(np.stack([points, points + np.array([0.04, 0])], axis=1)), size)


def runs(path: Points, keep: Mask) -> list[Points]:
    """The stretches of a path where `keep` holds."""
    edges = np.flatnonzero(np.diff(keep, prepend=False, append=False)).reshape(-1, 2)
    return [path[start:end] for start, end in edges if end - start > 1]


class Ground:
    """The clear ground of a sheet, and the ways to fill it."""

    def __init__(self, picture: Picture, clear: Clearances, stream: Stream) -> None:
        self.picture, self.clear, self.stream = picture, clear, stream
        self.chance = Chance(stream.at("chance"))
        self._noise = Noise(stream.at("noise"))
        self._things: list[tuple[Glyph, Points, Points, Points]] = []
        # The middle and radius of everything planted so far.
        self._discs = np.empty((0, 3))

    def patches(self, points: Points, size: float, layer: int = 0) -> Points:
        """Noise within ±1 in patches about `size` across. Layers are unrelated."""
        return self._noise(points[..., 0] / size + layer * 7.3, points[..., 1] / size + layer * 3.1)

    def spots(self, pitch: float, jitter: float = 0.9, turn: float = 0.5) -> Points:
        points = lattice(self.clear.field, pitch, jitter, self.chance, turn).reshape(-1, 2)
        return np.asarray(points[self.clear.room(points) > 0.7])

    def bare(self, points: Points, radius: ArrayLike = 0.0) -> Mask:
        """Whether points keep clear of everything planted."""
        x, y, radii = self._discs.T
        squares = (points[:, :1] - x) ** 2 + (points[:, 1:] - y) ** 2
        return np.asarray((squares > (radii + np.reshape(radius, (-1, 1))) ** 2).all(axis=1))

    def plant(
        self,
        glyphs: Sequence[Glyph],
        points: Points,
        scale: float = 1,
        *,
        berth: float = 0.4,
        spin: float = 0,
        most: int = 150,
    ) -> None:
        """Sets one of the glyphs at each point that has room for it. `finish` paints them."""
        picks = (self.chance(len(points)) * len(glyphs)).astype(int)
        discs = [self._discs]
        for index, glyph in enumerate(glyphs):
            corners = np.concatenate([path for mark in glyph for path in mark.paths])
            middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
            own = points[picks == index]
            scales = scale * (0.82 + 0.36 * self.chance(len(own)))
            radii = float(lengths(corners - middle).max()) * scales
            fits = (self.clear(own) > radii * 0.85 + berth) & (self.clear.margin(own) > radii + 0.2)
            kept = np.flatnonzero(fits & self.bare(own, radii * 0.7))
            # Too many are thinned by whole patches, so that what is left still stands in groups.
            kept = kept[
                np.argsort(self.patches(own[kept], 18, 5), kind="stable")[: most // len(glyphs)]
            ]
            turns = (self.chance(len(kept)) - 0.5) * 2 * spin
            self._things.append(
                (glyph, own[kept] - middle * scales[kept, None], scales[kept], turns)
            )
            discs.append(np.column_stack([own[kept], radii[kept] * 0.8]))
        self._discs = np.concatenate(discs)

    def finish(self) -> None:
        """Paints what was planted, each thing over those that stand behind it."""
        if not len(self._discs):
            return
        feet = np.concatenate([places[:, 1] for _, places, _, _ in self._things])
        middles, radii = self._discs[:, :2], self._discs[:, 2]
        touching = lengths(middles[:, None] - middles) < (radii[:, None] + radii) * 1.1
        depths = np.full(len(feet), -1)
        for index in np.argsort(feet, kind="stable"):
            depths[index] = depths[touching[index]].max() + 1
        groups = np.split(depths, np.cumsum([len(thing[1]) for thing in self._things])[:-1])
        for depth in range(depths.max() + 1):
            for (glyph, places, scales, turns), group in zip(self._things, groups, strict=True):
                if (now := group == depth).any():
                    paint(self.picture, repeated(glyph, places[now], scales[now], turns[now]))

    def dust(self, reach: float, density: float, pitch: float = 1.25) -> None:
        """Stipple that thins away from whatever is taken, with faint drifts beyond."""
        points = self.spots(pitch, 1.2)
        tone = np.clip(1 - self.clear(points) / reach, 0, 1) * (1 + self.patches(points, 9, 1))
        tone += 0.2 * np.clip(self.patches(points, 14, 2), 0.1, 1)
        stipple(self.picture, points[self.chance(len(points)) < tone * density])

    def crosshatch(self, walls: Clearances, depth: float, pitch: float = 2.1) -> None:
        """Patches of strokes at odds with one another, hugging the walls."""
        cells = quads(lattice(self.clear.field, pitch, 0.55, self.chance, 0.4))
        middles = cells.mean(axis=1)
        reach = depth * (1 + 0.5 * self.patches(middles, 7, 3))
        # A patch lies mostly under a floor when its diagonal corners both do.
        cells = cells[(walls(middles) < reach) & (walls(cells).max(axis=1) > 0.6)]
        turns = np.arange(len(cells)) * 1.15 + self.chance(len(cells)) * pi / 3
        strokes = ruled(cells, turns, 0.72)
        self.picture.stroke(list(strokes[self.clear.margin(strokes).min(axis=1) > 0.2]), FINE)

    def hachure(self, brow: Points, length: float, cover: float = 0.7, gap: float = 0.95) -> None:
        """A slope falling away outside a clockwise line. `cover` is about the share drawn."""
        roots = resampled(brow, gap)
        if len(roots) < 8:
            return
        strength = np.clip((self.patches(roots, 17, 4) + cover * 1.6 - 0.8) * 2.5, 0, 1)
        drops = length * strength * (0.65 + 0.35 * self.chance(len(roots)))
        drops[::2] *= 0.72
        tips = roots + square_to(headings(roots)) * drops[:, None]
        keep = (drops > 0.6) & (np.minimum(self.clear.room(roots), self.clear.room(tips)) > 0.7)
        keep &= self.bare((roots + tips) / 2, 0.6)
        self.picture.fill(list(wedges(roots, tips, 0.24 + 0.12 * strength)[keep]))
