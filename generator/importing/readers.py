"""Reads table files that are not in our own format, each by the reader for its suffix."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from generator.importing.assembling import Assembly
from generator.importing.found import Found, Source
from generator.importing.json_files import read_json
from generator.importing.markdown_notes import read_markdown
from generator.importing.spreadsheets import read_spreadsheet, read_tab_separated
from generator.importing.text_lists import read_text_list
from generator.rolling import limits
from generator.rolling.documents import read_text
from generator.rolling.errors import Report, UserError
from generator.rolling.table_files import Contents

READERS: dict[str, Callable[[str, Source], list[Found]]] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text_list,
    ".text": read_text_list,
    ".csv": read_spreadsheet,
    ".tsv": read_tab_separated,
    ".tab": read_tab_separated,
    ".json": read_json,
    ".db": read_json,
}
_NOT_TABLES = re.compile("readme|licen[cs]e|changelog|copying|credits", re.IGNORECASE)


def read_foreign(
    paths: Mapping[Path, bool], taken: Collection[str], reserved: Collection[str], report: Report
) -> list[tuple[Contents, str]]:
    """Each file's tables and its text.

    `paths` says whether each was asked for by name. One that merely lies in a folder may be a
    note with no table, and is then passed over. For `taken` and `reserved`, see `Assembly`.
    """
    assembly = Assembly(taken, reserved)
    texts = []
    for path, is_named in paths.items():
        if not is_named and (path.suffix.lower() not in READERS or _NOT_TABLES.match(path.stem)):
            continue
        source = Source(str(path), path.stem, report)
        text, tables = _read(path, source)
        if tables:
            assembly.add(source, tables)
            texts.append(text)
        elif is_named:
            report.error(source.path, 1, "No tables found.")
    return list(zip(assembly.finish(), texts, strict=True))


def _read(path: Path, source: Source) -> tuple[str, list[Found]]:
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        raise UserError(
            f"Can't read {path}: tables are in .yaml, .md, .txt, .csv, .tsv or .json files. "
            "From a spreadsheet, save as CSV; from a document, paste into a text file."
        )
    text = read_text(path, limits.JSON_BYTES if reader is read_json else limits.FILE_BYTES)
    if "\0" in text:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if reader is not read_json:
        source.limit(text.count("\n"), limits.FILE_LINES, "lines in a file")
    return text, reader(text, source)
