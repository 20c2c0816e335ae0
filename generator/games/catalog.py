"""The built-in tables, and the shapes that their rows can have."""

from importlib.resources import files
from pathlib import Path

from generator.rolling.errors import UserError, suggestion
from generator.rolling.library import Library
from generator.rolling.table_files import Kind


def load_tables(*paths: str | Path) -> Library:
    """The built-in tables, with those in the given files and folders laid over them."""
    return Library(Path(str(files("generator.tables"))), map(Path, paths), _kind)


def _kind(name: str) -> Kind:
    # Imported here, so that a command pays only for the shapes that it reads.
    from generator.games import stock, truths

    kinds = stock.KINDS | truths.KINDS
    if name not in kinds:
        raise UserError(f"There is no kind '{name}'.{suggestion(name, kinds)}")
    return kinds[name]
