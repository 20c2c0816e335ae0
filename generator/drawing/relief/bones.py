"""Bones: the moved, turned and bent spaces that shapes are drawn in."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from generator.drawing.covers.outlines import xy
from generator.drawing.covers.pen import Pen
from generator.drawing.picture import Points
from generator.drawing.relief.curves import Curves, read_curves

# A jointed shape is drawn straight along x, with a joint every so many units.
BONE_LENGTH = 30
# A shape that will follow a curve is drawn from x = 0 to here.
CURVE_LENGTH = 100
# A face that can turn is drawn about x = 0, and this far to either side.
_FACE_REACH = 10
_JOINT_EASING = 3
_FAR = 200


@dataclass(frozen=True, slots=True)
class Bone:
    """`scale` is millimetres to a unit. `warp` follows the axes, and ends in millimetres."""

    axes: Points
    origin: Points
    scale: float
    warp: Callable[[Points], Points] | None = None

    @classmethod
    def under(cls, pen: Pen) -> "Bone":
        return cls(pen.axes, pen.origin, pen.scale)

    def place(self, points: Points) -> Points:
        moved = points @ self.axes + self.origin
        return self.warp(moved) if self.warp else moved

    def curves(self, text: str, *, closed: bool = False, mirrored: bool = False) -> Curves:
        """In millimetres."""
        points, counts = read_curves(text, int(self.scale * 3) + 1, closed, mirrored)
        placed = points * self.scale
        placed[:, :2] = self.place(points[:, :2])
        return Curves(placed, counts)

    def at(self, x: float, y: float, across: float = 1, down: float = 1, tilt: float = 0) -> "Bone":
        """`tilt` is degrees clockwise. A negative stretch flips."""
        turn = radians(tilt)
        axes = np.array(
            [[cos(turn) * across, sin(turn) * across], [-sin(turn) * down, cos(turn) * down]]
        )
        origin = np.array([x, y]) @ self.axes + self.origin
        return Bone(axes @ self.axes, origin, self.scale * abs(across * down) ** 0.5, self.warp)

    def stiffened(self) -> "Bone":
        """Placed as this bone is at its origin, but bent no further."""
        origin, *ends = self.place(np.array([[0, 0], [0.01, 0], [0, 0.01]]))
        return Bone((np.array(ends) - origin) * 100, origin, self.scale)

    def turned(self, amount: float) -> "Bone":
        """A face seen from the front, turned toward +x. At 0.4 it is a three-quarter view."""

        def warp(points: Points) -> Points:
            bulge = _FACE_REACH * np.maximum(1 - (points[..., 0] / _FACE_REACH) ** 2, 0)
            return self.place(xy(points[..., 0] + amount * bulge, points[..., 1]))

        return Bone(np.eye(2), np.zeros(2), self.scale, warp)

    def jointed(self, joints: Points, girth: float, bend: float = 0) -> "Bone":
        """Lays x along the joints. What lies past the last is bent by so many degrees."""
        stations = np.arange(len(joints), dtype=float) * BONE_LENGTH
        return self._laid_along(joints, stations, girth, bend, _JOINT_EASING)

    def curved(self, spine: str, girth: float, bend: float = 0) -> "Bone":
        joints = read_curves(spine, 4, False, False).points[:, :2]
        run = np.cumsum(np.hypot(*np.diff(joints, axis=0, prepend=joints[:1]).T))
        return self._laid_along(joints, run / run[-1] * CURVE_LENGTH, girth, bend, _FAR)

    def _laid_along(
        self, joints: Points, stations: Points, girth: float, bend: float, easing: float
    ) -> "Bone":
        """A negative `girth` flips the shape over."""
        steps = np.diff(joints, axis=0)
        ways = steps[:, 0] + 1j * steps[:, 1]
        ways /= abs(ways)
        beyond = ways[-1] * np.exp(1j * radians(bend))
        places = joints[:, 0] + 1j * joints[:, 1]
        far = _FAR * abs(girth)
        places = np.hstack([places[0] - ways[0] * far, places, places[-1] + beyond * far])
        marks = np.hstack([-_FAR, stations, stations[-1] + _FAR])
        ease = np.minimum(np.diff(stations) * 0.49, easing)
        straights = np.column_stack([stations[:-1] + ease, stations[1:] - ease]).ravel()
        straights = np.append(straights, stations[-1] + _JOINT_EASING)
        asides = np.append(ways.repeat(2), beyond) * 1j * girth

        def warp(points: Points) -> Points:
            x, y = points[..., 0], points[..., 1]
            laid = np.interp(x, marks, places) + np.interp(x, straights, asides) * y
            return self.place(laid[..., None].view(float))

        return Bone(np.eye(2), np.zeros(2), self.scale * abs(girth), warp)
