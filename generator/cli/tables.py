"""The commands that roll, list, show and check any table."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import (
    Count,
    Format,
    Seed,
    Style,
    TablePaths,
    completer,
    open_tables,
    settle_seed,
)
from generator.cli.printing import filled, is_styled, print_json, print_markdown
from generator.cli.streams import printable, tell
from generator.games.catalog import load_tables
from generator.games.listings import is_file, listing, resolve, roll_on, summaries
from generator.rolling.tables import Result

tables = typer.Typer(help="List, show and check tables, ours and your own.", no_args_is_help=True)
_complete_ids = completer(lambda library: library.ids)


def roll(
    what: Annotated[
        str,
        typer.Argument(
            metavar="TABLE|FILE|DICE",
            help="A table's id, a YAML file (its first table is rolled), or dice.",
            autocompletion=_complete_ids,
        ),
    ],
    die: Annotated[
        str, typer.Option(metavar="DICE", help="Roll the table on these dice instead of its own.")
    ] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a table, a file of your own, or dice.

    Example: fallen roll suffer-fate --die d4

    Example: fallen roll 4d6kh3 --count 6
    """
    library = open_tables(_with_files(tables, [what]))
    name, *others = resolve(library, what, or_dice=True)
    if others:
        tell(f"Rolling '{name}'. For another of the file's tables: fallen roll ID --tables FILE")
    seed = settle_seed(seed, library)
    results = roll_on(library, name, die, seed, count) if die else library.roll(name, seed, count)
    for result in results:
        if format is Style.JSON:
            keys = ("text", "table", "die", "face", "fields")
            print_json({key: getattr(result, key) for key in keys} | {"seed": seed})
        else:
            sys.stdout.write(_line(result, is_styled(format)) + "\n")


@tables.command("list")
def list_tables(
    word: Annotated[
        str,
        typer.Argument(help="Only tables with this in their id or line.", show_default=False),
    ] = "",
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """List the tables, with each one's die, number of rows and purpose.

    Example: fallen tables list treasure
    """
    found = summaries(open_tables(tables), word)
    if format is Style.JSON:
        print_json(found)
    else:
        print_markdown([filled("tables", tables=found)], format)


@tables.command()
def show(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="TABLE|FILE...",
            help="With none, every table.",
            autocompletion=_complete_ids,
        ),
    ] = None,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Show tables as they are written, with each row's faces and odds.

    Example: fallen tables show suffer-fate weapon
    """
    library = open_tables(_with_files(tables, names or []))
    ids = [id for name in names for id in resolve(library, name)] if names else library.ids
    listings = [listing(library.table(id)) for id in ids]
    if format is Style.JSON:
        print_json(listings)
    else:
        print_markdown((filled("table", table=each) for each in listings), format)


@tables.command()
def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Files or folders of your own tables."),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 if there are warnings.")] = False,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Check every table, and report all problems at once, each with its file and line.

    Example: fallen tables check my-tables/
    """
    from generator.adventures.audit import audit

    library = load_tables(*tables or (), *paths or ())
    warnings = library.check() + audit(library, library.ids)
    for warning in warnings:
        tell(f"Warning: {warning}")
    verdict = {
        "tables": len(library.ids),
        "rows": sum(len(library.table(id).rows) for id in library.ids),
        "yours": len(set(library.own_ids)),
        "warnings": [warning._asdict() for warning in warnings],
    }
    if format is Style.JSON:
        print_json(verdict)
    else:
        print_markdown([filled("check", **verdict)], format)
    if strict and warnings:
        raise typer.Exit(1)


def _with_files(paths: list[Path] | None, names: list[str]) -> list[Path]:
    return [*(paths or ()), *(Path(name) for name in names if is_file(name))]


def _line(result: Result, styled: bool) -> str:
    """In a pipe, just the text; on a terminal, the die, face and fields too."""
    text = printable(result.text)
    if not (styled and result.table):
        return text
    notes = [f"{result.die}: {result.face}", *(f"{k}: {v}" for k, v in result.fields.items())]
    return f"{text}  {typer.style(printable(' · '.join(notes)), dim=True)}"
