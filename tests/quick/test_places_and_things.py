import json
import re

import pytest

import generator
from generator.cli.main import run
from generator.rolling.row_access import choices

COMMANDS = ["room", "operation", "journey", "treasure", "esoterica", "encounter", "location"]
WRITTEN_FOR = [
    ("detail", "detail-feature"),
    ("where", "operation-place"),
    ("operation-motivation", "operation-reason"),
    ("motive", "operation-patron"),
    ("motive", "operation-opponent"),
    ("esoterica-noun", "esoterica-affair"),
    ("esoterica-adjective", "esoterica-figure"),
    ("esoterica-verb", "esoterica-deed"),
    ("esoterica-verb", "relic-power"),
    ("esoterica-adjective", "relic-quirk"),
    ("bestiary", "encounter-creature"),
    ("wanderer", "encounter-wanderer"),
    ("rival", "encounter-rival"),
    ("encounter-ground", "encounter-terrain"),
    ("theme", "location-danger"),
    ("nature", "location-premises"),
    *((f"treasure-{kind}", "treasure-particular") for kind in ("jewelry", "vessel", "weapon")),
    *((f"treasure-{kind}", "treasure-particular") for kind in ("coin", "armor", "miscellaneous")),
    ("elixir", "treasure-particular"),
]


@pytest.fixture
def rolled(built_in):
    def roll(command, **options):
        return getattr(generator, command)(**{"seed": "owl", "tables": built_in} | options)

    return roll


@pytest.mark.parametrize(("book", "ours"), WRITTEN_FOR)
def test_something_is_written_for_each_of_the_books_rows(built_in, book, ours):
    keys = {row.value.key for row in built_in.table(ours).rows}
    assert set(choices(built_in.table(book))) <= keys


@pytest.mark.parametrize("command", COMMANDS)
def test_a_result_is_finished_text_built_on_the_books_own_rolls(rolled, command):
    options = {"count": 8} | ({"shape": "hook"} if command == "esoterica" else {})
    full, bare = rolled(command, **options), rolled(command, bare=True, **options)
    assert [each.rolls for each in full] == [each.rolls for each in bare]
    assert not re.search(r"[{}]|\[\[|None", generator.render(full) + generator.render(bare))
    keys = [json.loads(generator.render(each[0], "json")).keys() for each in (bare, full)]
    assert keys[0] <= keys[1]


def test_each_trouble_and_action_has_a_situation_of_its_own(built_in, rolled):
    troubles, actions = (choices(built_in.table(id)) for id in ("what", "action"))
    made = [
        rolled("operation", trouble=trouble, action=action, motivation="cure")[0]
        for trouble in troubles
        for action in actions
    ]
    assert len({each.title for each in made}) == len({each.reason for each in made}) == 72


def test_the_books_npc_is_on_the_side_that_was_rolled(rolled):
    for each in rolled("operation", count=12):
        party = each.patron if each.from_or_for == "For" else each.opponent
        assert party.name == each.npc.name
        assert each.patron.name.split()[0] != each.opponent.name.split()[0]


def test_a_room_is_of_its_type_and_shows_its_detail(built_in, rolled):
    stock = {row.value.name: row.value for row in built_in.table("space").rows}
    details = {row.value.see: row.value.key for row in built_in.table("detail-feature").rows}
    for room in rolled("room", count=60):
        assert stock[room.name].room == room.type
        assert room.detail == details.get(room.sight, stock[room.name].detail)
        assert any(feature.test for feature in room.features)


def test_a_room_in_the_woods_is_out_of_doors(built_in, rolled):
    rows = {row.value.name: row for row in built_in.table("space").rows}
    for room in rolled("room", nature="woods", count=20):
        assert re.search("open|woods", str(rows[room.name].when).lower())


def test_a_long_journey_repeats_no_scene_of_the_stock(built_in, rolled):
    places = {row.value.name: row.value.place for row in built_in.table("waypoint").rows}
    (journey,) = rolled("journey", waypoints=100)
    stock = [each for each in journey.waypoints if each.scene.name in places]
    assert len({each.scene.name for each in stock}) == len(stock) > 50
    assert all(places[each.scene.name] == each.name for each in stock)


def test_gems_are_priced_by_the_stone(rolled):
    gems = [each for each in rolled("treasure", type="coin", count=30) if "diamonds" in each.item]
    assert {each.worth / each.amount for each in gems} == {20}


@pytest.mark.parametrize("rank", [4, 8, 20])
def test_an_encounter_keeps_to_its_ground_and_rank(built_in, rolled, rank):
    grounds = {
        row.value.doing: row.value.grounds for row in built_in.table("encounter-creature").rows
    }
    for each in rolled("encounter", ground="underground", rank=rank, count=20):
        assert each.stats.rank == rank
        assert each.kind == "Rival" or "underground" in grounds[each.doing]


def test_a_count_of_encounters_meets_different_creatures(rolled):
    met = [each.who for each in rolled("encounter", ground="woods", count=16) if not each.name]
    assert len(set(met)) == len(met) > 4


def test_an_avoided_topic_is_kept_out(rolled):
    text = generator.render(rolled("encounter", ground="woods", count=80, avoid=["spiders"]))
    assert "Spider" not in text
    assert "Spider" in generator.render(rolled("encounter", ground="woods", count=80))


@pytest.mark.parametrize("spaces", [1, 2, 7, 17, 100])
def test_a_location_has_its_spaces_once_each_and_exits_that_agree(rolled, spaces):
    (location,) = rolled("location", spaces=spaces)
    key = location.key
    assert len(location.spaces) == spaces
    assert len({room.name for room in key}) == len(key)
    assert [room.number for room in key] == list(range(1, len(key) + 1))
    ways = {(room.number, way.to) for room in key for way in room.exits}
    assert all((end, start) in ways for start, end in ways if end)
    at = {location.occupant_at, location.danger_at, location.prize_at}
    assert len(at) == min(spaces, 3)
    assert at <= {space.number for space in location.spaces}
    assert key[location.danger_at - 1].features[-1].name == location.danger


def test_a_stock_space_is_put_only_in_a_room_that_it_suits(built_in, rolled):
    housing = {row.value.name: row.value.uses for row in built_in.table("space-housing").rows}
    assert housing.keys() <= {row.value.name for row in built_in.table("space").rows}
    housed = [
        (space.name, location.parts[0].plan.room(space.on_plan).use)
        for location in rolled("location", nature="estate", spaces=10, count=4)
        for space in location.spaces
        if space.name in housing
    ]
    assert len(housed) > 12
    assert all(use in housing[name] for name, use in housed)


def test_every_kind_of_premises_can_be_built(built_in):
    from generator.places.making import KINDS

    assert {row.value.kind for row in built_in.table("location-premises").rows} <= set(KINDS)


def test_rows_that_a_pack_adds_get_a_result(pack):
    tables = pack("""
        room-type: {add: [Aviary]}
        detail: {add: [Feathered]}
        what: {add: [Falling stars]}
        where: {add: [Glacier]}
        action: {add: [Negotiate]}
        operation-motivation: {add: [for a dare]}
        theme: {add: [Drowned]}
        nature: {add: [Shipwreck]}
        in-the-wild: [Geyser]
        treasure-jewelry: [Tiara]
        esoterica-noun: [Comet]
        esoterica-adjective: [Sleepy]
        esoterica-verb: [Juggle]
        wanderer: [Tinkers]
        encounter-kind: [Wanderer]
    """)
    cases = [
        ("room", {"type": "aviary", "detail": "feathered"}, "how feathered it is"),
        ("operation", {"trouble": "stars", "action": "steal", "where": "glacier"}, "falling stars"),
        ("operation", {"action": "negotiate", "motivation": "dare"}, "“Negotiate,”"),
        ("location", {"theme": "drowned", "nature": "shipwreck"}, "the place drowned"),
        ("journey", {}, "the geyser"),
        ("treasure", {"type": "jewelry", "grade": "odd"}, "**Oddity:**"),
        ("esoterica", {"shape": "hook"}, "“Comet”"),
        ("encounter", {"ground": "road"}, "party of travelers"),
    ]
    for command, options, words in cases:
        made = getattr(generator, command)(seed="owl", tables=tables, **options)
        assert words in generator.render(made)


def test_a_locations_page_has_its_plan_and_an_edit_is_kept(tmp_path, capsys):
    command = ["location", "-s", "owl", "--spaces", "3", "-f", "html", "--out", str(tmp_path)]
    assert run(command) == 0
    (page,) = tmp_path.glob("*.html")
    html = page.read_text("utf-8")
    assert "<svg" in html
    assert set(re.findall(r'href="#(room[^"]+)"', html)) == set(
        re.findall(r'id="(room[^"]+)"', html)
    )
    page.write_text("my notes", "utf-8")
    assert run(command) == 0
    assert [path.read_text("utf-8") for path in tmp_path.glob("earlier/*.html")] == ["my notes"]
    assert run([*command, "--bare"]) == 2
    assert "no plan to draw" in capsys.readouterr().err


def test_a_locations_pdf_is_set_without_a_warning(rolled, tmp_path):
    warnings = []
    path = generator.write_locations(rolled("location", spaces=2), tmp_path, tell=warnings.append)
    assert path.read_bytes().startswith(b"%PDF")
    assert warnings == []


@pytest.mark.parametrize("shape", ["title", "hook", "rumor", "answer"])
def test_a_shape_is_a_sentence_made_from_the_rolled_words(rolled, shape):
    for each in rolled("esoterica", shape=shape, count=60):
        assert set() < set(each.words) <= {roll["text"] for roll in each.rolls}
        assert each.text[0].isupper()
        assert (shape == "title") != each.text.endswith((".", "”"))


def test_a_list_of_rumors_tells_no_news_twice(rolled):
    assert len({each.words[-1] for each in rolled("esoterica", shape="rumor", count=40)}) == 40


def test_a_packs_wording_may_ask_for_bare_words(pack):
    tables = pack("""
        esoterica-hook:
          kind: esoterica-shape
          rows: [{name: Mine, wording: "Find the {object}."}]
    """)
    for each in generator.esoterica(shape="hook", seed="owl", count=10, tables=tables):
        assert each.text == f"Find the {each.words[0].lower()}."
