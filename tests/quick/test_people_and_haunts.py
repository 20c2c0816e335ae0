"""People, taverns, shops and towns, through the Python API."""

import json
import re

import pytest

import generator

PEOPLE = [generator.npc, generator.rival, generator.wanderer, generator.hireling]
ALL = [*PEOPLE, generator.tavern, generator.shop, generator.town]
PARTS = ["age", "trade", "look", "manner", "line", "want", "secret", "won_by", "rank"]


def holds(full, bare):
    if isinstance(bare, dict):
        return all(holds(full[key], value) for key, value in bare.items())
    return full == bare


@pytest.mark.parametrize("roll", ALL)
def test_the_depth_moves_none_of_the_books_rolls(roll):
    full, bare = (roll(seed="owl", count=12, bare=bare) for bare in (False, True))
    for pair in zip(full, bare, strict=True):
        whole, rolls = (json.loads(generator.render(each, "json")) for each in pair)
        assert holds(whole, rolls)
        assert len(whole) > len(rolls)


@pytest.mark.parametrize("roll", PEOPLE)
def test_of_two_hundred_few_share_a_line_or_a_secret(roll):
    people = list(roll(seed="owl", count=200))
    assert all(getattr(person, part) for person in people for part in PARTS)
    assert len({person.name for person in people}) == 200
    assert len({person.line for person in people}) >= 185
    nameless = {person.secret.replace(person.name.split()[0], "") for person in people}
    assert len(nameless) >= 160


def test_the_books_names_are_used_up_before_ours():
    people = list(generator.npc(seed="owl", count=600, bare=True))
    assert len({person.name for person in people}) == 600
    from_the_book = [person.rolls[0]["table"] == "first-name" for person in people]
    assert from_the_book == [True] * 240 + [False] * 360


def test_names_never_run_out(pack):
    tables = pack("first-name: [A]\nsurname: [B]\ngiven-name: [C, D]\nfamily-name: [E, F]")
    assert len({each.name for each in generator.npc(count=60, bare=True, tables=tables)}) == 60


def test_a_users_own_rows_give_a_whole_person_whose_verbs_agree(pack):
    tables = pack("first-name: [Ash]\nposition: [Sailor]\ntrait: [Merry]\nmotive: [Go home]")
    for person in generator.npc(seed="owl", count=6, tables=tables):
        assert all(getattr(person, part) for part in PARTS)
        assert person.trade == "sailor"
        assert not re.search(r"(?i)\bthey (is|has|was|wants|wears)\b", generator.render(person))


def test_an_avoided_topic_is_kept_out():
    def text(**options):
        return generator.render(generator.npc(seed="owl", count=30, motive="revenge", **options))

    assert "poison" in text()
    assert "poison" not in text(avoid=["poison"])


def test_shops_sell_the_books_equipment_at_its_prices(built_in):
    rows = [row for id in ("gear", "weapon", "protection") for row in built_in.table(id).rows]
    prices = {row.text: int(row.fields["cost"]) for row in rows}
    assert {name for row in built_in.table("shop-type").rows for name in row.value.sells} == {
        *prices
    }
    for shop in generator.shop(seed="owl", count=20, bare=True):
        assert len({ware.name for ware in shop.stock}) == 6
        assert all(ware.cost == prices[ware.name] for ware in shop.stock)


def test_nobody_in_a_count_of_towns_shares_a_name():
    towns = generator.town(seed="owl", count=16)
    people = [p for t in towns for p in (t.ruler, t.tavern.host, t.tavern.guest, t.shop.host)]
    assert len({person.name for person in people}) == 64
    assert len({town.trouble for town in towns}) == 16
    assert all(town.peace and town.disturbance for town in towns)


def test_a_mistake_is_raised_by_the_call():
    with pytest.raises(generator.UserError, match="Farmer"):
        generator.npc(position="farmr")
    with pytest.raises(generator.UserError, match="count"):
        generator.npc(count=0)
