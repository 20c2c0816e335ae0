"""Rooms, locations, journeys and taverns."""

from msgspec import Struct

from generator.games.fallen.tables.people import Npc, roll_name, roll_npc
from generator.rolling.choices import match_choice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Ledger, field, number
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


class Tavern(Struct, frozen=True):
    name: str
    offers: str
    cost: int | None
    keeper: str
    keeper_trait: str
    guest: Npc


def roll_room(ledger: Ledger, *, type: str = "", detail: str = "") -> Room:
    room = ledger.roll("room-type", type).text
    detail = ledger.roll("detail", detail).text
    return Room(room, detail, ledger.sight("small-detail", detail))


def roll_location(
    ledger: Ledger,
    *,
    setting: str = "",
    theme: str = "",
    nature: str = "",
    size: str = "",
    spaces: int | None = None,
) -> Location:
    if size and spaces is not None:
        raise UserError("Give a size or a number of Spaces, not both.")
    setting = match_choice(setting or SETTINGS[ledger.dice("d2") - 1], SETTINGS, "setting")
    landmark = _landmark(ledger, setting)
    theme, nature = ledger.roll("theme", theme).text, ledger.roll("nature", nature).text
    if spaces is None:
        extent = ledger.roll("journey-type", size, what="size")
        size, spaces = extent.text, _stops(ledger, extent)
    rooms = tuple(roll_room(ledger) for _ in range(spaces))
    return Location(setting, landmark, theme, nature, size, rooms)


def roll_journey(ledger: Ledger, *, type: str = "", waypoints: int | None = None) -> Journey:
    extent = ledger.roll("journey-type", type)
    stops = _stops(ledger, extent) if waypoints is None else waypoints
    return Journey(extent.text, tuple(_landmark(ledger, "wild") for _ in range(stops)))


def roll_tavern(ledger: Ledger, *, name: str = "", offers: str = "") -> Tavern:
    sign, fare = ledger.roll("tavern", name), ledger.roll("offers", offers, what="offer")
    keeper, _ = roll_name(ledger)
    trait = ledger.roll("trait").text
    return Tavern(sign.text, fare.text, number(fare, "cost"), keeper, trait, roll_npc(ledger))


def _landmark(ledger: Ledger, setting: str) -> Landmark:
    name = ledger.roll(f"in-the-{setting}").text
    return Landmark(name, ledger.sight(f"small-{setting}", name))


def _stops(ledger: Ledger, extent: Result) -> int:
    dice = field(extent, "waypoints")
    stops = ledger.dice(dice)
    if not 1 <= stops <= MOST_STOPS:
        raise extent.row.error(f"'waypoints' must give from 1 to {MOST_STOPS}, not {stops}.")
    return stops
