"""Excel workbooks: each sheet is read as a spreadsheet, under the sheet's name."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from openpyxl import load_workbook

from generator.importing.found import Found, Source, one_line
from generator.importing.layouts.grid import Line
from generator.importing.layouts.recognizing import read_sheet
from generator.rolling import limits
from generator.rolling.errors import UserError

_UNNAMED = re.compile(r"(?:sheet|tabelle|feuil|hoja|foglio|blad) ?[0-9]*", re.IGNORECASE)


def read_workbook(path: Path, source: Source) -> tuple[str, list[Found]]:
    """The cells as text, by which a change to the file is noticed, and its tables."""
    try:
        with warnings.catch_warnings(action="ignore"):
            sheets = dict(_sheets(path, source))
    except UserError:
        raise
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror or 'it is no workbook'}.") from None
    except Exception:  # A damaged file fails in the zip, the XML or the library, each its own way.
        raise UserError(
            f"{path} is damaged, has a password, or is no workbook. Save it again, or save as CSV."
        ) from None
    tables = []
    for name, lines in sheets.items():
        found = read_sheet(lines, source._replace(sheet=name))
        for table in found if not _UNNAMED.fullmatch(name) else ():
            table.names.insert(len(table.names) if found[1:] else 0, name)
        tables += found
    return repr(sheets), tables


def _sheets(path: Path, source: Source) -> Iterator[tuple[str, list[Line]]]:
    with ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
    source.limit(size, limits.WORKBOOK_BYTES, "bytes in a workbook, once unpacked")
    cells = length = rows = 0
    with closing(load_workbook(path, read_only=True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            # The size that a sheet states is often wrong.
            sheet.reset_dimensions()
            lines: list[Line] = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                lines.append((number, [_text(value) for value in values]))
                rows, cells = rows + 1, cells + len(values)
                length += sum(map(len, lines[-1][1]))
                source.limit(rows, limits.FILE_LINES, "rows in a workbook")
                source.limit(cells, limits.FILE_CELLS, "cells in a file")
                source.limit(length, limits.FILE_BYTES, "characters in a workbook's cells")
            yield sheet.title, lines


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else one_line(str(value))
