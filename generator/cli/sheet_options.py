"""The options that the character commands share."""

from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

from generator.cli.options import (
    CHOICES_PANEL,
    complete_rows,
    one_of,
    whole_text,
)

FORMATS = ("text", "md", "json", "html", "pdf")
PAPERS = ("a4", "letter")


def typed(metavar: str, help: str, *names: str, table: str = "") -> Any:
    """An option that fixes a choice, in a form that the rules check."""
    return typer.Option(
        *names,
        help=help,
        metavar=metavar,
        show_default=False,
        rich_help_panel=CHOICES_PANEL,
        autocompletion=complete_rows(table) if table else None,
    )


def _words(help: str) -> Any:
    return typer.Option(
        help=help,
        metavar="TEXT",
        show_default=False,
        rich_help_panel=CHOICES_PANEL,
        callback=whole_text,
    )


Several: TypeAlias = list[str] | None
Name: TypeAlias = Annotated[str, _words("A name of your own. In a party, it is the first one's.")]
Pronouns: TypeAlias = Annotated[str, one_of(("she", "he", "they"), "A rolled name suits them.")]
Looks: TypeAlias = Annotated[str, _words("A line of your own. In a party, it is the first one's.")]
Formats: TypeAlias = Annotated[
    list[str] | None,
    typer.Option(
        "--format",
        "-f",
        metavar="LIST",
        help="Any of text, md, json, html and pdf, with commas between. One of the first three is "
        "printed; anything else is written to files. With --out, the default is md,html,pdf.",
        autocompletion=lambda: list(FORMATS),
    ),
]
Out: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="DIR|-",
        allow_dash=True,
        help="The folder for the files (output, if none is named), or - to print one text format.",
    ),
]
Paper: TypeAlias = Annotated[
    str,
    typer.Option(
        metavar="|".join(PAPERS), help="The size of a sheet.", autocompletion=lambda: list(PAPERS)
    ),
]
