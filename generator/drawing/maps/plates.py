"""A name plate: a black disc for the number or letter, and the name on a white tablet."""

from dataclasses import dataclass, replace

import numpy as np

from generator.drawing.lettering import Box, line_height, stacked, widest
from generator.drawing.maps.marks import black, paint, raised, rectangle, ring, wedges, white
from generator.drawing.picture import Label, Picture, Points

DISC_RADIUS = 2.4
_PADDING = 1.1


@dataclass(frozen=True, slots=True)
class Plate:
    """Centred on (x, y). Either the `token` in the disc or the `lines` may be left out.

    A spur points to `tip`.
    """

    token: str
    lines: tuple[str, ...]
    target: str = ""
    points: float = 8
    disc_on_right: bool = False
    x: float = 0
    y: float = 0
    tip: tuple[float, float] | None = None

    @property
    def size(self) -> tuple[float, float]:
        text = widest(self.lines, self.points, "bold") + 2 * _PADDING if self.lines else 0
        disc = 2 * DISC_RADIUS if self.token else 0
        return text + disc, max(2 * DISC_RADIUS, self._tablet_height)

    @property
    def _tablet_height(self) -> float:
        return len(self.lines) * line_height(self.points) + 1.1

    @property
    def box(self) -> Box:
        width, height = self.size
        return self.x - width / 2, self.y - height / 2, self.x + width / 2, self.y + height / 2

    def root(self, toward: Points) -> Points:
        """The nearest point that lies safely under the plate."""
        left, _, right, _ = self.box
        depth = max(0, self._tablet_height / 2 - 1)
        low, high = (left + DISC_RADIUS, self.y - depth), (right - DISC_RADIUS, self.y + depth)
        return toward.clip(low, high)

    def at(self, x: float, y: float) -> "Plate":
        return replace(self, x=float(x), y=float(y))

    def draw(self, picture: Picture) -> None:
        picture.areas.append((self.target, rectangle(*self.box)))
        if self.tip:
            root = self.root(np.array(self.tip))
            picture.fill(wedges(root[None], np.array([self.tip]), 1.7)[0])
        left, _, right, _ = self.box
        inset = DISC_RADIUS if self.token else 0
        side = 1 if self.disc_on_right else -1
        if self.lines:
            half = self._tablet_height / 2
            left, right = (left, right - inset) if self.disc_on_right else (left + inset, right)
            paint(picture, [raised(rectangle(left, self.y - half, right, self.y + half))])
            x = self.x - side * inset
            picture.labels += stacked(self.lines, x, self.y, self.points, "bold", self.target)
        if self.token:
            x = self.x + side * (self.size[0] / 2 - DISC_RADIUS)
            halo, disc = ring(x, self.y, DISC_RADIUS + 0.35), ring(x, self.y, DISC_RADIUS)
            paint(picture, [white(halo), black(disc)])
            points = max(9.5, self.points) if len(self.token) == 1 else 8.5
            picture.labels.append(
                Label(self.token, x, self.y, points, "bold", "white", self.target)
            )
