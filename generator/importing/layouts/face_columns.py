"""Which columns hold faces, and which hold numbers such as prices and years."""

import re
from typing import NamedTuple

from generator.importing.faces import die_in, faces_in, is_face_run, without_die
from generator.importing.found import Faces, Source, id_for
from generator.importing.layouts.grid import Grid, Line, filled
from generator.importing.layouts.weights import is_weight_header

LOW_HEADERS = {"min", "low", "from", "start", "minimum", "floor"}
HIGH_HEADERS = {"max", "high", "to", "end", "maximum", "ceiling"}
_FACE_HEADERS = {"roll", "rolls", "die", "dice", "range", "face", "faces", "die-roll", "dice-roll"}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+|\d+([-/.])\d\d?\1\d+.*", re.IGNORECASE
)
# Enough rows to tell what a column holds.
_SAMPLE = 200


class _Numbers(NamedTuple):
    """A column that is mostly numbers."""

    column: int
    header: str
    faces: list[Faces]


def face_columns(grid: Grid) -> list[int]:
    """The column of faces, and any more that open tables set beside the first."""
    sample = [cells for _, cells in grid.lines[:_SAMPLE]]
    columns = enumerate(zip(*sample, strict=True)) if grid.width > 1 else ()
    numbers = [found for index, cells in columns if (found := _numbers(index, cells))]
    first = next(filter(_is_named, numbers), None)
    # Beside weights, numbers that merely count up are an index.
    if not first and not any(is_weight_header(cell) for cells in sample[:3] for cell in cells):
        first = next((each for each in numbers if _counts_up(each, grid.last_face)), None)
    if not first:
        return []
    chosen = [first.column]
    for other in numbers:
        has_room = chosen[-1] + 1 < other.column < grid.width - (first.column == 0)
        if has_room and _opens_table(other, first):
            chosen.append(other.column)
    return chosen


def names_faces(header: str) -> bool:
    return bool(die_in(header)) or id_for(header) in _FACE_HEADERS | LOW_HEADERS


def refuse_date(line: Line, face: int, source: Source) -> None:
    cell = line[1][face]
    if _is_date(cell) and filled(line[1]) > 1:
        raise source.refusal(
            line[0],
            f"'{cell}' looks like a range that a spreadsheet has turned into a date. "
            "Format the column as text, and type the range again.",
        )


def _is_date(cell: str) -> bool:
    return len(cell) < 30 and bool(_DATE.fullmatch(cell))


def _numbers(index: int, cells: tuple[str, ...]) -> _Numbers | None:
    faces = [faces_in(cell) or [(0, 0)] * _is_date(cell) for cell in cells]
    top = next((row for row, found in enumerate(faces) if found), None)
    if top is None or 2 * sum(map(bool, faces)) < sum(map(bool, cells[top:])):
        return None
    header = next(filter(names_faces, reversed(cells[:top])), cells[top - 1] if top else "")
    if is_weight_header(header):
        return None
    return _Numbers(index, header, [face for found in faces for face in found])


def _is_named(numbers: _Numbers) -> bool:
    # "Range" and "From" may be a weapon's or a traveler's.
    is_likely = numbers.column == 0 or _mostly_counts_up(numbers.faces)
    return bool(die_in(numbers.header)) or (names_faces(numbers.header) and is_likely)


def _counts_up(numbers: _Numbers, last_face: int) -> bool:
    faces = numbers.faces
    if numbers.column == 0:
        return _mostly_counts_up(faces) or is_face_run(faces, after=last_face)
    return len(faces) > 2 and faces[0][0] == 1 and faces == sorted(faces) and is_face_run(faces)


def _mostly_counts_up(faces: list[Faces]) -> bool:
    different = list(set(faces))
    is_varied = 2 * len(different) >= len(faces) or faces[0] == min(faces) != faces[1]
    return is_varied and is_face_run(different, slips=len(different) // 2, highest_start=11)


def _opens_table(other: _Numbers, first: _Numbers) -> bool:
    is_bare_die = die_in(other.header) and not without_die(other.header).strip("*_ ")
    if is_bare_die or other.header == first.header != "":
        return True
    starts_alike = len(other.faces) > 1 and other.faces[0][0] == first.faces[0][0]
    is_unlabeled = not other.header or names_faces(other.header)
    return is_unlabeled and starts_alike and is_face_run(other.faces)
