"""What the plan of a real place is drawn from: the saved geometry, and what the key says of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec.structs import replace as revised

from generator.adventures.model import Space
from generator.drawing.plans import Key, Mark, Plan, Route
from generator.places.graph import entrances
from generator.places.model import Place
from generator.publishing.briefing import open_ground
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.view import View
from generator.rolling.english import capital
from generator.rolling.fixed_words import worded

_BOLD = re.compile(r"\*\*(.+?)\*\*")


def site_name(view: View) -> str:
    return as_plain(capital(view.site.name))


def rooms_of(view: View, place: Place) -> dict[str, str]:
    """By each Space's id, its room. One that a user added has a room that is not in the place."""
    free = {room.id for room in place.rooms}
    rooms = {}
    for space in view.spaces.values():
        rooms[space.id] = space.on_plan if space.on_plan in free else f"+{space.id}"
        free.discard(space.on_plan)
    return rooms


def spinners_plan(view: View, place: Place, overlays: Iterable[Route | Mark] = ()) -> Plan:
    site, rooms = view.adventure.site, rooms_of(view, place)
    drawn = {room.id for room in place.rooms}
    front = next((way.room for way in entrances(place)), None)

    def key(space: Space) -> Key:
        near = [rooms[way.to] for way in view.adventure.exits(space)]
        beside = next((room for room in near if room in drawn), "")
        name, number = as_plain(space.name), view.numbers[space.id]
        room, things = rooms[space.id], _things_in(space)
        if space.entrance and space is site.spaces[0] and room not in drawn and front in near:
            return Key(room, number, name, space.id, things, front, is_approach=True)
        return Key(room, number, name, space.id, things, beside)

    others = [key(space) for space in site.rooms]
    placed = list(_placed(overlays, rooms))
    return Plan(
        _with_secret_routes(view, place),
        site_name(view),
        keys=[*map(key, site.spaces), *(each for each in others if each.room not in drawn)],
        others=[each for each in others if each.room in drawn],
        locks=[(rooms[way.start], rooms[way.end]) for way in site.routes if way.way == "locked"],
        routes=[each for each in placed if isinstance(each, Route)],
        marks=[each for each in placed if isinstance(each, Mark)],
        seed=view.adventure.seed,
    )


def players_plan(view: View, place: Place) -> Plan:
    """It has no names, and lacks every room that can't be reached without finding a secret way."""
    place, rooms = _with_secret_routes(view, place), rooms_of(view, place)
    reached, _ = open_ground(view.adventure.site)
    hidden = {room for id, room in rooms.items() if id not in reached}
    marked = [revised(room, secret=room.secret or room.id in hidden) for room in place.rooms]
    title = worded("maps", "players-title")
    return Plan(revised(place, rooms=marked), title, seed=view.adventure.seed).for_players()


def _with_secret_routes(view: View, place: Place) -> Place:
    """A user may have made a route secret in the key alone."""
    rooms, routes = rooms_of(view, place), view.adventure.site.routes
    secret = {frozenset((rooms[r.start], rooms[r.end])) for r in routes if r.way == "secret"}
    secret -= {frozenset((way.room, way.to)) for way in place.openings if way.secret}
    openings = [
        revised(way, secret=True) if frozenset((way.room, way.to)) in secret else way
        for way in place.openings
    ]
    return revised(place, openings=openings)


def _things_in(space: Space) -> list[str]:
    seen = " ".join([space.look, *(thing.see for thing in space.features)])
    names = [*_BOLD.findall(seen), *(thing.name for thing in space.features)]
    return list(dict.fromkeys(as_plain(name).lower() for name in names))


def _placed(overlays: Iterable[Route | Mark], rooms: dict[str, str]) -> Iterator[Route | Mark]:
    """In rooms instead of Spaces. Whatever is in no Space is left off."""
    for each in overlays:
        if isinstance(each, Route):
            way, stops = (
                [rooms[id] for id in ids if id in rooms] for ids in (each.rooms, each.stops)
            )
            yield replace(each, name=as_plain(each.name), rooms=way, stops=stops)
        elif each.room in rooms:
            yield Mark(rooms[each.room], as_plain(each.text), rooms.get(each.toward, ""))
