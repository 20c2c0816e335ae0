"""The commands that roll people."""

from functools import partial
from typing import Annotated

from generator.cli.options import Count, Format, Seed, Style, TablePaths, row_of
from generator.cli.printing import print_rolled
from generator.games.fallen.tables.people import roll_hireling, roll_npc, roll_rival, roll_wanderer


def npc(
    position: Annotated[str, row_of("position", "Such as noble or pilgrim.")] = "",
    trait: Annotated[str, row_of("trait", "Such as haughty or grieving.")] = "",
    motive: Annotated[str, row_of("motive", "Such as revenge or chronicle.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll an NPC: name, Position, trait and Motive.

    Example: fallen npc --position farmer --count 3
    """
    roll = partial(roll_npc, position=position, trait=trait, motive=motive)
    print_rolled("npc", roll, seed, count, format, tables)


def rival(
    type: Annotated[str, row_of("rival", "Such as hunter or social-elite.")] = "",
    reputation: Annotated[str, row_of("reputation", "Such as cruel or charming.")] = "",
    quirk: Annotated[str, row_of("quirk", "Such as gambler or goose.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a rival, with a Reputation and a Quirk.

    Example: fallen rival --type hunter --quirk goose
    """
    roll = partial(roll_rival, type=type, reputation=reputation, quirk=quirk)
    print_rolled("rival", roll, seed, count, format, tables)


def wanderer(
    type: Annotated[str, row_of("wanderer", "Such as soldiers or surveyor.")] = "",
    interaction: Annotated[str, row_of("interaction", "Such as festival or injured.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll who is met on the road, and their business.

    Example: fallen wanderer --type soldiers
    """
    roll = partial(roll_wanderer, type=type, interaction=interaction)
    print_rolled("wanderer", roll, seed, count, format, tables)


def hireling(
    type: Annotated[str, row_of("hireling", "Such as scholar or mercenary.")] = "",
    trait: Annotated[str, row_of("trait", "Such as haughty or grieving.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a hireling: cost, service, weapon and loyalty.

    Example: fallen hireling --type mercenary --seed owl
    """
    roll = partial(roll_hireling, type=type, trait=trait)
    print_rolled("hireling", roll, seed, count, format, tables)
