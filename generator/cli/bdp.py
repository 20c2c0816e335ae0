"""The commands for Block, Dodge, Parry."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli.options import (
    Count,
    Format,
    Seed,
    Style,
    TablePaths,
    number_in,
    open_tables,
    row_of,
    settle_seed,
)
from generator.cli.sheet_options import Formats, Looks, Name, Out, Paper, Pronouns, Several, typed
from generator.cli.sheet_output import Order, deliver
from generator.cli.terminal import tell
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.games.bdp.characters import Rumor

bdp = typer.Typer(
    help="Block, Dodge, Parry, by Lars Huijbregts / Dice Goblin Games (CC BY-SA 4.0).",
    no_args_is_help=True,
)


@bdp.command()
def character(
    seed: Seed = None,
    count: Count = 1,
    formats: Formats = None,
    out: Out = None,
    paper: Paper = "a4",
    tables: TablePaths = None,
    adventure: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take the rumors from a saved adventure.")
    ] = None,
    warden: Annotated[bool, typer.Option("--warden", help="Mark which rumor is true.")] = False,
    luck: Annotated[bool, typer.Option(help="The optional rule of Luck.")] = True,
    name: Name = "",
    pronouns: Pronouns = "",
    look: Looks = "",
    scores: Annotated[Several, typed("NAME=N,...", "Your own 3d6: str=9,dex=14.")] = None,
    swap: Annotated[str, typed("A,B|none", "The two scores to swap: str,wil.")] = "",
    hp: Annotated[int | None, number_in(1, 6, "Hit Protection.")] = None,
    age: Annotated[str, row_of("bdp-age", "Such as young; none drops the rule.")] = "",
    species: Annotated[
        str, row_of("bdp-species", "Such as elf or cunning; none drops the rule.")
    ] = "",
    career: Annotated[
        Several, typed("LIST", "Up to four, with repeats.", table="bdp-career")
    ] = None,
    skill: Annotated[Several, typed("LIST", "One for each career: lockpicker.")] = None,
    trinket: Annotated[str, typed("TEXT", "A trinket of your own.")] = "",
    damage_type: Annotated[str, row_of("bdp-damage-type", "Such as piercing.")] = "",
    weapon: Annotated[str, row_of("bdp-weapon", "The preferred weapon.")] = "",
    extra_weapon: Annotated[
        bool, typed("", "Carry it beside the loadout's own.", "--extra-weapon")
    ] = False,
    loadout: Annotated[str, row_of("bdp-loadout", "Light, shield or medium.")] = "",
    arms: Annotated[Several, typed("LIST", "The loadout's weapons.", table="bdp-weapon")] = None,
    coins: Annotated[int | None, number_in(3, 18, "Coins.")] = None,
) -> None:
    """Roll a character, or a party, with a one-page sheet for each.

    Example: fallen bdp character --career thief --age young --format pdf
    """
    from generator.games.bdp.characters import Wishes, roll_adventurer
    from generator.games.characters import Persona

    wishes = Wishes(
        persona=Persona(name, pronouns, look),
        scores=scores or (),
        swap=swap,
        hp=hp,
        careers=career or (),
        skills=skill or (),
        trinket=trinket,
        luck=luck,
        age=age,
        species=species,
        damage_type=damage_type,
        weapon=weapon,
        extra_weapon=extra_weapon,
        loadout=loadout,
        arms=arms or (),
        coins=coins,
        rumors=_rumors_of(adventure) if adventure else None,
    )
    order = Order(seed, count, formats, out, paper, tables, secrets=warden)
    deliver("bdp", roll_adventurer, wishes, order)


@bdp.command("luck")
def luck_roll(
    luck: Annotated[int, typer.Option(min=0, max=30, metavar="N", help="Luck now.")] = 10,
    roll: Annotated[int | None, number_in(1, 20, "The face of a real d20.")] = None,
    save: Annotated[
        int | None,
        typer.Option(
            min=0, max=20, metavar="SCORE", help="Make a Save, and burn Luck if that would mend it."
        ),
    ] = None,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll on Luck. With --count, each roll starts with the Luck that the last one left.

    Example: fallen bdp luck --luck 7 --save 8 --roll 12
    """
    from msgspec.structs import asdict

    from generator.cli.printing import print_json, print_markdown
    from generator.games.bdp.luck import roll_luck
    from generator.publishing.character_sheets import DESIGNS, Sheets
    from generator.publishing.text.markdown_page import markdown_from
    from generator.rolling.recorder import Recorder

    if roll and count > 1:
        raise UserError("--roll gives one die's face, so it can't go with --count.")
    library = open_tables(tables)
    seed = seed or "" if roll else settle_seed(seed, library)
    credit = Sheets(DESIGNS["bdp"], library, seed).credit
    results = []
    for number in range(1, count + 1):
        recorder = Recorder.below(library.roller(seed, "luck", number))
        results.append(roll_luck(recorder, luck, face=roll, save=save))
        luck = results[-1].luck
        if format is Style.JSON:
            more = {"seed": seed, "credit": credit, "rolls": recorder.shown_rolls()}
            print_json(asdict(results[-1]) | more)
    if format is not Style.JSON:
        print_markdown([markdown_from("sheets/luck.md.j2", rolls=results, credit=credit)], format)


def _rumors_of(path: Path) -> list["Rumor"] | None:
    from generator.adventures.resolving import resolve
    from generator.adventures.saving import load_saved
    from generator.games.bdp.characters import Rumor

    rumors = resolve(load_saved(path).draft).settlement.rumors
    if not rumors:
        tell("Warning: That adventure has no rumors, so these are from a region of ours.")
        return None
    return [Rumor(rumor.text, rumor.true) for rumor in rumors]
