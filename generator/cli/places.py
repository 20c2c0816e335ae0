"""The commands that roll Operations, places and encounters."""

from typing import Annotated, Any, Unpack

import typer

from generator.api import places
from generator.api.quick import Common
from generator.cli.options import CHOICES_PANEL, number_in, one_of, row_of
from generator.cli.plan_output import PlanFolder, PlanFormat, PlanPaper, PlanTheme, deliver
from generator.cli.quick_command import quick_command
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.tables.places import (
    MOST_STOPS,
    SETTINGS,
)
from generator.quick.series import Series


@quick_command
def operation(
    trouble: Annotated[str, row_of("what", "Such as disappearances or stench.")] = "",
    where: Annotated[str, row_of("where", "Such as crossroads or harbor.")] = "",
    action: Annotated[str, row_of("action", "Such as steal or rescue.")] = "",
    from_or_for: Annotated[
        str, row_of("from-or-for", "from makes the NPC the opposition; for, the patron.")
    ] = "",
    motivation: Annotated[str, row_of("operation-motivation", "Such as reward or cure.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll an Operation: a situation, with its task, pay, deadline, obstacle and turn.

    Example: fallen operation --trouble livestock --action track
    """
    return places.operation(
        trouble=trouble,
        where=where,
        action=action,
        from_or_for=from_or_for,
        motivation=motivation,
        **common,
    )


@quick_command
def location(
    setting: Annotated[str, one_of(SETTINGS, "Where it lies.")] = "",
    theme: Annotated[str, row_of("theme", "Such as haunted or sacred.")] = "",
    nature: Annotated[str, row_of("nature", "Such as barrow or estate.")] = "",
    size: Annotated[
        str, row_of("journey-type", "Disquieting, perilous, foreboding or portentous.")
    ] = "",
    spaces: Annotated[
        int | None, number_in(1, MOST_STOPS, "How many Spaces, in place of a size.")
    ] = None,
    format: PlanFormat = "text",
    out: PlanFolder = None,
    paper: PlanPaper = "a4",
    print_theme: PlanTheme = None,
    **common: Unpack[Common],
) -> None:
    """Roll a location: a keyed place with exits, an occupant, a danger and a prize.

    Example: fallen location --setting city --theme haunted --spaces 6
    """
    results = places.location(
        setting=setting, theme=theme, nature=nature, size=size, spaces=spaces, **common
    )
    deliver(results, format, out, paper, print_theme)


@quick_command
def room(
    type: Annotated[str, row_of("room-type", "Such as crypt or library.")] = "",
    detail: Annotated[str, row_of("detail", "Such as dusty or trapped.")] = "",
    nature: Annotated[str, row_of("nature", "What it is part of, such as mine or woods.")] = "",
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll one Space: a first impression, things to handle and a test.

    Example: fallen room --type crypt
    """
    return places.room(type=type, detail=detail, nature=nature, **common)


@quick_command
def journey(
    type: Annotated[
        str, row_of("journey-type", "Disquieting, perilous, foreboding or portentous.")
    ] = "",
    waypoints: Annotated[int | None, number_in(1, MOST_STOPS, "How many Waypoints.")] = None,
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll a journey, with a choice or a stake at each Waypoint.

    Example: fallen journey --type perilous
    """
    return places.journey(type=type, waypoints=waypoints, **common)


@quick_command
def encounter(
    ground: Annotated[str, row_of("encounter-ground", "Such as road, marsh or town.")] = "",
    rank: Annotated[
        int | None,
        typer.Option(
            help="The Rank of whoever is met: 4, 6, 8, 10, 12 or 20.",
            metavar="N",
            rich_help_panel=CHOICES_PANEL,
            autocompletion=lambda: [str(rank) for rank in RANKS],
        ),
    ] = None,
    **common: Unpack[Common],
) -> Series[Any]:
    """Roll an encounter: who is met, what they are doing and what they want, with stats.

    Example: fallen encounter --ground marsh --rank 8
    """
    return places.encounter(ground=ground, rank=rank, **common)
