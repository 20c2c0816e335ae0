"""What a game must supply for adventures to be made for it. All else is in its tables."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from generator.games.plates import read_plate
from generator.rolling.english import listed
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.roller import Roller


class Ability(Struct):
    label: str
    text: str


class StatBlock(Struct):
    """`plate` is its picture, or "none". Left empty, it is the one with the block's name."""

    name: str
    stats: dict[str, int]
    abilities: list[Ability] = []
    plate: str = ""

    def __post_init__(self) -> None:
        read_plate(self.plate)


class Pregen(Struct):
    """A ready-made character, in its game's terms. Holds no secret: players are given it."""

    name: str
    pronouns: str
    role: str
    motivation: str
    reason: str
    stats: dict[str, str]
    lines: list[Ability]


class WantedFoe(NamedTuple):
    """A `creature` from the bestiary, or the rolled `parts` of a made one.

    `also` is a second creature whose stats will be wanted. A `rank` of 0 leaves it its own.
    """

    creature: str
    parts: Mapping[str, str]
    also: str
    rank: int


class Opposition(NamedTuple):
    """The first block is the chief foe's. `danger` tells how an open fight would go, if known."""

    blocks: list[StatBlock]
    verse: str
    danger: str = ""


class Chances(NamedTuple):
    """Of a test's three results. They add up to 1."""

    success: Fraction
    complication: Fraction
    miss: Fraction


class TypicalParty(NamedTuple):
    """What four characters add to a test of any one Ability, or of any one skill, best first.

    `luck` is how many Luck dice each of them has for the day.
    """

    abilities: tuple[int, int, int, int]
    skills: tuple[int, int, int, int]
    luck: int


class Game(ABC):
    """A game is a folder in this package, whose `game.py` has a `GAME`."""

    id: str
    # The command that makes its adventures, and its word for how strong a party is.
    command: tuple[str, ...]
    strength: str
    # A table whose id starts with `prefix` stands in for the one without it. Of the tables that
    # have no such stand-in, adventures may use only those that the game `borrows`.
    prefix: str = ""
    borrows: frozenset[str] = frozenset()
    # In lower case.
    abilities: tuple[str, ...]
    skills: tuple[str, ...]
    # What else its rules test or roll by name.
    other_rolls: tuple[str, ...]
    # A pattern for the rest of its rules' terms, as running text has them.
    jargon: str
    # For each strength that a party can have: the dice of a fee, and a lesser foe's strength.
    pay: Mapping[int, str]
    minions: Mapping[int, int]
    has_pregens = False
    # Whether its rules are those that the solo edition plays by.
    has_solo_rules = False

    @property
    def first_rank(self) -> int:
        return min(self.pay)

    def check_strength(self, rank: int) -> None:
        if rank not in self.pay:
            ranks = listed([str(each) for each in self.pay], "or")
            raise UserError(f"A party's {self.strength} is {ranks}, not {rank}.")

    def tables(self, library: Library) -> Library:
        return library.preferring(self.prefix, self.borrows)

    @property
    def testable(self) -> tuple[str, ...]:
        """What a test can name."""
        return (*self.abilities, *self.skills)

    @abstractmethod
    def chances(self, modifier: int, edge: int = 0, luck: int = 0) -> Chances:
        """Exactly. An `edge` above 0 is advantage, and below it disadvantage.

        `luck` is how many Luck dice are burned. A game ignores what its rules don't have.
        """

    @abstractmethod
    def party(self, rank: int) -> TypicalParty:
        """The averages of parties that this game's character command rolls, to the nearest 1."""

    @abstractmethod
    def opposition(self, roller: Roller, foe: WantedFoe, party: int) -> Opposition:
        """The foe as a party of this strength meets it. Each strength gets about equal danger."""

    def pregens(
        self, tables: Library, seed: str, rank: int, names: Collection[str], avoid: Collection[str]
    ) -> Iterator[Pregen]:
        """Ready-made characters without end, if it `has_pregens`. None takes one of the `names`."""
        return iter(())
