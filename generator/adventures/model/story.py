"""What is going on, who wants it stopped, and how it may end."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id
from generator.adventures.model.features import Conclusion, Many
from generator.games.game import Ability, StatBlock
from generator.rolling.phrases import Verbatim

Face = Annotated[int, Meta(ge=1, le=100)]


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
    escalations: Annotated[list[Escalation], Many]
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
