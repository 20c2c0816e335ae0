"""The commands that make tests, and the other small rolls of play."""

from typing import Annotated, Any

import typer

from generator.api import rules
from generator.api.ranges import RANGES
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
from generator.cli.printing import print_result
from generator.cli.rule_options import WantsOdds, amount, real_dice

_YOU, _FOE = "For what follows: you", "For what follows: the foe"


def _die_sizes() -> list[str]:
    from generator.games.fallen.rules.usage import SIZES

    return [f"d{size}" for size in SIZES]


def _die(help: str) -> Any:
    return typer.Option(help=help, metavar="DIE", rich_help_panel=_YOU, autocompletion=_die_sizes)


def _row(id: str, help: str, panel: str) -> Any:
    return typer.Option(
        help=help, metavar="TEXT", rich_help_panel=panel, autocompletion=complete_rows(id)
    )


def test(
    what: Annotated[
        str,
        typer.Argument(
            help="An Ability, a Skill, or attack, defense, flee, fear or zero.",
            show_default=False,
            autocompletion=complete_rows("test"),
        ),
    ] = "",
    modifier: Annotated[
        int, amount(*RANGES["modifier"], "The Ability or Skill level.", "--modifier", "-m")
    ] = 0,
    bonus: Annotated[
        int, amount(*RANGES["bonus"], "Anything else, up or down.", "--bonus", "-b")
    ] = 0,
    advantage: Annotated[
        bool, typer.Option("--advantage", "-a", help="Keep the best two of three dice.")
    ] = False,
    disadvantage: Annotated[
        bool, typer.Option("--disadvantage", "-d", help="Keep the worst two of three dice.")
    ] = False,
    luck: Annotated[
        int, amount(*RANGES["luck"], "How many Luck dice you burn.", "--luck", "-l")
    ] = 0,
    fear_tokens: Annotated[
        int, amount(*RANGES["fear_tokens"], "Each takes 1 away.", "--fear-tokens", "-t")
    ] = 0,
    dice: Annotated[str, real_dice("the test's, then Luck, then any that follow.")] = "",
    odds: WantsOdds = False,
    rank: Annotated[int | None, amount(*RANGES["rank"], "Your current Rank.", panel=_YOU)] = None,
    health: Annotated[
        int | None, amount(*RANGES["health"], "Pips left in that Rank.", panel=_YOU)
    ] = None,
    armor: Annotated[int, amount(*RANGES["armor"], "Your Armor.", panel=_YOU)] = 0,
    weapon: Annotated[str, _row("weapon", "Such as sabre, or a die.", _YOU)] = "d6",
    ranged: Annotated[
        bool, typer.Option("--ranged", help="You attack from a distance.", rich_help_panel=_YOU)
    ] = False,
    using: Annotated[
        list[str] | None,
        typer.Option(
            help="What a creature may be weak to, such as silver. Repeatable.",
            metavar="TEXT",
            rich_help_panel=_YOU,
        ),
    ] = None,
    close: Annotated[
        bool, typer.Option("--close", help="You flee from close combat.", rich_help_panel=_YOU)
    ] = False,
    usage: Annotated[str, _die("The Usage die at stake.")] = "d20",
    gear: Annotated[str, _die("The Gear die at stake.")] = "d20",
    foe: Annotated[
        str, _row("bestiary", "Take its stats and weaknesses from the Bestiary.", _FOE)
    ] = "",
    foe_rank: Annotated[
        int | None, amount(*RANGES["foe_rank"], "Its current Rank.", panel=_FOE)
    ] = None,
    foe_health: Annotated[
        int | None, amount(*RANGES["foe_health"], "Pips left in that Rank.", panel=_FOE)
    ] = None,
    foe_armor: Annotated[int | None, amount(*RANGES["foe_armor"], "Its Armor.", panel=_FOE)] = None,
    foe_fear: Annotated[int | None, amount(*RANGES["foe_fear"], "Its Fear.", panel=_FOE)] = None,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Make a test: what the result means, and the rolls that follow.

    Example: fallen test venture --modifier 2 --usage d8

    Example: fallen test defense -m 1 --dice 3,4 --rank 6 --foe upior

    Example: fallen test fear -m 1 --foe-fear 3 --luck 1 --odds
    """
    library = open_tables(tables)
    result = rules.test(
        what=what,
        modifier=modifier,
        bonus=bonus,
        advantage=advantage,
        disadvantage=disadvantage,
        luck=luck,
        fear_tokens=fear_tokens,
        dice=dice,
        odds=odds,
        rank=rank,
        health=health,
        armor=armor,
        weapon=weapon,
        ranged=ranged,
        using=using or (),
        close=close,
        usage=usage,
        gear=gear,
        foe=foe,
        foe_rank=foe_rank,
        foe_health=foe_health,
        foe_armor=foe_armor,
        foe_fear=foe_fear,
        seed=seed if odds else settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)


def usage(
    die: Annotated[
        str, typer.Argument(help="Its size now, from d20 to d4.", autocompletion=_die_sizes)
    ] = "d20",
    gear: Annotated[bool, typer.Option("--gear", help="It is a Gear die.")] = False,
    uses: Annotated[int, amount(*RANGES["uses"], "Roll so many times running, as it shrinks.")] = 1,
    dice: Annotated[str, real_dice("one for each use.")] = "",
    odds: WantsOdds = False,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a Usage or Gear die, which steps down on a 1 or 2.

    Example: fallen usage d8

    Example: fallen usage d6 --gear --uses 5 --odds
    """
    library = open_tables(tables)
    result = rules.usage(
        die=die,
        gear=gear,
        uses=uses,
        dice=dice,
        odds=odds,
        seed=seed if odds else settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)


def incant(
    dark: Annotated[int, amount(*RANGES["dark"], "How many Dark dice you roll.")] = 0,
    light: Annotated[int, amount(*RANGES["light"], "How many Light dice you roll.")] = 0,
    dark_level: Annotated[
        int | None, amount(*RANGES["dark_level"], "Your Dark level, if it is more.")
    ] = None,
    light_level: Annotated[
        int | None, amount(*RANGES["light_level"], "Your Light level, if it is more.")
    ] = None,
    dice: Annotated[str, real_dice("the Dark, then the Light.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll Dark and Light dice for the words that they offer.

    First make the test, with: fallen test incantation

    Example: fallen incant --dark 1 --light 2

    Example: fallen incant --light 1 --light-level 3 --dice 3
    """
    library = open_tables(tables)
    result = rules.incant(
        dark=dark,
        light=light,
        dark_level=dark_level,
        light_level=light_level,
        dice=dice,
        seed=settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)


def loyalty(
    hireling: Annotated[
        str,
        typer.Argument(
            help="Such as mercenary or highway-rogue.", autocompletion=complete_rows("hireling")
        ),
    ],
    diplomacy: Annotated[int, amount(*RANGES["diplomacy"], "Your level in Diplomacy.")] = 0,
    days: Annotated[int, amount(*RANGES["days"], "Check so many days, or crowds, running.")] = 1,
    dice: Annotated[str, real_dice("each check's in turn.")] = "",
    odds: WantsOdds = False,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Check whether a hireling stays.

    Example: fallen loyalty mercenary --diplomacy 3 --days 4

    Example: fallen loyalty highway-rogue --odds
    """
    library = open_tables(tables)
    result = rules.loyalty(
        hireling=hireling,
        diplomacy=diplomacy,
        days=days,
        dice=dice,
        odds=odds,
        seed=seed if odds else settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)
