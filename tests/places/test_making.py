import msgspec
import pytest

from generator.catalog import load_tables
from generator.places import graph
from generator.places.describing import describe, room_uses, uses_of_type
from generator.places.making import KINDS, grammar_of, kinds_for, make_place, rooms_for
from generator.places.model import Place
from generator.places.uses import USES
from generator.rolling.errors import UserError
from generator.rolling.streams import Stream

BUILDINGS = ("manor", "church", "priory", "mill", "keep", "gaol", "inn", "townhouse", "farm")


@pytest.mark.parametrize("kind", KINDS)
def test_every_arrangement_is_built_small_and_large(kind):
    arrangements = grammar_of(kind).arrangements
    assert len(arrangements) >= 3
    for name in arrangements:
        for size in (8, 25):
            place = make_place(
                Stream(name), kind, least_rooms=size, most_rooms=size, arrangement=name
            )
            assert (place.arrangement, len(place.rooms)) == (name, size)
            assert len(graph.distances(place, place.rooms[0].id)) == size


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_supplies_every_use_that_it_publishes(kind):
    uses = grammar_of(kind).uses
    for needs in (uses[start::5] for start in range(5)):
        place = make_place(Stream(needs[0]), kind, needs, least_rooms=5)
        assert [place.room(id).use for id in rooms_for(place, needs)] == needs


@pytest.mark.parametrize("kind", BUILDINGS)
def test_a_heist_gets_three_sorts_of_way_in(kind):
    place = make_place(Stream("heist"), kind, sorts_of_entry=3, entries=["roof"])
    sorts = {way.sort for way in graph.ways_in(place)}
    assert len(sorts) >= 3
    assert {"door", "roof"} <= sorts


def test_needs_may_repeat_and_may_offer_a_choice():
    needs = ["cell", "cell", "cell", ("nave", "dungeon")]
    place = make_place(Stream("a"), "gaol", needs)
    ids = rooms_for(place, needs)
    assert len(set(ids)) == 4
    assert place.room(ids[-1]).use == "dungeon"
    assert "manor" not in kinds_for(needs)


def test_a_hidden_room_is_reached_only_by_a_secret_way():
    place = make_place(Stream("a"), "manor", ["hidden-room"])
    assert "hidden-room" not in graph.distances(place, "hall")
    assert "hidden-room" in graph.distances(place, "hall", every_way=True)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("manner", {}, "Did you mean 'manor'"),
        ("manor", {"needs": ["nave"]}, "no room to spare for 'nave'"),
        ("manor", {"needs": ["hall", "hall"]}, "no room to spare for 'hall'"),
        ("church", {"least_storeys": 4}, "at most 3 storeys"),
        ("manor", {"least_rooms": 31}, "at most 30 rooms"),
    ],
)
def test_what_cannot_be_built_is_refused(kind, options, message):
    with pytest.raises(UserError, match=message):
        make_place(Stream("a"), kind, **options)


def test_a_place_comes_again_from_its_seed_and_from_its_saved_form():
    place = make_place(Stream("a"), "keep")
    assert place == make_place(Stream("a"), "keep") != make_place(Stream("b"), "keep")
    assert msgspec.convert(msgspec.to_builtins(place), Place) == place


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("rooms", "outline", [0, 0, 0, 9]),
        ("rooms", "outline", [0, 0, 9, 10**6]),
        ("rooms", "storey", 4),
        ("openings", "to", "nowhere"),
        ("openings", "at", [1]),
    ],
)
def test_a_broken_saved_place_is_refused(part, field, value):
    saved = msgspec.to_builtins(make_place(Stream("a"), "manor"))
    saved[part][0][field] = value
    with pytest.raises((UserError, msgspec.ValidationError)):
        msgspec.convert(saved, Place)


def test_every_use_has_words_and_a_room_type_from_the_book():
    library = load_tables()
    table = library.table("room-type")
    types = {text for row in table.rows for text in table.alternatives(row)}
    words = room_uses(library)
    assert {use for kind in KINDS for use in grammar_of(kind).uses} <= set(USES) <= set(words)
    assert {each for use in words.values() for each in use.types} <= types
    assert "larder" in uses_of_type(library, "pantry")


def test_rooms_of_one_use_are_told_apart():
    place = make_place(Stream("a"), "gaol", ["cell"] * 5, least_rooms=5, most_rooms=5)
    described = describe(place, load_tables(), Stream("a")).values()
    assert len({each.name for each in described}) == len(place.rooms)
    assert len({each.line for each in described}) == len(place.rooms)


def test_a_mine_whose_needed_rooms_all_lie_deep_still_has_a_way_down():
    needs = ["pump-room"] * 4
    place = make_place(Stream("0"), "mine", needs, least_rooms=3, most_rooms=4, is_bare=True)
    assert [room.use for room in place.rooms].count("pump-room") == 4
    assert len({room.storey for room in place.rooms}) > 1
