"""The rooms of a real place as Spaces, and its openings as routes between them."""

from generator.adventures.build.writer import Writer
from generator.adventures.model import Route, Space, SpaceTable
from generator.content.scene_shapes import SetPiece
from generator.content.shared_shapes import Room
from generator.content.stock_shapes import Family, Way
from generator.places import graph
from generator.places import model as geometry
from generator.places.describing import Description
from generator.rolling.recorder import Recorder


def key_room(writer: Writer, id: str, room: Room) -> Space:
    path = f"site/{id}"
    space = Space(
        id=id,
        name=writer.text(path, room.name),
        look=writer.text(path, room.look),
        room=room.room,
        detail=room.detail,
        features=[writer.feature(path, thing) for thing in writer.every(room.things)],
    )
    if isinstance(room, SetPiece):
        space.marked, space.secret = True, writer.text(path, room.secret)
    if room.table:
        rows = [writer.text(path, row) for row in room.table.rows]
        space.table = SpaceTable(writer.text(path, room.table.name), rows)
    return space


def stock_for(
    writer: Writer, id: str, room: geometry.Room, plain: Description, taken: set[str]
) -> Room | None:
    """A stock Space of the room's own Room Type, if there is one whose name is not yet taken."""
    writer.know("family", family_of(room))
    pool = [
        stock
        for stock in writer.recorder.available("space", Room)
        if stock.room.lower() == plain.room_type.lower() and stock.name not in taken
    ]
    return writer.recorder.stock(f"site/{id}", "space", pool) if pool else None


def family_of(room: geometry.Room) -> Family:
    return "buried" if room.fabric == "rock" else "built" if room.is_indoors else "open"


def join_spaces(recorder: Recorder, plan: geometry.Place, spaces: list[Space]) -> list[Route]:
    """A route for each opening between two rooms. Those from outside become entrances."""
    by_room = {space.on_plan: space for space in spaces}
    exits = {room: graph.exits(plan, room) for room in by_room}
    routes = []
    for opening in plan.openings:
        name = recorder.gloss("opening", opening.kind).get("name", opening.kind)
        way, note = _way(recorder, opening)
        headings = [
            next(exit.direction for exit in exits[room] if exit.opening is opening)
            for room in filter(None, (opening.room, opening.to))
        ]
        start = by_room[opening.room]
        if opening.to:
            end = by_room[opening.to]
            routes.append(Route(start.id, end.id, name, way, note, headings=headings))
        else:
            entrance = name if headings[0] in ("up", "down") else f"{headings[0]} {name}"
            entrance = ", ".join(filter(None, [entrance, note]))
            start.entrance = " and ".join(filter(None, [start.entrance, entrance]))
    return routes


def _way(recorder: Recorder, opening: geometry.Opening) -> tuple[Way, str]:
    way: Way = "secret" if opening.secret else "open" if opening.is_plain else "climb"
    return way, recorder.gloss("opening", way).get("note", "") if way != "open" else ""
