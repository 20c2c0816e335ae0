"""The built-in tables, and the shapes that their rows can have."""

from importlib import import_module
from importlib.resources import files
from pathlib import Path

from generator.rolling.errors import UserError, suggestion
from generator.rolling.library import Library
from generator.rolling.table_files import Kind

# Each has a `KINDS`. They are imported in turn, so that a small command never pays for the last.
_MODULES_WITH_KINDS = (
    "fallen.esoterica",
    "fallen.creatures",
    "fallen.made_creatures",
    "albion.creatures",
    "stock",
    "truths",
)


def load_tables(*paths: str | Path) -> Library:
    """The built-in tables, with those in the given files and folders laid over them."""
    return Library(Path(str(files("generator.tables"))), map(Path, paths), _kind)


def _kind(name: str) -> Kind:
    kinds: dict[str, Kind] = {}
    for module in _MODULES_WITH_KINDS:
        kinds |= import_module(f"generator.games.{module}").KINDS
        if name in kinds:
            return kinds[name]
    raise UserError(f"There is no kind '{name}'.{suggestion(name, kinds)}")
