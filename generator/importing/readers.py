"""Reads table files that are not in our own format, each by the reader for its suffix."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from generator.importing.assembling import assembled
from generator.importing.datasworn import read_datasworn
from generator.importing.found import Found, Source
from generator.importing.json_files import read_json
from generator.importing.markdown_notes import read_markdown
from generator.importing.naming import Names
from generator.importing.perchance import read_perchance
from generator.importing.spreadsheets import read_spreadsheet, read_tab_separated
from generator.importing.text_files import read_text_file
from generator.rolling import limits
from generator.rolling.documents import read_text
from generator.rolling.errors import Report, UserError
from generator.rolling.table_files import Contents

READERS: dict[str, Callable[[str, Source], list[Found]]] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text_file,
    ".text": read_text_file,
    ".perchance": read_perchance,
    ".csv": read_spreadsheet,
    ".tsv": read_tab_separated,
    ".tab": read_tab_separated,
    ".json": read_json,
    ".db": read_json,
    # Our own YAML never comes this way.
    ".yaml": read_datasworn,
    ".yml": read_datasworn,
}
_WORKBOOKS = (".xlsx", ".xlsm")
_NOT_TABLES = re.compile("~\\$|readme|licen[cs]e|changelog|copying|credits", re.IGNORECASE)


def read_foreign(
    paths: Mapping[Path, bool], taken: Collection[str], reserved: Collection[str], report: Report
) -> list[tuple[Contents, str]]:
    """Each file's tables and its text.

    `paths` says whether each was asked for by name. One that merely lies in a folder may be a
    note with no table, and is then passed over. For `taken` and `reserved`, see `Names`.
    """
    names = Names(taken, reserved)
    texts = []
    for path, is_named in paths.items():
        is_readable = path.suffix.lower() in (*READERS, *_WORKBOOKS)
        if not is_named and (not is_readable or _NOT_TABLES.match(path.stem)):
            continue
        source = Source(str(path), path.stem, report)
        text, tables = _read(path, source)
        if tables := [found for found in tables if found.entries or found.parts]:
            names.add(source, tables)
            texts.append(text)
        elif is_named:
            report.error(source.path, 1, "No tables found.")
    return list(zip(assembled(names), texts, strict=True))


def _read(path: Path, source: Source) -> tuple[str, list[Found]]:
    if path.suffix.lower() in _WORKBOOKS:
        from generator.importing.workbooks import read_workbook

        return read_workbook(path, source)
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError(
            f"Can't read {path}: tables are in .yaml, .md, .txt, .csv, .tsv, .xlsx or .json files. "
            "From another spreadsheet, save as CSV; from a document, paste into a text file."
        )
    text = read_text(path, limits.JSON_BYTES if reader is read_json else limits.FILE_BYTES)
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if reader is not read_json:
        source.limit(text.count("\n"), limits.FILE_LINES, "lines in a file")
    return text, reader(text, source)
