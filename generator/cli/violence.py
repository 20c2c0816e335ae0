"""The commands that settle duels and fights."""

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from generator.api import violence
from generator.api.quick import MOST_RESULTS
from generator.api.ranges import RANGES
from generator.cli.options import (
    Count,
    Format,
    Seed,
    Style,
    TablePaths,
    complete_rows,
    completer,
    open_tables,
    settle_seed,
    whole_text,
)
from generator.cli.printing import print_result
from generator.cli.rule_options import WantsOdds, amount, real_dice

if TYPE_CHECKING:
    from generator.rolling.library import Library

_PARTY, _TERMS = "The party", "Tactics and circumstances"
_DUELIST = "NAME,str=N,wil=N for a Rogue, or NAME,rank=N for an NPC."


class Retreat(StrEnum):
    NEVER = "never"
    ZERO = "zero"
    DEATH = "death"


def _whole_texts(texts: list[str] | None) -> list[str] | None:
    for text in texts or ():
        whole_text(text)
    return texts


def _words(which: int, tables: "Library") -> list[str]:
    from generator.games.fallen.creatures.weaknesses import known_words

    return known_words(tables)[which]


def duel(
    first: Annotated[str, typer.Argument(help=_DUELIST, callback=whole_text)] = "",
    second: Annotated[str, typer.Argument(help="The same.", callback=whole_text)] = "",
    firearms: Annotated[
        bool, typer.Option("--firearms", help="One shot each, in place of blades or fists.")
    ] = False,
    to_the_death: Annotated[
        bool, typer.Option("--to-the-death", help="The loser dies, and does not just take 1 Harm.")
    ] = False,
    dice: Annotated[
        str,
        real_dice("with firearms, each one's d4 and d6; else both d4s, then each one's d6 and d4."),
    ] = "",
    odds: WantsOdds = False,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Fight a duel, with blades or firearms.

    Example: fallen duel Agnes,str=2,wil=3 Captain,rank=6 --to-the-death

    Example: fallen duel Black Purple --firearms --dice 1,3,4,4

    Example: fallen duel Agnes,str=2,wil=3 Captain,rank=6 --odds
    """
    library = open_tables(tables)
    result = violence.duel(
        first=first,
        second=second,
        firearms=firearms,
        to_the_death=to_the_death,
        dice=dice,
        odds=odds,
        seed=seed if odds else settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)


def fight(
    foes: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each a Bestiary creature, 'made' or 'plain', as in 3xgrigling or "
            "upior,rank=12,armor=2. Without any, one is rolled.",
            show_default=False,
            callback=_whole_texts,
            autocompletion=complete_rows("bestiary"),
        ),
    ] = None,
    rogues: Annotated[
        int | None, amount(*RANGES["rogues"], "How many; 4 unless you say.", panel=_PARTY)
    ] = None,
    rank: Annotated[
        int, amount(*RANGES["rank"], "Everyone's Rank; 6 unless you say.", panel=_PARTY)
    ] = 6,
    armor: Annotated[
        int | None, amount(*RANGES["armor"], "Everyone's Armor.", panel=_PARTY)
    ] = None,
    weapon: Annotated[
        str,
        typer.Option(
            help="Everyone's weapons, as in sabre or rifle+hatchet.",
            metavar="TEXT",
            rich_help_panel=_PARTY,
            autocompletion=complete_rows("weapon"),
        ),
    ] = "",
    rogue: Annotated[
        list[str] | None,
        typer.Option(
            help="One Rogue: a name, then any of rank, health, armor, weapon, str, foc, agi, wil "
            "and fear, as in Agnes,weapon=rifle,foc=3. Repeatable.",
            metavar="TEXT",
            rich_help_panel=_PARTY,
            callback=_whole_texts,
        ),
    ] = None,
    using: Annotated[
        list[str] | None,
        typer.Option(
            help="What every attack uses, such as silver or fire. Repeatable.",
            metavar="TEXT",
            rich_help_panel=_TERMS,
            autocompletion=completer(partial(_words, 0)),
        ),
    ] = None,
    ground: Annotated[
        str,
        typer.Option(
            help="Ground that favors a foe, such as swamp.",
            metavar="TEXT",
            rich_help_panel=_TERMS,
            autocompletion=completer(partial(_words, 1)),
        ),
    ] = "",
    surprise: Annotated[
        bool, typer.Option("--surprise", help="+1 to first-round shots.", rich_help_panel=_TERMS)
    ] = False,
    rain: Annotated[
        bool, typer.Option("--rain", help="-1 to shots.", rich_help_panel=_TERMS)
    ] = False,
    initiative: Annotated[
        int, amount(*RANGES["initiative"], "Added each round; a Mercenary gives 1.", panel=_TERMS)
    ] = 0,
    attacks: Annotated[
        int, amount(*RANGES["attacks"], "Each foe acts so often a round.", panel=_TERMS)
    ] = 1,
    luck: Annotated[
        int, amount(*RANGES["luck"], "Luck dice burned on a test at zero.", panel=_TERMS)
    ] = 0,
    flee: Annotated[
        Retreat,
        typer.Option(
            help="Run once anyone is at zero, or dead.",
            case_sensitive=False,
            rich_help_panel=_TERMS,
        ),
    ] = Retreat.NEVER,
    seed: Seed = None,
    count: Annotated[
        int, amount(1, MOST_RESULTS, "Fight so many times, and give the odds.", "--count", "-n")
    ] = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Fight Rogues against creatures, told round by round or counted for the odds.

    The standard party is four Rank 6 Rogues with Armor 1: sabre, musket, rapier and pistol.

    Example: fallen fight wirwalf --using silver

    Example: fallen fight bone-collector 2xgrigling --rogues 3 --count 1000

    Example: fallen fight made,rank=8 --rogue Agnes,str=3,agi=2 --flee zero
    """
    library = open_tables(tables)
    result = violence.fight(
        foes=foes or (),
        rogues=rogues,
        rank=rank,
        armor=armor,
        weapon=weapon,
        rogue=rogue or (),
        using=using or (),
        ground=ground,
        surprise=surprise,
        rain=rain,
        initiative=initiative,
        attacks=attacks,
        luck=luck,
        flee=flee.value,
        seed=settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)
