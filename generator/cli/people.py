"""The commands that roll people, and the places where they gather."""

from typing import Annotated, Any, Unpack

import typer

from generator.api import people
from generator.api.quick import Common
from generator.cli.card_output import CardFormat, deliver_cards
from generator.cli.options import CHOICES_PANEL, row_of, whole_text
from generator.cli.plan_output import PlanFolder, PlanFormat, PlanPaper, PlanTheme, deliver
from generator.cli.quick_command import quick_command
from generator.quick.series import Series


@quick_command
def npc(
    position: Annotated[str, row_of("position", "Such as noble or pilgrim.")] = "",
    trait: Annotated[str, row_of("trait", "Such as haughty or grieving.")] = "",
    motive: Annotated[str, row_of("motive", "Such as revenge or chronicle.")] = "",
    format: CardFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    **common: Unpack[Common],
) -> None:
    """Roll an NPC who is ready to play, from a Position, a Trait and a Motive.

    Example: fallen npc --position farmer --count 3
    """
    results = people.npc(position=position, trait=trait, motive=motive, **common)
    deliver_cards(results, format, out, paper)


@quick_command
def rival(
    type: Annotated[str, row_of("rival", "Such as hunter or social-elite.")] = "",
    reputation: Annotated[str, row_of("reputation", "Such as cruel or charming.")] = "",
    quirk: Annotated[str, row_of("quirk", "Such as gambler or goose.")] = "",
    format: CardFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    **common: Unpack[Common],
) -> None:
    """Roll a rival, with a Reputation and a Quirk.

    Example: fallen rival --type hunter --quirk goose
    """
    results = people.rival(type=type, reputation=reputation, quirk=quirk, **common)
    deliver_cards(results, format, out, paper)


@quick_command
def wanderer(
    type: Annotated[str, row_of("wanderer", "Such as soldiers or surveyor.")] = "",
    interaction: Annotated[str, row_of("interaction", "Such as festival or injured.")] = "",
    format: CardFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    **common: Unpack[Common],
) -> None:
    """Roll who is met on the road, and their business.

    Example: fallen wanderer --type soldiers
    """
    results = people.wanderer(type=type, interaction=interaction, **common)
    deliver_cards(results, format, out, paper)


@quick_command
def hireling(
    type: Annotated[str, row_of("hireling", "Such as scholar or mercenary.")] = "",
    trait: Annotated[str, row_of("trait", "Such as haughty or grieving.")] = "",
    format: CardFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    **common: Unpack[Common],
) -> None:
    """Roll a hireling: cost, service, weapon and loyalty.

    Example: fallen hireling --type mercenary --seed owl
    """
    results = people.hireling(type=type, trait=trait, **common)
    deliver_cards(results, format, out, paper)


@quick_command
def tavern(
    name: Annotated[str, row_of("tavern", "Such as shod-pony or raven.")] = "",
    offers: Annotated[str, row_of("offers", "Such as gossip or fine-rooms.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll a tavern: its people, its rumors and what is going on.

    Example: fallen tavern --offers gossip
    """
    return people.tavern(name=name, offers=offers, **common)


@quick_command
def shop(
    type: Annotated[str, row_of("shop-type", "Such as armory or pawnshop.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll a shop: its keeper, its stock at the book's prices, and one oddity.

    Example: fallen shop --type pawnshop
    """
    return people.shop(type=type, **common)


@quick_command
def town(
    name: Annotated[
        str,
        typer.Option(
            help="Any name.", show_default=False, rich_help_panel=CHOICES_PANEL, callback=whole_text
        ),
    ] = "",
    size: Annotated[str, row_of("town-size", "Hamlet, village or market-town.")] = "",
    format: PlanFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    print_theme: PlanTheme = None,
    **common: Unpack[Common],
) -> None:
    """Roll a town: who rules it, what troubles it, and where to go.

    Example: fallen town --size village
    """
    deliver(people.town(name=name, size=size, **common), format, out, paper, print_theme)
