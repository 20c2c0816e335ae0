"""The whole adventure, with its cover and handouts."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from generator.adventures.forms.delve.model import Delve
from generator.adventures.forms.heist.model import Heist
from generator.adventures.forms.hunt.model import Hunt
from generator.adventures.forms.mystery.model import Mystery
from generator.adventures.forms.play import OwnPlay
from generator.adventures.forms.pursuit.model import Pursuit
from generator.adventures.forms.rising.model import Rising
from generator.adventures.forms.search.model import Search
from generator.adventures.model.campaign import Chapter
from generator.adventures.model.features import Many, Move, Scene
from generator.adventures.model.finale import Finale
from generator.adventures.model.people import Named, Person
from generator.adventures.model.record import Record
from generator.adventures.model.site import Site, Space
from generator.adventures.model.story import (
    Ending,
    Fate,
    HiddenTruth,
    Operation,
    PastEvent,
    SideTrouble,
    Threat,
)
from generator.adventures.model.surroundings import (
    Journey,
    Settlement,
    Waypoint,
)
from generator.content.cover_words import Composition, read_design
from generator.content.solo_shapes import Solo
from generator.games.game import Pregen
from generator.games.registry import game_id
from generator.rolling.fixed_words import fixed_words
from generator.rolling.phrases import Verbatim

FORMAT = 2
AnyPlay: TypeAlias = Search | Heist | Mystery | Delve | Hunt | Rising | Pursuit


class Handout(Struct):
    """The players' edition prints it, unless it says at what moment of play it is `given`."""

    title: str
    form: Literal["letter", "notice", "ledger", "verse"]
    lines: list[str]
    given: str = ""


class Cover(Struct):
    """A landscape is of the `landmark`. Other compositions have it far behind their `subject`.

    A cover with no subject is from a file that showed its site, and so is kept from players.
    """

    landmark: str
    weather: str
    hour: str
    composition: Composition = "landscape"
    subject: Verbatim = ""

    def __post_init__(self) -> None:
        if self.composition != "landscape":
            self.subject = read_design(f"{self.composition} {self.subject}").subject


class Draft(Struct, kw_only=True):
    """The whole adventure. Its text refers to people, places and things by id."""

    format: int
    game: Verbatim
    seed: Verbatim
    title: str
    subtitle: str
    pitch: str
    rank: int
    hours: int
    warnings: list[str]
    players_warnings: list[str] = field(
        default_factory=lambda: list(fixed_words("words/warnings")["when-none-were-saved"])
    )
    trouble: str
    action: str
    token: str
    tone: Verbatim = ""
    chapter: Chapter | None = None
    truth: HiddenTruth
    history: list[PastEvent] = []
    operation: Operation
    settlement: Settlement
    cast: Annotated[list[Person], Many]
    mentioned: list[Named] = []
    # By id, the pronouns that the text spells out, and so can't change.
    fixed_pronouns: dict[Verbatim, Verbatim] = {}
    scenes: Annotated[list[Scene], Meta(max_length=40)] = []
    play: AnyPlay = field(default_factory=Search)
    moves: list[Move] = []
    sides: list[SideTrouble] = []
    journey: Journey
    site: Site
    threat: Threat
    finale: Finale | None = None
    suffer_fate: list[Fate]
    endings: list[Ending]
    treasure: list[str]
    milestones: list[str]
    handouts: list[Handout]
    pregens: Annotated[list[Pregen], Many] = []
    solo: Solo | None = None
    cover: Cover
    record: Record

    def __post_init__(self) -> None:
        self.game = game_id(self.game)

    @property
    def form(self) -> str:
        return str(self.play.__struct_config__.tag)

    def play_as(self, shape: type[OwnPlay]) -> OwnPlay:
        """Its play, for code that serves only that form."""
        assert isinstance(self.play, shape)
        return self.play

    @property
    def holders(self) -> list[Person | Scene | Waypoint | Space]:
        """Everyone and everywhere that has an entry, and so can hold a clue."""
        return [*self.cast, *self.scenes, *self.journey.waypoints, *self.site.every_space]
