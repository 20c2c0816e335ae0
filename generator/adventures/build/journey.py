"""The way to the site: the book's Waypoints, and those that the truth has marked."""

from string import ascii_lowercase

from generator.adventures.build.writer import Writer
from generator.adventures.model import Journey, Waypoint
from generator.adventures.sizes import measure
from generator.content.shared_shapes import Stop
from generator.rolling.dice import parse_dice
from generator.rolling.tables import Row


def make_journey(writer: Writer) -> Journey:
    recorder, truth = writer.recorder, writer.truth
    if not truth.waypoints:
        return Journey("", "", [])
    recorder.dealer.look_ahead("journey/type", lambda kind: writer.customs("road-rule", kind))
    kind, count = _roll_length(writer)
    # Stock fills the middle of a journey that is too long for the truth's own Waypoints, of which
    # one is held back for a reroll.
    own = list(filter(recorder.allows, truth.waypoints))
    marked = [0, *range(count - 1, 0, -1)][: max(1, len(own) - 1)]
    paths = [f"journey/waypoint-{letter}" for letter in ascii_lowercase[:count]]
    stops: dict[int, Stop] = {}
    for index in sorted(range(count), key=lambda index: index not in marked):
        pool = own if index in marked else recorder.available("waypoint", Stop)
        names = {stop.name for stop in stops.values()}
        pool = [stop for stop in pool if stop.name not in names]
        visited = {stop.place.lower() for stop in stops.values()}
        there = _roll_place(writer, paths[index], pool, visited)
        if index in marked:
            source = writer.source("waypoints")
            stops[index] = recorder.option(
                paths[index], source, truth.waypoints, there.__contains__
            )
        else:
            stops[index] = recorder.stock(paths[index], "waypoint", there)
    return Journey(
        type=kind.text,
        rule=writer.text(
            "journey/rule", writer.custom("journey/rule", "road-rule", kind.text).text
        ),
        waypoints=[
            Waypoint(
                id=path.removeprefix("journey/"),
                name=writer.text(path, stops[index].name),
                place=stops[index].place,
                text=writer.text(path, stops[index].text),
            )
            for index, path in enumerate(paths)
        ],
    )


def _roll_length(writer: Writer) -> tuple[Row, int]:
    """A Journey Type, and a number of Waypoints that its dice can give and the evening can hold."""
    recorder, size = writer.recorder, measure(writer.request)
    room = range(size.fewest_waypoints, size.most_waypoints + 1)

    def lengths(row: Row) -> dict[int, int]:
        odds = parse_dice(row.fields["waypoints"]).odds()
        return {count: odds[count] for count in room if count in odds}

    # A user's table may have only journeys that are too long, which are then cut short.
    can_fit = any(map(lengths, recorder.tables.table("journey-type").rows))
    kind = recorder.row(
        "journey/type", "journey-type", lambda row: bool(lengths(row)) or not can_fit
    )
    odds = lengths(kind) or {room[-1]: 1}
    return kind, list(odds)[recorder.stream("journey/length").weighted(odds.values())]


def _roll_place(writer: Writer, path: str, pool: list[Stop], visited: set[str]) -> list[Stop]:
    """The Waypoints at a rolled place: a new one, if there is any."""
    table = "in-the-city" if writer.truth.land == "city" else "in-the-wild"
    place = writer.recorder.book(
        f"{path}/place",
        table,
        (stop.place for stop in pool),
        prefer=[lambda row: row.lower() not in visited],
    )
    return [stop for stop in pool if stop.place.lower() == place.lower()]
