import random

import pytest

from generator.adventures.finale_odds import PREPARED, UNPREPARED, fair_goal, odds_of
from generator.adventures.model import Finale, Odds, Preparation, Task
from generator.games.registry import game_named

SKILLS = ["Strength", "Will", "Agility", "Lore"]


def finale(rounds=3):
    return Finale(
        **dict.fromkeys(["name", "start", "look", "weakness", "progress", "win", "loss"], ""),
        goal=15,
        per_rogue=4,
        rounds=[""] * rounds,
        tasks=[Task(skill, skill, "", "") for skill in SKILLS],
        preparations=[
            Preparation("", "", task="Will"),
            Preparation("", "", task="Lore"),
            Preparation("", "", marks=1),
        ],
        odds=Odds(0, 0),
    )


def played(dice, is_prepared):
    """By the book: 2d6, or the best two of three, and a Luck die each in the last round."""
    marks = int(is_prepared)
    for skill, modifier in [("Strength", 2), ("Will", 2), ("Agility", 2), ("Lore", 1)]:
        count = 3 if is_prepared and skill in ("Will", "Lore") else 2
        for round in range(3):
            total = sum(sorted(dice.randint(1, 6) for _ in range(count))[-2:]) + modifier
            total += dice.randint(1, 6) if round == 2 else 0
            marks += (total >= 7) + (total >= 10)
    return marks


def test_the_odds_are_those_of_playing_it_out():
    dice, end = random.Random(1), finale()
    end.goal = 17
    wins = [sum(played(dice, ready) >= 17 for _ in range(4000)) / 4000 for ready in (False, True)]
    odds = odds_of(end, game_named("fallen"), 6)
    assert [odds.unprepared, odds.prepared] == pytest.approx(wins, abs=0.03)


@pytest.mark.parametrize("rank", [6, 8, 10, 12])
@pytest.mark.parametrize("rounds", [3, 4])
def test_the_fair_goal_is_within_both_bounds(rank, rounds):
    end, game = finale(rounds), game_named("fallen")
    end.goal = fair_goal(end, game, rank)
    odds = odds_of(end, game, rank)
    assert UNPREPARED[0] <= odds.unprepared <= UNPREPARED[1]
    assert PREPARED[0] <= odds.prepared <= PREPARED[1]
