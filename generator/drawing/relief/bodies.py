"""A part's outline: its masses, and its limbs with their rounded ends."""

from dataclasses import dataclass

import numpy as np

from generator.drawing.covers.outlines import arc, ribbon_edges
from generator.drawing.geometry import Noise
from generator.drawing.picture import Points
from generator.drawing.relief.curves import Curves
from generator.drawing.relief.figure_model import Part

_DISC = arc(0, 0, 1, 1, 0, 1, 13)
# In millimetres: a limb thinner than this at its end needs no rounding.
_POINTED = 0.25


@dataclass(frozen=True, slots=True)
class Body:
    """Closed rings in millimetres, in groups that each wind one way.

    `joint` is the x, y and radius of the place where it has no outline.
    """

    groups: list[Curves]
    joint: Points | None

    @classmethod
    def of(cls, part: Part, noise: Noise) -> "Body":
        shape, groups = part.shape, []
        if shape.mass:
            points, counts = part.curves(shape.mass, closed=True)
            groups.append(Curves(points[:, :2], counts))
        if shape.limb:
            groups.append(_limbs(part.curves(shape.limb)))
        if shape.ragged:
            groups = [_roughened(rings, shape.ragged * part.bone.scale, noise) for rings in groups]
        joint = None
        if shape.joint:
            x, y, radius = map(float, shape.joint.split())
            joint = np.append(part.bone.place(np.array([[x, y]]))[0], radius * part.bone.scale)
        return cls(groups, joint)

    def outline(self) -> list[Curves]:
        if self.joint is None:
            return self.groups
        return [_outside(rings, self.joint) for rings in self.groups]


def _limbs(spines: Curves) -> Curves:
    points, counts = spines
    ends = np.cumsum(counts)
    edges = ribbon_edges(points * [1, 1, 2], counts)
    edges = np.insert(edges, 2 * ends, edges[2 * (ends - counts)], axis=0)
    tips = points[np.concatenate([ends - counts, ends - 1])]
    tips = tips[tips[:, 2] > _POINTED, None]
    discs = (tips[..., :2] + _DISC * tips[..., 2:]).reshape(-1, 2)
    lengths = np.concatenate([2 * counts + 1, np.full(len(tips), len(_DISC))])
    return Curves(np.concatenate([edges, discs]), lengths)


def _roughened(rings: Curves, depth: float, noise: Noise) -> Curves:
    points, counts = rings
    doubled = points.repeat(2, axis=0)
    doubled[1:-1:2] = (points[:-1] + points[1:]) / 2
    doubled[2 * np.cumsum(counts) - 1] = points[np.cumsum(counts) - 1]
    x, y = doubled.T / (depth * 1.7)
    return Curves(doubled + depth * noise([x, x + 9], [y, y + 5]).T, 2 * counts)


def _outside(rings: Curves, circle: Points) -> Curves:
    points, counts = rings
    kept = np.hypot(*(points - circle[:2]).T) > circle[2]
    begins = kept.copy()
    begins[1:] &= ~kept[:-1]
    firsts = np.cumsum(counts) - counts
    begins[firsts] = kept[firsts]
    run = np.cumsum(begins)[kept] - 1
    lengths = np.bincount(run)
    return Curves(points[kept][lengths[run] > 1], lengths[lengths > 1])
