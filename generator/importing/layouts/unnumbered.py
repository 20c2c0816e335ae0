"""Rows without faces: all as likely, or with a column of weights."""

import re

from generator.importing.faces import die_in, without_die
from generator.importing.found import Source, id_for
from generator.importing.layouts.columns import PLAIN_HEADERS
from generator.importing.layouts.grid import Grid, Line, Row, Upright, filled
from generator.importing.layouts.titled_groups import are_titled
from generator.importing.layouts.weights import is_weight_header, number_in, read_weights

_LONE_HEADERS = {*PLAIN_HEADERS, "name", "names", "item", "items", "description"}
_SHORT_WORDS = re.compile(r"\D{0,40}")
_MOST_TITLES = 6


def unnumbered(grid: Grid) -> list[Upright]:
    start, has_header = _top(grid)
    title = next(filter(None, grid.lines[0][1])) if start else ""
    header = grid.lines[start][1] if has_header else [""] * grid.width
    body = grid.lines[start + has_header :]
    weighed = next((i for i, name in enumerate(header) if is_weight_header(name)), None)
    if weighed is not None and grid.width > 1:
        return [_weighted(Upright(title, header, []), body, weighed, grid.source)]
    size = _group_size(header, body)
    groups = (
        Row(number, cells[start : start + size], [])
        for start in range(0, grid.width, size)
        for number, cells in body
    )
    return [Upright(title, header[:size], [row for row in groups if any(row.cells)])]


def titled_column(runs: list[list[Line]], source: Source) -> list[Upright]:
    """Lists in one column, each below its title and parted by a blank row."""
    if len({index for run in runs for _, cells in run for index, c in enumerate(cells) if c}) != 1:
        return []
    groups = [[(number, "".join(cells)) for number, cells in run] for run in runs]
    if not are_titled(groups, source):
        return []
    return [
        Upright(title, [""], [Row(number, [text], []) for number, text in rows])
        for (_, title), *rows in groups
    ]


def _top(grid: Grid) -> tuple[int, bool]:
    """Which line comes first after any titles, and whether it is a header."""
    tops = [cells for _, cells in grid.lines[:_MOST_TITLES]]
    if grid.has_header:
        return 0, True
    if grid.width == 1:
        known = [i for i, cells in enumerate(tops[:4]) if _is_lone_header(cells[0], grid.source)]
        return (known[-1], True) if known else (0, False)
    wide = [i for i, cells in enumerate(tops) if filled(cells) > 1]
    weighed = [i for i in wide if any(map(is_weight_header, tops[i]))]
    start = min(weighed or wide, default=0)
    is_header = start < len(grid.lines) - 1 and not any(map(number_in, tops[start]))
    return (start, True) if is_header and (weighed or grid.has_header is None) else (0, False)


def _is_lone_header(cell: str, source: Source) -> bool:
    is_known = id_for(cell) in (*_LONE_HEADERS, id_for(source.stem))
    is_list_name = id_for(cell).endswith(("-names", "-results", "-entries"))
    return is_known or is_list_name or (bool(die_in(cell)) and not without_die(cell))


def _group_size(header: list[str], body: list[Line]) -> int:
    """A long list may be folded into groups of columns that repeat one header, or have none."""
    width = len(header)
    if width > 2 and not any(header[1:]):
        is_one_list = all(_SHORT_WORDS.fullmatch(cell) for _, cells in body for cell in cells)
        return 1 if is_one_list else width
    sizes = (size for size in range(1, width) if header[:size] * (width // size) == header)
    return next(sizes, width) if header[0] else width


def _weighted(table: Upright, body: list[Line], weighed: int, source: Source) -> Upright:
    body = [line for line in body if _is_row(line, weighed, line is body[-1], source)]
    weights = read_weights([(number, cells[weighed]) for number, cells in body], source)
    if not weights:
        table.rows = [Row(number, cells, []) for number, cells in body]
        return table
    table.header = table.header[:weighed] + table.header[weighed + 1 :]
    table.rows = [
        Row(number, cells[:weighed] + cells[weighed + 1 :], [], weight)
        for (number, cells), weight in zip(body, weights, strict=True)
    ]
    return table


def _is_row(line: Line, weighed: int, is_last: bool, source: Source) -> bool:
    text = next((cell for i, cell in enumerate(line[1]) if cell and i != weighed), "")
    if text and not (is_last and id_for(text) in ("total", "sum")):
        return True
    source.warn(line[0], "This line is a total or has no text, so it is left out.")
    return False
