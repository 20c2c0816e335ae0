"""The space that a scene is staged in: x = 0 is the middle and y = FOOT the bottom edge."""

from dataclasses import dataclass, replace

import numpy as np

from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import HOURS, WEATHERS, Scene
from generator.drawing.geometry import Noise, randoms
from generator.drawing.picture import Picture, Points
from generator.rolling.streams import Stream

FOOT = 137


@dataclass(frozen=True, slots=True)
class Stage:
    """Scenes are lit from the right; half of all stages are mirrored."""

    pen: Pen
    stream: Stream
    noise: Noise
    weather: str
    hour: str
    city: bool
    left: float
    right: float
    top: float
    avoid: tuple[str, ...] = ()

    @classmethod
    def over(cls, picture: Picture, scene: Scene, least: tuple[float, float]) -> "Stage":
        """A stage that shows about so many units across and down."""
        stream = Stream(scene.seed).at("cover", scene.landmark)
        if scene.composition != "landscape":
            stream = stream.at(scene.composition, scene.subject)
        scale = min(picture.width / least[0], picture.height / least[1])
        scale *= stream.uniform(0.93, 1.02)
        pen = Pen.over(picture).at(
            picture.width / 2, picture.height - FOOT * scale, scale, flip=stream.chance(0.5)
        )
        reach = picture.width / 2 / scale
        return cls(
            pen,
            stream,
            Noise(stream),
            scene.weather if scene.weather in WEATHERS else "clear",
            scene.hour if scene.hour in HOURS else "night",
            scene.city,
            -reach,
            reach,
            FOOT - picture.height / scale,
            scene.avoid,
        )

    def within(self, x: float, y: float, size: float, reach: float, top: float = 0) -> "Stage":
        """A smaller stage, for a view through an opening. What spills over must be painted out."""
        return replace(self, pen=self.pen.at(x, y, size), left=-reach, right=reach, top=top)

    def across(self, step: float = 1.5) -> Points:
        """Places from edge to edge, `step` pitches apart."""
        count = int((self.right - self.left) / self.pen.gap / step) + 2
        return np.linspace(self.left - 1, self.right + 1, count)

    def about(self, middle: float, spread: float) -> float:
        return self.stream.uniform(middle - spread, middle + spread)

    def scatter(self, count: int, low: float, high: float) -> Points:
        return low + randoms(self.stream, count) * (high - low)

    def spaced(self, count: int, low: float, high: float) -> Points:
        """Places in order, uneven but never crowded."""
        return low + (np.arange(count) + self.scatter(count, 0.2, 0.8)) * (high - low) / count
