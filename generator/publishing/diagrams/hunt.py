"""A hunt's drawings: the circuit on the plan, the watches, and a blank of both for the players."""

from collections.abc import Iterator
from dataclasses import replace

from generator.adventures.forms.hunt.model import Hunt
from generator.drawing.diagrams.hunt import Tablet, draw_watches
from generator.drawing.picture import Picture
from generator.drawing.plans import Mark, Route, draw_plan
from generator.drawing.plans.tokens import roman
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.site_plans import players_plan, spinners_plan
from generator.publishing.view import View
from generator.rolling.fixed_words import worded

_BLANK_PLAN_HEIGHT = 98


def draw(view: View, width: float, blank: bool = False) -> Picture:
    play = view.adventure.play_as(Hunt)
    trapped = {trap.space for trap in play.traps}

    def tablet(time: str, mark: str, id: str, note: str) -> Tablet:
        if blank or id not in view.spaces:
            return Tablet(as_plain(time), mark)
        place = f"{view.numbers[id]}. {as_plain(view.spaces[id].name).removeprefix('The ')}"
        return Tablet(as_plain(time), mark, place, note and worded("hunt", note), id)

    day = tablet(worded("hunt", "day"), "", play.lair, "lair")
    watches = [
        tablet(stop.watch, roman(number), stop.space, "trap" if stop.space in trapped else "")
        for number, stop in enumerate(play.stops, 1)
    ]
    above = _blank_plan(view, width) if blank else None
    return draw_watches(day, watches, width, view.adventure.seed, above)


def overlays(view: View) -> Iterator[Route | Mark]:
    play = view.adventure.play_as(Hunt)
    yield Route(worded("hunt", "circuit"), play.circuit, stops=play.circuit[1:])
    yield Mark(play.lair, worded("hunt", "lair"))


def _blank_plan(view: View, width: float) -> Picture | None:
    """The places have their names, but none of the things that are found in them."""
    place = view.adventure.site.plan
    if place is None:
        return None
    named, plan = spinners_plan(view, place), players_plan(view, place)
    shown = {room.id for room in plan.place.rooms}
    keys = [replace(key, target="", things=()) for key in named.keys if key.room in shown]
    return draw_plan(replace(plan, title=named.title, keys=keys), width, _BLANK_PLAN_HEIGHT)
