"""The exact chance that four characters win a finale, by their game's own rules.

Each round, each takes a different task and tests it: a Success earns two marks and a Complication
one. They take the four tasks that suit them best, and each burns one Luck die.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from generator.adventures.model import Finale, Odds, Preparation
from generator.games.game import Game

PARTY = 4
# A prepared party has this many of the preparations: whichever help it least.
PREPARATIONS = 3
UNPREPARED = (0.25, 0.60)
PREPARED = (0.75, 0.92)
LONE_TESTS = 2
_LONE_CHANCE = 0.3

# For each task: its modifier, and 1 if it is tested with advantage.
Efforts = tuple[tuple[int, int], ...]


def odds_of(finale: Finale, game: Game, rank: int) -> Odds:
    prepared = (_chance(finale, game, rank, won) for won in _prepared_parties(finale))
    return Odds(round(_chance(finale, game, rank, ()), 2), round(min(prepared), 2))


def fair_goal(finale: Finale, game: Game, rank: int) -> int:
    """The number of marks that puts both chances farthest within their bounds."""

    def margin(goal: int) -> float:
        finale.goal = goal
        odds = odds_of(finale, game, rank)
        pairs = ((odds.unprepared, UNPREPARED), (odds.prepared, PREPARED))
        return min(min(chance - least, most - chance) for chance, (least, most) in pairs)

    return max(range(1, 2 * PARTY * len(finale.rounds) + 1), key=margin)


def _prepared_parties(finale: Finale) -> Iterable[Sequence[Preparation]]:
    offered = finale.preparations
    if finale.attainable:
        return ([each for each in offered if each.at in places] for places in finale.attainable)
    return combinations(offered, min(PREPARATIONS, len(offered)))


def lone_goal(finale: Finale, game: Game, rank: int) -> int:
    """The marks that one unprepared Rogue, with two tests a round, just fails to earn as a rule."""
    party = game.party(rank)
    efforts = ((party.abilities[1], 0),) * LONE_TESTS
    chances = _marks(game, efforts, len(finale.rounds), min(party.luck, 1))
    return min(range(1, len(chances)), key=lambda goal: abs(sum(chances[goal:]) - _LONE_CHANCE))


def _chance(finale: Finale, game: Game, rank: int, won: Sequence[Preparation]) -> float:
    party, helped = game.party(rank), {preparation.task for preparation in won}
    # Whoever is best at an Ability may be wanted for another task, so the second best counts.
    efforts = [
        (
            party.abilities[1] if task.skill.lower() in game.abilities else party.skills[0],
            int(task.name in helped),
        )
        for task in finale.tasks
    ]
    needed = finale.goal - sum(preparation.marks for preparation in won)
    return max(
        sum(_marks(game, taken, len(finale.rounds), min(party.luck, 1))[max(needed, 0) :])
        for taken in set(combinations(sorted(efforts), min(PARTY, len(efforts))))
    )


@cache
def _marks(game: Game, efforts: Efforts, rounds: int, luck: int) -> list[float]:
    """The chance of each total, from none up."""
    totals = [1.0]
    for modifier, edge in efforts:
        for round in range(rounds):
            # Burning Luck costs its Ability's modifier from then on, so it is saved for last.
            chances = _by_marks(game, modifier, edge, luck if round == rounds - 1 else 0)
            after: defaultdict[int, float] = defaultdict(float)
            for total, so_far in enumerate(totals):
                for marks, chance in enumerate(chances):
                    after[total + marks] += so_far * chance
            totals = list(after.values())
    return totals


@cache
def _by_marks(game: Game, modifier: int, edge: int, luck: int) -> list[float]:
    return [float(chance) for chance in reversed(game.chances(modifier, edge, luck))]
