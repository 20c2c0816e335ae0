"""A whole game as data. The web page, the gamebook and `player.py` all read this, and no rule.

The state of a game is a whole number, never below 0, for each name. A flag is a name that is 1 or
0. Steps are followed in order, and wait for the player at an `Ask` or a `Test`.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

MOST = 9999

Style = Literal[
    "prose", "aloud", "speech", "clue", "rule", "law", "heading", "map", "noted", "term"
]


class When(Struct, frozen=True):
    """It holds if the name's value is from `least` to `most`, and in `among` if that has any."""

    name: str
    least: int = 0
    most: int = MOST
    among: tuple[int, ...] = ()


class Step(Struct, tag_field="kind", tag=str.lower):
    """Each kind has its name in lower case as its tag."""


class Say(Step):
    """With a `note`, it is also kept in the journal, under that heading.

    A `noted` clue is only kept there. The `values` of names fill the text's `{0}`, `{1}` and so on.
    """

    text: str
    style: Style = "prose"
    note: str = ""
    values: Sequence[str] = ()


class Change(Step):
    """Adds or sets `amount`, times the value `of` a name if there is one, up to that of `cap`."""

    name: str
    amount: int
    how: Literal["add", "set"] = "add"
    of: str = ""
    cap: str = ""


class Do(Step):
    """A rule. A gamebook gives only its words, as an order. The page only follows its steps."""

    text: str
    then: "Steps"


class If(Step):
    when: Sequence[When]
    then: "Steps"
    otherwise: "Steps" = ()


class Go(Step):
    """To a passage, dropping whatever was still to be done."""

    to: str


class Visit(Step):
    """A passage, and then on from here."""

    to: str


class Choice(Struct):
    """One that is taken `once` is then closed wherever its `id` is offered.

    A gamebook prints the label of one that `is_secret` only where it leads.
    """

    id: str
    label: str
    then: "Steps"
    when: Sequence[When] = ()
    once: bool = False
    is_secret: bool = False
    leaves: bool = False
    group: str = ""


class Ask(Step):
    """It is passed over if no choice is open. One that `repeats` stops at a choice that leaves."""

    choices: Sequence[Choice]
    repeats: bool = False


class Test(Step):
    """`outcomes` are in the order of the bands. Any one of `helped` gives advantage.

    `reasons` may name what is behind its `helped`, its `edge` and its `modifier`.
    """

    skills: Sequence[str]
    outcomes: "Sequence[Steps]"
    helped: Sequence[When] = ()
    edge: int = 0
    modifier: int = 0
    reasons: dict[str, str] = {}


class Row(Struct):
    low: int
    high: int
    then: "Steps"


class Die(Step):
    """It has as many `sides`, or as the value `of` a name. The face is kept `into` a name."""

    sides: int = 0
    rows: Sequence[Row] = ()
    of: str = ""
    into: str = ""


class End(Step):
    pass


Steps: TypeAlias = Sequence[Step]


class Passage(Struct):
    """One with a `title` starts a new screen. A gamebook prints one that `is_veiled` upside down.

    `room` is the id of the Space that it is in, for the map.
    """

    steps: Steps
    title: str = ""
    room: str = ""
    is_veiled: bool = False


class Track(Struct):
    """A counter that the player sees, when `shown`. At some values, a passage is visited."""

    name: str
    label: str
    steps: Sequence[str]
    events: dict[int, str] = {}
    shown: Sequence[When] = ()


class Holding(Struct):
    """Something that is listed on the Rogue's sheet while they have its flag."""

    flag: str
    text: str


class Field(Struct):
    """A number on the Rogue's sheet. With `options`, it is one of those."""

    name: str
    label: str
    group: str
    most: int = 99
    options: Sequence[tuple[int, str]] = ()
    is_vital: bool = False


class ReadyRogue(Struct):
    name: str
    about: str
    values: dict[str, int]


class Testing(Struct):
    """A test keeps so many `dice`, and rolls one more with an edge.

    `bands` has each result's least total. The values of `less` are taken off, and a `hindrance`
    gives disadvantage once. Each of the `boosts` adds a die, and then has its steps followed.
    """

    dice: int
    sides: int
    bands: Sequence[tuple[int, str]]
    less: Sequence[str]
    hindrance: str
    boosts: Sequence[Choice]


class Rules(Struct):
    """`asides` can be taken at any time, for whatever is not on the page."""

    testing: Testing
    sheet: Sequence[Field]
    rogues: Sequence[ReadyRogue]
    asides: Sequence[Choice]
    passages: dict[str, Passage]


class Book(Struct, kw_only=True):
    """`clues` are listed at the end if they were missed, each after its heading.

    A gamebook prints any passage that has one of the `secrets` upside down.
    """

    start: str
    passages: dict[str, Passage]
    rules: Rules
    tracks: Sequence[Track]
    holdings: Sequence[Holding]
    clues: Sequence[tuple[str, str]]
    secrets: Sequence[str]

    def passage(self, id: str) -> Passage:
        return self.passages.get(id) or self.rules.passages[id]


def has(flag: str) -> When:
    return When(flag, least=1)


def lacks(flag: str) -> When:
    return When(flag, most=0)


def is_at(name: str, *values: int) -> When:
    return When(name, among=values)


def gain(flag: str) -> Change:
    return Change(flag, 1, "set")


def lose(flag: str) -> Change:
    return Change(flag, 0, "set")


def branches(step: Step) -> Sequence[Steps]:
    match step:
        case Do():
            return [step.then]
        case If():
            return [step.then, step.otherwise]
        case Ask():
            return [choice.then for choice in step.choices]
        case Test():
            return step.outcomes
        case Die():
            return [row.then for row in step.rows]
    return ()


def every_step(steps: Steps) -> Iterator[Step]:
    """These and all within them, but not those of the passages that they lead to."""
    for step in steps:
        yield step
        for branch in branches(step):
            yield from every_step(branch)
