"""Albion has no simulator, so its levels are compared by the mean figures of a fight."""

from statistics import mean

import pytest

from generator.games.albion.characters import Wishes, roll_agent
from generator.games.albion.creatures import Monster, extra_damage
from generator.games.characters import Party
from generator.rolling.dice import parse_dice
from generator.rolling.recorder import Recorder

MONSTER = Monster("Typical", hit_dice=5, abilities={"Attack": "d6+1 damage."}, armor=1)


def average(dice):
    odds = parse_dice(dice).odds()
    return sum(total * ways for total, ways in odds.items()) / sum(odds.values())


def share_of_hp_lost(tables, level):
    """In proportion: the blows that it takes to win, times what each of the foe's blows costs."""
    recorders = (Recorder.below(tables.roller("danger", n)) for n in range(60))
    agents = [roll_agent(each, Party(), Wishes(level=level)) for each in recorders]
    weapons = ([item.damage for item in each.items if item.use and item.damage] for each in agents)
    dealt = mean(max(map(average, held), default=2) for held in weapons) - MONSTER.armor
    taken = average("d6+1") + extra_damage(level) - mean(each.armor for each in agents)
    return MONSTER.stats(level)["HP"] / dealt * taken / mean(each.hp for each in agents)


def test_each_level_is_in_about_the_same_danger(built_in):
    first, *others = (share_of_hp_lost(built_in, level) for level in range(1, 7))
    assert [each / first for each in others] == pytest.approx([1] * 5, abs=0.25)
