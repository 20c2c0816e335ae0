import pytest

import generator
from generator.games.registry import all_games, game_named
from generator.rolling.fixed_words import fixed_words


def test_every_game_has_the_same_terms():
    fallen, *others = (set(fixed_words(f"games/{game.id}")) for game in all_games())
    assert others and all(terms == fallen for terms in others)


def test_a_game_never_gets_another_games_table_unasked(built_in):
    tables = game_named("albion").tables(built_in)
    assert tables.table("space").id == "albion-space"
    assert tables.table("room-type").id == "room-type"
    with pytest.raises(generator.UserError, match="no table 'albion-track'"):
        tables.table("track")


def test_an_adventure_stops_at_a_missing_table(monkeypatch):
    albion = game_named("albion")
    monkeypatch.setattr(albion, "borrows", albion.borrows - {"trait"})
    with pytest.raises(generator.UserError, match="no table 'albion-trait'"):
        generator.adventure("owl", game="albion")
