"""The games that adventures can be made for, found by their folders."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from generator.rolling.choices import match_choice

if TYPE_CHECKING:
    from generator.games.game import Game

DEFAULT_GAME = "fallen"


@cache
def game_ids() -> list[str]:
    """The default game comes first."""
    ids = (path.parent.name for path in Path(__file__).parent.glob("*/game.py"))
    return sorted(ids, key=lambda id: (id != DEFAULT_GAME, id))


@cache
def game_id(typed: str) -> str:
    return match_choice(typed, game_ids(), "game")


@cache
def game_named(typed: str) -> "Game":
    game: Game = import_module(f"generator.games.{game_id(typed)}.game").GAME
    return game


def all_games() -> "list[Game]":
    return [game_named(id) for id in game_ids()]


def game_of_table(id: str) -> "Game":
    """The one whose prefix the id starts with."""
    owners = (game for game in all_games() if id.startswith(game.prefix))
    return max(owners, key=lambda game: len(game.prefix))
