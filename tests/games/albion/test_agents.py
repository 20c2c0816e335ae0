import pytest

from generator.games.albion.casting import cast_dice
from generator.games.albion.characters import Wishes, attribute_from, roll_agent
from generator.games.characters import Party
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder


@pytest.fixture
def agents(built_in):
    def roll(count=1, **wishes):
        party = Party()
        ledgers = (Recorder.below(built_in.roller("albion", number)) for number in range(count))
        return [roll_agent(recorder, party, Wishes(**wishes)) for recorder in ledgers]

    return roll


def test_attributes_follow_the_dice():
    assert [attribute_from(roll) for roll in range(2, 13)] == [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


@pytest.mark.parametrize("level", [1, 4, 10])
def test_every_character_keeps_the_rules(agents, level):
    for each in agents(80, level=level):
        scores, talent = each.attributes, each.talent.name
        assert each.hit_dice == 1 + scores["Constitution"] + level // 2
        assert each.hp == sum(each.hit_dice_rolled) + 6 * (each.bloodline.name == "Nephilim")
        assert len({item.name for item in each.items}) == 6
        assert sum(item.chosen for item in each.items) == 1 + scores["Charisma"]
        assert any(item.use in ("melee", "ranged") for item in each.items)
        pieces = sum(item.use == "armor" for item in each.items)
        assert each.armor == min(pieces, 1 + scores["Strength"])
        assert len(set(each.skills)) == (min(1 + level, 6) if talent == "Prodigy" else 1)
        assert len(set(each.spells)) == 2 * (talent == "English Magic")
        assert len(each.pact.domains if each.pact else ()) == (talent == "Pact") * (1 + level // 2)
        assert each.largest_form == (2 * level if talent == "Glamour" else None)
        assert all([each.look, each.mark, each.reference])


def test_a_talent_adds_the_level_to_its_own_weapons(agents):
    (each,) = agents(level=3, talent="hawkeye", attributes=["cha=1"], items=["rifle,hatchet"])
    damage = {item.name: item.damage for item in each.items}
    assert (damage["Rifle"], damage["Hatchet"]) == ("d6+5", "d6+1")


def test_a_domain_brings_its_pact_and_patron(agents):
    (each,) = agents(domains=["drains"])
    assert (each.pact.patron, each.pact.domains) == ("Cloacina", ["Drains"])


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        ({"level": 0}, "from 1 to 10"),
        ({"attributes": ["cha=0"], "items": ["rifle,helmet"]}, "chooses 1"),
        ({"talent": "prowess", "spells": ["sleep"]}, "English Magic"),
        ({"domains": ["drains,rats"]}, "gives 1"),
    ],
)
def test_what_the_rules_forbid_is_refused(agents, wishes, said):
    with pytest.raises(UserError, match=said):
        agents(**wishes)


@pytest.mark.parametrize(
    ("faces", "skilled", "outcome"),
    [
        ("2,3", False, "failure"),
        ("2,3", True, "partial"),
        ("3,3", False, "partial"),
        ("4,4", False, "partial"),
        ("4,5", False, "success"),
    ],
)
def test_the_three_outcomes(built_in, faces, skilled, outcome):
    cast = cast_dice(
        Recorder.below(built_in.roller("")), modifier=1, skilled=skilled, faces=[faces]
    )
    assert cast.outcome == outcome
    assert list(cast.chances.values()) == ([10, 26, 0] if skilled else [10, 16, 10])
