"""The Violence rules, and the abilities that creatures bring to them."""

import re
from itertools import repeat

import icepool
import pytest
from icepool import d6

from generator.games.fallen.combat.combatants import Terms
from generator.games.fallen.combat.fighters import muster
from generator.games.fallen.combat.fights import count_fights, draw_up, read_bands, tell_fight
from generator.games.fallen.combat.rounds import Fight
from generator.rolling.errors import UserError

MADE_TABLES = ("made-feature-1", "made-feature-2", "made-acts")


def battle_of(tables, foes, rogues=(), seed="owl", size=None, **terms):
    party = muster(tables.roller(seed), rogues, size=size)
    return draw_up(tables, party, read_bands(tables, seed, foes), Terms(**terms))


def tally_of(tables, foes, rogues=(), fights=300, **terms):
    battle = battle_of(tables, foes, rogues, **terms)
    return count_fights(tables.roller("owl"), repeat(battle, fights))


def accounts(tables, foes, rogues=(), fights=25, **terms):
    battle = battle_of(tables, foes, rogues, **terms)
    return [tell_fight(tables.roller("told", each), battle) for each in range(fights)]


def text_of(*told):
    return "\n".join(
        line for account in told for each in account.rounds for line in (each.heading, *each.lines)
    )


def test_a_plain_fight_has_the_odds_that_icepool_works_out(tables):
    """A Rank 6 Rogue with a sabre, Armor 1, STR +1, AGI +1 and WIL -3 against a Rank 6 foe."""

    def hurt(side, harm):
        rank, health = side
        if harm < health:
            return rank, health - max(harm, 0)
        return (4, 4) if rank == 6 else (0, 0)

    test = (2 @ d6 + 1).map(lambda total: (total >= 7) + (total >= 10))

    def attack(me, foe, missed):
        if not (me[0] and foe[0]):
            return me, foe, 0
        blow = d6.map(lambda harm: (me, hurt(foe, harm), 0))
        return test.map({0: (me, foe, 1), 1: blow, 2: (me, hurt(foe, 99), 0)})

    def defend(me, foe, missed):
        if not (me[0] and foe[0]):
            return me, foe, 0
        harmed = hurt(me, foe[0] // 2 - 1)
        ways = [(hurt(me, 99), foe), (harmed, foe), (me, hurt(foe, 1))]
        return test.map(lambda outcome: (*ways[outcome], missed))

    def one_round(me, foe, missed):
        start = icepool.Die([(me, foe, 0)])
        leading = start.map(attack, star=True).map(defend, star=True)
        following = start.map(defend, star=True).map(attack, star=True)
        return (d6 - missed >= 4).if_else(leading, following).simplify()

    # Every round costs somebody a pip, so 20 rounds see the end of any fight.
    end = icepool.Die([((6, 6), (6, 6), 0)]).map(one_round, star=True, repeat=20)
    at_zero = end.map(lambda me, *_: not me[0], star=True).probability(True)
    rogue = "weapon=sabre,armor=1,str=1,agi=1,wil=-3"
    tally = tally_of(tables, ["plain,rank=6"], [rogue], fights=8000)
    assert tally.at_zero / tally.fights == pytest.approx(float(at_zero), abs=0.015)


def test_every_ability_but_a_trait_has_an_effect(tables):
    for id in ("bestiary", *MADE_TABLES):
        for row in tables.table(id).rows:
            companion = getattr(row.value, "companion", None)
            for rule in (*row.value.abilities, *(companion.abilities if companion else ())):
                assert rule.effect or rule.kind == "trait", (row.text, rule.name)


def test_every_reaction_and_special_in_the_bestiary_comes_into_play(tables):
    for row in tables.table("bestiary").rows:
        told = accounts(tables, [row.text], size=2, fights=16, ground="swamp")
        text = text_of(*told)
        assert not re.search(r"[{}]|\.\.|  | [.,]|\.,", text)
        for rule in row.value.abilities:
            if rule.effect and (rule.effect.tell or rule.effect.one_of):
                assert f"**{rule.name}" in text, (row.text, rule.name)


@pytest.mark.parametrize("rank", [4, 12])
def test_made_creatures_fight(tables, rank):
    for seed in map(str, range(40)):
        battle = battle_of(tables, [f"made,rank={rank}"], seed=seed, size=2)
        account = tell_fight(tables.roller(seed), battle)
        assert account.ending in ("won", "lost")
        assert not re.search(r"[{}]|\.\.|  | [.,]|\.,", text_of(account))


def test_the_told_fight_is_the_first_of_those_counted(tables):
    battle = battle_of(tables, ["upior"], size=1)
    for seed in "abcdef":
        told = tell_fight(tables.roller(seed), battle)
        tally = count_fights(tables.roller(seed), [battle])
        assert (tally.won, tally.rounds) == (told.ending == "won", told.rounds[-1].number)


def test_only_shots_harm_the_reegant(tables):
    assert tally_of(tables, ["reegant"], ["weapon=sabre"] * 4).won == 0
    assert tally_of(tables, ["reegant"]).won > 290


def test_the_nuckelavee_always_leads_and_the_trolle_does_in_a_swamp(tables):
    assert "party leads" not in text_of(*accounts(tables, ["nuckelavee"], fights=5))
    assert "party leads" not in text_of(*accounts(tables, ["trolle"], fights=9, ground="swamp"))
    assert "party leads" in text_of(*accounts(tables, ["trolle"], fights=9))


def test_a_reaction_happens_once_and_a_called_rat_calls_no_others(tables):
    told = accounts(tables, ["1xgiant-rat"], fights=30)
    assert {len(account.foes) for account in told} == {1, 2}
    assert all(text_of(account).count("**Shriek") == 1 for account in told)


def test_rats_come_in_threes_and_fours(tables):
    battle = battle_of(tables, ["giant-rat"])
    assert {len(Fight(tables.roller("rats", n), battle).field.foes) for n in range(20)} == {3, 4}


def test_the_bone_collector_yields_only_when_his_thugs_are_gone(tables):
    told = accounts(tables, ["bone-collector"], initiative=-6, fights=12)
    yielded = [account for account in told if account.foes[0].fate == "yielded"]
    assert yielded
    assert all(thug.fate == "slain" for account in yielded for thug in account.foes[1:])


def test_a_firearm_fires_every_other_round_and_never_in_close_combat(tables):
    party = ["Ann,weapon=sabre,agi=10,str=-3", "Bess,weapon=rifle,foc=10"]
    (account,) = accounts(tables, ["plain,rank=20"], party, fights=1, initiative=6)
    shots = [bool(re.search(r"Bess.*Attack", text_of_round)) for text_of_round in _rounds(account)]
    assert shots[:4] == [True, False, True, False]
    cornered = accounts(tables, ["plain,rank=12"], ["weapon=rifle"], initiative=-6, fights=5)
    assert not re.search("rifle|shot|fires|reload", text_of(*cornered))


def _rounds(account):
    return ["\n".join(each.lines) for each in account.rounds]


def test_a_condition_is_taken_once_and_weighs_on_tests(tables):
    battle = battle_of(tables, ["nuckelavee,rank=20"], ["rank=20,str=0,foc=2,wil=-3,agi=10"])
    fight = Fight(tables.roller("owl"), battle)
    fight.play()
    (rogue,) = fight.field.party
    assert (rogue.modifiers["focus"], rogue.modifiers["will"]) == (-1, -4)


@pytest.mark.parametrize(
    ("terms", "figure", "sign"),
    [
        ({"using": ("silver",)}, "rounds", -1),
        ({"rain": True}, "rounds", 1),
        ({"attacks": 2}, "death", 1),
        ({"luck": 3}, "death", -1),
        ({"flee": "zero"}, "fled", 1),
    ],
)
def test_tactics_and_circumstances_move_the_odds(tables, terms, figure, sign):
    usual, changed = (tally_of(tables, ["wirwalf"], fights=600, **each) for each in ({}, terms))
    assert (getattr(changed, figure) - getattr(usual, figure)) * sign > 0


def test_a_users_creature_fights_by_its_own_effects(pack):
    tables = pack("""
        bestiary:
          kind: creature
          add:
            - text: Bellwether
              rank: 8
              abilities:
                - {kind: trait, name: Woolly, text: It is warm.}
                - kind: reaction
                  name: Toll
                  falls-to: 6
                  text: all take fright.
                  effect: {tell: rings, target: all, fear: 1}
                - {kind: special, name: Spite, text: Again., effect: {upon: parry, attacks: true}}
        """)
    (account,) = accounts(tables, ["bellwether,armor=1"], ["agi=10,str=10"] * 2, fights=1)
    assert [rogue.fear_tokens for rogue in account.party] == [1, 1]
    assert "**Toll.** The Bellwether rings." in text_of(account)
    assert account.sides.foes[0].unplayed == ("Woolly",)


def test_a_fight_that_nobody_can_win_still_ends(tables):
    tally = tally_of(tables, ["reegant"], ["weapon=sabre,agi=10,wil=-3,fear=3,rank=20"], fights=9)
    assert tally.undecided > 0


@pytest.mark.parametrize(
    ("foes", "rogues"),
    [
        (["dragon"], []),
        (["upior,rank=7"], []),
        (["upior,rnak=8"], []),
        (["0xupior"], []),
        (["20xupior", "20xmob"], []),
        (["upior"], ["weapon=rifle+musket"]),
        (["upior"], ["rank=6,health=7"]),
        (["upior"], ["Ann", "Ann"]),
        (["upior"], ["str="]),
    ],
)
def test_a_side_that_makes_no_sense_is_refused(tables, foes, rogues):
    with pytest.raises(UserError):
        battle_of(tables, foes, rogues)
