"""What can be concluded from some clues. Both the dealer and the checks reason with this."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations

# Who or what holds a clue, and the suspects that it leaves possible.
Held = tuple[str, Collection[str]]

# Past this many holders, the search for the fewest that suffice takes all of them instead.
_MOST_HOLDERS_TRIED = 4


def left_by(suspects: Iterable[str], clues: Iterable[Held]) -> set[str]:
    return set(suspects).intersection(*(fits for _, fits in clues))


def holders_of(clues: Iterable[Held]) -> list[str]:
    return list(dict.fromkeys(holder for holder, _ in clues))


def giveaways(suspects: Sequence[str], clues: Sequence[Held]) -> Iterator[str]:
    """The holders whose clues alone leave fewer than two suspects."""
    for holder in holders_of(clues):
        if len(left_by(suspects, (clue for clue in clues if clue[0] == holder))) < 2:
            yield holder


def linchpins(suspects: Sequence[str], clues: Sequence[Held]) -> Iterator[str]:
    """The holders without whom the rest leave more than one suspect."""
    for holder in holders_of(clues):
        if len(left_by(suspects, (clue for clue in clues if clue[0] != holder))) > 1:
            yield holder


def is_fair(suspects: Sequence[str], culprit: str, clues: Sequence[Held]) -> bool:
    return (
        left_by(suspects, clues) == {culprit}
        and not any(giveaways(suspects, clues))
        and not any(linchpins(suspects, clues))
    )


def fewest_holders(suspects: Sequence[str], clues: Sequence[Held]) -> int:
    """How many holders the luckiest party must visit to be left with one suspect."""
    holders = holders_of(clues)
    leaves = [left_by(suspects, (c for c in clues if c[0] == holder)) for holder in holders]
    different = set(map(frozenset, leaves))
    for count in range(1, _MOST_HOLDERS_TRIED + 1):
        if any(len(frozenset.intersection(*few)) == 1 for few in combinations(different, count)):
            return count
    return len(holders)
