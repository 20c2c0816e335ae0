"""Tables as a reader sees them: found by name, rolled, summed up, or set out with their odds."""

import os
from pathlib import Path
from typing import Any

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.dice import is_dice
from generator.rolling.english import letters, slug
from generator.rolling.errors import UserError, suggestion
from generator.rolling.library import Library
from generator.rolling.tables import Conditions, Table

_ORIGIN = "origin"
_MOST_LISTED = 200


class Summary(Struct, frozen=True):
    id: str
    die: str
    rows: int
    about: str


class ListedRow(Struct, frozen=True, omit_defaults=True, rename={"when": "if"}):
    """`odds` is from 0 to 1, before any conditions; `value` is the whole of a row with a kind."""

    faces: tuple[int, int]
    text: str
    odds: float
    fields: dict[str, str] = {}
    tags: tuple[str, ...] = ()
    when: Conditions = {}
    unless: Conditions = {}
    value: Any = None


class Listing(Struct, frozen=True):
    id: str
    die: str
    about: str
    kind: str
    either: bool
    fields: list[str]
    rows: list[ListedRow]


def file_and_name(typed: str) -> tuple[Path, str] | None:
    """`FILE` or `FILE#name`, if it is written as a path. No id has a dot or a slash."""
    if is_dice(typed) or not any(sign in typed for sign in (".", "/", "#", os.sep)):
        return None
    # A file's own name may hold a '#'. Unlike Path's, this `exists` takes a name of any length.
    ends = [len(typed), *(index for index, sign in enumerate(typed) if sign == "#")]
    end = next((end for end in ends if os.path.exists(typed[:end])), ends[-1])  # noqa: PTH110
    return (Path(typed[:end]), typed[end + 1 :]) if end else None


def only_one(library: Library, typed: str) -> str:
    """The table or dice to roll. As in Tracery, a file's `origin` stands for the whole file."""
    ids = resolve(library, typed, or_dice=True)
    if len(ids) == 1:
        return ids[0]
    path, name = file_and_name(typed) or (Path(typed), "")
    if not name:
        titles = _titles(library, path)
        if origins := [id for id in ids if _ORIGIN in (id, *titles[id])]:
            return origins[0]
    columns = {part for id in ids for part in library.table(id).columns.values() if part != id}
    if len(wholes := [id for id in ids if id not in columns]) == 1:
        return wholes[0]
    tables = map(library.table, ids[:_MOST_LISTED])
    lines = [f"  {path}#{t.id}  ({t.die}, {len(t.rows)} rows)  {t.about}".rstrip() for t in tables]
    lines += ["  ..."] * (len(ids) > _MOST_LISTED)
    raise UserError("\n".join([f"{typed} has {len(ids)} tables. Roll one of these:", *lines]))


def _titles(library: Library, path: Path) -> dict[str, list[str]]:
    files = [file for file in library.own_files if Path(file.source).is_relative_to(path)]
    return {id: file.titles.get(id, []) for file in files for id in file.ids}


def _ids_in(library: Library, path: Path, name: str) -> list[str]:
    """`name` is a table's, a column's, or `table#column`."""
    titles = _titles(library, path)
    if not name:
        return list(titles)
    if name.lower() in titles:
        return [name.lower()]
    table, _, column = name.rpartition("#")
    named = [id for id in titles if letters(name) in map(letters, (id, *titles[id]))]
    if named:
        return named
    if table:
        return [library.column(id, column) for id in _ids_in(library, path, table)]
    having = [id for id in titles if library.table(id).column_named(name)]
    if having[1:]:
        choices = ", ".join(f"{path}#{id}#{name}" for id in having[:_MOST_LISTED])
        raise UserError(f"Several tables have a column '{name}'. Choose from: {choices}")
    if having:
        return [library.column(having[0], name)]
    return [match_choice(name, titles, f"table or column in {path} called")]


def resolve(library: Library, name: str, or_dice: bool = False) -> list[str]:
    """The ids that a name stands for: a table's, or those in a file that has been loaded."""
    if file := file_and_name(name):
        return _ids_in(library, *file)
    if name.lower() in library:
        return [name.lower()]
    if or_dice and is_dice(name):
        return [name]
    if slug(name) in library:
        return [slug(name)]
    if name and os.path.exists(name):  # noqa: PTH110
        raise UserError(f"There is no table '{name}'. For the file or folder, write ./{name}")
    others = "dice such as 2d6+1, " if or_dice else ""
    hint = suggestion(name, library.ids) or f" Give a table's id, {others}or a file's path."
    raise UserError(f"There is no table '{name}'.{hint}")


def summaries(library: Library, word: str = "") -> list[Summary]:
    tables = [library.table(id) for id in library.ids]
    found = [
        Summary(table.id, table.die, len(table.rows), table.about)
        for table in tables
        if word.lower() in f"{table.id} {table.about}".lower()
    ]
    if not found:
        raise UserError(f"No table has '{word}' in its id or its line.")
    return found


def listing(table: Table) -> Listing:
    rows = [
        ListedRow(
            (row.low, row.high),
            row.text,
            weight / (table.wheel.total or 1),
            row.fields,
            row.tags,
            row.when,
            row.unless,
            row.value,
        )
        for row, weight in table.weights().items()
    ]
    fields = table.field_names
    return Listing(table.id, table.die, table.about, table.kind, table.either, fields, rows)
