"""What a table's columns are to one another: one result's details, parallel lists, or a hoard."""

import re
from collections.abc import Callable
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from generator.importing.faces import without_die
from generator.importing.found import Entry, Found, Source, Words, id_for, rolled_dice, run_together
from generator.importing.layouts.grid import Row, Upright
from generator.importing.layouts.titled_groups import is_plural
from generator.rolling.tables import is_blank

PLAIN_HEADERS = {"text", "result", "results", "entry", "entries", "value", "outcome"}
_DETAILS = re.compile(
    r"\b(?:note|desc|detail|effect|comment|cost|price|value|worth|source|page|tag|type|kind"
    r"|pronoun|plural|gender|meaning|propert|require|stat|rarity|damage|example|remark)",
    re.IGNORECASE,
)
_PAIRS = (
    {"front", "back"},
    {"first", "second"},
    {"first", "last"},
    {"first-name", "last-name"},
    {"given-name", "family-name"},
    {"name", "surname"},
    {"first-name", "surname"},
    {"prefix", "suffix"},
    {"adjective", "noun"},
    {"verb", "noun"},
    {"action", "theme"},
    {"action", "subject"},
    {"descriptor", "focus"},
    {"male", "female"},
    {"men", "women"},
    {"masculine", "feminine"},
)
_EACH_COLUMN = re.compile(
    r"\b(?:each|every|per) column|columns? (?:separately|independently)|once (?:for|on) each"
    r"|and combine|mix and match|\bspark",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"`?(?:dice: *)?d?[0-9][-+*/×x0-9d%., ()]*`?", re.IGNORECASE)
_DIGIT = re.compile("[0-9]")
# How many times longer one list's entries may be than another's.
_MOST_UNLIKE = 4
# Fewer rows could be in alphabetical order by chance.
_FEWEST_SORTED = 6


class _Column(NamedTuple):
    place: int
    header: str
    cells: list[str]


def table_of(
    table: Upright, words: Callable[[str], Words], source: Source, about: str = ""
) -> Found:
    """`words` reads one cell; `about` is any prose that introduces the table."""
    columns = [
        _Column(index, name.strip("*_` "), cells)
        for index, name in enumerate(table.header)
        if any(cells := [row.cells[index] for row in table.rows])
    ]
    found = Found([without_die(table.title)], table.rows[0].line, [], table.die)
    named = [column for column in columns if id_for(column.header) in ("text", "result")]
    main = next((column for column in named or columns if named or _is_worded(column)), None)
    if not named and columns[1:] and _are_parallel(table, columns, f"{table.title} {about}"):
        found.parts = [_list_of(table, column, words) for column in columns]
    elif not named and columns[1:] and _is_hoard(table, main):
        found.entries = _entries(table, columns, None, words)
    elif columns:
        _read_details(found, table, columns, main or columns[0], words, source)
    return found


def _is_worded(column: _Column) -> bool:
    return any(re.search(r"[^\W\d]", c) and not _AMOUNT.fullmatch(c) for c in column.cells)


def _are_alike(columns: list[_Column]) -> bool:
    """Whether each could be a list of its own: words of like length, and no detail by its name."""
    if not all(each.header and not _DETAILS.search(each.header) for each in columns[1:]):
        return False
    lists = [[cell for cell in each.cells if not is_blank(cell)] for each in columns]
    if not all(2 * sum(bool(_DIGIT.search(c)) for c in cells) < len(cells) for cells in lists):
        return False
    lengths = [fmean(map(len, cells)) for cells in lists]
    return max(lengths) <= _MOST_UNLIKE * min(lengths)


def _are_parallel(table: Upright, columns: list[_Column], about: str) -> bool:
    if _EACH_COLUMN.search(about) or _has_a_die_each(table, len(columns)):
        return all(map(_is_worded, columns))
    if _are_sorted_apart(columns):
        return True
    blanks = [list(map(is_blank, column.cells)) for column in columns]
    if not _are_alike(columns) or any(each != sorted(each) for each in blanks):
        return False
    ids = [id_for(column.header) for column in columns]
    is_uneven = any(each[-1] for each in blanks)
    are_plurals = all(map(is_plural, ids))
    # Faces tie a row together, so with them it takes both signs.
    is_loose = (is_uneven and are_plurals) if table.rows[0].faces else (is_uneven or are_plurals)
    are_copies = len({id.rstrip("-0123456789") for id in ids}) == 1
    return is_loose or are_copies or any(pair <= set(ids) for pair in _PAIRS)


def _has_a_die_each(table: Upright, columns: int) -> bool:
    """As where "2d20" stands over two columns of twenty rows."""
    starts_at_one = any(low == 1 for row in table.rows for low, _ in row.faces)
    return starts_at_one and table.die == f"{columns}d{table.last_face}"


def _are_sorted_apart(columns: list[_Column]) -> bool:
    """A row's details are not in alphabetical order too, unless they open with the row's name."""
    initials = [[cell.lstrip("*_")[:1].lower() for cell in each.cells if cell] for each in columns]
    alike = sum(a == b for a, b in zip(initials[0], initials[1], strict=False))
    return 4 * alike < 3 * len(initials[0]) and all(map(_is_alphabetical, initials))


def _is_alphabetical(initials: list[str]) -> bool:
    is_varied = len(set(initials)) >= _FEWEST_SORTED and all(map(str.isalpha, initials))
    return is_varied and 10 * sum(a > b for a, b in pairwise(initials)) < len(initials) - 1


def _list_of(table: Upright, column: _Column, words: Callable[[str], Words]) -> Found:
    rows = [row for row in table.rows if not is_blank(row.cells[column.place])]
    entries = [each for row in rows for each in _on_faces(row, words(row.cells[column.place]), {})]
    # A short column is rolled on a smaller die, which its rows give.
    is_whole = len(rows) == len(table.rows) and not _has_a_die_each(table, len(table.header))
    die = table.die if is_whole else ""
    name = without_die(column.header) or _unnamed(table, column)
    return Found([name], table.rows[0].line, entries, die, column=name)


def _is_hoard(table: Upright, main: _Column | None) -> bool:
    """Columns of amounts, or columns that each fill only some of the rows."""
    if main is None:
        return any(table.header)
    elsewhere = sum(
        is_blank(row.cells[main.place]) and not all(map(is_blank, row.cells)) for row in table.rows
    )
    return 4 * elsewhere >= len(table.rows) and any(table.header)


def _read_details(
    found: Found,
    table: Upright,
    columns: list[_Column],
    main: _Column,
    words: Callable[[str], Words],
    source: Source,
) -> None:
    """One column is the text, and the others are fields of the same roll."""
    found.entries = _entries(table, columns, main, words)
    name = "" if id_for(main.header) in PLAIN_HEADERS else without_die(main.header)
    lacking = [row for row in table.rows if not row.cells[main.place]]
    for row in lacking:
        source.warn(row.line, "This row has no text, so it gives its other cells by name.")
    if not lacking:
        found.names.append(name)
        found.column = name
    if name and columns[1:] and _are_alike([main, *(c for c in columns if c is not main)]):
        found.may_be_lists = True


def _entries(
    table: Upright, columns: list[_Column], main: _Column | None, words: Callable[[str], Words]
) -> list[Entry]:
    is_main_whole = main and all(main.cells)
    fields: dict[int, str] = {}
    for column in (column for column in columns if not (column is main and is_main_whole)):
        is_named = id_for(column.header) not in ("", *map(id_for, fields.values()))
        fields[column.place] = column.header if is_named else _unnamed(table, column)
    entries = []
    for row in table.rows:
        cell = row.cells[main.place] if main else ""
        text = words(cell) if cell else _labeled(row, columns, words)
        others = {name: words(row.cells[i]) for i, name in fields.items() if row.cells[i]}
        entries += _on_faces(row, text, others)
    return entries


def _unnamed(table: Upright, column: _Column) -> str:
    return f"{column.header} column {column.place + (2 if table.rows[0].faces else 1)}".strip()


def _labeled(row: Row, columns: list[_Column], words: Callable[[str], Words]) -> Words:
    """The row's filled cells with their columns' names: "7 Pence, Gems: a garnet"."""
    cells = [(column.header, row.cells[column.place]) for column in columns]
    shown = [pair for pair in cells if not is_blank(pair[1])] or [pair for pair in cells if pair[1]]
    labeled = []
    for name, cell in shown:
        is_amount = bool(_AMOUNT.fullmatch(cell))
        dice = is_amount and "d" in cell.lower() and rolled_dice(cell)
        value: Words = [dice] if dice else words(cell)
        if is_amount and name.count(" ") < 2:
            labeled.append(run_together([value, name], " "))
        else:
            labeled.append(run_together([name, value], ": "))
    return run_together(labeled, ", ")


def _on_faces(row: Row, text: Words, fields: dict[str, Words]) -> list[Entry]:
    if not row.faces:
        return [Entry(text, row.line, None, row.weight, fields)]
    return [Entry(text, row.line, faces, fields=fields) for faces in row.faces]
