"""People, places, Operations and treasure, at the book's odds."""

from collections import Counter

import pytest

from generator.games.fallen.tables.operations import roll_operation
from generator.games.fallen.tables.people import roll_hireling, roll_npc
from generator.games.fallen.tables.places import roll_journey, roll_location, roll_room
from generator.games.fallen.tables.treasure import roll_pamphlet, roll_treasure
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import choices


@pytest.mark.parametrize(
    ("type", "fewest", "most"),
    [("disquieting", 2, 5), ("perilous", 2, 7), ("foreboding", 3, 10), ("portentous", 4, 13)],
)
def test_a_journeys_length(many, type, fewest, most):
    lengths = {len(journey.waypoints) for journey in many(roll_journey, 120, type=type)}
    assert lengths == set(range(fewest, most + 1))


def test_no_sight_is_seen_twice_on_a_journey(many):
    for journey in many(roll_journey, 20, waypoints=30):
        sights = [waypoint.sight for waypoint in journey.waypoints if waypoint.sight]
        assert len(set(sights)) == len(sights) > 20


def test_stables_are_twice_as_likely_in_the_city(many):
    locations = many(roll_location, 2000, setting="city", spaces=1)
    counts = Counter(location.landmark.name for location in locations)
    assert counts.pop("Stables") == pytest.approx(200, abs=40)
    assert all(60 < count < 140 for count in counts.values())


def test_more_spaces_leave_the_first_as_they_were(many):
    (small,), (large,) = many(roll_location, 1, spaces=3), many(roll_location, 1, spaces=9)
    assert large.spaces[:3] == small.spaces


def test_one_alternative_of_a_row_can_be_chosen(many):
    rooms = many(roll_room, 10, type="tunnel", detail="STAIN")
    assert {(room.type, room.detail) for room in rooms} == {("Tunnel", "Stain")}


def test_fixing_a_position_moves_nothing_else(tables):
    free, fixed = Recorder.below(tables.roller("owl")), Recorder.below(tables.roller("owl"))
    roll_npc(free)
    assert roll_npc(fixed, position="pilgrim").position == "Pilgrim"
    changed = [new for old, new in zip(free.rolls, fixed.rolls, strict=True) if old != new]
    assert [(roll.table, roll.face, roll.chosen) for roll in changed] == [("position", 12, True)]


def test_from_is_the_opposition_and_for_the_patron(many):
    operations = many(roll_operation, 600)
    roles = Counter((each.from_or_for, each.npc_role) for each in operations)
    assert set(roles) == {("From", "Opposition"), ("For", "Patron")}
    assert roles["For", "Patron"] == pytest.approx(300, abs=45)


def test_hirelings_weapons(many):
    def weapons(type):
        return {hireling.weapon for hireling in many(roll_hireling, 100, type=type)}

    assert weapons("scholar") == {""}
    assert weapons("criminal") == {"Knife (d4 Harm)", "Pistol (d6 Harm)"}
    assert len(weapons("mercenary")) == 10


def test_the_eight_types_of_treasure_are_equally_likely(many):
    counts = Counter(treasure.type for treasure in many(roll_treasure, 1600))
    assert len(counts) == 8
    assert all(150 < count < 250 for count in counts.values())


def test_coin_and_stones_are_counted_out(many):
    names = {treasure.name for treasure in many(roll_treasure, 800, type="coin")}
    assert {"Diamond", "4 Diamonds", "Ruby", "3 Emeralds and Rubies", "7 Coins", "24 Coins"} < names
    assert not names & {"1 Diamonds", "13 Coins", "5 Diamonds"}


def test_odd_and_magical_treasure(many):
    for odd in many(roll_treasure, 300, grade="odd"):
        assert odd.oddity_words
        assert not odd.name.startswith("Telepathy")
    for magical in many(roll_treasure, 100, grade="magical"):
        assert len(magical.words) == (2 if magical.type in ("Elixirs", "Pamphlet") else 1)
        assert magical.use


def test_a_pamphlet_holds_any_two_of_the_36_words(many):
    pamphlets = many(roll_pamphlet, 300)
    words = {word for pamphlet in pamphlets for word in pamphlet.words}
    assert {len(pamphlet.words) for pamphlet in pamphlets} == {2}
    assert Counter(word.side for word in words if word.reading) == {"Dark": 18, "Light": 18}
    dark = many(roll_pamphlet, 20, side="dark")
    assert {word.side for pamphlet in dark for word in pamphlet.words} == {"Dark"}


@pytest.mark.parametrize(
    ("ours", "books"),
    [
        ("small-wild", "in-the-wild"),
        ("small-city", "in-the-city"),
        ("small-detail", "detail"),
        ("small-task", "action"),
    ],
)
def test_every_result_has_its_gloss(tables, ours, books):
    assert choices(tables.table(ours)) == choices(tables.table(books))
