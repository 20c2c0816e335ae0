"""The commands that roll Operations and places."""

from functools import partial
from typing import Annotated

from generator.cli.options import Count, Format, Seed, Style, TablePaths, number_in, one_of, row_of
from generator.cli.printing import print_rolled
from generator.games.fallen.tables.operations import roll_operation
from generator.games.fallen.tables.places import (
    MOST_STOPS,
    SETTINGS,
    roll_journey,
    roll_location,
    roll_room,
)


def operation(
    trouble: Annotated[str, row_of("what", "Such as disappearances or stench.")] = "",
    where: Annotated[str, row_of("where", "Such as crossroads or harbor.")] = "",
    action: Annotated[str, row_of("action", "Such as steal or rescue.")] = "",
    from_or_for: Annotated[
        str, row_of("from-or-for", "from makes the NPC the opposition; for, the patron.")
    ] = "",
    motivation: Annotated[str, row_of("operation-motivation", "Such as reward or cure.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll an Operation: a trouble, a place, a task and an NPC.

    Example: fallen operation --trouble livestock --action track
    """
    roll = partial(
        roll_operation,
        trouble=trouble,
        where=where,
        action=action,
        from_or_for=from_or_for,
        motivation=motivation,
    )
    print_rolled("operation", roll, seed, count, format, tables)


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
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a location: its Theme, its Nature and each of its Spaces.

    Example: fallen location --setting city --theme haunted --spaces 6
    """
    roll = partial(
        roll_location, setting=setting, theme=theme, nature=nature, size=size, spaces=spaces
    )
    print_rolled("location", roll, seed, count, format, tables)


def room(
    type: Annotated[str, row_of("room-type", "Such as crypt or library.")] = "",
    detail: Annotated[str, row_of("detail", "Such as dusty or trapped.")] = "",
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll one Space: a Room Type and a Detail.

    Example: fallen room --type crypt
    """
    roll = partial(roll_room, type=type, detail=detail)
    print_rolled("room", roll, seed, count, format, tables)


def journey(
    type: Annotated[
        str, row_of("journey-type", "Disquieting, perilous, foreboding or portentous.")
    ] = "",
    waypoints: Annotated[int | None, number_in(1, MOST_STOPS, "How many Waypoints.")] = None,
    seed: Seed = None,
    count: Count = 1,
    format: Format = Style.TEXT,
    tables: TablePaths = None,
) -> None:
    """Roll a journey, with what stands at each Waypoint.

    Example: fallen journey --type perilous
    """
    roll = partial(roll_journey, type=type, waypoints=waypoints)
    print_rolled("journey", roll, seed, count, format, tables)
