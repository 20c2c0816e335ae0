"""Glyphs: small drawings kept as lists of marks, to be moved, repeated and painted.

A path may be written as text, "0,0 4,0 4,3". Semicolons part paths, and "~" rounds one off.
"""

from collections.abc import Callable, Iterator
from math import pi
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.geometry import smooth
from generator.drawing.picture import Picture, Points

HAIR = 0.1
FINE = 0.18
Style = Literal["raised", "solid", "black", "white", "fine", "line", "heavy", "cut"]
_WIDTHS = {"fine": FINE, "cut": 0.22, "line": 0.28, "heavy": 0.55, "solid": 0.24, "raised": 0.24}
_SHADOW = np.array([0.25, 0.28])


class Mark(NamedTuple):
    style: Style
    paths: list[Points]


Glyph: TypeAlias = list[Mark]
Paths: TypeAlias = str | Points | list[Points]


def parse(text: str, *, closed: bool = False) -> Points:
    points = np.array(text.replace("~", "").replace(",", " ").split(), float).reshape(-1, 2)
    if "~" in text:
        points = smooth(points, 2, closed=closed)
    return shut(points) if closed else points


def shut(points: Points) -> Points:
    return np.concatenate([points, points[:1]])


def _marker(style: Style, *, closed: bool) -> Callable[..., Mark]:
    def each(source: Paths) -> Iterator[Points]:
        if isinstance(source, str):
            yield from (parse(text, closed=closed) for text in source.split(";"))
        elif isinstance(source, np.ndarray) and source.ndim == 2:
            yield source
        else:
            yield from source

    def mark(*sources: Paths) -> Mark:
        return Mark(style, [path for source in sources for path in each(source)])

    return mark


# A solid is white within an outline, and a raised solid casts a shadow. A cut is a white line.
raised = _marker("raised", closed=True)
solid = _marker("solid", closed=True)
black = _marker("black", closed=True)
white = _marker("white", closed=True)
fine = _marker("fine", closed=False)
line = _marker("line", closed=False)
heavy = _marker("heavy", closed=False)
cut = _marker("cut", closed=False)


def rectangle(left: float, top: float, right: float, bottom: float) -> Points:
    return np.array(
        [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], float
    )


def block(x: float, y: float, width: float, height: float) -> Points:
    return rectangle(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def bearings(angles: ArrayLike) -> Points:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def around(count: int, radius: float = 1, start: float = 0) -> Points:
    """Evenly spaced points on a circle about the origin."""
    return bearings(start + np.arange(count) * (2 * pi / count)) * radius


def ring(x: float, y: float, across: float, down: float | None = None) -> Points:
    radii = np.array([across, across if down is None else down])
    return shut(around(7 + int(9 * radii.max() ** 0.6)) * radii + (x, y))


def arch(x: float, ground: float, width: float, height: float) -> Points:
    """A round-headed doorway."""
    head = bearings(np.linspace(pi, 2 * pi, 9)) * width / 2 + (x, ground - height + width / 2)
    return shut(np.vstack([(x - width / 2, ground), head, (x + width / 2, ground)]))


def spokes(count: int, inner: float, outer: float, start: float = 0) -> Points:
    return np.stack([around(count, inner, start), around(count, outer, start)], axis=1)


def star(count: int, inner: float, outer: float) -> Points:
    radii = np.resize([outer, inner], 2 * count)[:, None]
    return shut(around(2 * count, 1, -pi / 2) * radii)


def lengths(vectors: Points) -> Points:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.maximum(lengths(vectors), 1e-9)[..., None])


def square_to(vectors: Points) -> Points:
    """Turned a quarter: outward, for the headings of an outline that runs clockwise."""
    return np.asarray(vectors[..., ::-1] * (1, -1))


def headings(path: Points) -> Points:
    return unit(np.gradient(path, axis=0))


def resampled(path: Points, step: float) -> Points:
    """The same path with its points evenly spaced, about `step` apart."""
    run = np.concatenate([[0], np.cumsum(lengths(np.diff(path, axis=0)))])
    stops = np.linspace(0, run[-1], max(2, round(run[-1] / step) + 1))
    return np.column_stack([np.interp(stops, run, path[:, 0]), np.interp(stops, run, path[:, 1])])


def wedges(roots: Points, tips: Points, width: ArrayLike) -> Points:
    """Strokes that taper from root to tip."""
    run = tips - roots
    half = square_to(run) * (np.asarray(width) / (2 * lengths(run) + 1e-9))[:, None]
    return np.stack([roots - half, tips, roots + half], axis=1)


def ruled(cells: Points, angles: ArrayLike, gap: float) -> Points:
    """Parallel strokes across many convex cells at once, each cell at its own angle."""
    if not len(cells):
        return np.empty((0, 2, 2))
    middles = cells.mean(axis=1, keepdims=True)
    along = bearings(np.broadcast_to(angles, len(cells)))[:, None]
    across = square_to(along)
    u, v = ((cells - middles) * along).sum(axis=2), ((cells - middles) * across).sum(axis=2)
    count = int(np.abs(v).max() / gap) + 1
    levels = (np.arange(-count, count) + 0.5) * gap
    rise = np.roll(v, -1, axis=1) - v
    share = (levels[:, None] - v[:, None]) / np.where(rise == 0, 1e-9, rise)[:, None]
    meets = u[:, None] + share * (np.roll(u, -1, axis=1) - u)[:, None]
    hit = (share >= 0) & (share <= 1)
    ends = np.stack([np.where(hit, meets, 1e6).min(2), np.where(hit, meets, -1e6).max(2)], axis=2)
    cell, level = np.nonzero(ends[..., 1] - ends[..., 0] > gap * 0.7)
    starts = middles[cell] + across[cell] * levels[level, None, None]
    return np.asarray(starts + along[cell] * ends[cell, level][..., None])


def shade(corners: str, angle: float = pi / 2, gap: float = 0.55) -> Mark:
    return fine(*(ruled(parse(text)[None], angle, gap) for text in corners.split(";")))


def moved(glyph: Glyph, x: float, y: float, scale: float = 1, turn: float = 0) -> Glyph:
    along = bearings(turn) * scale
    matrix, place = np.array([along, -square_to(along)]), np.array([x, y])
    return [Mark(style, [path @ matrix + place for path in paths]) for style, paths in glyph]


def repeated(
    glyph: Glyph, places: str | Points, scales: ArrayLike = 1.0, turns: ArrayLike = 0.0
) -> Glyph:
    """Many copies in as many marks as one takes. They should not overlap."""
    points = parse(places) if isinstance(places, str) else places
    along = bearings(np.broadcast_to(turns, len(points))) * np.reshape(scales, (-1, 1))
    matrices, offsets = np.stack([along, -square_to(along)], axis=1), points[:, None]
    return [
        Mark(style, [copy for path in paths for copy in path @ matrices + offsets])
        for style, paths in glyph
    ]


def paint(picture: Picture, glyph: Glyph, weight: float = 1) -> None:
    """`weight` thins or thickens every line, down to the finest that prints."""
    for style, paths in glyph:
        if style == "raised":
            picture.fill([path + _SHADOW for path in paths])
        if style in ("raised", "solid", "white", "black"):
            picture.fill(paths, "black" if style == "black" else "white")
        if style in _WIDTHS:
            width = max(HAIR, _WIDTHS[style] * weight)
            picture.stroke(paths, width, "white" if style == "cut" else "black")
