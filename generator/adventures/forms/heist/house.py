"""A place as a thief sees it: what adjoins what, and where the inside begins."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.places import graph
from generator.places.model import OUTSIDE, Place


class House(NamedTuple):
    """`grounds` are OUTSIDE, and the rooms that anyone can walk to without going in."""

    near: dict[str, list[str]]
    grounds: set[str]


def house_of(plan: Place, ids: Mapping[str, str]) -> House:
    """`ids` has the adventure's id for each room of the plan. A room without one keeps its own."""
    near = graph.neighbors(plan)
    near[OUTSIDE] = []
    for entrance in graph.entrances(plan):
        near[OUTSIDE].append(entrance.room)
        near[entrance.room].append(OUTSIDE)
    building, grounds = graph.main_building(plan), [OUTSIDE]
    for room in grounds:
        grounds += (other for other in near[room] if other not in (*building, *grounds))
    return House(
        {ids.get(room, room): [ids.get(each, each) for each in near[room]] for room in near},
        {ids.get(room, room) for room in grounds},
    )


def openings_of(plan: Place) -> dict[str, list[graph.WayIn]]:
    """The ways in that can be reached from the grounds, by sort. The `front` door stands apart."""
    grounds = house_of(plan, {}).grounds
    front = graph.entrances(plan)[0]
    steps = graph.distances(plan, front.room, every_way=True)
    ways = [way for way in graph.ways_in(plan) if way.start in grounds]
    ways.sort(key=lambda way: (way.opening is not front, steps[way.room]))
    found: dict[str, list[graph.WayIn]] = {}
    for way in ways:
        is_front = way.sort == "door" and "front" not in found
        found.setdefault("front" if is_front else way.sort, []).append(way)
    return found
