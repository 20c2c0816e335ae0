"""The commands for Albion."""

from typing import Annotated

import typer

from generator.api.ranges import RANGES
from generator.api.rules import albion_test
from generator.cli.adventures import albion_adventure
from generator.cli.options import (
    Count,
    Format,
    Seed,
    Style,
    TablePaths,
    open_tables,
    row_of,
    settle_seed,
)
from generator.cli.printing import print_result
from generator.cli.rule_options import amount
from generator.cli.sheet_options import Formats, Looks, Name, Out, Paper, Pronouns, Several, typed
from generator.cli.sheet_output import Order, deliver

albion = typer.Typer(help="Albion, by jacinto.", no_args_is_help=True)
albion.command("adventure")(albion_adventure)


@albion.command()
def character(
    seed: Seed = None,
    count: Count = 1,
    formats: Formats = None,
    out: Out = None,
    paper: Paper = "a4",
    tables: TablePaths = None,
    level: Annotated[int, typed("1-10", "The level.")] = 1,
    name: Name = "",
    pronouns: Pronouns = "",
    look: Looks = "",
    attributes: Annotated[Several, typed("NAME=N,...", "From 0 to 3: str=2,cha=1.")] = None,
    skill: Annotated[
        Several, typed("LIST", "One, or more for a Prodigy.", table="albion-pc-skill")
    ] = None,
    talent: Annotated[str, row_of("albion-pc-talent", "Such as glamour or pact.")] = "",
    bloodline: Annotated[str, row_of("albion-pc-bloodline", "Such as roman.")] = "",
    spell: Annotated[
        Several, typed("LIST", "Up to two, for English Magic.", table="albion-pc-spell")
    ] = None,
    patron: Annotated[str, row_of("albion-pc-patron", "For a Pact: such as terminus.")] = "",
    domain: Annotated[Several, typed("LIST", "For a Pact: some of its patron's.")] = None,
    item: Annotated[Several, typed("LIST", "Up to 1 + Cha.", table="albion-pc-item")] = None,
) -> None:
    """Roll a character, or a party, with a one-page sheet for each.

    Example: fallen albion character --level 3 --talent pact --format pdf
    """
    from generator.games.albion.characters import Wishes, roll_agent
    from generator.games.characters import Persona

    wishes = Wishes(
        persona=Persona(name, pronouns, look),
        level=level,
        attributes=attributes or (),
        skills=skill or (),
        talent=talent,
        bloodline=bloodline,
        spells=spell or (),
        patron=patron,
        domains=domain or (),
        items=item or (),
    )
    deliver("albion", roll_agent, wishes, Order(seed, count, formats, out, paper, tables))


@albion.command()
def test(
    modifier: Annotated[
        int, amount(*RANGES["attribute"], "The attribute.", "--modifier", "-m")
    ] = 0,
    skilled: Annotated[
        bool, typer.Option("--skilled", help="A skill applies, so a failure is a partial success.")
    ] = False,
    dice: Annotated[Several, typed("A,B", "The faces of real dice.")] = None,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Cast 2d6 and add an attribute: a success, a partial success or a failure.

    Example: fallen albion test --modifier 2
    """
    library = open_tables(tables)
    result = albion_test(
        modifier=modifier,
        skilled=skilled,
        dice=",".join(dice or ()),
        seed=settle_seed(seed, library),
        count=count,
        tables=library,
    )
    print_result(result, format)
