"""Tables as a reader sees them: found by name, rolled, summed up, or set out with their odds."""

import os
from pathlib import Path
from typing import Any

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.dice import is_dice
from generator.rolling.english import slug
from generator.rolling.errors import UserError, suggestion
from generator.rolling.library import Library
from generator.rolling.tables import Conditions, Result, Table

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
    path, name = file_and_name(typed) or (typed, "")
    if _ORIGIN in ids and not name:
        return _ORIGIN
    tables = map(library.table, ids[:_MOST_LISTED])
    lines = [f"  {path}#{t.id}  ({t.die}, {len(t.rows)} rows)  {t.about}".rstrip() for t in tables]
    lines += ["  ..."] * (len(ids) > _MOST_LISTED)
    raise UserError("\n".join([f"{typed} has {len(ids)} tables. Roll one of these:", *lines]))


def _ids_in(library: Library, path: Path, name: str) -> list[str]:
    files = [file for file in library.own_files if Path(file.source).is_relative_to(path)]
    titles = {id: file.titles.get(id, []) for file in files for id in file.ids}
    if not name:
        return list(titles)
    wanted = _letters(name)
    if name.lower() in titles:
        return [name.lower()]
    if named := [id for id in titles if wanted in map(_letters, (id, *titles[id]))]:
        return named
    return [match_choice(name, titles, f"table in {path} called")]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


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


def roll_on(library: Library, id: str, die: str, seed: str, count: int) -> list[Result]:
    """Rolls a table on other dice than its own."""
    if id not in library:
        raise UserError(f"Only a table can be rolled on another die, and '{id}' is dice itself.")
    if not library.table(id).wheel_on(die).total:
        raise UserError(f"A roll of {die} can't reach any row of '{id}'.")
    return [library.roller(seed, number).roll(id, die=die) for number in range(count)]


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
