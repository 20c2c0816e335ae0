"""The command that rolls Fallen's player characters."""

from typing import Annotated

from generator.cli.options import Count, Seed, TablePaths, number_in, row_of
from generator.cli.sheet_options import Formats, Looks, Name, Out, Paper, Pronouns, Several, typed
from generator.cli.sheet_output import Order, deliver


def rogue(
    seed: Seed = None,
    count: Count = 1,
    formats: Formats = None,
    out: Out = None,
    paper: Paper = "a4",
    tables: TablePaths = None,
    rank: Annotated[int, typed("6|8|10|12", "Each Rank after 6 brings an advance.")] = 6,
    name: Name = "",
    pronouns: Pronouns = "",
    look: Looks = "",
    calling: Annotated[str, row_of("rogue-calling", "A past, which guides open Skills.")] = "",
    abilities: Annotated[Several, typed("NAME=N,...", "Such as str=3,wil=0.")] = None,
    skills: Annotated[Several, typed("NAME=N,...", "Some or all of five points: lore=2.")] = None,
    light: Annotated[int | None, number_in(0, 4, "Light Incantation dice.")] = None,
    dark: Annotated[int | None, number_in(0, 4, "Dark Incantation dice.")] = None,
    motivation: Annotated[str, row_of("rogue-motivation", "Such as debt or zeal.")] = "",
    peace: Annotated[str, row_of("place-of-peace", "The Place of Peace.")] = "",
    disturbance: Annotated[str, row_of("place-of-disturbance", "The Place of Disturbance.")] = "",
    coins: Annotated[int | None, number_in(1, 6, "Coins.")] = None,
    weapon: Annotated[str, row_of("weapon", "Such as rapier or musket.")] = "",
    protection: Annotated[str, row_of("protection", "Such as cassock.")] = "",
    gear: Annotated[Several, typed("LIST", "Up to three: rope,horse.", table="gear")] = None,
    item: Annotated[str, row_of("random-item", "Nothing, pamphlet, elixir or trinket.")] = "",
    finery: Annotated[str, row_of("rogue-finery", "Sash, plumage or gloves.")] = "",
    advance: Annotated[
        Several,
        typed("GAIN", "One for each new Rank: will, lore+stealth, gritty or aspect=YOURS."),
    ] = None,
    tarnish: Annotated[
        int | None, number_in(3, 9, "All Tarnish Points earned, at Rank 12.")
    ] = None,
    folding: Annotated[
        Several,
        typed("NAME[=ITEM]", "Repeatable; none saves the points.", table="rogue-folding"),
    ] = None,
) -> None:
    """Roll a Rogue, or a party, with a one-page sheet for each.

    Example: fallen rogue --count 4 --rank 8 --format pdf
    """
    from generator.games.characters import Persona
    from generator.games.fallen.characters.rogues import Wishes, roll_rogue

    wishes = Wishes(
        persona=Persona(name, pronouns, look),
        rank=rank,
        calling=calling,
        abilities=abilities or (),
        skills=skills or (),
        light=light,
        dark=dark,
        motivation=motivation,
        peace=peace,
        disturbance=disturbance,
        coins=coins,
        weapon=weapon,
        protection=protection,
        gear=gear or (),
        item=item,
        finery=finery,
        advances=advance or (),
        tarnish=tarnish,
        foldings=folding or (),
    )
    deliver("rogue", roll_rogue, wishes, Order(seed, count, formats, out, paper, tables))
