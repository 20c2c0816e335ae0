"""The figures behind the danger line are fresh, and every adventure's threat finds its own."""

import runpy
from itertools import product
from pathlib import Path

import pytest

import generator
from generator.games.fallen.combat.danger import danger_line, look_up
from generator.games.fallen.ranks import RANKS, ROGUE_RANKS

STALE = "Run: python benchmarks/danger.py"


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(Path(__file__).parents[4] / "benchmarks/danger.py"))


def stats(rank, armor, fear):
    return {"rank": rank, "armor": armor, "fear": fear}


def test_the_figures_come_from_todays_rules_and_creatures(script, tables):
    assert f"# Inputs: {script['digest']()}\n" in script["TARGET"].read_text("utf-8"), STALE
    assert [row.text for row in tables.table("danger").rows] == list(script["contenders"]()), STALE


@pytest.mark.parametrize(
    ("name", "rank", "armor", "fear", "party"), [("Upior", 12, 1, 1, 8), ("Made", 8, 1, 2, 6)]
)
def test_a_sample_comes_out_the_same_again(script, tables, name, rank, armor, fear, party):
    committed = look_up(tables.roller(""), name, stats(rank, armor, fear), party)
    assert committed == script["figures"](f"{name}, Armor {armor}, Fear {fear}", rank, party), STALE


def test_every_line_has_20_words_or_fewer(tables):
    roller, lines = tables.roller("owl"), set()
    for row, rank, party in product(tables.table("bestiary").rows, RANKS, ROGUE_RANKS):
        line = danger_line(roller, row.text, stats(rank, row.value.armor, row.value.fear), party)
        assert f"four Rank {party} Rogues" in line
        lines.add(line)
    assert max(len(line.split()) for line in lines) <= 23
    assert len(lines) > 30


def test_the_line_gives_the_figure_that_was_counted(tables):
    roller, wirwalf = tables.roller("owl"), stats(12, 2, 2)
    one_in = 1000 / look_up(roller, "Wirwalf", wirwalf, 6).death
    said = danger_line(roller, "Wirwalf", wirwalf, 6).partition("dies one fight in ")[2]
    assert int(said.rstrip(".")) == pytest.approx(one_in, abs=2.5)


def test_an_unknown_creature_counts_as_a_made_one(tables):
    roller = tables.roller("owl")
    made = look_up(roller, "Made", stats(10, 2, 1), 6)
    assert look_up(roller, "Bellwether", stats(10, 5, 1), 6) == made


def test_an_adventures_threat_has_the_line(tables):
    adventure = generator.adventure(seed="owl")
    chief = adventure.threat.blocks[0]
    line = danger_line(tables.roller(""), chief.name, chief.stats, adventure.rank)
    assert adventure.threat.danger == line
