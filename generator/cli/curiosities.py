"""The commands that roll creatures, treasure and words."""

from typing import Annotated, Any, Unpack

import typer

from generator.api import curiosities
from generator.api.quick import Common
from generator.cli.card_output import CardFormat, deliver_cards
from generator.cli.options import (
    CHOICES_PANEL,
    complete_rows,
    number_in,
    one_of,
    row_of,
    whole_text,
)
from generator.cli.plan_output import PlanFolder, PlanPaper
from generator.cli.quick_command import quick_command
from generator.games.fallen.creatures.stat_blocks import MOST_FEAR
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.tables.esoterica import FEWEST_WORDS, MOST_WORDS, SHAPES
from generator.games.fallen.tables.treasure import GRADES
from generator.quick.series import Series


@quick_command
def creature(
    name: Annotated[
        str,
        typer.Argument(
            help="A creature in the Bestiary, or a name for one that is made or converted.",
            show_default=False,
            callback=whole_text,
            autocompletion=complete_rows("bestiary"),
        ),
    ] = "",
    make: Annotated[bool, typer.Option("--make", help="Roll on Make A Creature.")] = False,
    hit_dice: Annotated[
        str,
        typer.Option(
            "--hit-dice", "--hd", metavar="HD", help="Convert a monster from an old-school game."
        ),
    ] = "",
    rank: Annotated[
        int | None,
        typer.Option(
            help="4, 6, 8, 10, 12 or 20. Harm and triggers move with it.",
            metavar="N",
            rich_help_panel=CHOICES_PANEL,
            autocompletion=lambda: [str(rank) for rank in RANKS],
        ),
    ] = None,
    armor: Annotated[int | None, number_in(0, 9, "Its Armor.")] = None,
    fear: Annotated[int | None, number_in(0, MOST_FEAR, "Its Fear.")] = None,
    menace: Annotated[int | None, number_in(0, 9, "Its Menace.")] = None,
    base: Annotated[str, row_of("creature-base", "Such as wolf or wraith.")] = "",
    feature_1: Annotated[str, row_of("creature-feature-1", "Such as frost or bark.")] = "",
    feature_2: Annotated[str, row_of("creature-feature-2", "Such as antlers or speech.")] = "",
    origin: Annotated[str, row_of("creature-origin", "Such as curse or well.")] = "",
    acts: Annotated[str, row_of("creature-acts", "Such as jealous or cunning.")] = "",
    seeks: Annotated[str, row_of("creature-seeks", "Such as revenge or home.")] = "",
    format: CardFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    **common: Unpack[Common],
) -> None:
    """Give a creature: from the Bestiary, converted from Hit Dice, or newly made.

    Choosing any of the six rolls, from --base to --seeks, implies --make.

    Example: fallen creature upior --rank 20

    Example: fallen creature Owlbear --hit-dice 5

    Example: fallen creature --make --base wolf

    Example: fallen creature --count 4 --format pdf
    """
    results = curiosities.creature(
        name,
        make=make,
        hit_dice=hit_dice,
        rank=rank,
        armor=armor,
        fear=fear,
        menace=menace,
        base=base,
        feature_1=feature_1,
        feature_2=feature_2,
        origin=origin,
        acts=acts,
        seeks=seeks,
        **common,
    )
    deliver_cards(results, format, out, paper)


@quick_command
def treasure(
    type: Annotated[str, row_of("treasure", "Such as jewelry, weapon or elixir.")] = "",
    grade: Annotated[str, one_of(GRADES, "Plain, unless you say.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll a treasure: a particular thing and its worth, plain, odd or magical.

    Example: fallen treasure --type jewelry --grade magical
    """
    return curiosities.treasure(type=type, grade=grade, **common)


@quick_command
def pamphlet(
    side: Annotated[str, one_of(("dark", "light"), "Keep both words to one side.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll a Pamphlet and its two words of Incantation.

    Example: fallen pamphlet --side dark
    """
    return curiosities.pamphlet(side=side, **common)


@quick_command
def esoterica(
    shape: Annotated[str, one_of(SHAPES, "Bare words, unless you say.")] = "",
    words: Annotated[
        int | None, number_in(FEWEST_WORDS, MOST_WORDS, "How many bare words.")
    ] = None,
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll Esoterica: bare words, or a title, hook, rumor or answer.

    Example: fallen esoterica --shape rumor --count 6
    """
    return curiosities.esoterica(shape=shape, words=words, **common)
