"""The parts of a quick result suit one another, and a count does not repeat itself."""

import re

import pytest

import generator
from generator.content.stock_shapes import Family
from generator.rolling.tables import applies

TABLES = generator.load_tables()


def test_a_noble_has_no_poor_persons_errand():
    wants = " ".join(each.want for each in generator.npc(position="noble", count=120, seed="owl"))
    assert "queen’s household" in wants
    assert not re.search("prison hulks|over a debt of 3 coins|beggars of this county", wants)


def test_an_escaped_criminal_has_no_stake_in_the_town():
    hired = generator.hireling(type="escaped criminal", count=120, seed="owl")
    assert not re.search("town council|lent the parish|in masks", " ".join(h.want for h in hired))


def test_few_of_200_wanderers_share_a_secret():
    met = generator.wanderer(count=200, seed="owl")
    secrets = {each.secret.replace(each.name.split()[0], "")[:40] for each in met}
    assert len(secrets) >= 185


def test_an_action_meets_every_trouble_before_any_again():
    titles = [each.title for each in generator.operation(action="steal", count=24, seed="owl")]
    assert len(set(titles[:12])) == len(set(titles[12:])) == 12


@pytest.mark.parametrize("family", Family.__args__)
def test_every_detail_can_be_shown_in_every_family(family):
    rows = TABLES.table("detail-feature").rows
    shown = {row.value.key for row in rows if applies(row.when, row.unless, {"family": {family}})}
    assert shown == {row.value.key for row in rows}


@pytest.mark.parametrize("family", Family.__args__)
@pytest.mark.parametrize("spot", ["cramped", "wet", "last"])
def test_every_detail_can_be_shown_in_an_awkward_spot(family, spot):
    rows = TABLES.table("detail-feature").rows
    usable = [row.value for row in rows if applies(row.when, row.unless, {"family": {family}})]
    shown = {each.key for each in usable if {family, spot}.isdisjoint(each.misfits)}
    assert shown == {row.value.key for row in rows}


def test_nothing_that_needs_a_floor_is_put_in_a_tunnel():
    rows = TABLES.table("detail-feature").rows
    roomy = {row.value.see for row in rows if "cramped" in row.value.misfits}
    rooms = generator.room(count=200, seed="owl")
    assert any(room.sight in roomy for room in rooms)
    tunnels = [room.sight for room in rooms if room.type == "Tunnel"]
    assert tunnels
    assert roomy.isdisjoint(tunnels)


def test_a_big_location_tells_its_rooms_apart_without_bare_numbers():
    (location,) = generator.location(spaces=48, nature="estate", count=1, seed="owl")
    names = [room.name for room in location.key]
    assert len(set(names)) == len(names)
    assert any(name.startswith("Second ") for name in names)
    assert not any(name[-1].isdigit() for name in names)


def test_every_stock_space_is_housed_in_rooms_that_exist():
    housed = [
        r.value for id in ("space-housing", "location-housing") for r in TABLES.table(id).rows
    ]
    uses = {row.value.use for row in TABLES.table("room-use").rows}
    assert {each.name for each in housed} == {row.value.name for row in TABLES.table("space").rows}
    assert {use for each in housed for use in each.uses} <= uses
    assert {row.value.key for row in TABLES.table("deserted-room").rows} <= uses


def test_a_location_is_titled_by_what_it_is_and_sets_its_stats_apart():
    fields = generator.location(nature="field", theme="sacred", setting="wild", count=4, seed="owl")
    assert "Sacred Mill" in {each.title for each in fields}
    assert not re.search(r"[^\n]\n\*\*Rank\*\*", generator.render(fields, "md"))


def test_nothing_is_added_to_a_space_that_dark_fog_noise_or_water_fills():
    footings = [row.value for row in TABLES.table("space-footing").rows]
    engulfed = {each.key for each in footings if each.spot == "engulfed"}
    stock = {row.value.name: row.value for row in TABLES.table("space").rows}
    assert engulfed <= set(stock)
    for location in generator.location(count=12, spaces=12, seed="owl"):
        taken = (location.occupant_at, location.danger_at, location.prize_at)
        for room in location.spaces:
            if room.name in engulfed:
                assert room.number not in taken
                assert room.detail == stock[room.name].detail
    rooms = [room for room in generator.room(count=600, seed="owl") if room.name in engulfed]
    assert all(room.detail == stock[room.name].detail for room in rooms)


def test_no_quirk_says_when_its_treasure_works():
    quirks = " ".join(row.value.text for row in TABLES.table("relic-quirk").rows)
    assert not re.search(
        "works only|must be used|between uses|before each use|stops working", quirks
    )
