"""What the maps and diagrams are drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from generator.games.likeness import Likeness
from generator.rolling.fixed_words import fixed_words


@dataclass(frozen=True, slots=True)
class PlanSpace:
    """`cell` is (column, row), row 0 at the top. `room` is a Room Type, "landmark" or "heart"."""

    id: str
    number: int
    name: str
    room: str
    cell: tuple[int, int]
    entrance: str = ""
    entrance_side: str = ""


@dataclass(frozen=True, slots=True)
class PlanRoute:
    """`kind` is open, climb, one-way (from start to end), locked or secret."""

    start: str
    end: str
    kind: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class MapWords:
    """What a map letters besides its names. `legend` pairs each kind of way with its label."""

    north: str
    plan_of: str
    plan: str
    clues_at: str
    legend: tuple[tuple[str, str], ...]


def usual_words() -> MapWords:
    words = fixed_words("words/maps")
    legend = tuple(words["legend"].items())
    return MapWords(words["north"], words["plan-of"], words["plan"], words["clues-at"], legend)


@dataclass(frozen=True, slots=True)
class SitePlan:
    """`family` is built, buried or open; `nature` chooses the ground round the Spaces."""

    title: str
    family: str
    nature: str
    seed: str
    spaces: Sequence[PlanSpace]
    routes: Sequence[PlanRoute]
    words: MapWords = field(default_factory=usual_words)


@dataclass(frozen=True, slots=True)
class JourneyStop:
    id: str
    name: str
    kind: str


@dataclass(frozen=True, slots=True)
class WebPerson:
    """`tie` reads from this person to the one whose id is `tied_to`."""

    id: str
    name: str
    trade: str
    tied_to: str
    tie: str
    likeness: Likeness | None = None


@dataclass(frozen=True, slots=True)
class WebHolder:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class WebConclusion:
    heading: str
    holders: Sequence[WebHolder]
