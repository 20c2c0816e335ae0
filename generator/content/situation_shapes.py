"""The shapes of the rows that make a quick roll into something to run.

A row's `key` is the book's row that it is written for. One with no key serves any that has none.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.shared_shapes import Check, Room
from generator.games.fallen.ranks import RANKS, check_ranks
from generator.rolling.table_files import Kind

# What a Space is like to stand in. The last one has no next Space, and holds the prize.
# An engulfed one is filled with dark, fog, noise or water, and takes nothing more.
Standing = Literal["built", "buried", "open", "cramped", "wet", "upstairs", "last", "engulfed"]


class Gloss(Struct, eq=False, kw_only=True):
    key: str = ""
    topics: list[str] = []


class Remark(Gloss):
    text: str


class AnySpace(Room):
    """A Space that can be of any Room Type, and so names none."""


class DetailFeature(Gloss):
    """`clashes` are the Details of stock Spaces that it contradicts. It avoids its `misfits`."""

    see: str
    text: str
    clashes: list[str] = []
    misfits: list[Standing] = []


class Footing(Gloss):
    """The `key` is a Room Type, a stock Space's name or a use of room."""

    spot: Standing


class Situation(Struct, eq=False):
    """`patron` and `foe` are the trades of the two people, for whichever is not the book's NPC."""

    name: str
    patron: str
    foe: str
    text: str
    job: str
    deadline: str
    obstacle: str
    turn: str
    cure: str
    trouble: str = ""
    action: str = ""
    topics: list[str] = []


class Spot(Gloss):
    text: str
    name: str


class Stake(Gloss):
    text: str
    pay: str


class Particular(Gloss):
    """`worth` is in coins, for each one."""

    look: str
    note: str
    worth: Annotated[int, Meta(ge=0)]


class Affair(Gloss):
    news: str
    errand: str
    title: str


class Figure(Gloss):
    text: str
    title: str


class Meeting(Gloss):
    """`rank` is that of a person who is met. A creature has its own.

    They will say what they want, but not their `secret`.
    """

    doing: str
    wants: str
    helped: str
    crossed: str
    secret: str = ""
    grounds: list[str] = []
    rank: int = RANKS[0]

    def __post_init__(self) -> None:
        check_ranks(self.rank)


class Danger(Gloss):
    """`rule` holds throughout a location. The rest is something in one of its Spaces."""

    rule: str
    see: str
    text: str
    test: Check
    misfits: list[Standing] = []


class Premises(Gloss):
    """A kind of place that a Nature can be. `ground` is where its occupant would be met.

    `name` is what the title calls it, in place of the Nature.
    """

    text: str
    kind: str
    ground: str
    name: str = ""
    setting: str = ""

    def suits(self, setting: str) -> bool:
        return self.setting in ("", setting)


class Housing(Struct, eq=False):
    """The uses of the rooms that the stock Space of this name can be put in."""

    name: str
    uses: list[str]


_OF_AN_OPERATION = ("patron", "foe", "place", "trouble", "action", "motivation", "cure")

KINDS = {
    "remark": Kind(Remark, lambda _: (*_OF_AN_OPERATION, "verb")),
    "footing": Kind(Footing),
    "detail-feature": Kind(DetailFeature, lambda _: ("detail",)),
    "situation": Kind(Situation, lambda _: _OF_AN_OPERATION),
    "any-space": Kind(AnySpace, lambda _: ("type",)),
    "any-waypoint": Kind(Spot, lambda _: ("place",)),
    "spot": Kind(Spot),
    "stake": Kind(Stake, lambda _: _OF_AN_OPERATION),
    "particular": Kind(Particular),
    "affair": Kind(Affair, lambda _: ("noun",)),
    "figure": Kind(Figure, lambda _: ("adjective",)),
    "meeting": Kind(Meeting, lambda _: ("npc", "creature")),
    "danger": Kind(Danger, lambda _: ("theme",)),
    "housing": Kind(Housing),
    "premises": Kind(Premises),
}
