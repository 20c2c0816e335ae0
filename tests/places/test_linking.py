"""The kinds whose rooms stand apart, and are joined by tunnels or paths."""

from dataclasses import replace
from itertools import combinations

import pytest
import shapely

from generator.drawing.plans import Key, Plan, draw_locator, draw_plan, draw_table_map
from generator.drawing.plans.shell import course
from generator.places import graph
from generator.places.making import KINDS, grammar_of, make_place
from generator.places.model import ALONG_LINES
from generator.places.shapes import corners
from generator.rolling.streams import Stream

LINKED = [kind for kind in KINDS if grammar_of(kind).line]
DUG = [kind for kind in LINKED if grammar_of(kind).line == "tunnel"]


@pytest.mark.parametrize("kind", LINKED)
def test_a_way_touches_only_the_two_rooms_that_it_joins(kind):
    for seed, arrangement in enumerate([*grammar_of(kind).arrangements] * 2):
        stream = Stream(str(seed))
        place = make_place(stream, kind, ["hidden-room"], least_rooms=14, arrangement=arrangement)
        floors = {room.id: shapely.Polygon(corners(room.outline)) for room in place.rooms}
        for one, other in combinations(place.rooms, 2):
            assert one.storey != other.storey or not floors[one.id].intersects(floors[other.id])
        for way in place.openings:
            if way.kind in ALONG_LINES:
                band, rooms = (
                    course(way).buffer(way.width / 2),
                    place.rooms_on(place.room(way.room).storey),
                )
                touched = {room.id for room in rooms if band.intersects(floors[room.id])}
                assert touched == {way.room, way.to} - {""}, (arrangement, seed)


@pytest.mark.parametrize("kind", DUG)
def test_a_delve_has_levels_loops_and_two_entrances(kind):
    place = make_place(Stream("delve"), kind, least_rooms=10, least_storeys=2, least_loops=2)
    assert len(place.storeys) >= 2
    assert graph.loop_count(place) >= 2
    assert len({way.room for way in graph.entrances(place)}) == 2


def test_a_secret_way_is_dug_only_when_it_is_asked_for():
    for count in (0, 1):
        place = make_place(Stream("a"), "cave", least_rooms=16, secret_doors=count)
        assert sum(way.secret for way in place.openings) == count


@pytest.mark.parametrize("kind", ["barrow", "sewer", "quarry", "ship", "wharf"])
def test_it_is_drawn_in_part_with_a_space_added_and_for_a_table(kind):
    place = make_place(Stream("a"), kind, ["hidden-room"], least_rooms=7, most_rooms=7)
    first = place.rooms[0].id
    plan = Plan(
        place, "A", [Key(first, 1, "One", "one"), Key("new", 2, "Two", "two", beside=first)]
    )
    assert {"one", "two"} <= {target for target, _ in draw_plan(plan, 70, 70).areas}
    partly = draw_plan(replace(plan, revealed={first}), 70, 70)
    assert {target for target, _ in partly.areas} == {"one"}
    assert first in draw_table_map(plan, 0).rooms
    assert draw_locator(place, first, 20).layers
