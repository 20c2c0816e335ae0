from collections import Counter

import pytest

from generator.games.bdp.characters import Wishes, roll_adventurer
from generator.games.bdp.luck import roll_luck
from generator.games.characters import Party, names_in
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder

AGES = {"Young": (18, 23), "Emerging": (24, 33), "Prime": (34, 43), "Wizened": (44, 53)}


@pytest.fixture
def adventurers(built_in):
    def roll(count=1, **wishes):
        party = Party()
        ledgers = (Recorder.below(built_in.roller("bdp", number)) for number in range(count))
        return [roll_adventurer(recorder, party, Wishes(**wishes)) for recorder in ledgers]

    return roll


@pytest.mark.parametrize("extra", [False, True])
def test_every_character_keeps_the_rules(adventurers, built_in, extra):
    offers = {row.text: names_in(row, "skills") for row in built_in.table("bdp-career").rows}
    for each in adventurers(120, extra_weapon=extra):
        assert all(3 <= score <= 18 for score in each.abilities.values())
        assert set(each.descriptions) == {a for a, n in each.abilities.items() if not 6 < n < 15}
        low, high = AGES.get(each.age.name, (54, 63))
        assert low <= each.age.years <= high
        skills = [skill for career in each.careers for skill in career.skills]
        assert len(set(skills)) == len(skills)
        assert len(skills) in {"Young": [1], "Old": [4]}.get(each.age.name, [1, 2, 3, 4])
        assert all(set(career.skills) <= set(offers[career.name]) for career in each.careers)
        assert f"{each.damage_type} Proficiency" not in skills
        weapons = [item for item in each.inventory if item.damage]
        assert [item.name for item in weapons if item.preferred] == [each.preferred_weapon]
        dice = {"Light": ["d6", "d6"], "Shield": ["d8"], "Medium": ["d10"]}[each.loadout]
        assert [item.damage for item in weapons[extra:]] == dice
        assert all(item.slots == 2 for item in weapons if item.speed == "Slow")
        assert each.armor == 1 + (each.loadout == "Medium")
        assert each.slots_used < 10
        assert sorted(rumor.true for rumor in each.rumors) == [False, True]


def test_each_of_seventeen_careers_has_four_trinkets(built_in):
    careers = [row.text for row in built_in.table("bdp-career").rows]
    trinkets = Counter(row.fields["of"] for row in built_in.table("bdp-trinket").rows)
    assert len(careers) == 17
    assert trinkets == dict.fromkeys(careers, 4)


def test_scores_are_swapped_then_aged_then_described(adventurers):
    (each,) = adventurers(scores=["str=17,dex=8,wil=3"], swap="str,wil", age="old")
    assert each.abilities == {"STR": 3, "DEX": 6, "WIL": 18}
    assert each.descriptions == {"STR": "Frail", "DEX": "Clumsy", "WIL": "Resolute"}


def test_choices_are_kept_and_optional_rules_can_be_dropped(adventurers):
    (each,) = adventurers(
        careers=["thief,thief"],
        skills=["alert,lockpicker,sea-legs"],
        weapon="longbow",
        arms=["mace"],
        age="none",
        species="none",
        luck=False,
    )
    careers = {career.name: career.skills for career in each.careers}
    assert careers == {"Thief": ["Alert", "Lockpicker"], "Sailor": ["Sea Legs"]}
    assert [item.name for item in each.inventory[:3]] == ["Longbow", "Mace", "Shield"]
    assert (each.age, each.species, each.luck, each.damage_type) == (None, None, None, "Piercing")


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        ({"swap": "str"}, "two Abilities"),
        ({"age": "young", "careers": ["thief,noble"]}, "Young allows 1"),
        ({"careers": ["thief"] * 5}, "4 career choices"),
        ({"loadout": "light", "arms": ["maul"]}, "Light loadout"),
        ({"arms": ["shortbow,shortbow"], "weapon": "maul"}, "0 HP"),
        ({"rumors": []}, "no true rumor"),
    ],
)
def test_what_the_book_forbids_is_refused(adventurers, wishes, said):
    with pytest.raises(UserError, match=said):
        adventurers(**wishes)


@pytest.mark.parametrize(
    ("luck", "face", "save", "favorable", "left"),
    [
        (10, 9, None, True, 9),
        (10, 10, None, True, 11),
        (10, 11, None, False, 10),
        (10, 12, 8, True, 6),
        (10, 8, 8, True, 10),
        (3, 12, 8, False, 3),
    ],
)
def test_luck_is_burned_and_regained(built_in, luck, face, save, favorable, left):
    result = roll_luck(Recorder.below(built_in.roller("")), luck, face=face, save=save)
    assert (result.favorable, result.luck) == (favorable, left)
