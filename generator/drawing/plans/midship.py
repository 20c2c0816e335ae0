"""A ship cut across at her widest, which shows how her decks lie one under another."""

from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.lettering import Box, label_box, text_width
from generator.drawing.picture import Label, Picture
from generator.drawing.plans.packing import CAPTION_HEIGHT
from generator.drawing.plans.pen import Pen
from generator.drawing.plans.plan import words
from generator.places.model import Place
from generator.places.shapes import around, bounds
from generator.rolling.streams import Stream

# In cells: the height of a deck, of the rail and of the mast's stump, and the water on each side.
_DECK, _RAIL, _STUMP, _WATER = 5.5, 2.5, 4.5, 5.0
_CASK = 1.15
# Shares of the plan's scale, and the least millimetres to a cell, at which it may be drawn.
_SHARES, _LEAST_SCALE = (1, 0.85, 0.7), 0.5
# In millimetres.
_STEP, _MARGIN = 1.0, 0.8


def draw_midship(
    picture: Picture, place: Place, scale: float, field: Box, taken: Sequence[shapely.Geometry]
) -> list[Box]:
    """Where the decks have left room for it, if anywhere. Gives the box of its caption."""
    rooms = [room for room in place.rooms if room.storey == 0]
    plan = around([bounds(room.outline) for room in rooms])
    half = min(plan.width, plan.height) / 2
    decks = len({room.storey for room in place.rooms if room.storey <= 0})
    depth = max(decks - 1, 1) * _DECK + 2
    caption = words()["storeys"]["midship"]
    for size in (scale * share for share in _SHARES if scale * share >= _LEAST_SCALE):
        width = max(2 * (half + _WATER) * size, text_width(caption, 8, "italic"))
        height = (_STUMP + depth + 1.5) * size + CAPTION_HEIGHT
        if spot := _clearest(width, height, field, shapely.union_all(taken)):
            x, y = spot
            pen = Pen(size, Stream("midship"))
            _draw_hull(pen, place, half, depth, decks)
            pen.print_on(picture, np.array([x, y - height / 2 + _STUMP * size]))
            label = Label(caption, x, y + (height - CAPTION_HEIGHT) / 2, 8, "italic")
            picture.labels.append(label)
            return [label_box(label)]
    return []


def _clearest(
    width: float, height: float, field: Box, taken: shapely.Geometry
) -> tuple[float, float] | None:
    """The middle of the box of this size that lies farthest from all else."""
    across = np.arange(field[0] + width / 2, field[2] - width / 2, _STEP)
    down = np.arange(field[1] + height / 2, field[3] - height / 2, _STEP)
    x, y = np.array(list(product(across, down))).reshape(-1, 2).T
    boxes = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    shapely.prepare(taken)
    is_clear = ~shapely.dwithin(taken, boxes, _MARGIN)
    if not is_clear.any():
        return None
    x, y, boxes = x[is_clear], y[is_clear], boxes[is_clear]
    from_sides = np.minimum(x - field[0], field[2] - x) - width / 2
    best = (shapely.distance(taken, boxes) + np.minimum(from_sides, 8)).argmax()
    return float(x[best]), float(y[best])


def _draw_hull(pen: Pen, place: Place, half: float, depth: float, decks: int) -> None:
    """The upper deck is at 0, and the keel at `depth`."""
    turn = np.linspace(0, np.pi / 2, 12)
    widest = depth * 0.35
    bilge = np.column_stack([np.cos(turn) ** 0.6, np.sin(turn) ** 0.9]) * (half, depth - widest)
    bilge[:, 1] += widest
    side = np.vstack([(half * 0.88, -_RAIL), (half * 0.96, widest * 0.3), bilge])
    ribs = np.vstack([side, side[::-1] * (-1, 1)])
    inside = shapely.make_valid(shapely.Polygon(ribs))
    waterline, reach = depth * 0.5, half + _WATER
    sea = shapely.Polygon(np.add(ribs * (reach / half, 1), (0, 1.5))).buffer(0)
    pen.hatch((sea & shapely.box(-reach, waterline, reach, depth + 2)) - inside, 0.55, 0)
    floors = [level * _DECK for level in range(max(decks - 1, 1))]
    _stow_casks(pen, inside.buffer(-0.6) & shapely.box(-half, floors[-1] + 1.4, half, depth))
    for y in floors:
        pen.fill(inside & shapely.box(-half, y - 0.3, half, y + 0.3))
    pen.fill(shapely.LineString(ribs).buffer(0.55, 2))
    pen.fill(shapely.box(-0.7, depth, 0.7, depth + 1.5))
    for feature in place.features:
        if feature.kind == "cannon" and -feature.storey < len(floors):
            _run_out_guns(pen, half, floors[-feature.storey])
    if any(feature.kind == "mast" for feature in place.features):
        mast = shapely.box(-0.8, -_STUMP + 0.3, 0.8, depth - 0.5)
        pen.fill(mast, "white")
        pen.stroke(mast, 0.25)


def _stow_casks(pen: Pen, hold: BaseGeometry) -> None:
    left, top, _, bottom = hold.bounds
    for row, y in enumerate(np.arange(bottom - _CASK - 0.1, top, -_CASK * 1.8)):
        for x, sign in product(np.arange(2.1 + row % 2 * _CASK, -left, 2.1 * _CASK), (1, -1)):
            cask = shapely.Point(sign * x, y).buffer(_CASK, 4)
            if hold.contains(cask):
                pen.stroke([cask, cask.buffer(-0.55)], 0.14)


def _run_out_guns(pen: Pen, half: float, deck: float) -> None:
    barrel = np.add([(-5.2, -2.3), (1.2, -2.05), (1.2, -1.45), (-5.2, -1.2)], (half, deck))
    for sign in (1, -1):
        wheels = [shapely.Point(sign * (half - back), deck - 0.85) for back in (2.6, 4.4)]
        pen.fill([shapely.Polygon(barrel * (sign, 1)), *(w.buffer(0.55, 3) for w in wheels)])
