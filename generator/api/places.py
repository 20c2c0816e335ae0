"""Rolling Operations, places and encounters."""

from functools import partial
from typing import TYPE_CHECKING, Unpack

from generator.api.quick import Common, series

if TYPE_CHECKING:
    from generator.games.fallen.tables.operations import Operation
    from generator.games.fallen.tables.places import Journey, Location, Room
    from generator.quick.encounters import Encounter
    from generator.quick.series import Series


def operation(
    *,
    trouble: str = "",
    where: str = "",
    action: str = "",
    from_or_for: str = "",
    motivation: str = "",
    **common: Unpack[Common],
) -> "Series[Operation]":
    """Jobs for the Rogues. The arguments are the options of `fallen operation`."""
    from generator.games.fallen.tables.operations import roll_operation
    from generator.quick.operations import deepen_operation

    roll = partial(
        roll_operation,
        trouble=trouble,
        where=where,
        action=action,
        from_or_for=from_or_for,
        motivation=motivation,
    )
    return series("operation", roll, deepen_operation, **common)


def room(
    *, type: str = "", detail: str = "", nature: str = "", **common: Unpack[Common]
) -> "Series[Room]":
    """Single Spaces. The arguments are the options of `fallen room`."""
    from generator.games.fallen.tables.places import roll_room
    from generator.quick.rooms import deepen_room

    roll = partial(roll_room, type=type, detail=detail)
    return series("room", roll, partial(deepen_room, nature=nature), **common)


def journey(
    *, type: str = "", waypoints: int | None = None, **common: Unpack[Common]
) -> "Series[Journey]":
    """Journeys, with their Waypoints. The arguments are the options of `fallen journey`."""
    from generator.games.fallen.tables.places import roll_journey
    from generator.quick.journeys import deepen_journey

    roll = partial(roll_journey, type=type, waypoints=waypoints)
    return series("journey", roll, deepen_journey, **common)


def encounter(
    *, ground: str = "", rank: int | None = None, **common: Unpack[Common]
) -> "Series[Encounter]":
    """Meetings, with stats. The arguments are the options of `fallen encounter`."""
    from generator.quick.encounters import deepen_encounter, roll_encounter

    roll = partial(roll_encounter, ground=ground, rank=rank)
    return series("encounter", roll, partial(deepen_encounter, rank=rank), **common)


def location(
    *,
    setting: str = "",
    theme: str = "",
    nature: str = "",
    size: str = "",
    spaces: int | None = None,
    **common: Unpack[Common],
) -> "Series[Location]":
    """Keyed places. The arguments are the options of `fallen location`."""
    from generator.games.fallen.tables.places import roll_location
    from generator.quick.locations import deepen_location

    roll = partial(
        roll_location, setting=setting, theme=theme, nature=nature, size=size, spaces=spaces
    )
    return series("location", roll, deepen_location, **common)
