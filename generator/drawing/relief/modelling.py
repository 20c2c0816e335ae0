"""The relief: each body inflated, modelled and lit on a coarse raster.

The raster only says how light each place is, and which part shows there. No pixel is printed.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from generator.drawing.covers.pen import Pen
from generator.drawing.geometry import Noise, ease
from generator.drawing.picture import Points
from generator.drawing.relief.bodies import Body
from generator.drawing.relief.figure_model import Light, Part

Field: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.bool_]

_PIXELS_PER_PITCH = 2.1
# Pixels kept round the picture, and round each body.
_MARGIN = 3
# How far a part's shadow falls, in the pen's units.
_DROPS = (1.0, 2.2, 3.6)
_GRIT_SIDE = 32


@dataclass(frozen=True, slots=True)
class Relief:
    """One part's window on the raster. Its `height` is in millimetres."""

    index: int
    rows: slice
    columns: slice
    height: Field


class Raster:
    """`owner` is the number of the part that shows at each pixel, or 0."""

    def __init__(self, pen: Pen, light: Light, noise: Noise) -> None:
        self.pen, self.light = pen, light
        self.density = _PIXELS_PER_PITCH / pen.pitch
        extent = np.array([pen.picture.width, pen.picture.height])
        self._size = (extent * self.density).astype(int) + 2 * _MARGIN
        shape = tuple(self._size[::-1])
        self.owner = np.zeros(shape, np.int16)
        self.tone = np.zeros(shape, np.float32)
        self._casts, self._takes = np.zeros((2, *shape), np.float32)
        facing = pen.axes / pen.scale
        key = np.append(light.key[:2] @ facing, light.key[2])
        self._key: list[float] = (key / np.linalg.norm(key)).tolist()
        self._rim: list[float] = (light.rim @ facing / np.hypot(*light.rim)).tolist()
        # The noise repeats, so that one tile of it serves the whole raster.
        across = np.arange(_GRIT_SIDE * 4) / 4
        tile = noise(across, across[:, None]) + 0.5 * noise(across * 2, across[:, None] * 2)
        self._grit = np.tile(tile.astype(np.float32), np.array(shape) // len(tile) + 1)

    def pixels(self, points: Points) -> Points:
        return points * self.density + _MARGIN

    def millimetres(self, pixels: Points) -> Points:
        return (pixels - _MARGIN) / self.density

    def cells(self, points: Points) -> NDArray[np.int64]:
        """The nearest pixel to each point, as an index into a flattened raster."""
        pixels = (self.pixels(points) + 0.5).astype(np.int64)
        x = np.minimum(np.maximum(pixels[..., 0], 0), self._size[0] - 1)
        y = np.minimum(np.maximum(pixels[..., 1], 0), self._size[1] - 1)
        return np.asarray(y * self._size[0] + x)

    def add(self, index: int, part: Part, body: Body) -> Relief | None:
        """Lays a part over those before it. There is no relief if it misses the picture."""
        corners = self.pixels(np.concatenate([rings.points for rings in body.groups]))
        left, top = np.maximum(corners.min(axis=0).astype(int) - _MARGIN, 0).tolist()
        right, foot = np.minimum(corners.max(axis=0).astype(int) + _MARGIN, self._size).tolist()
        if min(right - left, foot - top) <= _MARGIN:
            return None
        window = slice(top, foot), slice(left, right)
        mask = _mask(body, corners - [left - 0.5, top - 0.5], (right - left, foot - top))
        x, y = (self.millimetres(np.arange(span.start, span.stop, 1.0)) for span in window[::-1])
        height = tone = np.zeros(mask.shape, np.float32)
        if part.stuff.tone:
            height = _softened(np.sqrt(_inflated(mask))) * (part.shape.puff / self.density)
            height, tint = _modelled(part, height, x, y)
            tone = self._lit(part, height, tint, window)
        weight: Field | float = 1.0
        if body.joint is not None:
            across, down, radius = body.joint
            apart = ease(radius * 0.65, radius * 1.3, np.hypot(x - across, y[:, None] - down))
            weight = np.where(self.owner[window] > 0, apart, 1).astype(np.float32)
            tone = self.tone[window] + (tone - self.tone[window]) * weight
        np.copyto(self.tone[window], tone, where=mask)
        np.copyto(self._casts[window], weight, where=mask)
        np.copyto(self._takes[window], part.stuff.shadow, where=mask)
        np.copyto(self.owner[window], index, where=mask)
        return Relief(index, *window, height)

    def cast_shadows(self) -> None:
        """Each part darkens those behind it, on the side away from the light."""
        shade = np.zeros_like(self.tone)
        for drop in _DROPS:
            reach = drop * self.pen.scale * self.density
            shift = round(-self._key[1] * reach), round(-self._key[0] * reach)
            nearer = np.roll(self.owner, shift, (0, 1)) > self.owner
            shade += nearer * np.roll(self._casts, shift, (0, 1))
        self.tone *= 1 - _softened(np.minimum(shade * 0.42, 1)) * self._takes
        start, end, depth = self.light.gloom
        down = self.millimetres(np.arange(len(shade), dtype=float)) - self.pen.origin[1]
        self.tone *= (1 - depth * ease(start, end, down / self.pen.scale))[:, None]

    def _lit(self, part: Part, height: Field, tint: Field, window: tuple[slice, slice]) -> Field:
        stuff = part.stuff
        if stuff.rough:
            height = height + stuff.rough * self._grit[window]
        across, down = np.zeros((2, *height.shape), np.float32)
        across[:, 1:-1] = (height[:, :-2] - height[:, 2:]) * (self.density / 2)
        down[1:-1] = (height[:-2] - height[2:]) * (self.density / 2)
        length = np.sqrt(across * across + down * down + 1)
        facing = (across * self._key[0] + down * self._key[1] + self._key[2]) / length
        lit = np.maximum(facing, 1e-3) ** stuff.gloss + stuff.ambient
        grazing = (across * self._rim[0] + down * self._rim[1]) / length
        rim = np.minimum(np.maximum(grazing - 0.55, 0) * 2.5, 1) * stuff.rim
        return np.asarray((lit * (stuff.tone * part.shape.tone) + rim) * tint, np.float32)


def sampled(field: Field, pixels: Points) -> Points:
    """The field between its pixels."""
    rows, columns = field.shape
    x = np.minimum(np.maximum(pixels[..., 0], 0), columns - 1.001)
    y = np.minimum(np.maximum(pixels[..., 1], 0), rows - 1.001)
    left, top = x.astype(np.int64), y.astype(np.int64)
    x, y, cell = x - left, y - top, top * columns + left
    upper, lower = field.take(cell), field.take(cell + columns)
    upper = upper + (field.take(cell + 1) - upper) * x
    lower = lower + (field.take(cell + columns + 1) - lower) * x
    return np.asarray(upper + (lower - upper) * y)


def _mask(body: Body, corners: Points, size: tuple[int, int]) -> Mask:
    image = Image.new("L", size)
    draw, numbers, start = ImageDraw.Draw(image), corners.ravel().tolist(), 0
    for rings in body.groups:
        for count in rings.counts.tolist():
            draw.polygon(numbers[start : start + 2 * count], 1)
            start += 2 * count
    return np.frombuffer(image.tobytes(), bool).reshape(size[::-1])


def _inflated(mask: Mask) -> Field:
    """The height, squared, of a membrane blown up inside the mask, found from coarse to fine."""
    rows, columns = mask.shape
    swell = np.zeros(mask.shape, np.float32)
    coarse = mask[:-1:2, :-1:2] & mask[1::2, 1::2]
    if min(rows, columns) > 9 and coarse.any():
        guess = _inflated(coarse).repeat(2, axis=0).repeat(2, axis=1)
        swell[: len(guess), : guess.shape[1]] = 4 * guess
    flat = swell.ravel()
    inside = mask.ravel()[columns:-columns] * np.float32(0.25)
    above, below = flat[: -2 * columns], flat[2 * columns :]
    left, right = flat[columns - 1 : -columns - 1], flat[columns + 1 : len(flat) - columns + 1]
    middle, pressure = flat[columns:-columns], np.float32(2)
    for _ in range(9):
        total = above + below
        total += left
        total += right
        total += pressure
        np.multiply(total, inside, out=middle)
    return swell


def _softened(field: Field) -> Field:
    field[1:-1] = field[:-2] + 2 * field[1:-1] + field[2:]
    field[:, 1:-1] = field[:, :-2] + 2 * field[:, 1:-1] + field[:, 2:]
    field /= 16
    return field


def _modelled(part: Part, height: Field, x: Points, y: Points) -> tuple[Field, Field]:
    """The height with its ridges and hollows, and the share of light that each place returns."""
    shape, tint = part.shape, np.ones(height.shape, np.float32)
    for text, rise, stain in (
        (shape.ridges, 0.85, 0.1),
        (shape.hollows, -0.85, -0.6),
        (shape.dark, 0, -1.0),
        (shape.light, 0, 0.9),
    ):
        if text:
            across, down, radius = _blobs(part, text, x, y)
            if rise:
                height = height + _summed(down * (radius * rise), across)
            tint *= 1 + stain * np.minimum(_summed(down, across) * 1.25, 1)
    return height, tint


def _summed(down: Field, across: Field) -> Field:
    """Their product, row by row: done at once, it wakes threads that cost more than they save."""
    return np.asarray(down[:, None] @ across)[:, 0]


def _blobs(part: Part, text: str, x: Points, y: Points) -> tuple[Field, Field, Field]:
    """Soft blobs strung along curves, as the factors across and down whose product sums them."""
    points, counts = part.curves(text)
    beads = np.concatenate(
        [points[:-1] * (1 - share) + points[1:] * share for share in (0.25, 0.75)]
    )
    spans = np.hypot(*(points[1:] - points[:-1]).T[:2]) / 2
    spans[np.cumsum(counts)[:-1] - 1] = 0
    spans = np.tile(spans, 2)
    radius = np.maximum(beads[:, 2], np.maximum(spans * 0.6, 0.2))
    # A curve shorter than its radius still makes a whole blob.
    least = np.tile(np.repeat(0.5 / counts, counts)[:-1], 2) * (spans > 0)
    strength = np.maximum(spans / radius / np.sqrt(np.pi), least) * beads[:, 2] / radius
    across = ((x - beads[:, :1]) / radius[:, None]).astype(np.float32)
    down = ((y[:, None] - beads[:, 1]) / radius).astype(np.float32)
    # The floor keeps the numbers clear of the tiny ones that processors are slow with.
    across, down = (np.exp(np.maximum(-apart * apart, -20)) for apart in (across, down))
    return across, down * strength.astype(np.float32), radius.astype(np.float32)
