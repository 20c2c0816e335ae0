"""Tests, Usage dice, Incantations, duels and loyalty, against the book's examples and icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d4, d6

from generator.games.fallen.combat.duels import duel_odds, roll_duel
from generator.games.fallen.rules.attempts import Attempt, odds_of_test, roll_test
from generator.games.fallen.rules.circumstances import Circumstances
from generator.games.fallen.rules.health import Body
from generator.games.fallen.rules.incantations import roll_incantation
from generator.games.fallen.rules.loyalty import loyalty_odds, roll_loyalty
from generator.games.fallen.rules.usage import roll_usage, usage_odds
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder

SKILLS = [
    *("Creature Mind", "Crafting", "Diplomacy", "Exploration", "Healing", "Incantation"),
    *("Investigation", "Lore", "Mending", "Stealth", "Survival", "Venture"),
]
SUCCESS, COMPLICATION, MISS = "6,6", "3,4", "1,1"


@pytest.fixture
def recorder(tables):
    return Recorder.below(tables.roller("owl"))


@pytest.fixture
def attempt(tables):
    def make(name, faces, modifier=0, **facts):
        recorder = Recorder.below(tables.roller("owl"))
        chosen = Attempt(name=name, modifier=modifier, facts=Circumstances(**facts))
        return roll_test(recorder, chosen, faces), recorder.rolls[2:]

    return make


def exact(odds):
    return [Fraction(chance.exact) for chance in odds.chances]


def test_the_rank_6_rogue_who_takes_3_harm(attempt):
    first, _ = attempt("defense", COMPLICATION, rank=6, foe_rank=6)
    assert (first.after.rank, first.after.health) == (6, 3)
    for foe_rank in (6, 12):
        second, _ = attempt("defense", COMPLICATION, rank=6, health=3, foe_rank=foe_rank)
        assert (second.after.rank, second.after.health) == (4, 4)


def test_purples_duel_with_black(recorder):
    duel = roll_duel(recorder, ["Purple", "Black"], firearms=True, faces="4,4,1,3")
    assert duel.opening.startswith("Black is quicker")
    assert [line.split(":")[0] for line in duel.rounds] == [
        "Black fires, and misses",
        "Purple fires, and hits Black",
    ]
    assert (duel.winner, duel.losers) == ("Purple", ("Black",))
    assert "Black takes 1 Harm" in duel.ending


def test_a_3_on_a_light_die(recorder):
    (offer,) = roll_incantation(recorder, light=1, faces="3").offers
    assert [word.text for word in offer.words] == ["Ward", "Web", "Bone"]


def test_an_incantations_power_follows_the_level_and_not_the_dice(recorder):
    cast = roll_incantation(recorder, dark=1, light=1, light_level=3, faces="6,1")
    assert [word.text for word in cast.offers[0].words] == ["Ghost", "Swarm", "Rot"]
    assert (cast.harm, cast.healing) == (3, 5)


@pytest.mark.parametrize(("rank", "pips"), [(4, 4), (6, 10), (8, 18), (12, 40), (20, 60)])
def test_each_rank_is_a_pool_of_its_own(rank, pips):
    body = Body(rank)
    for _ in range(pips - 1):
        body.harm(1)
    assert (body.rank, body.health) == (4, 1)


@pytest.mark.parametrize("luck", [0, 1, 3])
@pytest.mark.parametrize("modifier", [-2, 0, 3])
@pytest.mark.parametrize("edge", ["", "advantage", "disadvantage"])
def test_the_odds_of_a_test_are_icepools(tables, edge, modifier, luck):
    dice = {"": 2 @ d6, "advantage": d6.highest(3, 2), "disadvantage": d6.lowest(3, 2)}[edge]
    total = dice + luck @ d6 + modifier - 1 - 2
    chosen = Attempt(
        name="fear",
        modifier=modifier,
        luck=luck,
        fear_tokens=1,
        facts=Circumstances(foe_fear=2),
        **({edge: True} if edge else {}),
    )
    success, miss = total.probability(">=", 10), total.probability("<=", 6)
    assert exact(odds_of_test(tables.roller(""), chosen)) == [success, 1 - success - miss, miss]


@pytest.mark.parametrize(
    ("edges", "faces", "total"),
    [((True, False), "1,5,3,2", 10), ((False, True), "1,5,3,2", 6), ((True, True), "1,5,3", 9)],
)
def test_luck_is_added_after_the_two_dice_are_kept(recorder, edges, faces, total):
    chosen = Attempt(advantage=edges[0], disadvantage=edges[1], luck=1)
    assert roll_test(recorder, chosen, faces).total == total


@pytest.mark.parametrize("name", [*SKILLS, "attack", "defense", "flee", "fear", "zero"])
def test_every_test_has_three_meanings(attempt, name):
    results = [attempt(name, faces)[0] for faces in ("4,6", "3,6", "1,5")]
    assert [each.outcome for each in results] == ["success", "complication", "miss"]
    assert len({each.meaning for each in results}) == 3


@pytest.mark.parametrize(
    ("name", "faces", "following"),
    [
        ("venture", SUCCESS, ["d20", "in-the-wild d20"]),
        (
            "venture",
            f"{COMPLICATION},9,9,4,5",
            ["d20", "in-the-wild d20", "venture-complication d6", "suffer-fate d10"],
        ),
        ("venture", f"{COMPLICATION},9,9,5", ["d20", "in-the-wild d20", "venture-complication d6"]),
        ("exploration", MISS, ["d20", "suffer-fate d10"]),
        ("healing", MISS, ["suffer-fate d4"]),
        ("stealth", COMPLICATION, ["suffer-fate d8"]),
        ("incantation", f"{MISS},1", ["curse d6", "d4"]),
        ("zero", COMPLICATION, ["injury d4", "suffer-fate d10"]),
        ("zero", MISS, []),
    ],
)
def test_the_rolls_that_follow(attempt, name, faces, following):
    assert [f"{roll.table} {roll.die}".strip() for roll in attempt(name, faces)[1]] == following


@pytest.mark.parametrize(
    ("name", "faces", "given", "after"),
    [
        ("venture", f"{MISS},1", {"usage": 8}, {"usage": 4}),
        ("venture", f"{MISS},1", {"usage": 4}, {"usage": 0}),
        ("diplomacy", f"{MISS},10", {}, {"fear_tokens": 1}),
        ("mending", SUCCESS, {"gear": 12}, {"gear": 20}),
        ("healing", SUCCESS, {"modifier": 2, "rank": 8, "health": 1}, {"health": 4}),
        ("healing", SUCCESS, {"modifier": 4, "rank": 6, "health": 5}, {"health": 6}),
        ("flee", SUCCESS, {"rank": 6}, {"health": 6}),
        ("flee", SUCCESS, {"rank": 6, "close": True}, {"health": 5}),
        ("defense", MISS, {"rank": 4, "armor": 4}, {"rank": 0}),
        ("defense", COMPLICATION, {"rank": 6, "armor": 4, "foe_rank": 4}, {"health": 6}),
        ("attack", "3,4,7", {"weapon": "musket", "foe_rank": 8, "foe_armor": 2}, {"foe_health": 3}),
        ("attack", SUCCESS, {"foe_rank": 20, "foe_armor": 2}, {"foe_rank": 12}),
    ],
)
def test_where_things_stand_afterward(attempt, name, faces, given, after):
    standing = attempt(name, faces, **given)[0].after
    assert {key: getattr(standing, key) for key in after} == after


def test_creature_mind_loses_half_the_creatures_rank(attempt):
    assert attempt("creature mind", SUCCESS, foe_rank=8)[0].total == 8


@pytest.mark.parametrize("faces", ["3", "3,7", "0,3", "6,6,6", "three", "-1,2"])
def test_faces_that_do_not_fit_are_refused(attempt, faces):
    with pytest.raises(UserError):
        attempt("lore", faces)


def test_a_usage_die_steps_down_on_1_or_2(recorder):
    usage = roll_usage(recorder, 20, uses=99, faces="3,2,1,2,8,1,2,1")
    assert [use.after for use in usage.uses] == [20, 12, 10, 8, 8, 6, 4, 0]


def test_the_odds_of_a_usage_die_are_icepools(tables):
    smaller = {10: 8, 8: 6, 6: 4, 4: 0}

    def use(size):
        return (icepool.d(size) <= 2).if_else(smaller[size], size) if size else 0

    after = icepool.Die([10]).map(use, repeat=7)
    odds = usage_odds(tables.roller(""), 10, uses=7)
    assert exact(odds) == [after.probability(size) for size in (10, 8, 6, 4, 0)]


def test_a_tie_with_blades_strikes_both(recorder):
    duel = roll_duel(recorder, ["A,str=2", "B,rank=4"], faces="3,1, 3,3,3,3, 6,4,1,1, 2,2,2,2")
    assert duel.opening == "Life Points: A 3, B 3."
    assert (duel.winner, len(duel.rounds)) == ("A", 3)


def test_the_odds_of_blades_are_icepools(tables):
    def exchange(mine, theirs):
        if not (mine and theirs):
            return mine, theirs
        lead = (d6 + d4 + 2) - (d6 + d4 + 3)
        return lead.map(lambda by: (mine - (by <= 0), theirs - (by >= 0)))

    start = icepool.map(lambda mine, theirs: (mine, theirs), d4 + 1, d4 + 3)
    end = start.map(exchange, star=True, repeat=12).map(lambda a, b: (a > 0, b > 0), star=True)
    odds = duel_odds(tables.roller(""), ["A,str=2,wil=1", "B,rank=6"])
    ends = [(True, False), (False, True), (False, False)]
    assert exact(odds) == [end.probability(each) for each in ends]


def test_the_odds_of_firearms_are_icepools(tables):
    def shoot(my_speed, my_aim, speed, aim):
        i_hit, they_hit = my_aim > speed, aim > my_speed
        if i_hit and they_hit and my_speed != speed:
            return my_speed < speed, speed < my_speed
        return i_hit, they_hit

    end = icepool.map(shoot, d4, d6, d4, d6)
    ends = [(True, False), (False, True), (True, True), (False, False)]
    odds = duel_odds(tables.roller(""), ["A", "B"], firearms=True)
    assert exact(odds) == [end.probability(each) for each in ends]


@pytest.mark.parametrize(
    ("hireling", "stays"),
    [
        ("mercenary", d6 + 2 >= 6),
        ("highway rogue", 2 @ d6 + 2 >= 9),
        ("escaped criminal", 2 @ (d6 == 6) > 0),
        ("scholar", d6 > 0),
    ],
)
def test_the_odds_of_loyalty_are_icepools(tables, hireling, stays):
    odds = loyalty_odds(tables.roller(""), hireling, diplomacy=2, days=3)
    assert exact(odds)[0] == stays.probability(True) ** 3


def test_a_hireling_is_checked_until_they_leave(recorder):
    service = roll_loyalty(recorder, "mercenary", diplomacy=1, days=9, faces="5,6,4")
    assert [check.stays for check in service.checks] == [True, True, False]
    assert not service.stays
