"""The numbers, letters and words that stand on a plan, kept clear of one another."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from generator.drawing.lettering import Box, text_width
from generator.drawing.maps.marks import (
    bearings,
    black,
    block,
    heavy,
    line,
    moved,
    paint,
    ring,
    shut,
    solid,
    white,
)
from generator.drawing.picture import Label, LabelStyle, Picture, Points
from generator.drawing.plans.furnishing import clear_of

# In the order in which they claim their places.
Style = Literal["keyed", "plain", "stairs", "secret", "lock", "cross", "stop", "word"]
_ORDER = ("keyed", "plain", "secret", "lock", "cross", "stairs", "stop", "word")
_FACES: dict[str, LabelStyle] = {"plain": "regular", "word": "italic"}
_PADLOCK = [
    white(block(0, 0, 2.3, 2.7)),
    line("-.5,0 -.5,-.7 -.25,-1 .25,-1 .5,-.7 .5,0"),
    black(block(0, 0.45, 1.7, 1.3)),
    white(ring(0, 0.4, 0.22)),
]
_CROSS = [white(ring(0, 0, 1.5)), heavy("-1,-1 1,1; 1,-1 -1,1")]
_CAPTION_MARGIN = np.array([-0.6, -0.3, 0.6, 0.6])
_STEPS = np.arange(900)
# Ever farther from where a token should stand, in millimetres.
_NUDGES = bearings(_STEPS * 2.4) * (np.sqrt(_STEPS) * 0.7)[:, None]


@dataclass(frozen=True)
class Token:
    style: Style
    text: str = ""
    x: float = 0
    y: float = 0
    target: str = ""

    @property
    def half(self) -> tuple[float, float]:
        """Half its width and height, in millimetres."""
        text = text_width(self.text, 8, _FACES.get(self.style, "bold")) / 2
        if self.style in ("keyed", "plain"):
            radius = max(2.1 if self.style == "keyed" else 1.85, text + 0.45)
            return radius, radius
        if self.style in ("lock", "cross"):
            return 1.2, 1.35
        return max(1.45, text + (1.2 if self.style == "stop" else 0.5)), 1.55

    def draw(self, picture: Picture) -> None:
        x, y, (across, down) = self.x, self.y, self.half
        tablet = block(x, y, 2 * across, 2 * down)
        if self.style == "keyed":
            paint(picture, [white(ring(x, y, across + 0.25)), black(ring(x, y, across))])
        elif self.style == "plain":
            paint(picture, [solid(ring(x, y, across))], 0.7)
        elif self.style == "stop":
            side = np.array([(across - 0.9, -down), (across, 0), (across - 0.9, down)])
            paint(picture, [solid(shut(np.vstack([side, -side]) + np.array([x, y])))], 1.6)
        elif self.style == "secret":
            paint(picture, [white(block(x, y, 2 * across + 0.5, 2 * down + 0.5)), black(tablet)])
        elif self.style in ("lock", "cross"):
            paint(picture, moved(_PADLOCK if self.style == "lock" else _CROSS, x, y))
        else:
            paint(picture, [solid(tablet)], 0.7)
        if self.text:
            face = _FACES.get(self.style, "bold")
            is_reversed = self.style in ("keyed", "secret")
            ink: Literal["black", "white"] = "white" if is_reversed else "black"
            picture.labels.append(Label(self.text, x, y, 8, face, ink, self.target))


def draw_tokens(picture: Picture, tokens: list[Token], field: Box, captions: list[Box]) -> None:
    """A token that has had to move far is tied to its place by a line, which crosses no caption."""
    boxes = kept_clear = np.array(captions, float).reshape(-1, 4) + _CAPTION_MARGIN
    settled = []
    for token in sorted(tokens, key=lambda token: _ORDER.index(token.style)):
        half, home = np.array(token.half) + 0.1, _above(kept_clear, token.x, token.y)
        for count in (1, 40, len(_NUDGES)):
            places = home + _NUDGES[:count]
            is_free = clear_of(places, half, boxes)
            is_free &= ((places - half >= field[:2]) & (places + half <= field[2:])).all(axis=1)
            if count > 1 and len(kept_clear):
                ties = home + _NUDGES[:count, None] * np.linspace(0, 1, 12)[:, None]
                is_clear = clear_of(ties.reshape(-1, 2), np.zeros(2), kept_clear)
                is_free &= is_clear.reshape(count, -1).all(axis=1)
            if is_free.any():
                at = places[is_free.argmax()]
                boxes = np.vstack([boxes, np.concatenate([at - half, at + half])])
                settled.append(replace(token, x=float(at[0]), y=float(at[1])))
                if (np.abs(at - home) > half + 0.4).any():
                    picture.stroke(np.array([home, at]), 0.6, "white")
                    picture.stroke(np.array([home, at]), 0.2)
                    picture.fill(ring(home[0], home[1], 0.35))
                break
    for token in settled:
        token.draw(picture)


def _above(captions: Points, x: float, y: float) -> Points:
    """The place itself or, if it is in a caption, the edge of the storey over that."""
    for left, top, right, bottom in captions:
        if left <= x <= right and top <= y <= bottom:
            return np.array([x, top - 0.1])
    return np.array([x, y])


def roman(number: int) -> str:
    units = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + units[number % 10]
