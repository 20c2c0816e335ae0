"""What every quick roll takes, and how it becomes a series of results."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from generator.api.tables import built_in_tables, tables_and_seed
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from msgspec import Struct

    from generator.quick.series import Report, Series
    from generator.quick.writer import Writer
    from generator.rolling.library import Library
    from generator.rolling.recorder import Recorder
    from generator.rolling.roller import Roller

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

    check_count(count)
    tables, seed = tables_and_seed(tables, seed)
    topics = topics_named(tables, avoid)
    return Series(command, roll, deepen, tables, seed, count, bare=bare, avoid=topics)


def check_count(count: int) -> None:
    if not isinstance(count, int) or not 1 <= count <= MOST_RESULTS:
        raise UserError(f"The count must be a whole number from 1 to {MOST_RESULTS:,}.")


def report(thing: T, fields: dict[str, Any], template: str, /, **values: Any) -> "Report[T]":
    from generator.publishing.text.small_pages import filled
    from generator.quick.series import Report

    return Report(thing, fields, partial(filled, template, **values))


def odds_report(
    work_out: Callable[["Roller"], T], faces: str, tables: "Library | None"
) -> "Report[T]":
    from msgspec.structs import asdict

    if faces:
        raise UserError("--odds rolls nothing, so it takes no --dice.")
    odds = work_out((tables or built_in_tables()).roller("odds"))
    return report(odds, asdict(odds), "odds", odds=odds)
