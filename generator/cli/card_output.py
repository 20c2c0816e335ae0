"""The format option and the output of the quick commands that can make cards."""

from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

from generator.api.cards import CARD_FORMATS, card_drawings, card_page, write_cards
from generator.api.publishing import DEFAULT_OUT
from generator.cli.options import STANDARD_OUTPUT, Style
from generator.cli.printing import print_series
from generator.cli.terminal import tell
from generator.quick.series import Series
from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError

_FORMATS = ("text", *CARD_FORMATS)

CardFormat: TypeAlias = Annotated[
    str,
    typer.Option(
        "--format",
        "-f",
        metavar="FORMAT",
        help="text, md or json, which are printed; or html, pdf or svg, which are cards "
        "with a picture.",
        autocompletion=lambda: list(_FORMATS),
    ),
]


def deliver_cards(results: Series[Any], format: str, out: Path | None, paper: str) -> None:
    """Prints them, or writes files and prints their paths."""
    format = match_choice(format, _FORMATS, "format")
    is_card = format in ("html", "pdf", "svg")
    if out != STANDARD_OUTPUT and (out or is_card):
        format = "md" if format == "text" else format
        paths = write_cards(results, out or DEFAULT_OUT, format, paper=paper, tell=tell)
        print(*paths, sep="\n")
    elif not is_card:
        print_series(results, Style(format))
    elif format == "html":
        print(card_page(results), end="")
    elif format == "svg" and len(results) == 1:
        print(*card_drawings(results), end="")
    else:
        raise UserError("--out - prints one text format: text, md, json, html, or one card's svg.")
