"""A text file: which tool's it is, or whether it holds columns or lists."""

import re

from generator.importing.faces import die_in, faces_in_turn
from generator.importing.found import Found, Source, one_line
from generator.importing.hex_describe import is_hex_describe, read_hex_describe
from generator.importing.layouts.recognizing import read_sheet
from generator.importing.lists.reading import read_lists
from generator.importing.markdown_blocks import RULE
from generator.importing.markdown_notes import read_markdown
from generator.importing.perchance import is_perchance, read_perchance

_BETWEEN_COLUMNS = re.compile(r"\t| {2,}")


def read_text_file(text: str, source: Source) -> list[Found]:
    lines = text.split("\n")
    sample = [line.strip() for line in lines[:100] if line.strip()]
    if is_hex_describe(text):
        return read_hex_describe(text, source)
    if is_perchance(lines):
        return read_perchance(text, source)
    if any(map(RULE.fullmatch, sample)):
        return read_markdown(text, source)
    if _is_tabbed(lines[:100]):
        cells = [[one_line(cell) for cell in line.split("\t")] for line in lines]
        return read_sheet(list(enumerate(cells, 1)), source)
    if top := next(filter(_is_row_of_faces, sample[:4]), ""):
        return _read_spaced(lines, top, source)
    return read_lists(enumerate(lines, 1), source, str)


def _is_tabbed(lines: list[str]) -> bool:
    """One tab may just follow a list's number, so most lines need two."""
    lines = [line for line in lines if line.strip()]
    has_faces_on_top = any("\t" in line and _is_row_of_faces(line) for line in lines[:4])
    return has_faces_on_top or 2 * sum(line.count("\t") > 1 for line in lines) > len(lines)


def _is_row_of_faces(line: str) -> bool:
    first, *rest = line.split()
    return len(faces_in_turn(rest if die_in(first) else [first, *rest])) > 2


def _read_spaced(lines: list[str], top: str, source: Source) -> list[Found]:
    """Faces across the top, and cells that only spaces part."""
    width = len(top.split())
    rows = []
    is_below = False
    for number, line in enumerate(map(str.strip, lines), 1):
        is_below = is_below or line == top
        cells = _BETWEEN_COLUMNS.split(line) if is_below else [line]
        if is_below and len(cells) == 1:
            cells = line.split()
        if is_below and cells and len(cells) not in (width, width + 1):
            raise source.refusal(
                number,
                "Faces run across the top, but it is not clear where this line's cells end. "
                "Put a tab or two spaces between them.",
            )
        rows.append((number, cells))
    # A grid's corner may be empty, and its other lines then have one cell more.
    widest = max(len(cells) for _, cells in rows)
    return read_sheet([(n, [""] * (widest - len(cells)) + cells) for n, cells in rows], source)
