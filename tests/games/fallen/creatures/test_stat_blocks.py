import re

import pytest

from generator.catalog import load_tables
from generator.games.fallen.creatures.stat_blocks import at_rank, bestiary_creature
from generator.games.fallen.ranks import RANKS
from generator.rolling.errors import UserError

# Rank, Armor, Fear, Menace; then a letter for each Weakness, Initiative, Reaction and Special,
# with a Reaction's trigger.
BESTIARY = {
    "Aesche Giant": (8, 1, 0, 1, "W R6 R4"),
    "Blood Sack Moth": (12, 1, 1, 2, "I"),
    "Bogge Trolle": (6, 1, 0, 0, "R4"),
    "Bone Collector": (6, 0, 0, 1, "I R4"),
    "Dead Knight": (10, 1, 0, 2, "W S"),
    "Demon Boar": (10, 2, 1, 1, "R R4 S"),
    "Galdr": (4, 1, 1, 0, "S"),
    "Giant Flay Spider": (10, 1, 3, 2, "W I R4 S10"),
    "Giant Rat": (6, 0, 0, 1, "R4 S6"),
    "Grigling": (4, 0, 0, 0, "S"),
    "Headless Rider & Demon Steed": (8, 0, 2, 2, "R4 S"),
    "Magician": (6, 0, 1, 0, "I S S"),
    "Mob": (8, 2, 0, 1, "W S"),
    "Murderous Noble": (6, 1, 0, 2, "R4 S"),
    "Nuckelavee": (12, 1, 3, 3, "W I R6 S S"),
    "Reegant": (8, 2, 2, 3, ""),
    "Rogue": (6, 0, 0, 1, ""),
    "Trezlya": (12, 0, 3, 2, "W I R10 R6 S"),
    "Upior": (10, 1, 1, 2, "I R6 R4 S"),
    "Wirwalf": (12, 2, 2, 3, "W R8 R4"),
}


def outline(creature):
    lines = (each for each in creature.abilities if each.kind != "trait")
    return " ".join(f"{each.kind[0].upper()}{each.trigger_rank or ''}" for each in lines)


def test_the_bestiary_is_in_the_books_order(tables):
    assert [row.text for row in tables.table("bestiary").rows] == list(BESTIARY)


@pytest.mark.parametrize("name", BESTIARY)
def test_stats_and_abilities(tables, name):
    it = bestiary_creature(tables, name.upper())
    assert (it.rank, it.armor, it.fear, it.menace, outline(it)) == BESTIARY[name]
    assert it.harm * 2 == it.rank
    assert 35 <= len(it.lore.split()) <= 50
    assert it.verse


@pytest.mark.parametrize("name", ["Aesche Giant", "Bogge Trolle", "Giant Rat", "Reegant", "Upior"])
def test_rules_outside_the_ability_lines_are_kept(tables, name):
    assert any(each.kind == "trait" for each in bestiary_creature(tables, name).abilities)


def test_an_ability_is_a_whole_sentence(tables):
    rage = bestiary_creature(tables, "aesche").abilities[2]
    assert rage.label == "Reaction: Rage"
    assert rage.text == "On falling to Rank 6, it deals 1 Harm to a nearby Rogue."


@pytest.mark.parametrize("rank", RANKS)
def test_every_trigger_can_be_reached_at_any_rank(tables, rank):
    for name in BESTIARY:
        creature = bestiary_creature(tables, name, rank)
        assert (creature.rank, creature.harm) == (rank, rank // 2)
        texts = [each.text for each in creature.abilities]
        assert all(text[0].isupper() or text[0] == "d" for text in texts)
        for text in texts:
            assert all(int(to) < rank for to in re.findall(r"falling to Rank (\d+)", text))
            assert all(int(at) <= rank for at in re.findall(r"While at Rank (\d+)", text))
            assert rank > 4 or "regain 1 Rank" not in text


def test_triggers_that_meet_are_printed_once(tables):
    assert outline(bestiary_creature(tables, "upior", 6)) == "I R4 S"


def test_a_change_of_rank_can_be_undone(tables):
    wirwalf = bestiary_creature(tables, "wirwalf")
    assert at_rank(at_rank(wirwalf, 4), 12) == wirwalf


def test_the_steed_moves_with_its_rider(tables):
    steeds = [bestiary_creature(tables, "headless", rank).companion for rank in (None, 4, 20)]
    assert [(steed.name, steed.rank, steed.armor) for steed in steeds] == [
        ("Demon Steed", rank, 1) for rank in (6, 4, 12)
    ]
    assert outline(steeds[0]) == "R4"


@pytest.mark.parametrize(
    ("name", "rank", "message"),
    [
        ("upoir", None, "Did you mean 'Upior'"),
        ("giant", None, "more than one creature"),
        ("upior", 7, "no Rank 7"),
    ],
)
def test_mistakes(tables, name, rank, message):
    with pytest.raises(UserError, match=message):
        bestiary_creature(tables, name, rank)


def test_a_users_faulty_creatures_are_reported_at_their_lines(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "bestiary:\n  kind: creature\n  add:\n"
        "    - {text: Toad, rank: 5}\n"
        "    - {text: Newt, rank: 4, fear: 4}\n"
        "    - {text: Eel, rank: 4, lore: '{d6} of them'}\n"
    )
    with pytest.raises(
        UserError,
        match=r"(?s):4: There is no Rank 5.*:5: .fear.: Expected a whole number <= 3.*:6: ",
    ):
        load_tables(path)
