"""CSV and TSV, as any spreadsheet saves them."""

import csv
import io
import re
from itertools import groupby
from statistics import mode

from generator.importing.found import Found, Source, one_line
from generator.importing.layouts.grid import Line
from generator.importing.layouts.recognizing import read_sheet
from generator.rolling import limits

_SEPARATORS = "\t;,|"
# Excel's way to name the separator, on a line of its own.
_STATED = re.compile(r'"?sep=([^\n"])"?\n', re.IGNORECASE)
_SAMPLE = 8_000


def read_spreadsheet(text: str, source: Source) -> list[Found]:
    if stated := _STATED.match(text):
        return _read(text[stated.end() - 1 :], stated[1], source)
    from clevercsv import Detector

    sample = text if len(text) <= _SAMPLE else text[:_SAMPLE].rpartition("\n")[0] or text[:_SAMPLE]
    if _is_one_column(sample):
        return read_tab_separated(text, source)
    dialect = Detector().detect(sample, delimiters=list(_SEPARATORS))
    # Where two signs fit alike, the first is the one that follows a row's face.
    first = next((sign for sign in sample if sign in _SEPARATORS), ",")
    return _read(text, (dialect and dialect.delimiter) or first, source)


def read_tab_separated(text: str, source: Source) -> list[Found]:
    return _read(text, "\t", source)


def _is_one_column(sample: str) -> bool:
    """In a typed list most lines have no separator, and a comma is followed by a space."""
    lines = [line for line in sample.split("\n") if line]
    parted = sum(any(sign in line for sign in _SEPARATORS) for line in lines)
    return 2 * parted < len(lines) and not re.search(r"[\t|]|[,;](?! )", sample)


def _read(text: str, separator: str, source: Source) -> list[Found]:
    source.limit(text.count(separator), limits.FILE_CELLS, "cells in a file")
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True
    )
    lines: list[Line] = []
    number, rows = 1, 0
    try:
        for cells in reader:
            lines.append((number, [one_line(cell) for cell in cells]))
            number, rows = reader.line_num + 1, rows + any(cells)
            source.limit_rows(rows - 1)
    except csv.Error as error:
        if "limit" in str(error):
            source.limit(limits.CELL_LENGTH + 1, limits.CELL_LENGTH, "characters in a cell", number)
        raise source.refusal(
            number,
            "A quotation mark in this row is never closed, or text follows it. Put the whole cell "
            'in quotation marks and double those within it: """Halt!"" he cries".',
        ) from None
    if separator != "\t":
        _refuse_split_cells(lines, separator, source)
    return read_sheet(lines, source)


def _refuse_split_cells(lines: list[Line], separator: str, source: Source) -> None:
    """A row wider than its table has an unquoted separator, and no one can tell in which cell."""
    runs = [list(run) for is_filled, run in groupby(lines, lambda line: any(line[1])) if is_filled]
    for run in runs:
        widths = [len(cells) for _, cells in run if cells[1:]] or [1]
        width = max(widths[0], mode(widths))
        for number, cells in run:
            if any(cells[width:]):
                raise source.refusal(
                    number,
                    f"This row has more cells than the others. If a '{separator}' in it is part "
                    "of the text, put that cell in quotation marks.",
                )
