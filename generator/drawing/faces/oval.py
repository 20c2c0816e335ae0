"""A portrait's oval: the ruled ground, the trimming of all that overhangs, and the frame."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from generator.drawing.covers.outlines import arc, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.geometry import ease
from generator.drawing.picture import UNITS_PER_MM, Picture
from generator.drawing.relief.graver import FINEST, Graver

# In millimetres: the frame's width at a height of 24, and the longest step along its inside.
_FRAME, _STEP = 0.75, 0.6
_ARCS = 48


def rule_ground(pen: Pen, facing: int, is_dark: bool) -> None:
    """Level lines, which close to black before a pale face and fade away before a dark one."""
    picture, pitch = pen.picture, pen.pitch * 1.1
    x, y = np.meshgrid(np.linspace(0, picture.width, 12), np.arange(0, picture.height, pitch))
    toward = (x / picture.width - 0.5) * facing + (y / picture.height - 0.42) * 0.55
    before = ease(-0.16, 0.2, toward)
    width = (1 - before) * pitch * 0.42 if is_dark else FINEST + before * (pitch - FINEST)
    width[pitch - width < FINEST] = pitch * 1.2
    graver = Graver()
    graver.rows(xy(x, y), width, width >= 0, "black")
    graver.print_on(picture)


def frame_in_oval(picture: Picture) -> None:
    """Nothing is left outside the frame, so the portrait can be laid on another picture."""
    band = _FRAME * (picture.height / 24) ** 0.6
    x, y = picture.width / 2, picture.height / 2
    _trim(picture, band / 2)
    for inset, width, is_black in ((0.5, 1, False), (0.22, 0.42, True), (0.95, 0.17, True)):
        ring = arc(x, y, x - inset * band, y - inset * band, 0, 1, 73)
        picture.stroke(ring, max(width * band, FINEST), "black" if is_black else "white")


def _trim(picture: Picture, inset: float) -> None:
    """What lies outside the oval is drawn in to its edge, where the frame will cover it."""
    layers = picture.layers
    middle = np.array([picture.width, picture.height]) * UNITS_PER_MM / 2
    radii = middle - inset * UNITS_PER_MM
    counts = np.concatenate([layer.path_lengths for layer in layers])
    paths_in = [len(layer.path_lengths) for layer in layers]
    # As complex numbers, with the oval as the unit circle.
    points = (np.concatenate([layer.points for layer in layers]) - middle) / radii
    points = points.view(complex).ravel()
    ends = np.cumsum(counts)
    is_filled = np.repeat([not layer.width for layer in layers], paths_in)
    following = np.arange(len(points)) + 1
    following[ends - 1] = np.where(is_filled, ends - counts, ends - 1)

    # A side that leaves the oval is cut into short steps, so that it keeps its course inside.
    sides, is_out = points[following] - points, abs(points) > 1
    steps = 1 + (abs(sides) * radii[1] / UNITS_PER_MM / _STEP * (is_out | is_out[following]))
    steps = steps.astype(np.int64)
    side = np.repeat(np.arange(len(points)), steps)
    step = np.arange(len(side)) - (np.cumsum(steps) - steps)[side]
    points = points[side] + sides[side] * step / steps[side]
    path = np.repeat(np.arange(len(counts)), counts)[side]

    is_in = abs(points) <= 1
    sector = np.floor(np.angle(points) * _ARCS / (2 * np.pi))
    crosses = (is_in != np.roll(is_in, 1)) | (path != np.roll(path, 1))
    kept = np.where(is_in, step == 0, sector != np.roll(sector, 1))
    kept |= crosses | np.roll(crosses, -1)
    kept &= (np.bincount(path, is_in) > 0)[path]
    points = (points / np.maximum(abs(points), 1))[kept]
    corners = np.rint(xy(points.real, points.imag) * radii + middle).astype(np.int64)
    counts = np.bincount(path[kept], minlength=len(counts))
    starts = np.concatenate([[0], np.cumsum(counts)])
    picture.layers = [
        replace(
            layer,
            points=corners[starts[first] : starts[last]],
            path_lengths=[count for count in counts[first:last].tolist() if count],
        )
        for layer, (first, last) in zip(layers, pairwise([0, *np.cumsum(paths_in)]), strict=True)
        if starts[last] > starts[first]
    ]
