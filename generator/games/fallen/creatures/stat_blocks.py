"""Creatures: their stats and abilities at any Rank, and the Bestiary."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from generator.games.fallen.creatures.ability_effects import Effect
from generator.games.fallen.ranks import RANKS, check_ranks, stepped
from generator.games.plates import read_plate
from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.rolling.roller import Tables
from generator.rolling.row_access import choices, table_of_kind
from generator.rolling.table_files import Kind

MOST_FEAR = 3

# In the order of a stat block.
AbilityKind: TypeAlias = Literal["weakness", "trait", "initiative", "reaction", "special"]
_Stat: TypeAlias = Annotated[int, Meta(ge=0)]


class Rule(Struct, frozen=True, rename="kebab", omit_defaults=True):
    """An ability as a table gives it, before it is fitted to a Rank.

    With a trigger (`falls_to` or `while_at`), `text` is the rest of the sentence. `at_lowest`
    stands in for it when the creature has no Rank to lose. `effect` is what it does in a fight.
    """

    kind: AbilityKind
    name: str
    text: str
    falls_to: int = 0
    while_at: int = 0
    at_lowest: str = ""
    effect: Effect | None = None

    def __post_init__(self) -> None:
        check_ranks(*filter(None, (self.falls_to, self.while_at)))


class Ability(Struct, frozen=True):
    """`text` is the whole sentence to print; `trigger_rank` is the Rank that it names, if any."""

    kind: AbilityKind
    name: str
    label: str
    text: str
    trigger_rank: int | None
    rule: Rule


class Creature(Struct, frozen=True):
    """`harm` is what it deals at its full Rank, and `plate` is its picture, if it has one."""

    name: str
    rank: int
    armor: int
    fear: int
    menace: int
    harm: int
    lore: str = ""
    verse: str = ""
    abilities: tuple[Ability, ...] = ()
    companion: "Creature | None" = None
    plate: str = ""


class _Companion(Struct, frozen=True):
    name: str
    rank: int
    armor: _Stat = 0
    abilities: tuple[Rule, ...] = ()

    def __post_init__(self) -> None:
        check_ranks(self.rank)

    def as_creature(self) -> Creature:
        return from_entry(Entry(self.name, self.rank, self.armor, abilities=self.abilities))


class Entry(Struct, frozen=True):
    """A row of the Bestiary."""

    text: str
    rank: int
    armor: _Stat = 0
    fear: Annotated[int, Meta(ge=0, le=MOST_FEAR)] = 0
    menace: _Stat = 0
    lore: str = ""
    verse: str = ""
    abilities: tuple[Rule, ...] = ()
    companion: _Companion | None = None
    plate: str = ""

    def __post_init__(self) -> None:
        read_plate(self.plate)
        check_ranks(self.rank)
        if any("{" in text for text in (self.lore, self.verse, *(a.text for a in self.abilities))):
            raise UserError("A creature is printed as it is written: say 'd6', without braces.")


def bestiary_creature(tables: Tables, name: str, rank: int | None = None) -> Creature:
    """Takes the name in any case, or any part of it that only one creature has."""
    table = table_of_kind(tables, "bestiary", "creature")
    heading = match_choice(name, choices(table), "creature")
    creature = from_entry(next(row.value for row in table.rows if row.text == heading))
    return creature if rank is None else at_rank(creature, rank)


def from_entry(entry: Entry) -> Creature:
    return Creature(
        name=entry.text,
        rank=entry.rank,
        armor=entry.armor,
        fear=entry.fear,
        menace=entry.menace,
        harm=_harm(entry.rank),
        lore=entry.lore,
        verse=entry.verse,
        abilities=_fitted(entry.abilities, entry.rank),
        companion=entry.companion.as_creature() if entry.companion else None,
        plate=entry.plate,
    )


def at_rank(creature: Creature, rank: int) -> Creature:
    """The same creature, stronger or weaker. A companion moves by as many Ranks."""
    check_ranks(rank)
    steps = RANKS.index(rank) - RANKS.index(creature.rank)
    companion = creature.companion
    return replace(
        creature,
        rank=rank,
        harm=_harm(rank),
        abilities=_fitted((ability.rule for ability in creature.abilities), rank),
        companion=companion and at_rank(companion, stepped(companion.rank, steps)),
    )


def with_turns(creature: Creature, turns: int) -> Creature:
    """The same creature, acting several times a round."""
    if turns == 1:
        return creature
    name, text = worded("creatures", "turns-name"), worded("creatures", "turns", turns=turns)
    rules = [Rule("trait", name, text, effect=Effect(acts=turns))]
    rules += (ability.rule for ability in creature.abilities)
    return replace(creature, abilities=_fitted(rules, creature.rank))


def _harm(rank: int) -> int:
    return rank // 2


def _fitted(rules: Iterable[Rule], rank: int) -> tuple[Ability, ...]:
    # Two triggers can land on one Rank; the same sentence is then printed once.
    abilities = {(each.label, each.text): each for each in (_fit(rule, rank) for rule in rules)}
    order = get_args(AbilityKind)
    return tuple(sorted(abilities.values(), key=lambda ability: order.index(ability.kind)))


def _fit(rule: Rule, rank: int) -> Ability:
    """A trigger keeps its Rank if the creature can reach it, and else takes the nearest."""
    trigger, text = None, rule.text
    if rule.while_at:
        trigger = min(rule.while_at, rank)
        key = "while-at-or-above" if rank > trigger else "while-at"
        text = worded("creatures", key, rank=trigger, text=text)
    elif rule.falls_to and rank == RANKS[0]:
        text = worded("creatures", "first-harmed", text=rule.at_lowest or text)
    elif rule.falls_to:
        trigger = min(rule.falls_to, stepped(rank, -1))
        text = worded("creatures", "falls-to", rank=trigger, text=text)
    label = worded("creatures", rule.kind, name=rule.name)
    return Ability(rule.kind, rule.name, label, text, trigger, rule)


KINDS = {"creature": Kind(Entry)}
