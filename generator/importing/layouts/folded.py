"""One table folded into several groups of columns, to save room on the page."""

import re

from generator.importing.faces import die_in, faces_in, is_face_run
from generator.importing.layouts.grid import Grid, Line, Upright
from generator.importing.layouts.numbered import numbered, numbered_by

_NUMBERED_CELL = re.compile(r"(\**[0-9]{1,10}(?:[-–][0-9]{1,10})?[.):]\**) (.+)")


def folded(grid: Grid) -> list[Upright]:
    """The groups' faces may run down the page or across it, and no two are the same."""
    for size in range(2, grid.width // 2 + 1):
        for face in (0, size - 1) if grid.width % size == 0 else ():
            if lines := _unfolded(grid, size, face):
                return numbered_by(grid._replace(lines=lines), [face])
    return []


def numbered_cells(grid: Grid) -> list[Upright]:
    """Cells such as "3. Hoarse", which hold their own faces."""
    title, lines = grid.below_titles() if grid.width > 1 else ("", grid.lines)
    has_header = not _NUMBERED_CELL.fullmatch(lines[0][1][0])
    body = lines[has_header:]
    if not body or not all(_NUMBERED_CELL.fullmatch(c) for _, cells in body for c in cells if c):
        return []
    split = [(number, [part for cell in cells for part in _parts(cell)]) for number, cells in body]
    if has_header:
        header = [part for name in lines[0][1] for part in (die_in(name) or "Roll", name)]
        split.insert(0, (lines[0][0], header))
    grid = grid._replace(lines=split)
    tables = folded(grid) or numbered(grid)
    for table in tables:
        table.title = title
    return tables


def _parts(cell: str) -> tuple[str, ...]:
    match = _NUMBERED_CELL.fullmatch(cell)
    return match.groups() if match else ("", "")


def _unfolded(grid: Grid, size: int, face: int) -> list[Line]:
    """The groups one below another, if they are one table."""
    starts = range(0, grid.width, size)
    top = next((i for i, (_, cells) in enumerate(grid.lines[:9]) if faces_in(cells[face])), None)
    if top is None or not all(faces_in(grid.lines[top][1][start + face]) for start in starts):
        return []
    heads, body = grid.lines[:top], grid.lines[top:]
    names = [heads[-1][1][start : start + size] for start in starts] if heads else [[]]
    if not all(_is_repeated(other, names[0], face) for other in names[1:]):
        return []
    groups = [(number, cells[start : start + size]) for start in starts for number, cells in body]
    groups = [line for line in groups if any(line[1])]
    faces = [each for _, cells in groups for each in faces_in(cells[face])]
    is_whole = len(set(faces)) == len(faces) and is_face_run(
        faces, slips=len(faces) // 8, after=grid.last_face
    )
    return [(number, cells[:size]) for number, cells in heads] + groups if is_whole else []


def _is_repeated(names: list[str], first: list[str], face: int) -> bool:
    return not any(names) or names == first or names[face] == first[face] != ""
