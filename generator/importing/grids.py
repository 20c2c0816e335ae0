"""Rows of cells, from a spreadsheet or a pipe table: which are titles, headers, faces and text."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm
from typing import NamedTuple, TypeAlias

from generator.importing.faces import die_in, loose_faces, without_die
from generator.importing.found import Entry, Found, Source, Words, id_for
from generator.rolling import limits

Line: TypeAlias = tuple[int, list[str]]

_FACE_HEADERS = {"roll", "rolls", "die", "dice", "range", "face", "faces", "die-roll", "dice-roll"}
_LOW_HEADERS = {"min", "low", "from", "start", "minimum", "floor"}
_HIGH_HEADERS = {"max", "high", "to", "end", "maximum", "ceiling"}
_WEIGHT_HEADERS = {"weight", "weights", "odds", "chance", "probability", "frequency", "percent"}
_PLAIN_HEADERS = {"text", "result", "results", "entry", "entries", "value", "outcome"}
_LONE_HEADERS = {*_PLAIN_HEADERS, "name", "names", "item", "items", "description"}
_WEIGHT = re.compile(r"([0-9]{0,9}[.,]?[0-9]{1,18}) ?%?")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\d\d?[-. ]+{_MONTH}.*|{_MONTH}[- ]\d+|\d+([-/.])\d\d?\1\d+.*", re.IGNORECASE)
# Enough rows to tell what a column holds.
_SAMPLE = 200


class _Part(NamedTuple):
    title: str
    header: list[str]
    body: list[Line]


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
        columns = _face_columns(lines)
        if not columns:
            return [found for found in [self._unnumbered(lines)] if found.entries]
        tables: list[Found] = []
        headers: list[str] = []
        for start, end in pairwise([0, *columns[1:], len(lines[0][1])]):
            side = [(number, cells[start:end]) for number, cells in lines if any(cells[start:end])]
            face = 0 if start else columns[0]
            for part in self._parts(side, face):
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

    def _parts(self, lines: list[Line], face: int) -> Iterator[_Part]:
        """Tables that stand one above another, each under its own title or header."""
        part = _Part("", [], [])
        loose: list[Line] = []
        for line in lines:
            faces = loose_faces(line[1][face])
            if not faces:
                self._refuse_date(line, face)
                loose.append(line)
                continue
            if not part.body:
                part = _headed(loose, face)
            elif loose and _opens_table(loose, part, face, faces[0]):
                wrapped = next((i for i, (_, cells) in enumerate(loose) if cells[face]), 0)
                yield part._replace(body=part.body + loose[:wrapped])
                part = _headed(loose[wrapped:], face)
            else:
                part.body.extend(loose)
            part.body.append(line)
            loose = []
        yield part._replace(body=part.body + loose)

    def _refuse_date(self, line: Line, face: int) -> None:
        cell = line[1][face]
        if len(cell) < 30 and _DATE.fullmatch(cell) and sum(map(bool, line[1])) > 1:
            raise self.source.refusal(
                line[0],
                f"'{cell}' looks like a range that a spreadsheet has turned into a date. "
                "Format the column as text, and type the range again.",
            )

    def _numbered(self, part: _Part, face: int) -> Found:
        header = part.header or [""] * len(part.body[0][1] if part.body else ())
        ids = list(map(id_for, header))
        high = next((i for i, id in enumerate(ids) if id in _HIGH_HEADERS), None)
        if ids and ids[face] not in _LOW_HEADERS:
            high = None
        columns = [index for index in range(len(header)) if index not in (face, high)]
        rows: list[tuple[Line, tuple[int, int]]] = []
        for (number, cells), after in zip(part.body, [*part.body[1:], None], strict=False):
            faces = loose_faces(cells[face])
            if faces and high is not None and (end := loose_faces(cells[high])):
                faces = loose_faces(f"{faces[0]}-{cells[high]}") or (faces[0], end[1])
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
                self.source.warn(number, f"'{cells[face][:40]}' is not a face: it is left out.")
        found = self._found(part._replace(header=header, body=[row for row, _ in rows]), columns)
        for entry, (_, faces) in zip(found.entries, rows, strict=True):
            entry.faces = faces
        found.die = die_in(header[face] if header else "") or die_in(part.title)
        return found

    def _unnumbered(self, lines: list[Line]) -> Found:
        width = len(lines[0][1])
        filled = [sum(map(bool, cells)) for _, cells in lines]
        start = 0 if self.has_header else next((i for i, n in enumerate(filled) if n > 1), 0)
        start = start if start < len(lines) / 2 or start < len(lines) - 1 < _SAMPLE else 0
        title = next(filter(None, lines[0][1])) if start else ""
        header, body = lines[start][1], lines[start + 1 :]
        if width == 1 and not self.has_header:
            tops = [i for i, line in enumerate(lines[:4]) if self._is_lone_header(line[1][0])]
            if tops:
                title, header, body = (
                    header[0] * bool(tops[-1]),
                    lines[tops[-1]][1],
                    lines[tops[-1] + 1 :],
                )
            else:
                header, body = [""], lines
        elif not self.has_header and any(map(_WEIGHT.fullmatch, header)):
            header, body = [""] * width, lines[start:]
        named = (
            i for i, name in enumerate(header) if id_for(name) in _WEIGHT_HEADERS or name == "%"
        )
        weight = next(named, None) if width > 1 else None
        weights = self._weights(body, weight) if weight is not None else []
        columns = [index for index in range(width) if not weights or index != weight]
        if columns[1:] and not any(cells[columns[0]] for _, cells in body):
            del columns[0]
        found = self._found(_Part(title, header, body), columns)
        for entry, share in zip(found.entries, weights, strict=False):
            entry.weight = share
        return found

    def _is_lone_header(self, cell: str) -> bool:
        known = (*_LONE_HEADERS, id_for(self.source.stem))
        return id_for(cell) in known or (bool(die_in(cell)) and not without_die(cell))

    def _weights(self, body: list[Line], column: int) -> list[int]:
        """Whole numbers in the same proportions; none if the column holds something else."""
        matches = [_WEIGHT.fullmatch(cells[column]) for _, cells in body]
        if 2 * sum(map(bool, matches)) < len(matches):
            return []
        shares: dict[str, Fraction] = {}
        texts = []
        for (number, cells), match in zip(body, matches, strict=True):
            if not match:
                self.source.warn(number, f"'{cells[column][:40]}' is not a weight: it counts as 1.")
            texts.append(text := match[1] if match else "1")
            if text not in shares:
                shares[text] = Fraction(text.replace(",", ".")).limit_denominator(10**6)
        scale = lcm(*(share.denominator for share in shares.values()))
        whole = {text: int(share * scale) for text, share in shares.items()}
        divisor = gcd(scale, *whole.values())
        return [whole[text] // divisor for text in texts]

    def _found(self, part: _Part, columns: list[int]) -> Found:
        if not (part.body and columns):
            return Found([], 1, [])
        header = [name.strip("*_` ") for name in part.header]
        main = next((i for i in columns if id_for(header[i]) in ("text", "result")), columns[0])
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


def _face_columns(lines: list[Line]) -> list[int]:
    """The column of faces, and any more that open tables set beside the first."""
    sample = [cells for _, cells in lines[:_SAMPLE]]
    named, unnamed, openers = [], [], []
    for index, column in enumerate(zip(*sample, strict=True)):
        faces = [loose_faces(cell) or (_DATE.fullmatch(cell[:30]) and (0, 0)) for cell in column]
        first = next((row for row, found in enumerate(faces) if found), None)
        if first is None or len(sample[0]) == 1:
            continue
        header = column[first - 1] if first else ""
        numbers = [found for found in faces if found]
        id = id_for(header)
        if id in _WEIGHT_HEADERS or 2 * len(numbers) < sum(map(bool, column[first:])):
            continue
        if die_in(header) or id in _FACE_HEADERS or id in _LOW_HEADERS:
            named.append(index)
        elif _counts_up(numbers, is_first=not index):
            unnamed.append(index)
        openers.append((index, header))
    if not (named or unnamed):
        return []
    face = (named or unnamed)[0]
    header = dict(openers)[face]
    beside = [
        index
        for index, other in openers
        if face + 1 < index < len(sample[0]) - 1
        and (other == header != "" or (die_in(other) and not without_die(other).strip("*_ ")))
    ]
    return [face, *beside]


def _counts_up(faces: list[tuple[int, int]], is_first: bool) -> bool:
    """Whether numbers under no telling header are faces, and not prices or years."""
    lows = sorted(low for low, _ in faces) if is_first else [low for low, _ in faces]
    ends = {high + 1 for _, high in faces}
    following = sum(low in ends for low in set(lows))
    if is_first:
        return lows[0] <= 11 and 2 * following >= len(faces) - 2
    return lows[0] == 1 and following == len(faces) - 1 > 1 and lows == sorted(lows)


def _headed(above: list[Line], face: int) -> _Part:
    """An empty table under the lines that stand above its first row."""
    lines = [cells for _, cells in above]
    headers = [i for i, cells in enumerate(lines) if sum(map(bool, cells)) > 1 or not cells[0]]
    dice = [i for i, cells in enumerate(lines) if die_in(cells[face])]
    header = lines.pop((headers or dice)[-1]) if headers or dice else []
    title = next((cell for cells in lines for cell in cells if cell), "")
    if not title and header and sum(map(bool, header)) == 1 and die_in(header[face]):
        title = header[face] * (not header[face].lower().startswith("dice:"))
    return _Part(title, header, [])


def _opens_table(loose: list[Line], part: _Part, face: int, low: int) -> bool:
    first = loose_faces(part.body[0][1][face])
    is_header = loose[-1][1] == part.header or bool(die_in(loose[-1][1][face]))
    return is_header or (first is not None and low <= first[0] and len(part.body) > 1)


def _carries_on(table: Found, more: Found) -> bool:
    before = table.entries[-1].faces
    after = more.entries[0].faces if more.entries else None
    return bool(before and after and after[0] > before[1])


def _gap(before: tuple[int, int], after: tuple[int, int] | None) -> tuple[int, int] | None:
    return (before[1] + 1, after[0] - 1) if after and after[0] > before[1] + 1 else None
