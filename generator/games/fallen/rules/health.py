"""Rank and Health: each Rank is a pool of that many pips."""

from itertools import pairwise

from generator.games.fallen.ranks import RANKS, check_ranks
from generator.rolling.errors import UserError

_BELOW = {higher: lower for lower, higher in pairwise((0, 0, *RANKS))}


class Body:
    """Past the last Rank, both `rank` and `health` are 0."""

    __slots__ = ("health", "rank")

    def __init__(self, rank: int, health: int | None = None) -> None:
        self.rank = rank
        self.health = health or rank

    def harm(self, amount: int) -> None:
        """Harm stops at the next Rank down, which starts full."""
        self.health -= amount
        if self.health <= 0:
            self.wound()

    def wound(self) -> None:
        self.rank = self.health = _BELOW[self.rank]

    def heal(self, amount: int) -> None:
        self.health = min(self.health + amount, self.rank)


def checked_body(rank: int, health: int | None) -> Body:
    check_ranks(rank)
    if health is not None and not 1 <= health <= rank:
        raise UserError(f"At Rank {rank}, Health is from 1 to {rank}, not {health}.")
    return Body(rank, health)
