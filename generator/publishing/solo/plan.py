"""The site's plan for a solo player: numbered, with no names, things or secret ways."""

import dataclasses

from msgspec.structs import replace

from generator.drawing.picture import Picture
from generator.drawing.plans import Key, Plan, draw_plan
from generator.publishing.site_plans import rooms_of
from generator.publishing.view import View

_HEIGHT = 135


def solo_plan(view: View, width: float = 124, *, with_secret_rooms: bool = True) -> Picture | None:
    """Each of its areas has a Space's id."""
    place = view.adventure.site.plan
    if not place:
        return None
    rooms = [replace(r, secret=False) for r in place.rooms if with_secret_rooms or not r.secret]
    drawn = {room.id for room in rooms}
    openings = [
        way
        for way in place.openings
        if not way.secret and way.room in drawn and (not way.to or way.to in drawn)
    ]
    keys = [
        Key(room, view.numbers[id], "", id)
        for id, room in rooms_of(view, place).items()
        if room in drawn
    ]
    plain = replace(place, rooms=rooms, openings=openings)
    plan = Plan(plain, keys=keys, seed=view.adventure.seed, has_key_table=False)
    return draw_plan(plan, width, _HEIGHT)


def printed_plan(view: View, width: float) -> Picture | None:
    """For a gamebook, which has no key for the numbers to link to."""
    if picture := solo_plan(view, width, with_secret_rooms=False):
        picture.labels = [dataclasses.replace(label, target="") for label in picture.labels]
    return picture
