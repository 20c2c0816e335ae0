"""The options that every quick command has, and the printing of its results."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any, TypeAlias

import typer

from generator.cli.options import (
    Count,
    Format,
    Seed,
    Style,
    TablePaths,
    complete_rows,
    open_tables,
    settle_seed,
)
from generator.cli.printing import print_series
from generator.quick.series import Series

Bare: TypeAlias = Annotated[bool, typer.Option("--bare", help="Give the book's rolls alone.")]
Avoid: TypeAlias = Annotated[
    list[str] | None,
    typer.Option(
        metavar="TOPIC",
        help="Keep a topic out of what is added to the book's rolls. Repeatable. "
        "See: fallen tables show topic",
        autocompletion=complete_rows("topic"),
    ),
]


def _shared(
    seed: Seed = None,
    count: Count = 1,
    bare: Bare = False,
    avoid: Avoid = None,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None: ...


def quick_command(command: Callable[..., Series[Any] | None]) -> Callable[..., None]:
    """Adds the shared options, which reach the command as `**common`, and prints what it returns.

    A command that has a `format` of its own also does its own printing, and returns nothing.
    """
    parameters = signature(command).parameters
    own = {name: each for name, each in parameters.items() if each.kind != Parameter.VAR_KEYWORD}
    shared = {name: each for name, each in signature(_shared).parameters.items() if name not in own}

    @wraps(command, assigned=("__name__", "__doc__", "__module__"))
    def run(**options: Any) -> None:
        style = options.pop("format") if "format" in shared else Style.TEXT
        tables = open_tables(options["tables"])
        seed = settle_seed(options["seed"], tables)
        options |= {"tables": tables, "seed": seed, "avoid": options["avoid"] or ()}
        if results := command(**options):
            print_series(results, style)

    run.__signature__ = signature(_shared).replace(  # type: ignore[attr-defined]
        parameters=[*own.values(), *shared.values()]
    )
    return run
