"""Closing vignettes. Each is drawn in a field 100 across and 50 down, about its middle."""

from generator.drawing.cover.outlines import mirrored
from generator.drawing.cover.pen import Pen
from generator.drawing.picture import Picture


def draw_tailpiece(seed: str, width: float = 60, height: float = 30) -> Picture:
    picture = Picture(width, height)
    pen = Pen.over(picture).at(width / 2, height / 2, min(width / 100, height / 50))
    pen.black(mirrored("limb 4 0 .2, 16 0 2, 45 0 .1; 0 -3, 3 0, 0 3"))
    return picture
