from collections import Counter

import pytest

from generator.games.characters import Party, Persona, names_in
from generator.games.fallen.characters.rogues import Wishes, roll_rogue
from generator.games.fallen.terms import SKILLS
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder


@pytest.fixture
def rogues(tables):
    def roll(count=1, **wishes):
        party = Party()
        ledgers = (Recorder.below(tables.roller("rogues", number)) for number in range(count))
        return [roll_rogue(recorder, party, Wishes(**wishes)) for recorder in ledgers]

    return roll


@pytest.mark.parametrize(("rank", "health"), [(6, 10), (8, 18), (10, 28), (12, 40)])
def test_every_rogue_keeps_the_rules(rogues, rank, health):
    for rogue in rogues(60, rank=rank):
        gains = Counter(advance.kind for advance in rogue.advances)
        assert gains.total() == rogue.tarnish_earned == (rank - 6) // 2
        assert sum(rogue.abilities.values()) == 6 + gains["ability"]
        assert sum(rogue.skills.values()) == 5 + 2 * gains["skills"]
        assert len(set(rogue.aspects)) == gains["aspect"]
        assert max(rogue.skills.values()) <= 4
        assert rogue.light_dice + rogue.dark_dice == rogue.skills["Incantation"]
        assert rogue.luck == [name for name, score in rogue.abilities.items() if score > 0]
        assert rogue.abilities[rogue.slots[0].ability] > 0
        assert rogue.health == health
        assert rogue.place_of_peace != rogue.place_of_disturbance
        assert 1 <= rogue.coins <= 6
        assert rogue.tarnish_unspent >= 0
        names = [item.name for item in rogue.slots + rogue.unslotted]
        assert len(names) == len(set(names))
        assert {folding.item for folding in rogue.foldings} <= set(names)
        assert len(rogue.slots) <= 10
        assert all([rogue.look, rogue.past, rogue.drive])


def test_a_party_shares_no_name_calling_or_look(rogues):
    party = rogues(12)
    assert len({word for rogue in party for word in rogue.name.split()}) == 24
    assert len({rogue.calling for rogue in party}) == len({rogue.look for rogue in party}) == 12


def test_callings_teach_real_skills_and_each_skill_leads_one(tables):
    taught = [names_in(row, "skills") for row in tables.table("rogue-calling").rows]
    assert {s for skills in taught for s in skills} == {s[0] for s in taught} == set(SKILLS)


def test_choices_are_kept(rogues):
    (rogue,) = rogues(
        persona=Persona("Ann Other", "she/her"),
        rank=12,
        abilities=["str=0,foc=1,agi=2,wil=3"],
        skills=["lore=2"],
        light=2,
        dark=1,
        weapon="rapier",
        gear=["horse,rope"],
        advances=["str", "stealth+lore", "aspect=unsinkable"],
        tarnish=7,
        foldings=["silver=gloves", "bone=rapier"],
        finery="gloves",
    )
    assert (rogue.name, rogue.pronouns, rogue.aspects) == ("Ann Other", "she", ["Unsinkable"])
    assert list(rogue.abilities.values()) == [1, 1, 2, 3]
    assert len(rogue.luck) == 4
    known = {name: level for name, level in rogue.skills.items() if level}
    assert known == {"Incantation": 3, "Lore": 3, "Stealth": 1}
    assert (rogue.light_dice, rogue.dark_dice) == (2, 1)
    assert rogue.words["Light"][2] == ["Ward", "Web", "Bone"]
    assert rogue.slots[0].harm == "d6+1"
    assert "Horse" in [item.name for item in rogue.unslotted]
    assert [(each.item, each.cost) for each in rogue.foldings] == [("Rapier", 4), ("Gloves", 3)]
    assert "dealing 3 Harm" in rogue.foldings[1].effect


def test_all_nine_foldings_can_be_rolled(rogues):
    rolled = rogues(80, rank=12, tarnish=9)
    assert len({folding.name for rogue in rolled for folding in rogue.foldings}) == 9


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        ({"rank": 20}, "6, 8, 10 or 12"),
        ({"abilities": ["str=3,wil=3"]}, "once each"),
        ({"skills": ["lore=5"]}, "from 0 to 4"),
        ({"skills": ["lore=4,stealth=2"]}, "5 Skill points"),
        ({"skills": ["incantation=1"], "dark": 2}, "Incantation 1"),
        ({"light": 3, "dark": 2}, "4 at most"),
        ({"gear": ["rope,horse,shovel,rags"]}, "not 4"),
        ({"peace": "cathedral", "disturbance": "cathedral"}, "both"),
        ({"advances": ["will"]}, "--rank"),
        ({"rank": 8, "skills": ["lore=4"], "advances": ["lore"]}, "above 4"),
        ({"rank": 12, "foldings": ["light ward"]}, "costs 4"),
        ({"rank": 12, "weapon": "rifle", "foldings": ["forest=rifle"]}, "can't be laid"),
        ({"tarnish": 5}, "--rank 12"),
    ],
)
def test_what_the_book_forbids_is_refused(rogues, wishes, said):
    with pytest.raises(UserError, match=said):
        rogues(**wishes)
