"""What every quick roll takes, and how it becomes a series of results."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from generator.api.tables import tables_and_seed
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from msgspec import Struct

    from generator.quick.series import Series
    from generator.quick.writer import Writer
    from generator.rolling.library import Library
    from generator.rolling.recorder import Recorder

T = TypeVar("T", bound="Struct")

MOST_RESULTS = 100_000


class Common(TypedDict, total=False):
    """The options that the quick commands share."""

    seed: str | None
    count: int
    bare: bool
    avoid: Iterable[str]
    tables: "Library | None"


def series(
    command: str,
    roll: Callable[["Recorder"], T],
    deepen: Callable[["Writer", Any], T] | None = None,
    *,
    seed: str | None = None,
    count: int = 1,
    bare: bool = False,
    avoid: Iterable[str] = (),
    tables: "Library | None" = None,
) -> "Series[T]":
    from generator.content.topics import topics_named
    from generator.quick.series import Series

    if not isinstance(count, int) or not 1 <= count <= MOST_RESULTS:
        raise UserError(f"The count must be a whole number from 1 to {MOST_RESULTS:,}.")
    tables, seed = tables_and_seed(tables, seed)
    topics = topics_named(tables, avoid)
    return Series(command, roll, deepen, tables, seed, count, bare=bare, avoid=topics)
