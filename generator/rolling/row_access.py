"""Reading what the rules need from a table that a user may have replaced."""

from pathlib import Path

from generator.rolling.documents import read_text
from generator.rolling.roller import Tables
from generator.rolling.tables import Result, Row, Table


def choices(table: Table) -> list[str]:
    """Every result that can be asked for by name."""
    return list(dict.fromkeys(text for row in table.rows for text in table.alternatives(row)))


def table_of_kind(tables: Tables, id: str, kind: str) -> Table:
    """Guards against a user's table that has taken the id, but not the shape."""
    table = tables.table(id)
    if table.kind != kind:
        raise table.error(f"'{id}' needs the line 'kind: {kind}'.")
    if not table.rows:
        raise table.error(f"'{id}' has no rows.")
    return table


def field(result: Result, name: str) -> str:
    """A field that the rules can't do without, but that a user's row may lack."""
    if not result.fields.get(name):
        raise result.row.error(f"A row of '{result.table}' needs the field '{name}'.")
    return result.fields[name]


def number(result: Result, name: str) -> int | None:
    text = result.fields.get(name)
    if text and not (text.isdecimal() and len(text) < 10):
        raise result.row.error(f"'{name}' must be a whole number, not '{text}'.")
    return int(text) if text else None


def line_with(row: Row, word: str) -> int:
    """The first line of the row that has the word."""
    lines = read_text(Path(row.source)).split("\n")[row.line - 1 :]
    return row.line + next((index for index, line in enumerate(lines) if word[:30] in line), 0)
