"""Printing the characters that a command rolls, or writing their sheets to files."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.api.publishing import DEFAULT_OUT
from generator.cli.options import (
    STANDARD_OUTPUT,
    Style,
    open_tables,
    settle_seed,
)
from generator.cli.sheet_options import FORMATS, PAPERS
from generator.cli.terminal import tell
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.games.characters import Character

MOST_SHEETS = 50


class Order(NamedTuple):
    """How many characters are wanted, and in what form."""

    seed: str | None
    members: int
    formats: list[str] | None
    out: Path | None
    paper: str
    tables: list[Path] | None
    secrets: bool = False


def deliver(design: str, roll: Callable[..., "Character"], wishes: Any, order: Order) -> None:
    """`roll` takes a recorder, the party and the wishes."""
    from generator.api import characters
    from generator.cli.printing import print_series
    from generator.publishing.character_sheets import DESIGNS, Sheets
    from generator.publishing.text.small_pages import as_json
    from generator.rolling.choices import match_choice

    formats, folder = _destination(order)
    is_a4 = match_choice(order.paper, PAPERS, "paper") == "a4"
    tables = open_tables(order.tables)
    seed = settle_seed(order.seed, tables)
    sheets = Sheets(DESIGNS[design], tables, seed, "a4" if is_a4 else "letter", order.secrets)

    rolled = characters.members(sheets, design, roll, wishes, order.members)
    if not folder and formats != ["html"]:
        print_series(rolled, Style(formats[0]))
        return
    members = list(rolled)
    sheets.characters = [member.thing for member in members]
    if not folder:
        sys.stdout.write(sheets.html())
        return
    makers: dict[str, Callable[[], bytes]] = {
        "md": lambda: "\n".join(map(sheets.markdown, sheets.characters)).encode(),
        "json": lambda: "".join(map(as_json, members)).encode(),
        "html": lambda: sheets.html().encode(),
        "pdf": sheets.pdf,
    }
    for path in sheets.write({name: makers[name]() for name in formats}, folder):
        print(path, flush=True)
    for warning in sheets.warnings:
        tell(f"Warning: {warning}")


def _destination(order: Order) -> tuple[list[str], Path | None]:
    """The formats, and the folder for them unless they are to be printed."""
    from generator.rolling.choices import listed_in, match_choice

    names = ["md" if n.lower() == "markdown" else n for n in listed_in(order.formats or ())]
    formats = list(dict.fromkeys(match_choice(name, FORMATS, "format") for name in names))
    if order.members > MOST_SHEETS and (
        {"html", "pdf"} & set(formats) or (not formats and order.out not in (None, STANDARD_OUTPUT))
    ):
        raise UserError(f"HTML and PDF hold {MOST_SHEETS} sheets at most. Lower --count.")
    if order.out == STANDARD_OUTPUT:
        if len(formats) > 1 or "pdf" in formats:
            raise UserError("--out - prints one text format: text, md, json or html.")
        return formats or ["text"], None
    if order.out is None and len(formats) < 2 and not {"html", "pdf"} & set(formats):
        return formats or ["text"], None
    formats = list(dict.fromkeys("md" if name == "text" else name for name in formats))
    return formats or ["md", "html", "pdf"], order.out or DEFAULT_OUT
