"""What the rules commands share: real dice, and odds in place of a roll."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from generator.cli.options import Style, open_tables
from generator.cli.printing import print_report
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.games.fallen.rules.outcomes import Odds
    from generator.rolling.roller import Roller

WantsOdds: TypeAlias = Annotated[
    bool, typer.Option("--odds", help="Give the exact chances, and roll nothing.")
]


def real_dice(order: str) -> Any:
    return typer.Option(
        "--dice", metavar="FACES", show_default=False, help=f"Your own dice, as 3,5: {order}"
    )


def amount(least: int, most: int, help: str, *names: str, panel: str | None = None) -> Any:
    return typer.Option(
        *names,
        help=help,
        min=least,
        max=most,
        metavar="N",
        show_default=False,
        rich_help_panel=panel,
    )


def print_odds(
    work_out: Callable[["Roller"], "Odds"], faces: str, style: Style, paths: list[Path] | None
) -> None:
    if faces:
        raise UserError("--odds rolls nothing, so it takes no --dice.")
    odds = work_out(open_tables(paths).roller("odds"))
    print_report(style, odds, "odds", odds=odds)
