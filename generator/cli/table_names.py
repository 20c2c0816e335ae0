"""Arguments that name a table, a file of tables, or one table in a file."""

from pathlib import Path

from generator.catalog import load_tables
from generator.cli.options import completer
from generator.cli.terminal import tell
from generator.content.table_listings import file_and_name
from generator.rolling.english import listed
from generator.rolling.errors import MOST_PROBLEMS_SHOWN, Problem
from generator.rolling.library import Library

complete_ids = completer(lambda library: library.ids)


def open_named(names: list[str], paths: list[Path] | None) -> Library:
    """The tables, with any files among the names. No generator runs, so theirs keep their ids."""
    files = [found[0] for name in names if (found := file_and_name(name))]
    library = load_tables(*paths or (), *files, keep_ids=bool(files))
    tell_warnings(library.warnings)
    return library


def tell_of_columns(library: Library, id: str) -> None:
    """A plain roll shows one column, which is wrong if the others were meant as lists too."""
    if any(id in file.doubtful for file in library.own_files):
        others = listed(library.table(id).field_names)
        tell(
            f"Note: nothing says whether '{id}' is one list or several, so each row is one result. "
            f"For its {others}, add --format md, or roll one alone with --column. "
            "To get one from each, write 'Roll for each column' above the table."
        )


def tell_warnings(warnings: list[Problem]) -> None:
    for warning in warnings[:MOST_PROBLEMS_SHOWN]:
        tell(f"Warning: {warning}")
    if rest := warnings[MOST_PROBLEMS_SHOWN:]:
        tell(f"...and {len(rest):,} more warnings.")
