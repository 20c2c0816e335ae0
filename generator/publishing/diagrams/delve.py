"""A delve's diagram, a section through its levels, and the way out on the Spinner's plan."""

from collections.abc import Iterator

from generator.adventures.forms.delve.model import Delve
from generator.adventures.forms.delve.procedure import prison_of
from generator.drawing.diagrams import delve
from generator.drawing.picture import Picture
from generator.drawing.plans import Mark, Route
from generator.places.shapes import bounds
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.view import View
from generator.rolling.fixed_words import fixed_words


def draw(view: View, width: float) -> Picture:
    play, site = view.adventure.play_as(Delve), view.adventure.site
    names, storeys = fixed_words("plans")["storeys"], site.plan.storeys if site.plan else []
    levels = delve.Levels(
        chambers=list(_chambers(view)),
        ways=[delve.Way(route.start, route.end, route.way == "secret") for route in site.routes],
        captions={storey.level: names.get(storey.name, storey.name) for storey in storeys},
        front=play.front,
        back=play.back,
        prison=prison_of(view.adventure, play),
        shut=play.change.between,
        way_out=play.change.way_out,
        seed=view.adventure.seed,
    )
    return delve.draw_levels(levels, fixed_words("words/delve"), width)


def overlays(view: View) -> Iterator[Route | Mark]:
    play, words = view.adventure.play_as(Delve), fixed_words("words/delve")
    yield Route(words["way-out"], play.change.way_out, is_round=False)
    yield Mark(play.change.between[0], words["shut-mark"], play.change.between[1])
    yield Mark(prison_of(view.adventure, play), words["captive"])


def _chambers(view: View) -> Iterator[delve.Chamber]:
    """A Space that a user added is on the level of one that it joins."""
    plan = view.adventure.site.plan
    rooms = {room.id: room for room in plan.rooms} if plan else {}
    for space in view.spaces.values():
        near = [space, *(view.spaces[way.to] for way in view.adventure.exits(space))]
        room = next((rooms[each.on_plan] for each in near if each.on_plan in rooms), None)
        name = as_plain(space.name).removeprefix("The ")
        level, east = (room.storey, bounds(room.outline).x) if room else (0, 0)
        yield delve.Chamber(space.id, view.numbers[space.id], name, level, east)
