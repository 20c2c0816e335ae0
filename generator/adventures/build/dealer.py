"""Makes each of an adventure's choices among what fits, and keeps a record of it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from generator.adventures.model import Record, Roll
from generator.adventures.resolving import texts_in
from generator.adventures.rules import tables_for
from generator.content.shared_shapes import Option
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.streams import Stream
from generator.rolling.tables import Row, Table, applies

T = TypeVar("T")
Written = TypeVar("Written", bound=Option)
Test = Callable[[Any], bool]

# A row's alternatives share its weight, and come in twos and threes.
_SHARES = 6
_LABEL_WORDS = 6
_MARKUP = re.compile(r"[{}*\[\]]")


class DeadEnd(UserError):
    """Nothing fits what has been chosen so far. Other choices might get through."""


class _Entry(NamedTuple):
    value: Any
    label: str
    weight: int
    low: int
    high: int
    guard: Row | Option | None
    topics: Sequence[str]


class Dealer:
    """Each choice has a path, such as `site/space-3/room`, and draws on that path's stream.

    The record's earlier rolls stand wherever they still fit, except under the `freed` paths.
    A test in `prefer` narrows a fresh draw if anything passes it.
    """

    def __init__(
        self, tables: Library, seed: str, record: Record, freed: Sequence[str] = ()
    ) -> None:
        self.tables = tables_for(tables, record.request.game)
        self.request = record.request
        self.facts: dict[str, set[str]] = {}
        self.rolls: list[Roll] = []
        self.topics: set[str] = set()
        self.shuns: Sequence[str] = ()
        self._available: dict[str, list[_Entry]] = {}
        self._seed = seed
        self._record = record
        self._avoid = frozenset(record.request.avoid)
        self._kept = {
            roll.part: roll
            for roll in record.rolls
            if not any(is_under(roll.part, path) for path in freed)
        }
        self._seen = {(roll.table, roll.result) for roll in record.rolls}

    def stream(self, path: str) -> Stream:
        counts = [count for part, count in self._record.rerolls.items() if is_under(path, part)]
        # A failed attempt is made again with the same truth, so that troubles stay even.
        attempt = 0 if path in ("trouble", "truth") else self._record.attempt
        return Stream(self._seed, f"{path}:{attempt}:{sum(counts)}")

    def know(self, name: str, *values: str) -> None:
        self.facts[name] = {value.lower() for value in values}
        self._available.clear()

    def allows(self, option: Option) -> bool:
        return self._allows(option, option.topics)

    def book(
        self, path: str, id: str, among: Iterable[str] | None = None, *, prefer: Sequence[Test] = ()
    ) -> str:
        """A row of one of the book's tables, as the book spells it."""
        table = self.tables.table(id)
        entries = _entries(table)
        if among is not None:
            wanted = {text.lower() for text in among}
            entries = [entry for entry in entries if entry.label.lower() in wanted]
        return self._draw(path, table.id, table.die, entries, prefer, by_label=True).label

    def row(self, path: str, id: str, fits: Callable[[Row], bool] = lambda _: True) -> Row:
        table = self.tables.table(id)
        entries = [entry for entry in _entries(table) if fits(entry.value)]
        row: Row = self._draw(path, table.id, table.die, entries, ()).value
        return row

    def available(self, id: str, shape: type[T]) -> list[T]:
        """The typed rows of a stock table that apply here."""
        if id not in self._available:
            entries = self._allowed(_entries(self.tables.table(id)))
            self._available[id] = [e for e in entries if not mentions(e.value, self.shuns)]
        return [entry.value for entry in self._available[id] if isinstance(entry.value, shape)]

    def stock(
        self, path: str, id: str, among: Iterable[T], *, prefer: Sequence[Callable[[T], bool]] = ()
    ) -> T:
        table = self.tables.table(id)
        wanted = set(among)
        entries = [entry for entry in _entries(table) if entry.value in wanted]
        value: T = self._draw(path, table.id, table.die, entries, prefer).value
        return value

    def option(
        self,
        path: str,
        source: str,
        options: Sequence[Written],
        fits: Callable[[Written], bool] = lambda _: True,
        *,
        prefer: Sequence[Callable[[Written], bool]] = (),
    ) -> Written:
        """One of the options that a truth gives. `source` names their list in the record."""
        entries = []
        faces = 0
        for option in options:
            if fits(option):
                low, high = faces + 1, faces + option.weight
                label = _label(getattr(option, option.__struct_fields__[0]))
                entries.append(
                    _Entry(option, label, option.weight, low, high, option, option.topics)
                )
            faces += option.weight
        value: Written = self._draw(path, source, f"d{faces}", entries, prefer).value
        return value

    def one_of(
        self, path: str, source: str, texts: Sequence[str], *, prefer: Sequence[Test] = ()
    ) -> str:
        entries = [
            _Entry(text, text, 1, face, face, None, ()) for face, text in enumerate(texts, 1)
        ]
        return self._draw(path, source, f"d{len(texts)}", entries, prefer).label

    def _allows(self, guard: Row | Option, topics: Sequence[str]) -> bool:
        is_free = not (guard.when or guard.unless)
        return self._avoid.isdisjoint(topics) and (
            is_free or applies(guard.when, guard.unless, self.facts)
        )

    def _allowed(self, entries: list[_Entry]) -> list[_Entry]:
        return [e for e in entries if e.guard is None or self._allows(e.guard, e.topics)]

    def _draw(
        self,
        path: str,
        source: str,
        die: str,
        entries: list[_Entry],
        prefer: Sequence[Test],
        by_label: bool = False,
    ) -> _Entry:
        entries = self._allowed(entries)
        if not entries:
            raise DeadEnd(f"Nothing in '{source}' fits {path}.")
        earlier = self._kept.get(path)
        if earlier and (same := [entry for entry in entries if entry.label == earlier.result]):
            entry = min(same, key=lambda entry: abs(entry.low - earlier.face))
            face = earlier.face
        else:
            if self._seen:
                entries = [e for e in entries if (source, e.label) not in self._seen] or entries
            for test in prefer:
                entries = [e for e in entries if test(e.label if by_label else e.value)] or entries
            stream = self.stream(path)
            entry = entries[stream.weighted(entry.weight for entry in entries)]
            face = stream.between(entry.low, entry.high)
        if die != "d1" or path == "truth":
            self.rolls.append(Roll(path, source, die, face, entry.label))
        self.topics.update(entry.topics)
        return entry


def mentions(stock: object, words: Sequence[str]) -> bool:
    return any(f" {word.lower()}" in _all_words(stock) for word in words)


@lru_cache(maxsize=4096)
def _all_words(stock: object) -> str:
    return " " + re.sub(r"[^\w']+", " ", " ".join(texts_in(stock)).lower())


def is_under(path: str, part: str) -> bool:
    return path == part or path.startswith(part + "/")


@lru_cache(maxsize=256)
def _entries(table: Table) -> list[_Entry]:
    entries = []
    for row, weight in table.weights().items():
        texts = table.alternatives(row)
        topics = getattr(row.value, "topics", ())
        guard = row if row.when or row.unless or topics else None
        for text in texts if weight else ():
            label = _label(text) if table.kind else text
            share = max(1, weight * _SHARES // len(texts))
            entries.append(_Entry(row.value or row, label, share, row.low, row.high, guard, topics))
    return entries


@lru_cache(maxsize=16384)
def _label(text: str) -> str:
    words = _MARKUP.sub("", text).split()
    return " ".join(words[:_LABEL_WORDS]) + ("..." if len(words) > _LABEL_WORDS else "")
