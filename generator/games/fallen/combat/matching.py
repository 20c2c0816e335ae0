"""Finds, by fighting it, the version of a creature that suits a party of each Rank."""

from collections.abc import Iterator
from itertools import repeat
from math import sqrt
from typing import NamedTuple

from generator.games.fallen.combat.combatants import Breed, Terms
from generator.games.fallen.combat.danger import Figures, Match
from generator.games.fallen.combat.fighters import muster
from generator.games.fallen.combat.fights import count_fights, draw_up
from generator.games.fallen.combat.rounds import Band
from generator.games.fallen.creatures.ability_effects import MOST_TURNS
from generator.games.fallen.creatures.stat_blocks import Creature, at_rank, with_turns
from generator.games.fallen.ranks import ROGUE_RANKS, stepped
from generator.rolling.roller import Roller, Tables
from generator.rolling.streams import Stream

# Versions are compared on fewer fights than the chosen one's figures come from.
_SHARE_FOR_TRYING = 4


class _Version(NamedTuple):
    rank: int
    turns: int


def matches(tables: Tables, creature: Creature, fights: int) -> Iterator[Match]:
    """One for each of the party's Ranks, in order. Rank 6 meets the creature as it is.

    Each later party meets a version that no earlier one did, about as dangerous as that first
    fight. Rank alone can't do this: four Rogues of Rank 10 are safe from any one attack a round.
    """
    version = _Version(creature.rank, 1)
    first = figures_of(tables, creature, ROGUE_RANKS[0], fights)
    yield Match(*version, first)
    for steps, party in enumerate(ROGUE_RANKS[1:], 1):
        gaps: dict[_Version, float] = {}
        for rank in dict.fromkeys(stepped(creature.rank, n) for n in (steps, steps - 1)):
            fewest = version.turns + 1 if rank == version.rank else max(version.turns - 1, 1)
            for turns in range(min(fewest, MOST_TURNS), MOST_TURNS + 1):
                foe = with_turns(at_rank(creature, rank), turns)
                tried = figures_of(tables, foe, party, fights // _SHARE_FOR_TRYING)
                gap = _peril(tried) - _peril(first)
                gaps[_Version(rank, turns)] = abs(gap)
                if gap >= 0:
                    break
        version = min(gaps, key=gaps.__getitem__)
        foe = with_turns(at_rank(creature, version.rank), version.turns)
        yield Match(*version, figures_of(tables, foe, party, fights))


def figures_of(tables: Tables, foe: Creature, party: int, fights: int) -> Figures:
    """The dice are the same for every adventure, so one foe always has one set of figures."""
    roller = Roller(tables, Stream("danger", f"{party}/{fights}"))
    battle = draw_up(tables, muster(roller, rank=party), [Band(Breed(foe))], Terms())
    tally = count_fights(roller, repeat(battle, fights))
    counts = tally.won, tally.rank_lost, tally.at_zero, tally.death
    won, rank_lost, at_zero, death = (round(1000 * count / fights) for count in counts)
    return Figures(won, rank_lost, at_zero, death, round(tally.rounds * 10))


def _peril(figures: Figures) -> float:
    """Square roots, so that 1% against 4% is as wide a gap as 25% against 36%."""
    return sqrt(figures.at_zero) + 2 * sqrt(figures.death)
