"""The options and the output of the quick commands that can draw a plan."""

from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

from generator.api.plan_files import PLAN_FORMATS, location_page, write_locations
from generator.api.publishing import DEFAULT_OUT
from generator.cli.options import STANDARD_OUTPUT, Style
from generator.cli.printing import print_series
from generator.cli.terminal import tell
from generator.quick.series import Series
from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError

_FORMATS = ("text", *PLAN_FORMATS)

PlanFormat: TypeAlias = Annotated[
    str,
    typer.Option(
        "--format",
        "-f",
        metavar="FORMAT",
        help="text, md or json, which are printed; or html or pdf, which are files with a map.",
        autocompletion=lambda: list(_FORMATS),
    ),
]
PlanFolder: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        "--out", "-o", metavar="FOLDER", help="Where to write the file. - prints it instead."
    ),
]
PlanPaper: TypeAlias = Annotated[str, typer.Option(metavar="SIZE", help="For a PDF: a4 or letter.")]
PlanTheme: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--print-theme", metavar="NAME", help="For a PDF: chapbook, stark, plain or a folder."
    ),
]


def deliver(
    results: Series[Any], format: str, out: Path | None, paper: str, theme: str | None
) -> None:
    """Prints them, or writes a file and prints its path."""
    format = match_choice(format, _FORMATS, "format")
    if out == STANDARD_OUTPUT and format == "pdf":
        raise UserError("--out - prints one text format: text, md, json or html.")
    if out == STANDARD_OUTPUT and format == "html":
        print(location_page(results), end="")
    elif out == STANDARD_OUTPUT or (out is None and format not in ("html", "pdf")):
        print_series(results, Style(format))
    else:
        format = "md" if format == "text" else format
        print(
            write_locations(
                results, out or DEFAULT_OUT, format, paper=paper, theme=theme, tell=tell
            )
        )
