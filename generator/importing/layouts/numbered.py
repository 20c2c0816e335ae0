"""The usual table: a column of faces. Several may stand beside or above one another."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from generator.importing.faces import die_in, faces_in, loose_faces, without_die
from generator.importing.found import Faces, Source, id_for
from generator.importing.layouts.face_columns import (
    HIGH_HEADERS,
    LOW_HEADERS,
    face_columns,
    names_faces,
    refuse_date,
)
from generator.importing.layouts.grid import Grid, Line, Row, Upright, filled
from generator.rolling import limits


class _Part(NamedTuple):
    title: str
    header: list[str]
    body: list[Line]


def numbered(grid: Grid) -> list[Upright]:
    columns = face_columns(grid)
    return numbered_by(grid, columns) if columns else []


def numbered_by(grid: Grid, columns: list[int]) -> list[Upright]:
    # Faces stand to the left of their text, unless the last column holds them.
    has_room = all(after - before > columns[0] for before, after in pairwise(columns))
    indent = columns[0] if has_room and columns[-1] == grid.width - 1 else 0
    edges = [0, *(column - indent for column in columns[1:]), grid.width]
    tables = []
    for column, (start, end) in zip(columns, pairwise(edges), strict=True):
        side = [(number, cells[start:end]) for number, cells in grid.lines if any(cells[start:end])]
        for part in _stacked(side, column - start, grid.source):
            tables.append(_upright(part, column - start, grid.source))
            grid.source.limit_tables(len(tables))
    return sorted((table for table in tables if table.rows), key=lambda table: table.rows[0].line)


def _stacked(lines: list[Line], face: int, source: Source) -> Iterator[_Part]:
    """Tables that stand one above another, each under its own title or header."""
    part = _Part("", [], [])
    loose: list[Line] = []
    first = None
    for line in lines:
        faces = faces_in(line[1][face])
        if not faces:
            refuse_date(line, face, source)
            loose.append(line)
            continue
        if first is None:
            part, first = _headed(loose, face), faces[0][0]
        elif loose and _opens_table(loose, part, face, faces[0][0] <= first):
            wrapped = next((i for i, (_, cells) in enumerate(loose) if cells[face]), 0)
            yield part._replace(body=part.body + loose[:wrapped])
            part, first = _headed(loose[wrapped:], face), faces[0][0]
        else:
            part.body.extend(loose)
        part.body.append(line)
        loose = []
    yield part._replace(body=part.body + loose)


def _headed(above: list[Line], face: int) -> _Part:
    """A table's title and header, and any rows below those that have no face."""
    lines = [cells for _, cells in above]
    wide = [index for index, cells in enumerate(lines) if filled(cells) > 1]
    named = [index for index, cells in enumerate(lines) if names_faces(cells[face])]
    headers = sorted({*named} & {*wide}) or wide[:1] or named
    if not headers and lines and not lines[-1][face]:
        headers = [len(lines) - 1]
    at = headers[-1] if headers else len(lines)
    title = next((cell for cells in lines[:at] for cell in cells if cell), "")
    return _Part(title, lines[at] if headers else [], above[at + 1 :])


def _opens_table(loose: list[Line], part: _Part, face: int, starts_again: bool) -> bool:
    is_header = loose[-1][1] == part.header or bool(die_in(loose[-1][1][face]))
    return is_header or (starts_again and len(part.body) > 1)


def _upright(part: _Part, face: int, source: Source) -> Upright:
    if not part.body:
        return Upright("", [], [])
    header = part.header or [""] * len(part.body[0][1])
    high = _column_of_ends(part, face)
    columns = [index for index in range(len(header)) if index not in (face, high)]
    rows: list[Row] = []
    for (number, cells), after in zip(part.body, [*part.body[1:], None], strict=True):
        faces = _faces_of(cells, face, high)
        if not faces and rows and after and (faces := _gap(rows[-1], faces_in(after[1][face]))):
            source.warn(number, "This row has no face, so it fills the gap here.")
        texts = [cells[index] for index in columns]
        if faces and any(texts):
            rows.append(Row(number, texts, faces))
        elif faces:
            source.warn(number, f"The row for {cells[face]} is empty.")
        elif rows and not cells[face]:
            source.warn(number, "This line has no face, so it joins the row above.")
            above = rows[-1].cells
            above[:] = (f"{a} {b}".strip() for a, b in zip(above, texts, strict=True))
            source.limit(max(map(len, above)), limits.CELL_LENGTH, "characters in a cell")
        else:
            source.warn(number, f"'{cells[face][:40]}' is not a face: its row is left out.")
    names = [header[index] for index in columns]
    # "d6 Weather" may stand over the faces, with nothing over the text.
    title = part.title or ("" if any(names) or not without_die(header[face]) else header[face])
    return Upright(title, names, rows, die_in(header[face]) or die_in(part.title))


def _column_of_ends(part: _Part, face: int) -> int | None:
    """Ranges may take two columns, such as From and To."""
    if part.header:
        ids = list(map(id_for, part.header))
        ends = (index for index, id in enumerate(ids) if id in HIGH_HEADERS)
        return next(ends, None) if ids[face] in LOW_HEADERS else None
    pairs = [cells[face : face + 2] for _, cells in part.body]
    if len(part.body[0][1]) < face + 3 or not all(loose_faces("-".join(pair)) for pair in pairs):
        return None
    is_chain = all(a[1].isdecimal() and b[0] == str(int(a[1]) + 1) for a, b in pairwise(pairs))
    return face + 1 if is_chain and pairs[1:] else None


def _faces_of(cells: list[str], face: int, high: int | None) -> list[Faces]:
    faces = faces_in(cells[face])
    if faces and high is not None and (end := loose_faces(cells[high])):
        both = (*faces[0], *end)
        return [loose_faces(f"{cells[face]}-{cells[high]}") or (min(both), max(both))]
    return faces


def _gap(before: Row, after: list[Faces]) -> list[Faces]:
    low = before.faces[-1][1] + 1
    return [(low, after[0][0] - 1)] if after and after[0][0] > low else []
