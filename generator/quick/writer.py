"""Draws the details of a quick result, and turns their phrases into finished text."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import Self, TypeVar

from generator.rolling import candidates
from generator.rolling.candidates import Candidate, Option
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller
from generator.rolling.tables import NO_ROW, Result, Table

T = TypeVar("T")
Written = TypeVar("Written", bound=Option)


class Writer:
    """Deals rows as from a deck: none comes again in a count until all that fit have come."""

    def __init__(self, recorder: Recorder, earlier: set[tuple[str, str]]) -> None:
        """`earlier` is the recorder's own set, which the writer fills."""
        self.recorder = recorder
        self._earlier = earlier
        self._dealt: set[object] = set()
        self._path = ""
        self._names: dict[str, Result] = {}

    def at(self, part: str) -> Self:
        """A writer for a part of this result. What it names stays its own; facts are shared."""
        below = copy(self)
        below._path, below._names = self.path(part), dict(self._names)
        return below

    def path(self, step: str) -> str:
        return f"{self._path}/{step}"

    def know(self, fact: str, *values: str) -> None:
        """Sets a fact for rows' `if` and `unless` to test. content/quick_facts.py lists them."""
        self.recorder.know(fact, *values)

    def name(self, name: str, text: str, **fields: str) -> None:
        """Lets phrases say `{name}` and `{name.field}`; with `pronouns`, also `{name.he}`."""
        self._names[name] = Result(text, "", "", 0, fields, NO_ROW)

    def text(self, step: str, phrase: str) -> str:
        if "{" not in phrase and "\\" not in phrase:
            return phrase
        roller = Roller(self.recorder.tables, self.recorder.stream(self.path(f"{step}/phrase")))
        roller.names |= self._names
        return roller.phrase(phrase)

    def fitting(self, id: str, shape: type[T]) -> list[T]:
        """The rows of a typed table that suit the facts so far and have no avoided topic."""
        return self.recorder.available(id, shape) if id in self.recorder.tables else []

    def deal(
        self, step: str, id: str, among: Iterable[T], *, prefer: Sequence[Callable[[T], bool]] = ()
    ) -> T:
        """One of some rows of a typed table, most often those that `fitting` gave."""
        by_value = _by_value(self.recorder.tables.table(id))
        deck = self._deck(id, [by_value[value] for value in among])
        value: T = self.recorder.stock(self.path(step), id, [c.value for c in deck], prefer=prefer)
        self._discard(id, by_value[value])
        return value

    def pick(self, step: str, id: str, shape: type[T]) -> T:
        """Any row of a typed table that fits."""
        return self.deal(step, id, self.fitting(id, shape))

    def option(
        self,
        step: str,
        source: str,
        options: Sequence[Written],
        *,
        prefer: Sequence[Callable[[Written], bool]] = (),
    ) -> Written:
        """One of a list of options within a row. `source` tells this list from all others."""
        allowed = [option for option in options if self.recorder.allows(option)]
        deck = self._deck(source, candidates.from_options(allowed))
        value: Written = self.recorder.option(
            self.path(step), source, [c.value for c in deck], prefer=prefer
        )
        self._discard(source, next(each for each in deck if each.value is value))
        return value

    def _deck(self, source: str, pool: list[Candidate]) -> list[Candidate]:
        """Those that this result lacks, shuffled back in if the count has had them all."""
        pool = [each for each in pool if each.value not in self._dealt] or pool
        keys = [(source, each.label) for each in pool]
        if self._earlier.issuperset(keys):
            self._earlier.difference_update(keys)
        return pool

    def _discard(self, source: str, drawn: Candidate) -> None:
        self._dealt.add(drawn.value)
        self._earlier.add((source, drawn.label))


@lru_cache(maxsize=256)
def _by_value(table: Table) -> dict[object, Candidate]:
    return {each.value: each for each in candidates.from_table(table)}
