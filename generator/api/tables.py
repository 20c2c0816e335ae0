"""Loading tables."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.rolling.library import Library


def load_tables(*paths: str | Path) -> "Library":
    """The built-in tables, with those in the given files and folders laid over them."""
    from generator import catalog

    return catalog.load_tables(*paths)


def tables_and_seed(tables: "Library | None", seed: str | None) -> tuple["Library", str]:
    """What was given, or else the built-in tables and a fresh seed."""
    from generator.content.fresh_seeds import fresh_seed

    tables = tables or built_in_tables()
    return tables, fresh_seed(tables) if seed is None else str(seed)


built_in_tables = cache(load_tables)
