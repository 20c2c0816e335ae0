import pytest

from generator.catalog import load_tables
from generator.games.fallen.creatures.making import convert_creature, make_creature
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder

STEPS = ("base", "feature-1", "feature-2", "origin", "acts", "seeks")


@pytest.mark.parametrize("step", STEPS)
def test_each_of_the_books_words_has_a_part(tables, step):
    words = [row.text for row in tables.table(f"creature-{step}").rows]
    assert [row.text for row in tables.table(f"made-{step}").rows] == [*words, "other"]


def test_made_creatures_stay_in_the_bestiarys_ranges(tables):
    made = [make_creature(tables.roller("made", each)).creature for each in range(400)]
    assert {each.rank for each in made} == {4, 6, 8, 10, 12}
    assert {each.armor for each in made} == {0, 1, 2}
    assert {each.fear for each in made} == {each.menace for each in made} == {0, 1, 2, 3}
    assert len({each.name for each in made}) > 350
    for each in made:
        kinds = [ability.kind for ability in each.abilities]
        assert kinds.count("reaction") >= 2
        assert "weakness" in kinds
        assert each.verse


def test_abilities_follow_from_the_rolls(tables):
    made = make_creature(
        tables.roller("owl"), feature_1="FROST", feature_2="horns", acts="cunning", rank=20
    )
    assert (made.feature_1.text, made.feature_1.face, made.creature.harm) == ("Frost", 1, 10)
    assert [ability.label for ability in made.creature.abilities] == [
        "Weakness: Fire",
        "Initiative: Charge",
        "Reaction: Killing Cold",
        "Reaction: Play Dead",
    ]


def test_fixing_one_roll_moves_no_other(tables):
    free = make_creature(tables.roller("owl"))
    fixed = make_creature(tables.roller("owl"), base="bat")
    assert fixed.base.text == "Bat"
    assert fixed.rolls[1:] == free.rolls[1:]


def test_a_word_that_a_user_adds_still_makes_a_creature(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("".join(f"creature-{step}: [Owl]\n" for step in STEPS))
    creature = make_creature(load_tables(path).roller("owl")).creature
    assert creature.name.endswith("Owl")
    assert creature.lore.startswith("An owl, ")


@pytest.mark.parametrize(
    ("hit_dice", "rank"),
    [("1/2", 4), ("1", 4), ("5+3", 4), ("6", 6), ("9d8", 8), ("10**", 10), ("19", 12), ("36", 20)],
)
def test_hit_dice_become_the_rank_at_or_below(tables, hit_dice, rank):
    assert convert_creature(Recorder.below(tables.roller("owl")), hit_dice).rank == rank


def test_unreadable_hit_dice(tables):
    with pytest.raises(UserError, match="as Hit Dice"):
        convert_creature(Recorder.below(tables.roller("owl")), "lots")
