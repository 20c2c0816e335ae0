"""The shapes of the rows in the tables that hold the rules and their wording."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from generator.rolling.table_files import Kind

Means: TypeAlias = Literal["", "weapon", "parry", "incantations"]

# What a rule may put into a sentence.
_BLANKS = (
    *("rogue", "foe", "who", "other", "name", "what", "weapon", "total", "amount", "rank"),
    *("health", "die", "face", "after", "rounds", "often"),
)


class Wording(Struct, frozen=True):
    """The ways of saying one thing.

    In a fight, one that `opens` starts a new line. One that is `unfinished` is carried on by the
    next one's `joins`, if it has that.
    """

    text: str
    says: Annotated[tuple[str, ...], Meta(min_length=1)]
    opens: bool = False
    unfinished: bool = False
    joins: str = ""


class Step(Struct, frozen=True, rename="kebab"):
    """One thing that follows from a result. `roll` is a table, perhaps on a smaller `die`."""

    roll: str = ""
    die: Annotated[int, Meta(ge=0, le=100)] = 0
    sight: str = ""
    usage: Literal["", "roll", "up", "down"] = ""
    gear: Literal["", "roll", "up", "down"] = ""
    fear: int = 0
    penalty: int = 0
    takes: Literal["", "one", "d4", "foes-harm", "wound"] = ""
    deals: Literal["", "one", "weapon", "wound"] = ""
    heals: Literal["", "one", "by-level"] = ""
    if_close: bool = False


class Meaning(Struct, frozen=True):
    text: str
    then: tuple[Step, ...] = ()


class Trial(Struct, frozen=True):
    """Something that can be tested. `less` is what the foe takes from the roll.

    `means` is what it brings against the foe, for a weakness or an immunity to answer.
    """

    text: str
    success: Meaning
    complication: Meaning
    miss: Meaning
    adds: str = ""
    less: Literal["", "half-rank", "fear"] = ""
    means: Means = ""


class Loyalty(Struct, frozen=True, rename="kebab"):
    """The hireling stays if the d6s and Diplomacy make `needs`, or with `any-die` if one does."""

    text: str
    dice: Annotated[int, Meta(ge=1, le=6)]
    needs: int
    each: str
    any_die: bool = False


KINDS = {
    "wording": Kind(Wording, lambda _: _BLANKS),
    "trial": Kind(Trial),
    "consequence": Kind(Meaning),
    "loyalty": Kind(Loyalty),
}
