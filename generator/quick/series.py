"""The results of one command: as many as its count, all from one seed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, Generic, TypeVar, overload

from msgspec import Struct

from generator.quick.writer import Writer
from generator.rolling.library import Library
from generator.rolling.recorder import Recorder

T = TypeVar("T", bound=Struct)

_HELD_IN_MEMORY = 100


class Rolled(Struct, Generic[T], frozen=True):
    """One result. The fields of its `thing` can be read from it directly.

    `command` is also the name of its template, and of the thing within the template.
    """

    command: str
    thing: T
    seed: str
    rolls: list[dict[str, object]]
    bare: bool = False

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.thing, name)


class Series(Sequence[Rolled[T]]):
    """`roll` makes the book's rolls, and `deepen` builds on them without moving them.

    The first results are rolled at once, so that a mistake is raised here. A longer series is
    rolled as it is looped over, and so takes little memory.
    """

    def __init__(
        self,
        command: str,
        roll: Callable[[Recorder], T],
        deepen: Callable[[Writer, T], T] | None,
        tables: Library,
        seed: str,
        count: int,
        *,
        bare: bool = False,
        avoid: Collection[str] = (),
    ) -> None:
        self.command = command
        self.seed = seed
        self._roll = roll
        self._deepen = None if bare else deepen
        self._tables = tables
        self._count = count
        self._bare = bare
        self._passes = None
        if avoid:
            from generator.content.topics import screen_for

            self._passes = screen_for(tables, avoid).passes
        self._first = list(islice(self._results(), _HELD_IN_MEMORY))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Rolled[T]]:
        return iter(self._first) if self._count <= _HELD_IN_MEMORY else self._results()

    @overload
    def __getitem__(self, index: int) -> Rolled[T]: ...
    @overload
    def __getitem__(self, index: slice) -> list[Rolled[T]]: ...
    def __getitem__(self, index: int | slice) -> Rolled[T] | list[Rolled[T]]:
        return self._all[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._all == list(other)

    def __repr__(self) -> str:
        return f"<{self._count} of {self.command}, from the seed {self.seed!r}>"

    @cached_property
    def _all(self) -> list[Rolled[T]]:
        return list(self)

    def _results(self) -> Iterator[Rolled[T]]:
        shared: dict[object, Any] = {}
        earlier: set[tuple[str, str]] = set()
        # As in an adventure, no table of a user's can leave the depth short of a row.
        stock = self._tables.preferring("") if self._deepen else self._tables
        for number in range(1, self._count + 1):
            stream = self._tables.roller(self.seed, self.command, number).stream
            book = Recorder(self._tables, stream.at, passes=self._passes, shared=shared)
            thing = self._roll(book)
            if self._deepen:
                depth = Recorder(
                    stock,
                    stream.at("depth").at,
                    passes=self._passes,
                    earlier=earlier,
                    shared=shared,
                )
                thing = self._deepen(Writer(depth, earlier), thing)
            yield Rolled(self.command, thing, self.seed, book.shown_rolls(), self._bare)


class Report(Struct, Generic[T], frozen=True):
    """A result with a form of its own, such as odds or a character. `fields` are its JSON."""

    thing: T
    fields: dict[str, Any]
    markdown: Callable[[], str]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self.fields:
            raise AttributeError(name)
        return self.fields[name]
