"""Rolling Operations, places and encounters."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from generator.api.quick import Common, series
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.games.fallen.tables.operations import Operation
    from generator.games.fallen.tables.places import Journey, Location, Room
    from generator.quick.encounters import Encounter
    from generator.quick.series import Series

LOCATION_FORMATS = ("md", "json", "html", "pdf")
MOST_PLANS = 20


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


def write_locations(
    locations: "Series[Any]",
    out: str | Path,
    format: str = "pdf",
    *,
    paper: str = "a4",
    theme: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
) -> Path:
    """Writes what `location` gave to one file in the folder `out`. `tell` is given any warnings."""
    from generator.api.rendering import render
    from generator.publishing import location_pages
    from generator.publishing.print_options import print_options, read_print_options
    from generator.rolling.choices import match_choice

    format = match_choice(format, LOCATION_FORMATS, "format")
    options = print_options(read_print_options({"paper": paper, "theme": theme}))
    if format == "pdf":
        content = location_pages.location_pdf(_drawable(locations), options, tell)
    else:
        content = (
            location_page(locations) if format == "html" else render(locations, format)
        ).encode()
    return location_pages.write_location(locations, format, content, Path(out), tell)


def location_page(locations: "Series[Any]") -> str:
    """What `location` gave, as a web page with its plans."""
    from generator.publishing.location_pages import location_html

    return location_html(_drawable(locations))


def _drawable(locations: "Series[Any]") -> "Series[Any]":
    if next(iter(locations)).bare:
        raise UserError("The book's rolls alone have no plan to draw. Leave out --bare.")
    if len(locations) > MOST_PLANS or sum(len(each.parts) for each in locations) > MOST_PLANS:
        raise UserError(f"HTML and PDF hold {MOST_PLANS} plans at most. Lower --count.")
    return locations
