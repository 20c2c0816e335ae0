"""Rogues and foes as they stand from moment to moment in a fight."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from generator.games.fallen.combat.fighters import Fighter
from generator.games.fallen.creatures.ability_effects import Effect, Trigger
from generator.games.fallen.creatures.stat_blocks import Ability, Creature
from generator.games.fallen.creatures.weaknesses import Hide, words_of_attack
from generator.games.fallen.rules.health import Body

Retreat: TypeAlias = Literal["never", "zero", "death"]

_USUAL_TRIGGERS: dict[str, Trigger] = {
    "weakness": "start",
    "trait": "start",
    "initiative": "lead",
    "reaction": "fall",
    "special": "turn",
}


class Terms(Struct, frozen=True, kw_only=True):
    """The party's tactics and the circumstances. `using` and `ground` are slugs."""

    using: tuple[str, ...] = ()
    ground: str = ""
    rain: bool = False
    surprise: bool = False
    initiative: int = 0
    attacks: int = 1
    luck: int = 0
    flee: Retreat = "never"


class Power(NamedTuple):
    ability: Ability
    effect: Effect


class Breed:
    """A creature with its abilities sorted by trigger, once for any number of fights."""

    def __init__(self, creature: Creature) -> None:
        self.creature = creature
        self.companion = Breed(creature.companion) if creature.companion else None
        # A pair shares one heading, in which the first name is the master's.
        self.name = creature.name.partition(" & ")[0] if self.companion else creature.name
        self.powers: dict[Trigger, list[Power]] = {}
        effects = []
        for ability in creature.abilities:
            if effect := ability.rule.effect:
                trigger = effect.upon or _USUAL_TRIGGERS[ability.kind]
                self.powers.setdefault(trigger, []).append(Power(ability, effect))
                effects.append(effect)
        self.hide = Hide(creature)
        self.turns = max((each.acts for each in effects), default=1)
        self.pack = next((each.pack for each in effects if each.pack), (1,))

    def without(self, ability: Ability) -> "Breed":
        kept = tuple(each for each in self.creature.abilities if each is not ability)
        return Breed(replace(self.creature, abilities=kept))


class Arms(NamedTuple):
    """A weapon in use. `words` are what a weakness or an immunity can know it by."""

    name: str
    die: int
    ranged: bool
    words: frozenset[str]


class Kit:
    """A Rogue with weapons at the ready, once for any number of fights."""

    def __init__(self, fighter: Fighter, terms: Terms) -> None:
        self.fighter = fighter
        self.melee, *firearms = (
            Arms(
                weapon.name,
                weapon.die,
                weapon.ranged,
                words_of_attack(weapon.name, weapon.ranged, terms.using),
            )
            for weapon in (fighter.melee, fighter.firearm)
            if weapon
        )
        self.firearm = firearms[0] if firearms else None


class Rogue(Body):
    """`fate` is empty while the Rogue is in the fight."""

    fate: Literal["", "dead", "fled"] = ""
    loaded = True
    hurt = fell = held = no_shot = False
    turns_lost = penalty = violence_penalty = next_attack = 0

    def __init__(self, kit: Kit) -> None:
        fighter = kit.fighter
        super().__init__(fighter.rank, fighter.health)
        self.kit = kit
        self.name = fighter.name
        self.modifiers = dict(fighter.modifiers)
        self.fear_tokens = fighter.fear_tokens
        self.burned: list[str] = []
        self.conditions: list[str] = []


class Foe(Body):
    """`near` holds the Rogues in close combat with it; `spent`, the powers that it has used up."""

    fate: Literal["", "slain", "escaped", "yielded"] = ""
    lead: Literal["", "always", "never", "next"] = ""
    master: "Foe | None" = None
    grip: tuple[Rogue, int] | None = None
    grudge: tuple[Rogue, int] | None = None
    waiting: Power | None = None
    faded_but_for: frozenset[str] = frozenset()
    faded_until = next_harm = exposed = clumsy = 0

    def __init__(self, breed: Breed, name: str) -> None:
        super().__init__(breed.creature.rank)
        self.breed = breed
        self.name = name
        self.armor = breed.creature.armor
        self.near: list[Rogue] = []
        self.spent: list[Power] = []

    def is_proof_against(self, arms: Arms) -> bool:
        return self.breed.hide.guard_against(arms.words) is not None
