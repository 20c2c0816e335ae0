"""What a recognizer is given, and what it gives back."""

from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from generator.importing.found import Faces, Source
from generator.rolling import limits

Line: TypeAlias = tuple[int, list[str]]


class Grid(NamedTuple):
    """Numbered lines of cells, all of one length.

    `has_header` is None where the format does not say. `last_face` ends the table before this one.
    """

    lines: list[Line]
    source: Source
    has_header: bool | None = None
    last_face: int = 0

    @property
    def width(self) -> int:
        return len(self.lines[0][1])

    def below_titles(self) -> tuple[str, list[Line]]:
        """The first of the lines of one cell that stand at the top, and the lines below them."""
        titles = list(takewhile(lambda line: filled(line[1]) == 1, self.lines[:-1]))
        return "".join(titles[0][1]) if titles else "", self.lines[len(titles) :]


class Row(NamedTuple):
    """Without faces, a row follows the one before it and takes `weight` faces."""

    line: int
    cells: list[str]
    faces: list[Faces]
    weight: int = 1


@dataclass
class Upright:
    """One table the plain way up: a row for each result, its faces apart from its cells."""

    title: str
    header: list[str]
    rows: list[Row]
    die: str = ""

    @property
    def last_face(self) -> int:
        return max((high for row in self.rows for _, high in row.faces), default=0)


def filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def squared(lines: list[Line], source: Source) -> list[Line]:
    """Without blank rows and columns, and with every row as long as the longest."""
    lines = [line for line in lines if any(line[1])]
    source.limit_rows(len(lines) - 1, lines[0][0] if lines else 1)
    used = sorted({index for _, cells in lines for index, cell in enumerate(cells) if cell})
    source.limit(len(used), limits.TABLE_COLUMNS, "columns in a table")
    source.limit(len(used) * len(lines), limits.FILE_CELLS, "cells in a file")
    return [
        (number, [cells[index] if index < len(cells) else "" for index in used])
        for number, cells in lines
    ]
