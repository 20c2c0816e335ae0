"""A room in one-point perspective, lit by a window in its far wall."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.covers.compositions.subjects import prospect
from generator.drawing.covers.outlines import paths, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.shading import shade
from generator.drawing.covers.sky import downfall, sky
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.geometry import ease
from generator.drawing.picture import Points

# The eye's level, and where the far wall meets the floor.
EYE, FLOOR = 76, 100
_NEAREST = 4.0


@dataclass(frozen=True, slots=True)
class Room:
    """Lengths are those of the far wall, which is 1 `near`. A thing 2 near looks twice as large."""

    stage: Stage
    half: float
    ceiling: float

    def at(self, x: ArrayLike, y: ArrayLike, near: ArrayLike) -> Points:
        return xy(np.multiply(x, near), EYE + np.multiply(np.subtract(y, EYE), near))

    def pen(self, x: float, near: float, y: float = FLOOR, *, flip: bool = False) -> Pen:
        """For a thing that faces us."""
        across, down = self.at(x, y, near)
        return self.stage.pen.at(across, down, near, flip=flip)

    def level(self, left: float, right: float, y: float, far: float, near: float) -> Points:
        return self.at([left, right, right, left], y, [far, far, near, near])

    def upright(self, x: float, top: float, foot: float, far: float, near: float) -> Points:
        return self.at(x, [top, foot, foot, top], [far, far, near, near])

    def window(self, scene: Scene, outline: str, bars: str) -> None:
        """The view, and the bare black room around it."""
        stage, (opening,) = self.stage, paths(outline)
        (left, top), (right, sill) = opening.min(axis=0), opening.max(axis=0)
        size = (sill - top) / 118
        view = stage.within((left + right) / 2, top - 2 * size, size, (right - left) / size / 2)
        sky(view, 8, 52, 13, 112)
        prospect(view, scene, -2, 112, 0.8)
        downfall(view)
        stage.pen.pierced(f"box {stage.left - 2} {stage.top - 2} {stage.right + 2} 140", opening)
        wall = f"box {-self.half} {self.ceiling} {self.half} {FLOOR}"
        middle = (left + right) / 2, (top + sill) / 2

        def glow(x: Points, y: Points) -> Points:
            apart = np.hypot(x - middle[0], (y - middle[1]) * 0.7)
            return 0.1 + 0.3 * ease(52, 10, apart) + 0.08 * stage.noise(x / 2, y / 16)

        shade(stage.pen, [wall, opening], glow, np.pi / 2, "white")
        ring = np.vstack([opening, opening[:1]])
        stage.pen.line(ring, 5)
        stage.pen.cut(ring, 3.4)
        stage.pen.line(ring, 1.6)
        stage.pen.rods(bars, 0.9)

    def walls(self) -> None:
        stage = self.stage
        for side in (-1, 1):
            wall = self.upright(side * (self.half + 0.6), self.ceiling, FLOOR, 1, 2.6)

            def glow(x: Points, y: Points) -> Points:
                lit = ease(self.half + 44, self.half - 6, abs(x)) * ease(-30, 60, y)
                return 0.5 * lit + 0.08 * stage.noise(x / 6, y / 5)

            shade(stage.pen, wall, glow, 0, "white")

    def beams(self) -> None:
        for near in 1 / np.linspace(0.97, 0.45, 6):
            beam = self.pen(0, near, self.ceiling)
            beam.solid(f"box {-self.half} -1 {self.half} 2.6", 0.3)
            beam.cut(f"{-self.half} 2, {self.half} 2", 0.5)

    def floor(self, left: float, right: float, *, tiled: bool = False) -> None:
        """The window's light lies on it between `left` and `right`."""
        stage = self.stage
        floor = self.level(-self.half, self.half, FLOOR, 1, _NEAREST)
        stage.pen.black(floor)

        def light(x: Points, y: Points) -> Points:
            near = (y - EYE) / (FLOOR - EYE)
            aside = abs(x / near - (left + right) / 2) - (right - left) / 2
            return 0.16 + 0.26 * ease(22, 0, aside) + 0.7 * ease(1, -1, aside) * ease(1, 1.12, near)

        seen = self.level(-self.half, self.half, FLOOR, 1, (FOOT - EYE) / (FLOOR - EYE) + 0.1)
        shade(stage.pen, seen, light, 0, "white")
        joints = np.linspace(-self.half, self.half, 11 if tiled else 19)
        if tiled:
            rows = 1 / np.linspace(1, 0.3, 11)
            tiles = [
                self.level(joints[column], joints[column + 1], FLOOR, rows[row], rows[row + 1])
                for row in range(10)
                for column in range(row % 2, 10, 2)
            ]
            stage.pen.black(tiles)
        else:
            stage.pen.line(self.at(joints[:, None], FLOOR, [1, _NEAREST]), 0.55)
        stage.pen.cut(floor[[3, 0, 1, 2]], 0.5)
