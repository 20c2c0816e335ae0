"""A device in an oval wreath, as in a book of emblems."""

import numpy as np

from generator.drawing.covers.compositions.subjects import model, prospect
from generator.drawing.covers.outlines import arc, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.shading import strokes
from generator.drawing.covers.sky import downfall, sky
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.picture import Points

# The half axes of the opening.
_ACROSS, _DOWN = 41, 52
_LEAVES = {
    "laurel": "blob 0 0!, 3.4 -2.3, 7 -1.8, 11 0!, 7 1.8, 3.4 2.3",
    "holly": "0 0, 2 -1, 2.4 -2.9, 4.2 -1.7, 5.8 -3, 7 -1.4, 8.8 -2, 9 -.7, 11.4 0, 9 .7, 8.8 2,"
    "7 1.4, 5.8 3, 4.2 1.7, 2.4 2.9, 2 1",
    "oak": "blob 0 0!, 2.6 -2.4, 3.8 -1!, 5.4 -3.6, 7 -1.2!, 9 -2.8, 9.4 -.8!, 11.6 0, 9.4 .8!,"
    "9 2.8, 7 1.2!, 5.4 3.6, 3.8 1!, 2.6 2.4",
}


def paint(stage: Stage, scene: Scene) -> None:
    middle = (stage.top + FOOT) / 2
    view = stage.within(0, middle - 68, 1, _ACROSS + 2, top=14)
    sky(view, 0, 54, 29, 112)
    prospect(view, scene, 6, 113, 0.36)
    downfall(view)
    pen = stage.pen.at(0, middle)
    model(pen.at(0, -9, 0.98), stage, f"devices/{scene.subject}")
    pen.pierced(f"box {stage.left - 2} -200 {stage.right + 2} 200", _oval(0))
    _rays(pen, float(np.hypot(stage.right, middle - stage.top)))
    pen.cut(_oval(0.9), 0.7)
    pen.cut(_oval(4.2), 0.5)
    pen.white(stamped("oval 0 0 .75", *_oval(2.55, 121)[:-1].T))
    leaf = _LEAVES[stage.stream.pick(list(_LEAVES))]
    for flip in (False, True):
        _bough(pen.at(0, 0, flip=flip), stage, leaf)
    model(pen.at(0, _DOWN + 7), stage, "devices/ribbon")


def _oval(beyond: float, count: int = 96) -> Points:
    return arc(0, 0, _ACROSS + beyond, _DOWN + beyond, 0, 1, count)


def _rays(pen: Pen, reach: float) -> None:
    count = int(190 / pen.gap) // 2 * 2
    angles, out = np.arange(count)[:, None] * 2 * np.pi / count, np.array([13, 22, reach - 30])
    width = np.array([0, 0.75, 0.2]) * pen.gap * (0.75 + 0.45 * np.cos(angles * 24))
    strokes(pen, (_ACROSS + out) * np.cos(angles), (_DOWN + out) * np.sin(angles), width, "white")


def _bough(pen: Pen, stage: Stage, leaf: str) -> None:
    """Half of the wreath, growing from the bottom of the oval to its top."""
    stem = arc(0, 0, _ACROSS + 9, _DOWN + 9, 0.235, -0.215, 23)
    headings = np.arctan2(*np.gradient(stem, axis=0).T[::-1])
    pen.line(stem, 8)
    for (x, y), heading in zip(stem[::-1], headings[::-1], strict=True):
        for turn in (-0.5, 0.5, 0):
            sprig = pen.at(x, y, 0.92, tilt=heading + stage.about(turn, 0.1))
            sprig.pale(leaf, 0.6)
            strokes(sprig, [[0, 3, 10]], [0, 0.25, 0], [0.5, 0.9, 0])
    berries = stem[1::3] + xy(np.cos(headings[1::3] + 1.2), np.sin(headings[1::3] + 1.2)) * 2
    pen.solid(stamped("oval 0 0 1.1", *berries.T), 0.5)
