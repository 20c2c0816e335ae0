import runpy
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec.structs import replace as revised

from generator.catalog import load_tables
from generator.drawing.maps.layout import FRAME
from generator.drawing.picture import Label
from generator.drawing.plans import Key, Mark, Plan, Route, draw_plan, draw_table_map
from generator.drawing.plans.border import GRAND_HEADING
from generator.drawing.plans.dressing import DRESSINGS
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.furniture_names import piece_named
from generator.drawing.vectors import svg
from generator.places.making import KINDS, make_place
from generator.places.uses import USES
from generator.places.views import without_secrets
from generator.rolling.streams import Stream

CHECKS = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "plans.py"))


@pytest.fixture(scope="module")
def library():
    return load_tables()


@pytest.fixture(scope="module")
def plan():
    place = make_place(Stream("a"), "manor", ["hidden-room"], least_rooms=9, sorts_of_entry=3)
    names = {room.id: room.id.title() for room in place.rooms}
    keys = [Key("hall", 1, "The Murder Hall", "space-1"), Key("hidden-room", 2, "Lair", "space-2")]
    routes = [Route("The way out", ["bedchamber", "kitchen"], ["hall"], is_round=False)]
    marks = [Mark("hall", "Flooded", "forecourt")]
    return Plan(place, "Crow Hall", keys, names, [("hall", "forecourt")], routes, marks)


def texts(picture):
    return {label.text for label in picture.labels}


@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_of_each_kind_is_sound(kind, library):
    for number, size in enumerate([(124, 180), (70, 70)]):
        plan = CHECKS["sample_plan"](kind, number, library)
        assert list(CHECKS["place_faults"](plan.place)) == []
        assert list(CHECKS["picture_faults"](plan, draw_plan(plan, *size))) == []


def test_the_checks_can_fail(plan):
    door = next(way for way in plan.place.openings if way.kind == "door")
    broken = revised(plan.place, openings=[revised(door, to="bedchamber")])
    faults = " ".join(CHECKS["place_faults"](broken))
    assert all(words in faults for words in ("not connected", "no loop", "not on their wall"))
    picture = draw_plan(plan)
    picture.labels += [Label("a", 50, 50, 7), Label("b", 50, 50)]
    picture.layers.append(replace(picture.layers[0], width=0.06))
    faults = " ".join(CHECKS["picture_faults"](plan, picture))
    assert all(words in faults for words in ("under 8 pt", "under 0.25 pt", "lies over"))


def test_the_players_see_nothing_that_is_the_spinners(plan):
    secrets = {"S", "Lair", "The Murder Hall", "Flooded", "The way out", "Locked", "I"}
    assert secrets <= texts(draw_plan(plan))
    players = draw_plan(plan.for_players())
    assert not (secrets | {"Hidden-Room", "Window", "Roof", "Hatch", "Drain"}) & texts(players)
    bare = Plan(without_secrets(plan.place), plan.title, names=plan.names).for_players()
    assert svg(players) == svg(draw_plan(bare))


def test_a_plan_fills_in_room_by_room_without_shifting(plan):
    first = draw_plan(replace(plan, revealed={"hall"}))
    later = draw_plan(replace(plan, revealed={"hall", "kitchen"}))
    assert "Kitchen" in texts(later) - texts(first)
    assert (first.areas[0][1] == later.areas[0][1]).all()
    assert not {"S", "Flooded"} & texts(draw_plan(replace(plan, revealed={"forecourt"})))


def test_a_space_added_by_hand_is_drawn_and_lettered_to_its_neighbor(plan):
    added = replace(plan, keys=[*plan.keys, Key("mine", 3, "My <Room>", "space-3", beside="hall")])
    before, after = draw_plan(plan), draw_plan(added)
    assert "space-3" in dict(after.areas)
    (letter,) = {text for text in texts(after) - texts(before) if text.isalpha() and len(text) == 1}
    assert [label.text for label in after.labels].count(letter) == 2
    assert "My &lt;Room&gt;" in svg(after)


def test_a_bold_thing_is_drawn_if_it_can_be(plan):
    def drawn(*things):
        return svg(draw_plan(replace(plan, keys=[Key("hall", 1, "Hall", things=things)])))

    assert drawn("cracked bell") != drawn() == drawn("smell of smoke")
    assert [piece_named(words) for words in ("Bell rope", "iron strongboxes", "")] == [
        "rope",
        "chest",
        None,
    ]


def test_every_use_is_dressed_with_pieces_that_exist():
    assert set(USES) <= set(DRESSINGS)
    named = {
        name
        for each in DRESSINGS.values()
        for name in f"{each.middle} {each.walls} {each.rows}".split()
    }
    assert named <= set(PIECES)


def test_a_table_map_has_walls_and_doors_and_no_words(plan):
    table = draw_table_map(plan, 0)
    assert not table.picture.labels
    assert table.doors
    assert not any(way.secret for way, _ in table.doors)
    for line in table.walls:
        assert ((line >= 0) & (line <= (table.columns, table.rows))).all()


def test_a_ship_has_a_midship_section_and_her_decks_stay_on_the_sheet(library):
    picture = draw_plan(CHECKS["sample_plan"]("ship", 2, library))
    assert "The Midship Section" in texts(picture)
    assert min(outline[:, 1].min() for _, outline in picture.areas) > GRAND_HEADING + FRAME
