"""The way to the site: the book's Waypoints, and those that the truth has marked."""

from string import ascii_lowercase

from generator.adventures.model import Journey, Waypoint
from generator.adventures.sizes import measure
from generator.adventures.writer import Writer
from generator.games.pieces import Stop
from generator.rolling.dice import parse_dice


def make_journey(writer: Writer) -> Journey:
    dealer, truth = writer.dealer, writer.truth
    size = measure(dealer.request)
    kind = dealer.row("journey/type", "journey-type")
    stream = dealer.stream("journey/length")
    rolled = parse_dice(kind.fields["waypoints"]).roll(stream.random)
    # The book's journeys run from 2 to 13 Waypoints; an evening has room for a third of that.
    count = min(size.fewest_waypoints + rolled // 5, size.most_waypoints)
    # The truth has the first and last; one of its own is held back for a reroll.
    marked = [0, count - 1][: max(1, sum(map(dealer.allows, truth.waypoints)) - 1)]
    paths = [f"journey/waypoint-{letter}" for letter in ascii_lowercase[:count]]
    stops: dict[int, Stop] = {}
    for index in marked:
        stops[index] = dealer.option(
            paths[index],
            writer.source("waypoints"),
            truth.waypoints,
            lambda s: s not in stops.values(),
        )
    stock = dealer.available("waypoint", Stop)
    for index in (index for index in range(count) if index not in marked):
        taken = {text.lower() for stop in stops.values() for text in (stop.place, stop.name)}
        stock = [
            stop for stop in stock if taken.isdisjoint((stop.place.lower(), stop.name.lower()))
        ]
        table = "in-the-city" if truth.land == "city" else "in-the-wild"
        place = dealer.book(f"{paths[index]}/place", table, (stop.place for stop in stock))
        there = [stop for stop in stock if stop.place.lower() == place.lower()]
        stops[index] = dealer.stock(paths[index], "waypoint", there)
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
