"""The shape of a truth: the hidden cause that binds an adventure. See docs/truths.md."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from generator.content.shared_shapes import Line, Room, Stop, Thing, room
from generator.games.fallen.ranks import WrittenRank
from generator.rolling.candidates import Option
from generator.rolling.table_files import Kind

Words: TypeAlias = dict[str, list[Line]]
Weather = Literal["clear", "cloud", "rain", "mist", "snow", "storm"]
Land = Literal["wild", "city"]
Tone = Literal["dry", "grim"]
Some = Meta(min_length=1)

# What every truth's phrases may refer to, besides its own people and words.
COMMON_NAMES = (
    "town", "tavern", "site", "token", "foe", "culprit", "front", "back", "heart", "onward",
    "astray", "trace", "sound", "sight", "pay", "minion-rank", "tracks", "spoor",
)  # fmt: skip


class Variant(Option, kw_only=True):
    """An option that changes the plot. Its `words` join the truth's, and override them."""

    words: Words = {}


class Clue(Option):
    """`at` is a person's id, `road`, `site` or `heart`; the last two need a `see`."""

    text: Annotated[str, room(26, 16)]
    at: str
    see: Annotated[str, room(11)] = ""
    rooms: list[str] = []


class Outcome(Option):
    name: Annotated[str, room(5)]
    text: Annotated[str, room(34, 12)]
    price: Annotated[str, room(24, 9)]


class Bond(Option):
    text: Annotated[str, room(14)]
    to: str
    label: Annotated[str, room(3)]


class Mentioned(Struct, eq=False):
    """Someone who is named but never met. `kin` is the person whose surname they share.

    A `name` is for the few whom a setting has named already. `pronouns` can't be changed, for
    the reason in `because`; those that a person `usually` has can.
    """

    id: str
    name: str = ""
    pronouns: Literal["", "he", "she"] = ""
    because: str = ""
    usually: Literal["", "he", "she"] = ""
    kin: str = ""


class Role(Mentioned, kw_only=True):
    """Trades and favors are keyed by the book's Position; manners and wants, Trait and Motive."""

    at: Literal["town", "site", "heart"] = "town"
    trades: Annotated[dict[str, str], room(4, least=1)]
    favors: Annotated[dict[str, str], room(14)] = {}
    manners: Annotated[dict[str, str], room(13, least=1)]
    wants: Annotated[dict[str, str], room(13, 8, least=1)]
    secret: Annotated[list[Line], room(18, 10, least=1)]
    ties: Annotated[list[Bond], Some]
    lines: Annotated[list[Line], room(15, least=1)]


class Culprit(Variant):
    """`id` is the guilty person's."""

    id: str
    story: Annotated[str, room(48, 18)]
    secret: Annotated[str, room(18, 10)]
    accused: Annotated[str, room(20)]
    clues: Annotated[list[Clue], Meta(min_length=3)]


class Twist(Variant):
    id: str
    story: Annotated[str, room(38, 16)]
    evidence: Thing
    ending: Annotated[list[Outcome], Some]


class Solution(Variant):
    """`favors` replace the usual ones of the people, by id, whose help it needs."""

    id: str
    story: Annotated[str, room(52, 18)]
    answer: Annotated[str, room(14)]
    clues: Annotated[list[Clue], Meta(min_length=3)]
    ending: Annotated[list[Outcome], Some]
    favors: Annotated[dict[str, str], room(26)] = {}


class Job(Struct):
    """What one of the book's actions means here. `gate` names what a Steal's key opens."""

    task: Annotated[list[Line], room(16, least=1)]
    thing: Annotated[list[Thing], Some]
    ending: Annotated[list[Outcome], Some]
    gate: Annotated[str, room(3)] = ""


class Made(Struct, rename="kebab"):
    """The rows of Make A Creature that suit a truth. An empty list allows them all."""

    origin: Annotated[list[str], Some]
    seeks: Annotated[list[str], Some]
    base: list[str] = []
    feature_1: list[str] = []
    feature_2: list[str] = []
    acts: list[str] = []


class Foe(Variant):
    """From the Bestiary or `made`. With `person`, it is that member of the cast.

    `also` is another Bestiary creature whose stats will be wanted.
    """

    id: str
    look: Annotated[list[Line], room(26, 12, least=1)]
    wants: Annotated[list[Line], room(14, least=1)]
    tactics: Annotated[list[Line], room(22, least=1)]
    weakness: Annotated[list[Line], room(22, 12, least=1)]
    creature: str = ""
    made: Made | None = None
    also: str = ""
    rank: WrittenRank = ""
    person: str = ""
    called: Annotated[list[Line], room(5)] = []
    pronouns: Literal["he", "she", "they", "it"] = "it"


class Token(Variant):
    name: Annotated[str, room(4)]


class Relic(Option):
    """An odd treasure. Its `powers` are keyed by Esoterica verb."""

    see: Annotated[str, room(11)]
    powers: Annotated[dict[str, str], room(24, 15)] = {}


class Step(Struct):
    time: Annotated[str, room(4)]
    text: Annotated[list[Line], room(20, 10, least=1)]


class Hearsay(Struct):
    true: Annotated[list[Line], room(16, least=3)]
    false: Annotated[list[Line], room(16, least=3)]


class Fates(Struct):
    """The book's six bands of Suffer Fate, in order."""

    waste: Annotated[list[Line], room(17, 12, least=1)]
    complication: Annotated[list[Line], room(19, 12, least=1)]
    loss: Annotated[list[Line], room(17, 12, least=1)]
    danger: Annotated[list[Line], room(19, 12, least=1)]
    adversary: Annotated[list[Line], room(19, 12, least=1)]
    fear: Annotated[list[Line], room(19, 12, least=1)]


class Questions(Struct):
    where: Annotated[str, room(9)]
    who: Annotated[str, room(9)]
    how: Annotated[str, room(9)]


class Paper(Option):
    title: Annotated[str, room(7)]
    form: Literal["letter", "notice", "ledger", "verse"]
    lines: Annotated[list[str], room(45, least=1)]


class Truth(Struct, eq=False, kw_only=True, rename="kebab"):
    id: str
    about: str
    land: Land = "wild"
    tone: Tone = "dry"
    topics: list[str] = []
    shuns: list[str] = []
    weathers: list[Weather] = []
    wheres: Annotated[list[str], Some]
    natures: Annotated[list[str], Some]
    themes: Annotated[dict[str, str], room(24, 16, least=1)]
    motifs: Annotated[dict[str, str], room(22, least=1)]
    tokens: Annotated[list[Token], Some]
    words: Words = {}
    titles: Annotated[list[Line], room(8, least=1)]
    subtitles: Annotated[list[Line], room(12, least=1)]
    pitch: Annotated[list[Line], room(45, 28, least=1)]
    story: Annotated[list[Line], room(66, 30, least=1)]
    rule: Annotated[list[Line], room(40, 18, least=1)]
    questions: Questions
    clock: Annotated[list[Step], Meta(min_length=3)]
    cast: Annotated[list[Role], Meta(min_length=2)]
    mentioned: list[Mentioned] = []
    culprits: Annotated[list[Culprit], Some]
    twists: Annotated[list[Twist], Some]
    solutions: Annotated[list[Solution], Some]
    where_clues: Annotated[list[Clue], Meta(min_length=3)]
    hook: Annotated[list[Line], room(48, 20, least=1)]
    deadline: Annotated[list[Line], room(12, least=1)]
    withheld: Annotated[list[Line], room(22, 12, least=1)]
    actions: Annotated[dict[str, Job], Some]
    motivations: Annotated[dict[str, str], room(26, 12, least=1)]
    aid: Annotated[list[Line], room(24, least=1)]
    opposition: Annotated[list[Line], room(24, least=1)]
    settlement: Annotated[list[Line], room(28, least=1)]
    rumors: Hearsay
    waypoints: Annotated[list[Stop], Some]
    hearts: Annotated[list[Room], Some]
    spaces: Annotated[list[Room], Some]
    signs: Annotated[list[Thing], Some]
    threats: Annotated[list[Foe], Some]
    fates: Fates
    treasure: Annotated[list[Line], room(20, least=1)]
    relics: Annotated[list[Relic], Some]
    milestones: Annotated[list[Line], room(9, least=3)]
    handouts: Annotated[list[Paper], Some]

    def names(self) -> set[str]:
        """All that this truth's phrases may refer to, besides tables."""
        variants: list[Variant] = [*self.culprits, *self.twists, *self.solutions]
        variants += [*self.threats, *self.tokens]
        return {
            *COMMON_NAMES,
            *(person.id for person in (*self.cast, *self.mentioned)),
            *self.words,
            *(word for variant in variants for word in variant.words),
        }


def _faults(truth: Truth) -> list[str]:
    unrollable = (space for space in truth.spaces if not (space.room and space.detail))
    return [f"'{space.name}' needs a 'room' and a 'detail'." for space in unrollable]


KINDS = {"truth": Kind(Truth, Truth.names, _faults)}
