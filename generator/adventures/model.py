"""An adventure, as it is saved. docs/saved-files.md describes the file."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from generator.adventures.forms.delve.model import Delve
from generator.adventures.forms.heist.model import Heist
from generator.adventures.forms.hunt.model import Hunt
from generator.adventures.forms.mystery.model import Mystery
from generator.adventures.forms.play import Id, OwnPlay
from generator.adventures.forms.pursuit.model import Pursuit
from generator.adventures.forms.rising.model import Rising
from generator.adventures.forms.search.model import Search
from generator.content.cover_words import Composition, read_design
from generator.content.solo_shapes import Solo
from generator.content.stock_shapes import Family, Way
from generator.content.town_words import Building, TownLayout, TownSize
from generator.games.game import Ability, Pregen, StatBlock
from generator.games.likeness import read_portrait
from generator.games.registry import DEFAULT_GAME, game_id
from generator.places import model as geometry
from generator.places.town_model import TownPlan
from generator.rolling.phrases import Verbatim
from generator.rolling.recorder import Roll

FORMAT = 2
MOST_SPACES = 20
MOST_PREGENS = 6
# One for each letter.
MOST_WAYPOINTS = 26
# Between the results in a `Setting`'s `drawn`.
DRAWN_JOINT = "; "

# What a clue points to: `where`, `who`, `how`, `twist`, or a word of its form's.
Conclusion = str
Size = Literal["one-page", "short", "standard", "long"]
Face = Annotated[int, Meta(ge=1, le=100)]
_Many = Meta(max_length=200)
AnyPlay: TypeAlias = Search | Heist | Mystery | Delve | Hunt | Rising | Pursuit


class Clue(Struct):
    """`fits` has the suspects, or places, that this clue alone leaves possible."""

    conclusion: Conclusion
    text: str
    fits: list[Id] = []


class Test(Struct):
    skill: str
    success: str
    complication: str
    miss: str
    to: str = ""


class Feature(Struct):
    """Something to handle in a Space. `see` joins the Space's first impression.

    `text` is what looking or asking finds, and `secret` is what only the Spinner knows.
    """

    name: str
    see: str
    text: str
    test: Test | None = None
    clue: Conclusion | None = None
    fits: list[Id] = []
    secret: str = ""


class Move(Struct):
    """Something that players will try, and what comes of it."""

    move: str
    text: str


class Scene(Struct):
    """Something that happens, or somewhere to go, away from the site. `section` prints it.

    `look` is what anyone sees, `text` what asking finds, and `secret` what only the Spinner knows.
    """

    id: str
    name: str
    section: Verbatim
    look: str
    text: str = ""
    secret: str = ""
    features: list[Feature] = []
    clues: list[Clue] = []
    moves: list[Move] = []
    building: Building = "away"


class SpaceTable(Struct):
    name: str
    rows: Annotated[list[str], Meta(min_length=1)]


class Space(Struct):
    """`marked` Spaces hold something of this adventure's truth.

    On a site with a plan, `on_plan` is the id of its room there. On any other, `cell` is its
    column and row. `sign` is what can be seen, heard or smelled of it from its neighbors.
    """

    id: str
    name: str
    look: str
    cell: list[Annotated[int, Meta(ge=0, le=9)]] = []
    room: str = ""
    detail: str = ""
    entrance: str = ""
    side: Literal["north", "east", "south", "west"] | None = None
    marked: bool = False
    features: list[Feature] = []
    table: SpaceTable | None = None
    secret: str = ""
    on_plan: Verbatim = ""
    sign: str = ""

    def __post_init__(self) -> None:
        self.cell = self.cell[:2]


class Route(Struct):
    """Held once, so that its two ends can't disagree.

    A one-way route runs from `start`. `key` is the id of the Space where its key lies.
    `headings` are the directions in which it leaves its start and its end.
    """

    start: str
    end: str
    name: str
    way: Way = "open"
    note: str = ""
    key: str = ""
    headings: Annotated[list[str], Meta(max_length=2)] = []


class Site(Struct, kw_only=True):
    """`spaces` are keyed in full. `rooms` are the rest of its `plan`, with a line each."""

    where: str
    nature: str = ""
    family: Family = "built"
    theme: str = ""
    ground: str = ""
    rule: str = ""
    motif: str = ""
    omen: str = ""
    spaces: Annotated[list[Space], Meta(min_length=1, max_length=100)]
    routes: Annotated[list[Route], Meta(max_length=400)]
    rooms: Annotated[list[Space], Meta(max_length=geometry.MOST_ROOMS)] = []
    plan: geometry.Place | None = None

    @property
    def every_space(self) -> list[Space]:
        """In the order of their numbers."""
        return [*self.spaces, *self.rooms]


class Tie(Struct, frozen=True):
    to: str = ""
    label: str = ""
    text: str = ""


class Named(Struct):
    id: str
    name: str
    pronouns: Literal["he", "she", "they", "it"]


class Person(Named):
    """`at` is the id of their Space, if they are at the site; `found` says where else they are.

    `won` is what wins them over, and `favor` what they then give. Someone who returns in a
    campaign keeps their `manner`, and `mood` is how they take this trouble.
    """

    role: str
    manner: str
    wants: str
    secret: str = ""
    tie: Tie = Tie()
    line: str = ""
    favor: str = ""
    accused: str = ""
    at: str = ""
    kin: str = ""
    age: Annotated[int, Meta(ge=0, le=999)] = 0
    look: str = ""
    found: str = ""
    knows: str = ""
    lie: str = ""
    belief: str = ""
    won: str = ""
    clues: list[Clue] = []
    building: Building = "house"
    mood: str = ""
    remembers: str = ""
    portrait: Verbatim = ""

    def __post_init__(self) -> None:
        read_portrait(self.portrait)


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
    disturbance: str = ""
    plan: TownPlan | None = None


class Waypoint(Struct):
    id: str
    name: str
    place: str
    text: str
    clues: list[Clue] = []


class Journey(Struct):
    type: str
    rule: str
    waypoints: Annotated[list[Waypoint], Meta(max_length=MOST_WAYPOINTS)]


class Escalation(Struct):
    """It comes when `scene` scenes have been played, if the clock counts them."""

    time: str
    text: str
    scene: Annotated[int, Meta(ge=0, le=99)] = 0
    changes: Id = ""


class Answer(Struct):
    """What the opposition does about the Rogues."""

    when: str
    text: str


class PastEvent(Struct):
    when: str
    text: str
    trace: str = ""


class Question(Struct):
    conclusion: Conclusion
    question: str
    answer: str


class HiddenTruth(Struct, kw_only=True):
    """`turn` tells the twist, and `evidence` is the id of the Space that shows it.

    `pacing` says when the clock starts and what costs a scene. `summary` is for small layouts.
    """

    id: str
    culprit: str = ""
    twist: str = ""
    solution: str = ""
    story: str
    guilt: str = ""
    turn: str = ""
    rule: str
    remedy: str = ""
    pacing: str = ""
    escalations: Annotated[list[Escalation], _Many]
    answers: list[Answer] = []
    questions: list[Question] = []
    evidence: str = ""
    summary: list[Ability] = []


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
    """`faces` are the first and the last. A file may list those between them too."""

    faces: Annotated[list[Face], Meta(min_length=2)]
    text: str

    def __post_init__(self) -> None:
        self.faces = [min(self.faces), max(self.faces)]


class Ending(Struct):
    """`how` is what leads to it, and `plea` how the person `by` argues for it.

    `sequel` is a later scene in which its price arrives.
    """

    name: str
    text: str
    price: str
    id: Verbatim = ""
    how: str = ""
    by: Id = ""
    plea: str = ""
    is_failure: bool = False
    sequel: str = ""
    dead: list[Id] = []
    escaped: list[Id] = []


class SideTrouble(Struct):
    """A second thing to want, which `asker` raises and `at` holds."""

    name: str
    asker: Id
    at: Id
    text: str
    reward: str


class Task(Struct):
    """One Rogue's work for a round of the finale. `cost` is what a bad roll brings."""

    name: str
    skill: str
    text: str
    cost: str


class Preparation(Struct):
    """Won at `at`. It gives advantage on the `task` of that name, or `marks` at the outset."""

    text: str
    at: Id
    task: str = ""
    marks: Annotated[int, Meta(ge=0, le=20)] = 0


class Odds(Struct):
    unprepared: Annotated[float, Meta(ge=0, le=1)]
    prepared: Annotated[float, Meta(ge=0, le=1)]


class Finale(Struct, kw_only=True):
    """Four Rogues need `goal` marks, which stand for `progress`, before its rounds run out.

    The goal is `per_rogue` more for each Rogue over four, and as much less for each under.
    Where preparations shut one another out, `attainable` lists the sets that a prepared party
    might have, each by where its preparations are won.
    """

    name: str
    start: str
    look: str
    secret: str = ""
    weakness: str
    progress: str
    goal: Annotated[int, Meta(ge=1, le=200)]
    per_rogue: Annotated[int, Meta(ge=0, le=50)]
    rounds: Annotated[list[str], Meta(min_length=1, max_length=8)]
    tasks: Annotated[list[Task], Meta(min_length=1, max_length=8)]
    preparations: Annotated[list[Preparation], Meta(max_length=8)] = []
    attainable: Annotated[list[Annotated[list[Id], _Many]], Meta(max_length=64)] = []
    win: str
    loss: str
    odds: Odds


class Handout(Struct):
    """Holds no secret: the players' edition prints it."""

    title: str
    form: Literal["letter", "notice", "ledger", "verse"]
    lines: list[str]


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


class Returning(Struct):
    """Someone whom a campaign knows, and the id of the role that they may take."""

    role: Verbatim
    name: Verbatim
    pronouns: Literal["he", "she", "they"]
    trade: Verbatim
    age: Annotated[int, Meta(ge=0, le=999)] = 0
    look: Verbatim = ""
    manner: Verbatim = ""
    portrait: Verbatim = ""


class Setting(Struct, kw_only=True):
    """What a campaign fixes beforehand. `seed` is the settlement's own, so that it never varies.

    `drawn` has the results that earlier adventures had from each table.
    """

    seed: Verbatim
    town: Verbatim
    tavern: Verbatim
    size: TownSize
    layout: TownLayout
    site: Verbatim = ""
    is_last: bool = False
    people: Annotated[list[Returning], _Many] = []
    drawn: dict[Verbatim, Verbatim] = {}


class Note(Struct):
    label: str
    text: str


class Chapter(Struct, kw_only=True):
    """What a campaign adds around a plot. `branches` are for an ending that is not yet known.

    A scene's `section` is `setting-out` or `scheme`. The `people` have no part in the plot.
    """

    campaign: str
    number: int
    length: int
    is_ahead: bool = False
    before: list[Note] = []
    branches: list[Note] = []
    scenes: Annotated[list[Scene], _Many] = []
    people: Annotated[list[Person], _Many] = []
    scheme: list[Note] = []
    rumors: list[str] = []


class Request(Struct, kw_only=True):
    """What the user asked for, beside the seed. In Albion, `rank` is the party's level."""

    game: Verbatim = DEFAULT_GAME
    size: Size = "standard"
    spaces: Annotated[int, Meta(ge=3, le=MOST_SPACES)] | None = None
    rank: Annotated[int, Meta(ge=1, le=12)] = 6
    settings: dict[Verbatim, Verbatim] = {}
    avoid: list[Verbatim] = []
    pregens: Annotated[int, Meta(ge=0, le=MOST_PREGENS)] = 0
    setting: Setting | None = None
    solo: bool = False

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
            "grisly sights",
            "killing",
            "perhaps harm to children and animals",
        ]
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
    cast: Annotated[list[Person], _Many]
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
    pregens: Annotated[list[Pregen], _Many] = []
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
