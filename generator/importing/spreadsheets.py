"""CSV and TSV, as any spreadsheet saves them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from generator.importing.faces import loose_faces
from generator.importing.found import Found, Source, one_line
from generator.importing.grid_layout import Line
from generator.importing.grids import Grid
from generator.rolling import limits

_SEPARATORS = "\t;,|"
_STATED = re.compile(r'"?sep=([^\n"])"?\n', re.IGNORECASE)
_SAMPLE_ROWS = 100


def read_spreadsheet(text: str, source: Source, usual: str = ",") -> list[Found]:
    if stated := _STATED.match(text):
        separator, text = stated[1], text[stated.end() - 1 :]
    else:
        separator = max(usual + _SEPARATORS, key=lambda sign: _fitness(text[:50_000], sign, usual))
    source.limit(text.count(separator), limits.FILE_CELLS, "cells in a file")
    lines: list[Line] = []
    try:
        for line in _lines(text, separator, is_strict=True):
            lines.append(line)
            source.limit_rows(len(lines) - 1)
    except csv.Error as error:
        number = lines[-1][0] + 1 if lines else 1
        if "limit" in str(error):
            source.limit(limits.CELL_LENGTH + 1, limits.CELL_LENGTH, "characters in a cell", number)
        # Typed by hand, a quotation mark is often just part of the text.
        source.warn(number, "A quotation mark here is out of place, so each line is read as a row.")
        lines = [
            (number, cells)
            for number, line in enumerate(text.split("\n"), 1)
            if any(cells := _lone_line(line, separator))
        ]
    return Grid(source, str, has_header=False).tables(_rejoined(lines, separator, source))


def read_tab_separated(text: str, source: Source) -> list[Found]:
    return read_spreadsheet(text, source, "\t")


def _lines(text: str, separator: str, is_strict: bool = False) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=is_strict
    )
    number = 1
    for cells in reader:
        if any(cells := [one_line(cell) for cell in cells]):
            yield number, cells
        number = reader.line_num + 1


def _lone_line(line: str, separator: str) -> list[str]:
    try:
        return next(_lines(line, separator, is_strict=True), (0, []))[1]
    except csv.Error:
        return [one_line(cell) for cell in line.split(separator)]


def _fitness(sample: str, separator: str, usual: str) -> tuple[float, int]:
    """How many rows the separator parts alike, and then how many it gives a face."""
    rows = [cells for _, cells in islice(_lines(sample, separator), _SAMPLE_ROWS)]
    widths = [len(cells) for cells in rows if len(cells) > 1]
    faces = sum(any(map(loose_faces, cells[:2])) for cells in rows if len(cells) > 1)
    if separator != usual and 2 * len(widths) <= len(rows) and faces < 2:
        return -1, 0
    return max(map(widths.count, widths), default=0) + faces, faces


def _rejoined(lines: list[Line], separator: str, source: Source) -> list[Line]:
    """Mends the rows in which an unquoted comma has made more cells than the header has."""
    first = next((i for i, (_, cells) in enumerate(lines) if len(cells) > 1), len(lines))
    if separator == "\t" or first == len(lines):
        return lines
    if 2 * sum(len(cells) > 1 for _, cells in lines) < len(lines) and len(lines[-1][1]) == 1:
        return [(number, [f"{separator} ".join(filter(None, cells))]) for number, cells in lines]
    top = next((i for i, (_, c) in enumerate(lines[:9]) if any(map(loose_faces, c))), first + 1)
    width = len(lines[top - 1][1]) if top else 0
    for number, cells in lines[top:] if width > 1 else ():
        if any(cells[width:]):
            source.warn(number, "This row has more cells than the header, so its last are joined.")
            cells[width - 1 :] = [f"{separator} ".join(filter(None, cells[width - 1 :]))]
    return lines
