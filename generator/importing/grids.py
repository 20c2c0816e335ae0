"""Rows of cells, from a spreadsheet or a pipe table, read into tables."""

import re
from collections.abc import Callable
from itertools import pairwise

from generator.importing.faces import die_in, loose_faces, without_die
from generator.importing.found import Entry, Found, Source, Words, id_for
from generator.importing.grid_layout import (
    HIGH_HEADERS,
    LOW_HEADERS,
    Line,
    Part,
    face_columns,
    stacked_parts,
)
from generator.importing.weights import is_weight_header, number_in, read_weights
from generator.rolling import limits

_PLAIN_HEADERS = {"text", "result", "results", "entry", "entries", "value", "outcome"}
_LONE_HEADERS = {*_PLAIN_HEADERS, "name", "names", "item", "items", "description"}
_MOST_TITLES = 6


class Grid:
    """`words` reads one cell. With `has_header`, the format itself says the first line is one."""

    def __init__(self, source: Source, words: Callable[[str], Words], has_header: bool) -> None:
        self.source = source
        self.words = words
        self.has_header = has_header

    def tables(self, lines: list[Line]) -> list[Found]:
        lines = self._squared(lines)
        if not lines:
            return []
        columns = face_columns(lines)
        tables = self._all_numbered(lines, columns) if columns else [self._unnumbered(lines)]
        tables = [found for found in tables if found.entries]
        if len(tables) == 1 and tables[0].names[0]:
            # Titles tell tables apart; a lone table has the same id with one as without.
            title, name = tables[0].names
            tables[0].names = [name or self.source.stem, title]
        return tables

    def _all_numbered(self, lines: list[Line], columns: list[int]) -> list[Found]:
        tables: list[Found] = []
        headers: list[str] = []
        for start, end in pairwise([0, *columns[1:], len(lines[0][1])]):
            side = [(number, cells[start:end]) for number, cells in lines if any(cells[start:end])]
            face = 0 if start else columns[0]
            for part in stacked_parts(side, face, self.source):
                found = self._numbered(part, face)
                header = list(filter(None, part.header))
                if tables and header == headers and _carries_on(tables[-1], found):
                    tables[-1].entries += found.entries
                elif found.entries:
                    tables.append(found)
                headers = header
                self.source.limit_tables(len(tables))
        return tables

    def _squared(self, lines: list[Line]) -> list[Line]:
        """Without blank rows and columns, and with every row as long as the longest."""
        lines = [line for line in lines if any(line[1])]
        self.source.limit_rows(len(lines) - 1, lines[0][0] if lines else 1)
        used = sorted({index for _, cells in lines for index, cell in enumerate(cells) if cell})
        self.source.limit(len(used), limits.TABLE_COLUMNS, "columns in a table")
        self.source.limit(len(used) * len(lines), limits.FILE_CELLS, "cells in a file")
        return [
            (number, [cells[index] if index < len(cells) else "" for index in used])
            for number, cells in lines
        ]

    def _numbered(self, part: Part, face: int) -> Found:
        header = part.header or [""] * len(part.body[0][1] if part.body else ())
        ids = list(map(id_for, header))
        high = next((i for i, id in enumerate(ids) if id in HIGH_HEADERS), None)
        if ids and ids[face] not in LOW_HEADERS:
            high = None
        columns = [index for index in range(len(header)) if index not in (face, high)]
        rows: list[tuple[Line, tuple[int, int]]] = []
        for (number, cells), after in zip(part.body, [*part.body[1:], None], strict=False):
            faces = loose_faces(cells[face])
            if faces and high is not None and (end := loose_faces(cells[high])):
                both = (*faces, *end)
                faces = loose_faces(f"{cells[face]}-{cells[high]}") or (min(both), max(both))
            elif not faces and rows and after:
                faces = _gap(rows[-1][1], loose_faces(after[1][face]))
                if faces:
                    self.source.warn(number, "This row has no face, so it fills the gap here.")
            if faces and any(cells[index] for index in columns):
                rows.append(((number, cells), faces))
            elif faces:
                self.source.warn(number, f"The row for {cells[face]} is empty.")
            elif rows and not cells[face]:
                self.source.warn(number, "This line has no face, so it joins the row above.")
                above = rows[-1][0][1]
                above[:] = (f"{a} {b}".strip() for a, b in zip(above, cells, strict=True))
                self.source.limit(max(map(len, above)), limits.CELL_LENGTH, "characters in a cell")
            else:
                self.source.warn(
                    number, f"'{cells[face][:40]}' is not a face: its row is left out."
                )
        found = self._found(part._replace(header=header, body=[row for row, _ in rows]), columns)
        for entry, (_, faces) in zip(found.entries, rows, strict=True):
            entry.faces = faces
        found.die = die_in(header[face] if header else "") or die_in(part.title)
        return found

    def _unnumbered(self, lines: list[Line]) -> Found:
        width = len(lines[0][1])
        start, has_header = self._top(lines)
        title = next(filter(None, lines[0][1])) if start else ""
        header, body = lines[start][1] if has_header else [""] * width, lines[start + has_header :]
        weighed = next((i for i, name in enumerate(header) if is_weight_header(name)), None)
        weights: list[int] = []
        columns = list(range(width))
        if weighed is not None and width > 1:
            body = [line for line in body if self._is_row(line, weighed, line is body[-1])]
            if weights := read_weights([(n, cells[weighed]) for n, cells in body], self.source):
                columns.remove(weighed)
        found = self._found(Part(title, header, body), columns)
        for entry, weight in zip(found.entries, weights, strict=False):
            entry.weight = weight
        return found

    def _top(self, lines: list[Line]) -> tuple[int, bool]:
        """Which line comes first after any titles, and whether it is a header."""
        tops = [cells for _, cells in lines[:_MOST_TITLES]]
        if self.has_header:
            return 0, True
        if len(tops[0]) == 1:
            known = [i for i, cells in enumerate(tops[:4]) if self._is_lone_header(cells[0])]
            return (known[-1], True) if known else (0, False)
        wide = [i for i, cells in enumerate(tops) if sum(map(bool, cells)) > 1]
        start = next((i for i in wide if any(map(is_weight_header, tops[i]))), min(wide, default=0))
        is_header = start < len(lines) - 1 and not any(map(number_in, tops[start]))
        return (start, True) if is_header else (0, False)

    def _is_lone_header(self, cell: str) -> bool:
        known = (*_LONE_HEADERS, id_for(self.source.stem))
        is_list_name = id_for(cell).endswith(("-names", "-results", "-entries"))
        return (
            id_for(cell) in known or is_list_name or (bool(die_in(cell)) and not without_die(cell))
        )

    def _is_row(self, line: Line, weighed: int, is_last: bool) -> bool:
        text = next((cell for i, cell in enumerate(line[1]) if cell and i != weighed), "")
        if text and not (is_last and id_for(text) in ("total", "sum")):
            return True
        self.source.warn(line[0], "This line is a total or has no text, so it is left out.")
        return False

    def _found(self, part: Part, columns: list[int]) -> Found:
        if not (part.body and columns):
            return Found([], 1, [])
        header = [name.strip("*_` ") for name in part.header]
        named = [index for index in columns if id_for(header[index]) in ("text", "result")]
        worded = (i for i in columns if any(re.search(r"[^\W\d]", c[i]) for _, c in part.body))
        main = named[0] if named else next(worded, columns[0])
        fields: dict[int, str] = {}
        for index in (index for index in columns if index != main):
            is_named = id_for(header[index]) not in ("", *map(id_for, fields.values()))
            fields[index] = header[index] if is_named else f"{header[index]} column {index + 1}"
        entries = []
        for number, cells in part.body:
            text = cells[main] or next((cells[index] for index in columns if cells[index]), "")
            others = {name: self.words(cells[i]) for i, name in fields.items() if cells[i]}
            entries.append(Entry(self.words(text), number, fields=others))
        name = "" if id_for(header[main]) in _PLAIN_HEADERS else without_die(header[main])
        return Found([without_die(part.title), name], part.body[0][0], entries)


def _carries_on(table: Found, more: Found) -> bool:
    before = table.entries[-1].faces
    after = more.entries[0].faces if more.entries else None
    return bool(before and after and after[0] > before[1])


def _gap(before: tuple[int, int], after: tuple[int, int] | None) -> tuple[int, int] | None:
    return (before[1] + 1, after[0] - 1) if after and after[0] > before[1] + 1 else None
