"""Keeps a run of results from repeating itself, in a way that lets each be made again alone."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from generator.rolling.candidates import Candidate
from generator.rolling.streams import Stream
from generator.rolling.tables import Row

_MOST_SUIT_LEAD = 3


class Dealer:
    """At each of its `paths`, it changes a draw for one that has been `spent` less, if any has.

    `changes` gains the place in its pool, from 1, of each result that it put in. Given those
    and nothing `spent`, a dealer makes the same changes again.
    """

    def __init__(
        self,
        paths: Sequence[str] = (),
        spent: Counter[Hashable] | None = None,
        changes: Mapping[str, int] | None = None,
    ) -> None:
        self.changes = dict(changes or {})
        self.dealt: list[Hashable] = []
        self._paths = paths
        self._spent = spent
        self._leads: dict[str, Callable[[str], Iterable[Hashable]]] = {}
        self._suits: dict[str, Callable[[str], Hashable]] = {}

    def look_ahead(self, path: str, leads_to: Callable[[str], Iterable[Hashable]]) -> None:
        """A result at this path is as fresh as the freshest of those that it leads to."""
        self._leads[path] = leads_to

    def spread(self, path: str, suit_of: Callable[[str], Hashable]) -> None:
        """Among results that are equally fresh, no suit gets far ahead of the others."""
        self._suits[path] = suit_of

    def settle(
        self, path: str, pool: list[Candidate], drawn: Candidate, streams: Callable[[str], Stream]
    ) -> Candidate:
        if path not in self._paths:
            return drawn
        if self._spent and any(staleness := self._staleness(path, drawn, self._spent)):
            uses = [self._staleness(path, each, self._spent) for each in pool]
            if (fewest := min(uses)) < staleness:
                fresh = [index for index, count in enumerate(uses) if count == fewest]
                chosen = streams(f"{path}/again").weighted(pool[index].weight for index in fresh)
                self.changes[path] = fresh[chosen] + 1
        if 0 < self.changes.get(path, 0) <= len(pool):
            drawn = pool[self.changes[path] - 1]
        if path not in self._leads:
            self.dealt.append(_card(drawn))
        if path in self._suits:
            self.dealt.append(self._suits[path](drawn.label))
        return drawn

    def _staleness(
        self, path: str, candidate: Candidate, spent: Counter[Hashable]
    ) -> tuple[int, int]:
        cards = self._leads[path](candidate.label) if path in self._leads else [_card(candidate)]
        of_suit = spent[self._suits[path](candidate.label)] if path in self._suits else 0
        return min((spent[card] for card in cards), default=0), of_suit // _MOST_SUIT_LEAD


def _card(candidate: Candidate) -> Hashable:
    """A typed row is itself, as two may have one label. Anything else is its words."""
    value: Hashable = candidate.value
    return candidate.label if isinstance(value, Row) else value
