import re
from pathlib import Path

import pytest

from generator import UserError
from generator.games.likeness import Sitter, known_trade, likeness_of, trade_of

TABLES = Path(__file__).parents[2] / "tables"
NAMES = [f"Kit Marlow{number}" for number in range(30)]


def built_in_trades():
    for path in sorted(TABLES.rglob("*.yaml")):
        for line in re.findall(r"(?m)^[ -]*trades?: (.*)", path.read_text("utf-8")):
            for trade in re.findall(r'"([^"]+)"', line):
                for form in range(2):
                    yield re.sub(
                        r"\{\w+:([^}]+)\}", lambda m, form=form: (m[1].split("/") * 2)[form], trade
                    )


def test_every_built_in_trade_has_a_costume():
    trades = set(built_in_trades()) - {"{position}"}
    assert len(trades) > 300
    assert sorted(trade for trade in trades if not trade_of(trade)) == []


@pytest.mark.parametrize(
    ("words", "trade"),
    [
        ("bailiff’s bruiser", "thief"),
        ("army chaplain", "parson"),
        ("captain of dragoons", "officer"),
        ("innkeeper and smuggler", "baker"),
        ("tavern keeper", "baker"),
        ("reader of tea leaves", "mystic"),
        ("collector of ghost stories", "merchant"),
    ],
)
def test_a_trade_is_known_by_its_chief_word(words, trade):
    assert trade_of(words) == trade


def test_an_unknown_trade_falls_back_on_the_position():
    sitter = Sitter("Kit Marlow", "he", 30, "zymurgist", position="Soldier")
    assert likeness_of(sitter).traits["coat"] == "uniform"
    assert likeness_of(sitter._replace(position="")).traits["coat"] != "uniform"


@pytest.mark.parametrize(
    ("look", "shown"),
    [
        ("He is quite bald.", {"hair": "bald", "hat": None}),
        ("He has an eye patch and a scar.", {"eyewear": "eye-patch", "mark": "scar"}),
        ("He strokes a long beard.", {"beard": "long-beard"}),
        ("He glares from under a huge wig.", {"hair": "full-wig", "hat": None}),
        ("He is clean-shaven, in a hood.", {"beard": None, "hat": "hood"}),
        ("Trusts anyone with a scar.", {"mark": None}),
        ("He has no spectacles, and lodges with Mrs. Scar.", {"eyewear": None, "mark": None}),
    ],
)
def test_the_look_is_never_contradicted(look, shown):
    for name in NAMES:
        traits = likeness_of(Sitter(name, "he", 40, "soldier", look)).traits
        assert {slot: traits.get(slot) for slot in shown} == shown


def test_women_and_boys_have_no_beards():
    for name in NAMES:
        for pronouns, age in (("she", 40), ("he", 12)):
            assert "beard" not in likeness_of(Sitter(name, pronouns, age, "smith")).traits


def test_an_unknown_age_is_read_from_the_trade():
    assert likeness_of(Sitter("Kit", "he", 0, "oldest shepherd")).age > 65
    assert likeness_of(Sitter("Kit", "he", 0, "goose boy")).age < 14
    assert likeness_of(Sitter("Kit", "he", 30, "oldest shepherd")).age == 30


def test_a_portrait_can_be_overruled_or_refused():
    sitter = Sitter("Kit", "he", 30, "baker", "He has a beard.")
    wished = likeness_of(sitter._replace(portrait="Soldier, old, clean-shaven"))
    assert wished.traits["coat"] == "uniform" and wished.age > 65 and "beard" not in wished.traits
    assert likeness_of(sitter._replace(portrait="none")) is None
    assert likeness_of(sitter._replace(pronouns="it")) is None
    with pytest.raises(UserError, match="Did you mean 'spectacles'"):
        likeness_of(sitter._replace(portrait="spectacels"))


@pytest.mark.parametrize(
    ("trade", "known"),
    [
        ("innkeeper and smuggler", "innkeeper"),
        ("mayor, smelling of smoke", "mayor"),
        ("joiner turned robber", "joiner"),
        ("hay and corn dealer", "hay and corn dealer"),
    ],
)
def test_strangers_are_told_only_the_first_trade(trade, known):
    assert known_trade(trade) == known
