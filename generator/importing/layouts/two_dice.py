"""Tables in which one die picks a row or group, and a second die picks within it."""

from math import gcd
from typing import NamedTuple

from generator.importing.faces import (
    closed_ends,
    die_in,
    faces_in_turn,
    loose_faces,
    without_die,
)
from generator.importing.found import Faces
from generator.importing.layouts.grid import Grid, Row, Upright
from generator.rolling.dice import parse_dice
from generator.rolling.table_files import die_for


class _Result(NamedTuple):
    first: Faces
    second: Faces
    line: int
    cells: list[str]


def two_dice_grid(grid: Grid) -> list[Upright]:
    """Faces down the side and across the top, with a result in every cell."""
    title, ((_, (corner, *top)), *body) = grid.below_titles()
    across = faces_in_turn(top) if all(top) and not loose_faces(corner) else []
    down = faces_in_turn([cells[0] or "?" for _, cells in body]) if across[1:] else []
    if not down[1:]:
        return []
    results = []
    for first, (number, cells) in zip(_closed(down, corner), body, strict=True):
        for second, cell in zip(_closed(across, corner), cells[1:], strict=True):
            if cell:
                results.append(_Result(first, second, number, [cell]))
            else:
                grid.source.warn(number, "A cell of this grid is empty, so it is rolled again.")
    return [_table(title or without_die(corner), [""], results)]


def two_dice_columns(grid: Grid) -> list[Upright]:
    """Two columns of faces side by side, the first repeated or left blank within each group."""
    title, ((_, header), *body) = grid.below_titles()
    if grid.width < 3 or not all(die_in(name) for name in header[:2]):
        return []
    results = []
    first = None
    for number, cells in body:
        first = loose_faces(cells[0]) if cells[0] else first
        second = loose_faces(cells[1])
        if not (first and second and any(cells[2:])):
            return []
        results.append(_Result(first, second, number, cells[2:]))
    if len({result.first for result in results}) == len(results):
        return []
    firsts = _closed([result.first for result in results], header[0])
    seconds = _closed([result.second for result in results], header[1])
    closed = zip(results, firsts, seconds, strict=True)
    return [_table(title, header[2:], [r._replace(first=a, second=b) for r, a, b in closed])]


def _closed(faces: list[Faces], heading: str) -> list[Faces]:
    die = die_in(heading)
    return closed_ends(faces, die if die and parse_dice(die).sides else "d6")


def _table(title: str, header: list[str], results: list[_Result]) -> Upright:
    firsts, seconds = _ways([r.first for r in results]), _ways([r.second for r in results])
    if {*firsts} == {(face, face) for face in range(1, 7)} and _ends(seconds) == (1, 6):
        rows = [
            Row(line, cells, [(10 * tens + low, 10 * tens + high)])
            for (tens, _), (low, high), line, cells in results
        ]
        return Upright(title, header, rows, "d66")
    weights = [firsts[result.first] * seconds[result.second] for result in results]
    divisor = gcd(*weights) or 1
    weighed = zip(results, weights, strict=True)
    return Upright(title, header, [Row(r.line, r.cells, [], w // divisor) for r, w in weighed])


def _ends(ways: dict[Faces, int]) -> Faces:
    return min(low for low, _ in ways), max(high for _, high in ways)


def _ways(ranges: list[Faces]) -> dict[Faces, int]:
    """How often each range comes up, on the die that they were written for."""
    die = die_for([face for faces in ranges for face in faces]) if ranges else ""
    if not die:
        return {(low, high): high - low + 1 for low, high in ranges}
    odds = parse_dice(die).odds()
    return {
        (low, high): sum(odds.get(face, 0) for face in range(low, high + 1))
        for low, high in set(ranges)
    }
