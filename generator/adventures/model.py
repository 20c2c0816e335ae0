"""An adventure, as it is saved. docs/saved-files.md describes the file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from generator.content.stock_shapes import Family, Way
from generator.games.game import Pregen, StatBlock
from generator.games.registry import DEFAULT_GAME, game_id
from generator.rolling.phrases import Verbatim
from generator.rolling.recorder import Roll

FORMAT = 1
MOST_SPACES = 20
MOST_PREGENS = 6

Conclusion = Literal["where", "who", "how"]
Size = Literal["one-page", "short", "standard", "long"]
Face = Annotated[int, Meta(ge=1, le=100)]


class Clue(Struct):
    conclusion: Conclusion
    text: str


class Test(Struct):
    skill: str
    success: str
    complication: str
    miss: str
    to: str = ""


class Feature(Struct):
    """Something to handle in a Space. `see` joins the Space's first impression."""

    name: str
    see: str
    text: str
    test: Test | None = None
    clue: Conclusion | None = None


class SpaceTable(Struct):
    name: str
    rows: Annotated[list[str], Meta(min_length=1)]


class Space(Struct):
    """`marked` Spaces hold something of this adventure's truth."""

    id: str
    name: str
    look: str
    cell: Annotated[list[Annotated[int, Meta(ge=0, le=9)]], Meta(min_length=2, max_length=2)]
    room: str = ""
    detail: str = ""
    entrance: str = ""
    side: Literal["north", "east", "south", "west"] | None = None
    marked: bool = False
    features: list[Feature] = []
    table: SpaceTable | None = None


class Route(Struct):
    """Held once, so that its two ends can't disagree.

    A one-way route runs from `start`. `key` is the id of the Space where its key lies.
    """

    start: str
    end: str
    name: str
    way: Way = "open"
    note: str = ""
    key: str = ""


class Site(Struct):
    where: str
    nature: str
    family: Family
    theme: str
    ground: str
    rule: str
    motif: str
    omen: str
    spaces: Annotated[list[Space], Meta(min_length=1, max_length=2 * MOST_SPACES)]
    routes: Annotated[list[Route], Meta(max_length=8 * MOST_SPACES)]


class Tie(Struct):
    to: str
    label: str
    text: str


class Named(Struct):
    id: str
    name: str
    pronouns: Literal["he", "she", "they", "it"]


class Person(Named):
    """`at` is the id of their Space, if they are not in the settlement."""

    role: str
    manner: str
    wants: str
    secret: str
    tie: Tie
    line: str
    favor: str = ""
    accused: str = ""
    at: str = ""
    kin: str = ""
    clues: list[Clue] = []


class Place(Struct):
    id: str
    name: str
    text: str = ""


class Rumor(Struct):
    text: str
    true: bool


class Settlement(Struct):
    """`nearby` holds the site, whose id is `site`, and the places that it may be mistaken for."""

    name: str
    text: str
    tavern: str
    offers: str
    cost: int
    peace: str
    nearby: list[Place]
    rumors: list[Rumor]
    city: bool = False


class Waypoint(Struct):
    id: str
    name: str
    place: str
    text: str
    clues: list[Clue] = []


class Journey(Struct):
    type: str
    rule: str
    waypoints: Annotated[list[Waypoint], Meta(max_length=12)]


class Escalation(Struct):
    time: str
    text: str


class Question(Struct):
    conclusion: Conclusion
    question: str
    answer: str


class HiddenTruth(Struct):
    """`turn` tells the twist, and `evidence` is the id of the Space that shows it."""

    id: str
    culprit: str
    twist: str
    solution: str
    story: str
    guilt: str
    turn: str
    rule: str
    remedy: str
    escalations: Annotated[list[Escalation], Meta(max_length=8)]
    questions: list[Question]
    evidence: str = ""


class Operation(Struct):
    """`side` is the book's From or For, and `stake` what that side does."""

    patron: str
    hook: str
    task: str
    motivation: str
    pay: str
    deadline: str
    withheld: str
    side: Literal["from", "for"]
    stake: str


class Threat(Struct):
    """`called` is how the text speaks of it. The first stat block is the chief foe's."""

    called: str
    pronouns: Literal["he", "she", "they", "it"]
    look: str
    wants: str
    tactics: str
    weakness: str
    blocks: Annotated[list[StatBlock], Meta(min_length=1)]
    verse: str = ""
    danger: str = ""


class Fate(Struct):
    faces: Annotated[list[Face], Meta(min_length=2, max_length=2)]
    text: str


class Ending(Struct):
    name: str
    text: str
    price: str


class Handout(Struct):
    """Holds no secret: the players' edition prints it."""

    title: str
    form: Literal["letter", "notice", "ledger", "verse"]
    lines: list[str]


class Scene(Struct):
    landmark: str
    weather: str
    hour: str


class Request(Struct, kw_only=True):
    """What the user asked for, beside the seed. In Albion, `rank` is the party's level."""

    game: Verbatim = DEFAULT_GAME
    size: Size = "standard"
    spaces: Annotated[int, Meta(ge=3, le=MOST_SPACES)] | None = None
    rank: Annotated[int, Meta(ge=1, le=12)] = 6
    settings: dict[Verbatim, Verbatim] = {}
    avoid: list[Verbatim] = []
    pregens: Annotated[int, Meta(ge=0, le=MOST_PREGENS)] = 0

    def __post_init__(self) -> None:
        self.game = game_id(self.game)


class Record(Struct):
    """How the adventure was made. `fingerprint` tells whether it has been edited since."""

    version: Verbatim
    tables: Verbatim
    request: Request
    packs: list[Verbatim] = []
    fingerprint: Verbatim = ""
    attempt: int = 0
    rerolls: dict[Verbatim, int] = {}
    rolls: list[Roll] = []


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
    # The default is for files saved without any: it must be true of all and tell nothing of one.
    players_warnings: list[str] = field(
        default_factory=lambda: [
            "cruelty",
            "gore",
            "killing",
            "perhaps harm to children and animals",
        ]
    )
    trouble: str
    action: str
    token: str
    truth: HiddenTruth
    operation: Operation
    settlement: Settlement
    cast: Annotated[list[Person], Meta(max_length=20)]
    mentioned: list[Named] = []
    # By id, the pronouns that the text spells out, and so can't change.
    fixed_pronouns: dict[Verbatim, Verbatim] = {}
    journey: Journey
    site: Site
    threat: Threat
    suffer_fate: list[Fate]
    endings: list[Ending]
    treasure: list[str]
    milestones: list[str]
    handouts: list[Handout]
    pregens: Annotated[list[Pregen], Meta(max_length=2 * MOST_PREGENS)] = []
    cover: Scene
    record: Record

    def __post_init__(self) -> None:
        self.game = game_id(self.game)
