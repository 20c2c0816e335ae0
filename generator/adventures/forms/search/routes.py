"""What joins a search's Spaces: the plan's openings, the way on from the landmark, and locks."""

from msgspec.structs import replace

from generator.adventures.build.keying import join_spaces
from generator.adventures.build.writer import Writer
from generator.adventures.forms.search.premise import SearchPremise
from generator.adventures.forms.search.seating import Seating
from generator.adventures.model import Route, Space
from generator.content.stock_shapes import Passage
from generator.places import graph
from generator.places.model import Opening, Place


def space_id(index: int) -> str:
    return f"space-{index + 1}"


def make_routes(
    writer: Writer, premise: SearchPremise, seating: Seating, spaces: list[Space], key_at: str
) -> list[Route]:
    """The first Space is the landmark, before the front way in. A Steal locks up the heart."""
    recorder, plan, front, back = writer.recorder, seating.plan, seating.front, seating.back
    landmark, *inside = spaces
    by_room = {space.on_plan: space for space in inside}
    landmark.entrance = premise.landmark.entrance
    entrance = premise.ground.entrance
    by_room[back.room].entrance = f"{_heading(plan, back)} {entrance[:1].lower()}{entrance[1:]}"
    name = recorder.gloss("opening", front.kind).get("name", front.kind)
    routes = [
        Route(landmark.id, by_room[front.room].id, name, headings=["", _heading(plan, front)])
    ]
    others = [way for way in plan.openings if way is not front and way is not back]
    routes += join_spaces(recorder, replace(plan, openings=others), inside)
    for route in routes:
        path = f"site/routes/{route.start}-{route.end}"
        if premise.action == "Steal" and by_room[seating.heart].id in (route.start, route.end):
            route.name, route.way, route.key = writer.text(path, premise.job.gate), "locked", key_at
        elif route.way == "secret" and route.headings[0] not in ("up", "down"):
            _disguise(writer, path, route)
    return routes


def _heading(plan: Place, way: Opening) -> str:
    return next(exit.direction for exit in graph.exits(plan, way.room) if exit.opening is way)


def _disguise(writer: Writer, path: str, route: Route) -> None:
    passages = writer.recorder.available("passage", Passage)
    if secret := [passage for passage in passages if passage.way == "secret"]:
        passage = writer.recorder.stock(path, "passage", secret)
        route.name, route.note = (writer.text(path, text) for text in (passage.text, passage.note))
