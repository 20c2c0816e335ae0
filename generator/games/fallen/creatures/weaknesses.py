"""What a creature is weak to or proof against, for single tests and whole fights alike."""

from collections.abc import Iterable

from generator.games.fallen.creatures.stat_blocks import Ability, Creature
from generator.rolling.english import slug
from generator.rolling.roller import Tables
from generator.rolling.row_access import table_of_kind


class Hide:
    """An attack is given as its words: see `words_of_attack`."""

    def __init__(self, creature: Creature) -> None:
        effects = [(each, each.rule.effect) for each in creature.abilities if each.rule.effect]
        self._weak_to = _slugs(word for _, effect in effects for word in effect.weak_to)
        self._only = _slugs(word for _, effect in effects for word in effect.only_harmed_by)
        self._guards = [
            (ability, _slugs(effect.immune_to), bool(effect.only_harmed_by))
            for ability, effect in effects
            if effect.immune_to or effect.only_harmed_by
        ]

    def bonus(self, words: frozenset[str]) -> int:
        return 0 if self._weak_to.isdisjoint(words) else 1

    def guard_against(self, words: frozenset[str]) -> Ability | None:
        """The ability, if any, by which this attack does nothing."""
        for ability, immune_to, is_selective in self._guards:
            if immune_to & words or (is_selective and self._only.isdisjoint(words)):
                return ability
        return None


def words_of_attack(weapon: str, is_ranged: bool, using: Iterable[str]) -> frozenset[str]:
    """What a weakness or an immunity can know an attack by."""
    return frozenset((*slug(weapon).split("-"), *using, "ranged" if is_ranged else "melee"))


def known_words(tables: Tables, others: Iterable[Creature] = ()) -> tuple[list[str], list[str]]:
    """What can be used against some creature, and the grounds that favor one."""
    rules = [ability.rule for creature in others for ability in creature.abilities]
    for row in table_of_kind(tables, "bestiary", "creature").rows:
        rules += row.value.abilities
    effects = [rule.effect for rule in rules if rule.effect]
    means = {
        slug(word)
        for each in effects
        for word in (*each.weak_to, *each.immune_to, *each.only_harmed_by, *each.fades_but_for)
    }
    grounds = {slug(word) for each in effects for word in each.where}
    return sorted(means - {"ranged", "melee"}), sorted(grounds)


def _slugs(words: Iterable[str]) -> frozenset[str]:
    return frozenset(map(slug, words))
