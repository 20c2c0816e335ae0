"""A pipe table's lines as cells. Markdown drops a row's surplus cells; here they are kept."""

import re

from generator.importing.found import Extras, Found, Source, one_line, restore, row_digest
from generator.importing.layouts.grid import Grid, Line, Upright
from generator.importing.layouts.recognizing import uprights
from generator.importing.markdown_blocks import RULE, Block
from generator.importing.markdown_cells import split_extras

_CELL = re.compile(r"((?:\\.?|[^|\\])*+)\|")
# A row with too many cells may have bare pipes within one of these.
_GUARDED_CELL = re.compile(r"((?:\\.?|`[^`]{0,200}+`|\[\[[^\[\]]*+\]\]|\{[^{}]*+\}|[^|\\])*+)\|")


class PipeTables:
    """Keeps what our own exports carry in comments, by line, until the tables are made."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._extras: dict[int, Extras] = {}
        self._digests: dict[int, str] = {}

    def uprights(self, block: Block, before: Upright | None) -> list[Upright]:
        has_rule = len(block.lines) > 1 and bool(RULE.fullmatch(block.lines[1][1]))
        lines: list[Line] = []
        width = 0
        for number, text in [block.lines[0], *block.lines[1 + has_rule :]]:
            text, extras = split_extras(text)
            if extras and extras.filler and lines:
                continue
            if extras:
                self._extras[number] = extras
                self._digests[number] = row_digest(text.removeprefix("|").partition("|")[2])
            lines.append((number, _cells(text, width)))
            # A rule may be wider than a header that is only a title.
            width = width or max(len(lines[0][1]), has_rule and len(_cells(block.lines[1][1], 0)))
        if (own := self._extras.get(block.line)) and own.id:
            block.id = own.id
        has_header = _has_header(lines) if has_rule else None
        return uprights(Grid(lines, self._source, has_header, before.last_face if before else 0))

    def add_extras(self, found: Found, block: Block) -> None:
        own = self._extras.get(block.line)
        found.either = bool(own and own.either)
        for entry in found.entries:
            entry.extras = self._extras.get(entry.line)
            restore(entry, self._digests.get(entry.line, ""))


def _has_header(lines: list[Line]) -> bool:
    """Below a blank header, the first row may stand in for one by being bold."""
    if any(lines[0][1]):
        return True
    bold = [all(cell[:2] in ("", "**", "__") for cell in cells) for _, cells in lines[1:3]]
    return bold == [True, False]


def _cells(line: str, width: int) -> list[str]:
    line = line.removeprefix("|")
    cells = _CELL.findall(line + " |") if "\\" in line else line.split("|")
    if not cells[-1].strip():
        cells.pop()
    if 0 < width < len(cells):
        cells = _GUARDED_CELL.findall(line + " |")
        while len(cells) > width and not cells[-1].strip():
            cells.pop()
        cells[width - 1 :] = ["|".join(cells[width - 1 :])]
    return [one_line(cell) for cell in cells]
