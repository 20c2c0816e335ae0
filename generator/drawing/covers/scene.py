"""What a cover shows."""

from dataclasses import dataclass

WEATHERS = ("clear", "cloud", "rain", "mist", "snow", "storm")
HOURS = ("dusk", "night", "dawn")


@dataclass(frozen=True, slots=True)
class Scene:
    """An unknown landmark is drawn as a lone tower, and unknown skies as a clear night.

    A landscape is of the landmark. Other compositions have a `subject`, and the landmark far off.
    Nothing is drawn that shows one of the topics to `avoid`.
    """

    landmark: str
    weather: str
    hour: str
    seed: str
    city: bool = False
    avoid: tuple[str, ...] = ()
    composition: str = "landscape"
    subject: str = ""
