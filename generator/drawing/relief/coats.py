"""What grows on a part: locks of fur, and stamped markings such as scales, cracks and drips."""

import numpy as np

from generator.drawing.covers.outlines import xy
from generator.drawing.geometry import Noise, randoms
from generator.drawing.picture import Ink, Points
from generator.drawing.relief.curves import Curves, read_curves
from generator.drawing.relief.figure_model import Marking, Part
from generator.drawing.relief.graver import Graver
from generator.drawing.relief.hatching import guides
from generator.drawing.relief.modelling import Raster, Relief
from generator.rolling.streams import Stream

# A lock from root to tip: how far along each point is, the width of the lock and of one hair.
_ALONG = np.array([0, 0.25, 0.5, 0.75, 1])
_LOCK = np.array([0, 1.25, 1.2, 0.75, 0])
_SPREAD = np.array([1, 1, 0.92, 0.6, 0.2])
_HAIR = np.array([0, 0.85, 1, 0.7, 0])
_LAYERS = 3
# In the pen's units: a part thinner than this would be lost under a fringe.
_SLENDER = 3


def pelt(graver: Graver, raster: Raster, stream: Stream, part: Part, relief: Relief) -> None:
    """Locks laid like shingles: each a black leaf, with white hairs that meet at its tip."""
    pitch, length = raster.pen.pitch, part.stuff.lock * part.bone.scale
    length = max(length, pitch * 6)
    gap = max(min(length * 0.17, pitch * 3.4), pitch * 1.6)
    roots = _lattice(raster, relief, max(gap * length / 5, gap**2) ** 0.5 * 1.55)
    roots += (randoms(stream, roots.size).reshape(-1, 2) - 0.5) * gap * 1.3
    roots = roots[raster.owner.take(raster.cells(roots)) == relief.index]
    if not len(roots):
        return
    long, curl, shine = randoms(stream, 3 * len(roots)).reshape(3, -1, 1)
    start, reach = roots[:, :1] + 1j * roots[:, 1:], length * (0.6 + 0.7 * long)
    first = _flow(part, start) * np.exp(1j * (curl - 0.5) * 0.7)
    last = _flow(part, start + first * reach) * np.exp(1j * (curl - 0.5) * 0.9)
    wave = 0.05j * first * np.sin(_ALONG * 6 + (start.real + start.imag) / length * 2)
    spine = start + reach * (first * _ALONG + (last - first) * _ALONG**2 / 2 + wave - first * 0.2)
    bright = np.minimum(raster.tone.take(raster.cells(roots))[:, None] * (0.6 + shine * 0.8), 0.74)
    count = max(2, round(gap / pitch))
    offsets = (np.arange(count) - (count - 1) / 2)[:, None] * pitch * _SPREAD
    hairs = spine[:, None] + 1j * first[:, None] * offsets
    widths = (bright * pitch * _HAIR).repeat(count, axis=0).reshape(hairs.shape)
    for layer in range(min(_LAYERS, len(roots))):
        locks, strands = spine[layer::_LAYERS], hairs[layer::_LAYERS].reshape(-1, len(_ALONG))
        leaves = np.dstack([locks.real, locks.imag, np.broadcast_to(_LOCK * gap, locks.shape)])
        graver.lines(Curves(leaves.reshape(-1, 3), np.full(len(locks), len(_ALONG))), "black")
        width = widths[layer::_LAYERS].reshape(strands.shape)
        graver.rows(xy(strands.real, strands.imag), width, width >= 0, "white")


def stamp(graver: Graver, raster: Raster, noise: Noise, marking: Marking, relief: Relief) -> None:
    # On a small picture the stamps are fewer, and no finer.
    unit = max(raster.pen.scale, raster.pen.pitch * 1.3)
    gap, on_edge = marking.gap * unit, marking.where != "all"
    if on_edge and relief.height.max() < _SLENDER * raster.pen.scale:
        return
    places = _edge(raster, relief, marking, gap) if on_edge else _lattice(raster, relief, gap)
    places = places[raster.owner.take(raster.cells(places)) == relief.index]
    if not len(places):
        return
    slip, sag, swell = noise(places[:, 0] * 7.7 + [[0], [3], [7]], places[:, 1] * 5.3)
    if not on_edge:
        places = places + xy(slip, sag) * gap * marking.scatter
    size = (unit * (1 + swell * marking.scatter * 0.8))[:, None]
    inks: tuple[tuple[str, Ink], ...] = ((marking.lines, "black"), (marking.cuts, "white"))
    for text, ink in inks:
        for curve in read_curves(text, 2, False, False).each() if text else ():
            points = places[:, None] + curve[:, :2] * size[..., None]
            if marking.wander:
                x, y = points[..., 0] / gap, points[..., 1] / gap
                points = points + xy(*noise([x, x + 11], y)) * marking.wander * unit
            cells, width = raster.cells(points), curve[:, 2] * size
            if ink == "white" and not marking.glow:
                width = width * np.minimum(raster.tone.take(cells) * 1.7, 1.2)
            graver.rows(points, width, on_edge | (raster.owner.take(cells) == relief.index), ink)


def _lattice(raster: Raster, relief: Relief, gap: float) -> Points:
    """Staggered rows of places over the part's window."""
    spans = [[span.start, span.stop] for span in (relief.columns, relief.rows)]
    (left, right), (top, foot) = raster.millimetres(np.array(spans, float))
    rows = np.arange(top, foot, gap * 0.866)[:, None]
    stagger = np.arange(len(rows))[:, None] % 2 * gap / 2
    return xy(np.arange(left, right, gap) + stagger, rows).reshape(-1, 2)


def _edge(raster: Raster, relief: Relief, marking: Marking, gap: float) -> Points:
    """Places where the part overhangs what is behind it, or has open air above."""
    stride = max(int(gap * raster.density), 1)
    owner = raster.owner[relief.rows, relief.columns][:, stride // 2 :: stride]
    if marking.where == "under":
        row, column = np.nonzero((owner[:-1] == relief.index) & (owner[1:] < relief.index))
    else:
        row, column = np.nonzero((owner[2:] == relief.index) & (owner[:-2] == 0))
        row = row + 2
    across = column * stride + stride // 2 + relief.columns.start
    return raster.millimetres(xy(across, row + relief.rows.start))


def _flow(part: Part, places: Points) -> Points:
    """The way that the nearest guides point. Places and ways are complex numbers."""
    curves = [part.bone.place(curve).view(complex).ravel() for curve in guides(part)]
    starts = np.concatenate([curve[:-1] for curve in curves])
    steps = np.concatenate([curve[1:] - curve[:-1] for curve in curves])
    flow = (steps / (abs(places - starts) ** 2 + 3) ** 2).sum(axis=1, keepdims=True)
    return np.asarray(flow / (abs(flow) + 1e-30))
