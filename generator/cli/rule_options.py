"""What the rules commands share: real dice, and odds in place of a roll."""

from typing import Annotated, Any, TypeAlias

import typer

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
