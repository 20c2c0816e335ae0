"""Swelling lines that follow a part's grain and bend over its relief."""

import numpy as np

from generator.drawing.covers.outlines import xy
from generator.drawing.geometry import Noise
from generator.drawing.picture import Points
from generator.drawing.relief.curves import read_curves
from generator.drawing.relief.figure_model import Part
from generator.drawing.relief.graver import FINEST, Graver
from generator.drawing.relief.modelling import Raster, Relief, sampled

# In pitches: the steps along a line, and how near two lines may come before one gives way.
_STEP, _CROWDED = 0.6, 0.66
# In millimetres: lines any nearer than this would clog on the press.
_CLOSEST = 0.38
_DOWNWARD = "0 0, 0 1"


def hatch(graver: Graver, raster: Raster, noise: Noise, part: Part, relief: Relief) -> None:
    stuff = part.stuff
    pitch = max(raster.pen.pitch * stuff.pitch, _CLOSEST)
    places = part.bone.place(_ruled(part, pitch))
    corner = [relief.columns.start, relief.rows.start]
    if stuff.bend:
        aside = (places[-1] - places[0]) * (stuff.bend / pitch / (len(places) - 1))
        places = places + aside * sampled(relief.height, raster.pixels(places) - corner)[..., None]
    seen = raster.owner.take(raster.cells(places)) == relief.index
    room = _room(places)
    crowded = room < _CROWDED * pitch
    room *= 1 + crowded
    room = np.minimum(np.maximum(room, _CROWDED * pitch), 2 * pitch)
    row, step = np.nonzero(seen)
    tone = sampled(raster.tone, raster.pixels(places[seen]))
    share = (1 - tone) * 1.08 if stuff.pale else tone
    if stuff.broken:
        share *= 1 + stuff.broken * noise(step / 5.5, row * 1.7)
    spacing = room[seen]
    inked = share * spacing
    # Lines either leave a gap that will print, or close up altogether.
    closed = spacing * 1.25 if stuff.pale else spacing - FINEST
    width = np.zeros(seen.shape)
    width[seen] = np.where(spacing - inked < FINEST, closed, inked)
    if stuff.pale:
        # Black lines run one step on, under the outline, or they would leave specks of white.
        beside = np.maximum(np.roll(width, 1, axis=1), np.roll(width, -1, axis=1))
        beside[:, [0, -1]] = 0
        width, seen = np.where(seen, width, beside), seen | (beside > 0)
    width[1::2] *= ~crowded[1::2]
    graver.rows(places, width, seen, "black" if stuff.pale else "white")


def guides(part: Part) -> list[Points]:
    """The grain in the part's own units. Without one, it runs along the first limb."""
    shape = part.shape
    text = shape.grain or shape.limb.partition(";")[0].partition("~")[0].partition(">")[0]
    curves = read_curves(text or _DOWNWARD, 2, False, shape.mirror and bool(shape.grain))
    return [curve[:, :2] for curve in curves.each()]


def local_corners(part: Part) -> Points:
    """Points that span the part, in its own units."""
    shape, corners = part.shape, []
    scale = int(part.bone.scale * 3) + 1
    if shape.mass:
        corners.append(read_curves(shape.mass, scale, True, shape.mirror).points[:, :2])
    if shape.limb:
        spines = read_curves(shape.limb, scale, False, shape.mirror).points
        for reach in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            corners.append(spines[:, :2] + spines[:, 2:] * reach)
    return np.concatenate(corners)


def _ruled(part: Part, pitch: float) -> Points:
    """Rows of points that cover the part, each row shaped like the guides on either side."""
    curves = guides(part)
    chords = np.array([curve[-1] - curve[0] for curve in curves])
    along = (chords * np.sign(chords @ chords[0] + 1e-9)[:, None]).sum(axis=0)
    along /= np.hypot(*along) + 1e-9
    frame = np.array([along, [-along[1], along[0]]])
    if part.shape.across:
        frame = frame[::-1]
    spans = local_corners(part) @ frame.T
    low, high = spans.min(axis=0) - part.shape.ragged, spans.max(axis=0) + part.shape.ragged
    lengths = _printed_lengths(part, low, high, frame)
    u = np.linspace(low[0], high[0], int(lengths[0] / pitch / _STEP) + 3)
    gap = (high[1] - low[1]) * pitch / (lengths[1] + 1e-9)
    lift = part.stuff.bend * part.shape.puff * (high - low).min() * 0.3
    if part.shape.across:
        levels = np.arange(low[1] - lift, high[1] + 2 * gap, gap)
        return np.asarray(xy(u, levels[:, None]) @ frame)
    graphs = [curve[curve[:, 0].argsort()] for curve in (curve @ frame.T for curve in curves)]
    shapes = np.array([np.interp(u, *graph.T) for graph in graphs])
    middles = shapes.mean(axis=1)
    order = middles.argsort()
    swings, middles = shapes[order] - middles[order, None], middles[order]
    levels = np.arange(low[1] - lift - swings[0].max(), high[1] - swings[-1].min() + 2 * gap, gap)
    weights = np.array([np.interp(levels, middles, hat) for hat in np.eye(len(middles))])
    return np.asarray(xy(u, levels[:, None] + weights.T @ swings) @ frame)


def _printed_lengths(part: Part, low: Points, high: Points, frame: Points) -> Points:
    """Of the box's two middle lines, which the bone may stretch."""
    shares = np.arange(-0.5, 0.51, 0.125)[:, None, None] * np.eye(2)
    crossed = part.bone.place(((low + high) / 2 + shares * (high - low)) @ frame)
    steps = crossed[1:] - crossed[:-1]
    return np.asarray(np.hypot(steps[..., 0], steps[..., 1]).sum(axis=0))


def _room(places: Points) -> Points:
    """How far each point of a row lies from the next row."""
    grid = places[..., 0] + 1j * places[..., 1]
    along, aside = grid[:-1, 1:] - grid[:-1, :-1], grid[1:, :-1] - grid[:-1, :-1]
    room = np.empty(grid.shape)
    room[:-1, :-1] = abs((aside * along.conj()).imag) / (abs(along) + 1e-9)
    room[-1, :-1] = room[-2, :-1]
    room[:, -1] = room[:, -2]
    return room
