"""The settlement, and the journey from it to the site."""

from typing import Annotated

from msgspec import Meta, Struct

from generator.adventures.model.features import Clue
from generator.places.town_model import TownPlan

# One for each letter.
MOST_WAYPOINTS = 26


class Place(Struct):
    id: str
    name: str
    text: str = ""


class Rumor(Struct):
    text: str
    true: bool


class Settlement(Struct):
    """`nearby` holds the site, whose id is `site`, and the places that it may be mistaken for."""

    name: str
    text: str
    tavern: str
    offers: str
    cost: int
    peace: str
    nearby: list[Place]
    rumors: list[Rumor]
    city: bool = False
    disturbance: str = ""
    plan: TownPlan | None = None


class Waypoint(Struct):
    id: str
    name: str
    place: str
    text: str
    clues: list[Clue] = []


class Journey(Struct):
    type: str
    rule: str
    waypoints: Annotated[list[Waypoint], Meta(max_length=MOST_WAYPOINTS)]
