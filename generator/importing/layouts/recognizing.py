"""Tries each layout in turn on rows of cells, from a spreadsheet or a pipe table."""

from collections.abc import Callable
from itertools import groupby

from generator.importing.faces import faces_in, faces_in_turn
from generator.importing.found import Found, Source
from generator.importing.layouts.columns import table_of
from generator.importing.layouts.continued import joined
from generator.importing.layouts.folded import folded, numbered_cells
from generator.importing.layouts.grid import Grid, Line, Upright, squared
from generator.importing.layouts.numbered import numbered
from generator.importing.layouts.range_columns import range_columns
from generator.importing.layouts.sideways import sideways
from generator.importing.layouts.two_dice import two_dice_columns, two_dice_grid
from generator.importing.layouts.unnumbered import titled_column, unnumbered

# Each gives no tables if the layout is not its own.
_SPECIAL = (two_dice_grid, sideways, range_columns, two_dice_columns, folded, numbered_cells)
_PLAIN = (numbered, unnumbered)


def uprights(grid: Grid) -> list[Upright]:
    grid = grid._replace(lines=squared(grid.lines, grid.source))
    tables = joined(_first_fit(grid, *_SPECIAL, *_PLAIN))
    return [table for table in tables if table.rows]


def read_sheet(lines: list[Line], source: Source) -> list[Found]:
    """In a spreadsheet, blank lines may part tables of different layouts, or mean nothing."""
    runs = [list(run) for is_filled, run in groupby(lines, lambda line: any(line[1])) if is_filled]
    tables = titled_column(runs, source)
    if not tables:
        tables = joined(
            [table for part in _parts(runs, source) for table in uprights(Grid(part, source))]
        )
    source.limit_tables(len(tables))
    found = [table_of(table, str, source) for table in tables]
    if len(found) == 1:
        found[0].name_apart_from_title(source.stem)
    return found


def _first_fit(grid: Grid, *layouts: Callable[[Grid], list[Upright]]) -> list[Upright]:
    return next(filter(None, (layout(grid) for layout in layouts)), []) if grid.lines else []


def _parts(runs: list[list[Line]], source: Source) -> list[list[Line]]:
    """A run of lines in a special layout stands alone, with any title; the others run together."""
    if len(runs) == 1:
        return runs
    parts: list[list[Line]] = [[]]
    for run in _rejoined(runs):
        if run[1:] and _first_fit(Grid(squared(run, source), source.quiet()), *_SPECIAL):
            is_title = len(parts[-1]) == 1
            parts += [[*(parts.pop() if is_title else ()), *run], []]
        else:
            parts[-1] += run
    return parts


def _rejoined(runs: list[list[Line]]) -> list[list[Line]]:
    """A run that opens with an ordinary row, and no title or header, belongs to the one above."""
    whole: list[list[Line]] = []
    for run in runs:
        cells = [cell for cell in run[0][1] if cell]
        is_across = faces_in_turn(cells) or faces_in_turn(cells[1:])[1:]
        if whole and cells[1:] and any(map(faces_in, cells)) and not is_across:
            whole[-1] += run
        else:
            whole.append(list(run))
    return whole
