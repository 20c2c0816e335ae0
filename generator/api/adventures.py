"""The functions that `import generator` offers. Each imports only what it uses."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.adventures.resolved import Adventure
    from generator.rolling.library import Library


def load_tables(*paths: str | Path) -> "Library":
    """The built-in tables, with those in the given files and folders laid over them."""
    from generator.content import catalog

    return catalog.load_tables(*paths)


def adventure(
    seed: str | None = None,
    *,
    settings: Mapping[str, str] | None = None,
    size: str = "standard",
    spaces: int | None = None,
    rank: int | None = None,
    avoid: Iterable[str] = (),
    game: str = "fallen",
    pregens: int = 0,
    tables: "Library | None" = None,
) -> "Adventure":
    """A whole adventure, checked. The arguments are the options of `fallen adventure`."""
    from generator.adventures.build.adventure import build_adventure
    from generator.adventures.requests import make_request
    from generator.content.fresh_seeds import fresh_seed

    tables = tables or _built_in_tables()
    topics = [avoid] if isinstance(avoid, str) else avoid
    request = make_request(tables, settings, size, spaces, rank, topics, game, pregens)
    return build_adventure(tables, fresh_seed(tables) if seed is None else str(seed), request)


def load_adventure(path: str | Path) -> "Adventure":
    """A saved adventure, from its file or the folder that holds it."""
    from generator.adventures.resolving import resolve
    from generator.adventures.saving import load_saved

    return resolve(load_saved(Path(path)).draft)


def render(adventure: "Adventure", format: str = "md") -> str:
    """One text format: md, html, print-html, json, or yaml for the saved file."""
    from generator.publishing.formats import TEXT_FORMATS, Publication
    from generator.rolling.choices import match_choice

    return Publication(adventure.draft).text(match_choice(format, TEXT_FORMATS, "text format"))


_built_in_tables = cache(load_tables)
