"""What the player has told us about a test, and the foe that follows from it."""

from msgspec import Struct

from generator.games.fallen.creatures.stat_blocks import Ability, Creature, bestiary_creature
from generator.games.fallen.creatures.weaknesses import Hide, known_words, words_of_attack
from generator.games.fallen.ranks import check_ranks
from generator.games.fallen.rules.row_shapes import Means
from generator.games.fallen.rules.usage import SIZES
from generator.games.fallen.rules.weapons import weapon_named
from generator.rolling.choices import match_choice
from generator.rolling.roller import Tables


class Circumstances(Struct, frozen=True, kw_only=True):
    """What the player has told us. Health is followed only for those whose Rank is given."""

    rank: int | None = None
    health: int | None = None
    armor: int = 0
    weapon: str = "d6"
    ranged: bool = False
    using: tuple[str, ...] = ()
    close: bool = False
    usage: int = SIZES[-1]
    gear: int = SIZES[-1]
    foe: str = ""
    foe_rank: int | None = None
    foe_health: int | None = None
    foe_armor: int | None = None
    foe_fear: int | None = None

    def __post_init__(self) -> None:
        check_ranks(*filter(None, (self.rank, self.foe_rank)))


class Opponent:
    """The foe of a test: the Bestiary's creature, if one is named, under the figures given."""

    def __init__(self, tables: Tables, facts: Circumstances) -> None:
        creature = bestiary_creature(tables, facts.foe) if facts.foe else None
        self.rank = facts.foe_rank or (creature.rank if creature else None)
        armor = _armor_at(creature, self.rank) if creature and self.rank else 0
        self.armor = armor if facts.foe_armor is None else facts.foe_armor
        fear = creature.fear if creature else 0
        self.fear = fear if facts.foe_fear is None else facts.foe_fear
        self._hide = Hide(creature) if creature else None
        means = known_words(tables)[0] if facts.using else []
        using = [match_choice(word, means, "weakness") for word in facts.using]
        self.weapon = weapon = weapon_named(tables, facts.weapon)
        self._words = {
            "weapon": words_of_attack(weapon.name, weapon.ranged or facts.ranged, using),
            "parry": words_of_attack("" if weapon.ranged else weapon.name, False, using),
            "incantations": frozenset(["incantations"]),
        }

    def weakness_to(self, means: Means) -> int:
        """The bonus to a test. A parry is no attack, and gains none."""
        is_attack = means in ("weapon", "incantations")
        return self._hide.bonus(self._words[means]) if self._hide and is_attack else 0

    def guard_against(self, means: Means) -> Ability | None:
        return self._hide.guard_against(self._words[means]) if self._hide and means else None


def _armor_at(creature: Creature, rank: int) -> int:
    """With what it has gained for certain by falling to this Rank."""
    effects = (each.rule.effect for each in creature.abilities if each.rule.falls_to >= rank)
    return creature.armor + sum(each.armor for each in effects if each and each.chance == 100)
