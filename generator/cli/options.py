"""The options that commands share, and the tables and seed that come of them."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from generator.api.quick import MOST_RESULTS
from generator.cli.terminal import tell
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.rolling.library import Library

STANDARD_OUTPUT = Path("-")
CHOICES_PANEL = "Choose instead of rolling"


class Style(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"


def whole_text(text: str | None) -> str | None:
    """Refuses the stray bytes that a shell can pass, which no file could then hold."""
    if text and any("\ud800" <= char <= "\udfff" for char in text):
        raise typer.BadParameter("It is not valid text in this terminal's encoding.")
    return text


Seed: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--seed",
        "-s",
        help="Any text. Without one, a seed is made and shown.",
        callback=whole_text,
    ),
]
Count: TypeAlias = Annotated[
    int, typer.Option("--count", "-n", min=1, max=MOST_RESULTS, metavar="N", help="How many.")
]
TablePaths: TypeAlias = Annotated[
    list[Path] | None,
    typer.Option(
        "--tables", metavar="PATH", help="A file or folder of your own tables. Repeatable."
    ),
]
Format: TypeAlias = Annotated[
    Style,
    typer.Option(
        "--format",
        "-f",
        case_sensitive=False,
        help="text is styled on a terminal and Markdown in a pipe; md is always Markdown.",
    ),
]


def open_tables(paths: Iterable[Path] | None) -> "Library":
    """The built-in tables and the user's, with any warnings about theirs shown."""
    from generator.catalog import load_tables

    tables = load_tables(*paths or ())
    for warning in tables.warnings:
        tell(f"Warning: {warning}")
    return tables


def settle_seed(seed: str | None, tables: "Library") -> str:
    """The user's seed, or a fresh one, which is shown."""
    if seed is None:
        from generator.content.fresh_seeds import fresh_seed

        seed = fresh_seed(tables)
        tell(f"Seed: {seed}")
    return seed


def row_of(id: str, help: str) -> Any:
    """An option that fixes a roll on a table, and completes to its rows."""
    return typer.Option(
        help=help,
        metavar="TEXT",
        show_default=False,
        rich_help_panel=CHOICES_PANEL,
        autocompletion=complete_rows(id),
    )


def one_of(words: Iterable[str], help: str) -> Any:
    """An option that takes one of a few words; the rules check which."""
    return typer.Option(
        help=help,
        metavar="|".join(words),
        show_default=False,
        rich_help_panel=CHOICES_PANEL,
        autocompletion=lambda: list(words),
    )


def number_in(least: int, most: int, help: str) -> Any:
    return typer.Option(help=help, min=least, max=most, metavar="N", rich_help_panel=CHOICES_PANEL)


def complete_rows(id: str) -> Callable[[typer.Context], list[str]]:
    def rows(tables: "Library") -> list[str]:
        from generator.rolling.english import slug
        from generator.rolling.row_access import choices

        # Hyphenated, so that no shell needs them quoted.
        return [slug(choice) for choice in choices(tables.table(id))]

    return completer(rows)


def completer(offer: Callable[["Library"], list[str]]) -> Callable[[typer.Context], list[str]]:
    """Completion from the tables, with any that the command line has named so far."""

    def complete(ctx: typer.Context) -> list[str]:
        from generator.catalog import load_tables

        try:
            return offer(load_tables(*ctx.params.get("tables") or ()))
        except UserError:
            return []

    return complete
