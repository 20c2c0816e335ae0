"""A journey to run: what is wrong with the road, and a scene at each Waypoint."""

from generator.adventures.model import Waypoint
from generator.content.shared_shapes import Stop
from generator.content.situation_shapes import Spot
from generator.content.stock_shapes import Keyed
from generator.games.fallen.tables.places import Journey, Landmark
from generator.quick.glosses import written_for
from generator.quick.stock_voice import stock_voice
from generator.quick.writer import Writer

_HOURS_IN_A_DAY = 12
_SPARE_HOURS = 2


class FullLandmark(Landmark, frozen=True):
    """`sight` is the text of its scene."""

    scene: Waypoint


class FullJourney(Journey, frozen=True):
    """`daylight` is the hours left on setting out."""

    waypoints: tuple[FullLandmark, ...]
    rule: str
    daylight: int


def deepen_journey(writer: Writer, journey: Journey) -> FullJourney:
    writer.know("land", "wild")
    rules = written_for(writer, "road-rule", Keyed, journey.type)
    rule = writer.deal("rule", "road-rule", rules or writer.fitting("road-rule", Keyed))
    unmet = list(writer.fitting("waypoint", Stop))
    waypoints = tuple(
        _waypoint(writer, f"waypoint-{number}", landmark.name, unmet)
        for number, landmark in enumerate(journey.waypoints, 1)
    )
    daylight = min(len(waypoints) + _SPARE_HOURS, _HOURS_IN_A_DAY)
    return FullJourney(journey.type, waypoints, stock_voice(writer)(rule.text), daylight)


def _waypoint(writer: Writer, id: str, place: str, unmet: list[Stop]) -> FullLandmark:
    """Takes its scene out of `unmet`. Once a place has none left, it gets one that suits any."""
    writer = writer.at(id)
    writer.name("place", place.lower())
    stop: Stop | Spot
    if there := [stop for stop in unmet if stop.place.lower() == place.lower()]:
        stop = met = writer.deal("scene", "waypoint", there)
        unmet.remove(met)
    else:
        stop = writer.pick("scene", "any-waypoint", Spot)
    say = stock_voice(writer)
    text = say(stop.text)
    return FullLandmark(place, text, Waypoint(id, say(stop.name), place, text))
