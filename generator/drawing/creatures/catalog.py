"""Which creatures have plates, in what poses, and what each feature does to them."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct, field

from generator.drawing.relief import Light, PatternBook
from generator.rolling.streams import Stream

BOOK = PatternBook(Path(__file__).with_name("patterns"))


@dataclass(frozen=True, slots=True)
class Subject:
    """A name from a bestiary, or a base of Make A Creature, and the features to grow on it.

    Without a `pose`, the seed picks one.
    """

    name: str
    seed: str
    features: tuple[str, ...] = ()
    pose: int | None = None

    @property
    def stream(self) -> Stream:
        return Stream(self.seed).at("plate", self.name)


class Pose(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece drawn from x = -50 to 50 and y = 0 to 100, and what stands about it.

    `glow` is the x, y and radius of the moon or other light behind it. A wide plate brings a
    half-length figure `nearer`, and crops it higher.
    """

    use: str
    sky: str
    ground: str = ""
    glow: tuple[float, float, float] = (0, 36, 30)
    light: str = "moon"
    nearer: float = 1
    slots: dict[str, str | float] = field(default_factory=dict, name="with")


class Feature(Struct, frozen=True, forbid_unknown_fields=True):
    """The slots that it fills. One that needs headroom makes the figure `smaller`."""

    slots: dict[str, str | float] = field(default_factory=dict, name="with")
    smaller: float = 1


def plate_names() -> list[str]:
    return list(BOOK.read("poses"))


def feature_names() -> list[str]:
    return list(BOOK.read("variations")["features"])


def poses_of(name: str) -> list[Pose]:
    return msgspec.convert(BOOK.read("poses")[name], list[Pose])


def pose_of(subject: Subject) -> Pose:
    poses = poses_of(subject.name)
    return subject.stream.at("pose").pick(poses) if subject.pose is None else poses[subject.pose]


def features_of(subject: Subject) -> list[Feature]:
    known = BOOK.read("variations")["features"]
    return [msgspec.convert(known[name], Feature) for name in subject.features]


def light_of(pose: Pose) -> Light:
    return msgspec.convert(BOOK.read("variations")["lights"][pose.light], Light)
