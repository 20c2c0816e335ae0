"""Making an adventure, and reading a saved one."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from generator.api.tables import tables_and_seed
from generator.games.registry import DEFAULT_GAME

if TYPE_CHECKING:
    from generator.adventures.resolved import Adventure
    from generator.rolling.library import Library


def adventure(
    seed: str | None = None,
    *,
    settings: Mapping[str, str] | None = None,
    size: str = "standard",
    spaces: int | None = None,
    rank: int | None = None,
    avoid: Iterable[str] = (),
    game: str = DEFAULT_GAME,
    pregens: int = 0,
    solo: bool = False,
    tables: "Library | None" = None,
) -> "Adventure":
    """A whole adventure, checked. The arguments are the options of `fallen adventure`.

    With `solo`, it is rolled among the plots that have a solo edition.
    """
    from generator.adventures.build.adventure import build_adventure
    from generator.adventures.requests import make_request

    tables, seed = tables_and_seed(tables, seed)
    request = make_request(tables, settings, size, spaces, rank, avoid, game, pregens, solo)
    return build_adventure(tables, seed, request)


def load_adventure(path: str | Path) -> "Adventure":
    """A saved adventure, from its file or the folder that holds it."""
    from generator.adventures.resolving import resolve
    from generator.adventures.saving import load_saved

    return resolve(load_saved(Path(path)).draft)
