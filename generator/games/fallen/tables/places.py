"""Rooms, locations and journeys."""

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field
from generator.rolling.tables import Result

SETTINGS = ("wild", "city")
MOST_STOPS = 100


class Room(Struct, frozen=True):
    """`sight` is one way of showing the Detail."""

    type: str
    detail: str
    sight: str


class Landmark(Struct, frozen=True):
    name: str
    sight: str


class Location(Struct, frozen=True):
    """`size` is the Journey Type that gave the number of Spaces, unless the user did."""

    setting: str
    landmark: Landmark
    theme: str
    nature: str
    size: str
    spaces: tuple[Room, ...]


class Journey(Struct, frozen=True):
    type: str
    waypoints: tuple[Landmark, ...]


def roll_room(recorder: Recorder, *, type: str = "", detail: str = "") -> Room:
    room = recorder.roll("room-type", type).text
    detail = recorder.roll("detail", detail).text
    return Room(room, detail, recorder.sight("small-detail", detail))


def roll_location(
    recorder: Recorder,
    *,
    setting: str = "",
    theme: str = "",
    nature: str = "",
    size: str = "",
    spaces: int | None = None,
) -> Location:
    _check_stops(spaces, "Spaces")
    if size and spaces is not None:
        raise UserError("Give a size or a number of Spaces, not both.")
    setting = match_choice(setting or SETTINGS[recorder.dice("d2") - 1], SETTINGS, "setting")
    landmark = _landmark(recorder, setting)
    theme, nature = recorder.roll("theme", theme).text, recorder.roll("nature", nature).text
    if spaces is None:
        extent = recorder.roll("journey-type", size, what="size")
        size, spaces = extent.text, _stops(recorder, extent)
    rooms = tuple(roll_room(recorder) for _ in range(spaces))
    return Location(setting, landmark, theme, nature, size, rooms)


def roll_journey(recorder: Recorder, *, type: str = "", waypoints: int | None = None) -> Journey:
    _check_stops(waypoints, "Waypoints")
    extent = recorder.roll("journey-type", type)
    stops = _stops(recorder, extent) if waypoints is None else waypoints
    return Journey(extent.text, tuple(_landmark(recorder, "wild") for _ in range(stops)))


def _landmark(recorder: Recorder, setting: str) -> Landmark:
    name = recorder.roll(f"in-the-{setting}").text
    return Landmark(name, recorder.sight(f"small-{setting}", name))


def _stops(recorder: Recorder, extent: Result) -> int:
    dice = field(extent, "waypoints")
    stops = recorder.dice(dice)
    if not 1 <= stops <= MOST_STOPS:
        raise extent.row.error(f"'waypoints' must give from 1 to {MOST_STOPS}, not {stops}.")
    return stops


def _check_stops(stops: int | None, what: str) -> None:
    if stops is not None and not 1 <= stops <= MOST_STOPS:
        raise UserError(f"Ask for from 1 to {MOST_STOPS} {what}, not {stops}.")
