"""What differs between the games that adventures are made for. All else is in their tables."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.adventures.model import Game
from generator.games.fallen.ranks import ROGUE_RANKS
from generator.rolling.library import Library


class Rules(NamedTuple):
    """A table whose id starts with `prefix` stands in for the one without it.

    `pay` gives the dice of a fee for each Rank or level that a party can have.
    """

    command: tuple[str, ...]
    prefix: str
    strength: str
    pay: Mapping[int, str]
    minions: Mapping[int, int]


RULES: dict[Game, Rules] = {
    "fallen": Rules(
        command=("fallen", "adventure"),
        prefix="",
        strength="Rank",
        pay={rank: f"(2d6+2)*{rank // 2}" for rank in ROGUE_RANKS},
        minions={6: 4, 8: 6, 10: 6, 12: 8},
    ),
    "albion": Rules(
        command=("fallen", "albion", "adventure"),
        prefix="albion-",
        strength="level",
        pay={level: f"(2d6+2)*{10 * level}" for level in range(1, 7)},
        minions={level: (level + 1) // 2 for level in range(1, 7)},
    ),
}


def tables_for(tables: Library, game: Game) -> Library:
    return tables.preferring(RULES[game].prefix)
