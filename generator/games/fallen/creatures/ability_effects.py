"""What a creature's ability does in a fight, as a table gives it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from generator.games.fallen.ranks import WrittenRank

MOST_TURNS = 6

Trigger: TypeAlias = Literal[
    "",
    "start",
    "lead",
    "turn",
    "attack",
    "wound",
    "parry",
    "miss",
    "melee",
    "flank",
    "harmed",
    "rank-lost",
    "fall",
    "companion-falls",
    "defeat",
]
Save: TypeAlias = Literal["", "strength", "focus", "agility", "will", "dodge"]
_Few: TypeAlias = Annotated[int, Meta(ge=0, le=20)]


class Call(Struct, frozen=True, omit_defaults=True):
    """From one to `most` underlings. Without a `rank`, they are of the caller's own kind."""

    name: str
    rank: WrittenRank = ""
    most: Annotated[int, Meta(ge=1, le=20)] = 1


class Penalty(Struct, frozen=True, omit_defaults=True):
    """What a condition takes from each kind of test. `violence` is Attack and Defense."""

    strength: _Few = 0
    focus: _Few = 0
    agility: _Few = 0
    will: _Few = 0
    violence: _Few = 0


class Effect(Struct, frozen=True, rename="kebab", omit_defaults=True):
    """docs/rules.md explains each key. `tell` is a sentence that lacks only its subject."""

    tell: str = ""
    upon: Trigger = ""
    where: tuple[str, ...] = ()
    once: bool = False
    alone: bool = False
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    otherwise: "Effect | None" = None
    one_of: "tuple[Effect, ...]" = ()

    # Always true of the creature.
    weak_to: tuple[str, ...] = ()
    immune_to: tuple[str, ...] = ()
    only_harmed_by: tuple[str, ...] = ()
    pack: tuple[Annotated[int, Meta(ge=1, le=20)], ...] = ()
    acts: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 1

    # Done to Rogues.
    target: Literal["", "near", "any", "close", "all", "opponent"] = ""
    save: Save = ""
    needs_success: bool = False
    harm: _Few = 0
    fear: _Few = 0
    turns: _Few = 0
    condition: str = ""
    penalty: Penalty = Penalty()
    next_attack: _Few = 0
    grudge: _Few = 0
    grip: _Few = 0
    hinders: Literal["", "no-shot", "unloaded", "pushed", "held"] = ""
    loses: str = ""

    # Done to or by the creature.
    self_harm: _Few = 0
    armor: _Few = 0
    regains_rank: bool = False
    heals: _Few = 0
    next_harm: _Few = 0
    exposed: _Few = 0
    clumsy: _Few = 0
    fades_but_for: tuple[str, ...] = ()
    lead: Literal["", "always", "never", "next"] = ""
    breaks_off: bool = False
    attacks: bool = False
    calls: Call | None = None
    leaves: Literal["", "escaped", "yielded"] = ""

    @property
    def touches_rogues(self) -> bool:
        amounts = self.harm or self.fear or self.turns or self.next_attack or self.grudge
        return bool(amounts or self.grip or self.condition or self.hinders or self.loses)
