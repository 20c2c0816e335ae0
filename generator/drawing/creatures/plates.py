"""Whole pictures of a creature: framed in its setting, or alone."""

from dataclasses import replace
from math import prod

import numpy as np

from generator.drawing.covers.pen import Pen
from generator.drawing.covers.plates import frame
from generator.drawing.creatures.catalog import BOOK, Subject, features_of, light_of, pose_of
from generator.drawing.creatures.settings import SIDE, paint_behind, paint_in_front, stage_under
from generator.drawing.picture import Picture
from generator.drawing.relief import Bone, engrave

# In millimetres: the pitch of the lines on a figure of each height.
_HEIGHTS, _PITCHES = (55, 75, 124, 372), (0.42, 0.48, 0.68, 2.04)
# So many corners make an SVG of just under 250 kB.
_MOST_CORNERS = 36_000
_COARSEST = 1.8
_SQUARE_AND_WIDE = (1.1, 1.6)


def draw_plate(subject: Subject, width: float = 124, height: float = 75) -> Picture:
    """A plate too busy to stay small is cut again, with its lines wider apart."""
    pose, coarseness = pose_of(subject), 1.0
    zoom = float(np.interp(width / height, _SQUARE_AND_WIDE, (1, pose.nearer)))
    while True:
        picture = Picture(width, height)
        pen = _pen(picture, subject)
        pen = replace(pen, pitch=pen.pitch * coarseness)
        stage = stage_under(pen, subject.stream.at("setting"))
        paint_behind(stage, pose, zoom)
        paint_figure(pen.at(0, 0, zoom), subject, coarseness)
        paint_in_front(stage, pose)
        frame(picture)
        excess = sum(len(layer.points) for layer in picture.layers) / _MOST_CORNERS
        if excess <= 1 or coarseness >= _COARSEST:
            return picture
        coarseness = min(coarseness * excess**0.85 * 1.04, _COARSEST)


def draw_figure(subject: Subject, width: float = 75, height: float = 75) -> Picture:
    """The creature on bare paper. A half-length figure runs off the bottom edge."""
    picture = Picture(width, height)
    paint_figure(_pen(picture, subject), subject)
    return picture


def paint_figure(pen: Pen, subject: Subject, coarseness: float = 1) -> None:
    """Over whatever the pen's picture holds, from x = -50 to 50 and from y = 0 down past 100."""
    pose, features = pose_of(subject), features_of(subject)
    pitch = float(np.interp(SIDE * pen.scale, _HEIGHTS, _PITCHES)) * coarseness
    size = prod(feature.smaller for feature in features)
    pen = replace(pen.at(0, SIDE * (1 - size), size), pitch=pitch)
    forced = {slot: filler for feature in features for slot, filler in feature.slots.items()}
    stream = subject.stream.at("figure")
    parts = BOOK.parts(pose.use, Bone.under(pen), stream, pose.slots, forced)
    engrave(pen, parts, light_of(pose), stream)


def _pen(picture: Picture, subject: Subject) -> Pen:
    """The figure stands on the bottom edge, facing either way."""
    scale = min(picture.width, picture.height) / SIDE
    flip = subject.stream.at("facing").chance(0.5)
    return Pen.over(picture).at(picture.width / 2, picture.height - SIDE * scale, scale, flip=flip)
