"""The ladder of Ranks that creatures and Rogues stand on."""

from typing import Literal, TypeAlias

from generator.rolling.english import listed
from generator.rolling.errors import UserError

RANKS = (4, 6, 8, 10, 12, 20)
ROGUE_RANKS = (6, 8, 10, 12)
# As a table gives one, or leaves it out.
WrittenRank: TypeAlias = Literal["", "4", "6", "8", "10", "12", "20"]


def stepped(rank: int, steps: int) -> int:
    return RANKS[max(0, min(RANKS.index(rank) + steps, len(RANKS) - 1))]


def check_ranks(*ranks: int) -> None:
    for rank in ranks:
        if rank not in RANKS:
            known = listed([str(each) for each in RANKS])
            raise UserError(f"There is no Rank {rank}: the Ranks are {known}.")
