"""One column of results, and a column of ranges for each terrain, season or level."""

from generator.importing.faces import die_in, faces_in, is_face_run, without_die
from generator.importing.found import id_for
from generator.importing.layouts.face_columns import HIGH_HEADERS
from generator.importing.layouts.grid import Grid, Line, Row, Upright
from generator.rolling.tables import is_blank


def range_columns(grid: Grid) -> list[Upright]:
    """Each column of ranges makes a table, of the results that have a range in it."""
    title, lines = grid.below_titles()
    has_header = not any(map(faces_in, lines[0][1])) or bool(grid.has_header)
    header, body = (lines[0][1], lines[1:]) if has_header else ([""] * grid.width, lines)
    if grid.width < 3 or not body or HIGH_HEADERS.intersection(map(id_for, header)):
        return []
    ranged = [index for index in range(grid.width) if _holds_ranges(body, index)]
    others = [index for index in range(grid.width) if index not in ranged]
    is_side_by_side = len(ranged) > 1 and not any(ranged[0] < i < ranged[-1] for i in others)
    # Columns that only count 1, 2, 3 are more likely an index and a price.
    has_spread = any(not cells[index].isdigit() for _, cells in body for index in ranged[1:])
    if not (others and is_side_by_side and has_spread):
        return []
    tables = []
    for index in ranged:
        rows = []
        for number, cells in body:
            if faces := faces_in(cells[index]):
                rows.append(Row(number, [cells[other] for other in others], faces))
            elif not is_blank(cells[index]):
                message = f"'{cells[index][:40]}' is not a face: its row is left out."
                grid.source.warn(number, message)
        name = without_die(header[index]) or f"column {index + 1}"
        die = die_in(header[index]) or die_in(title) or die_in(header[others[0]])
        tables.append(Upright(name, ["Result", *(header[i] for i in others[1:])], rows, die))
    for number, cells in body:
        if all(is_blank(cells[index]) for index in ranged):
            grid.source.warn(number, "This row has no range in any column, so it never comes up.")
    return tables


def _holds_ranges(body: list[Line], index: int) -> bool:
    sample = [cells[index] for _, cells in body[:20] if not is_blank(cells[index])]
    if 5 * sum(not faces_in(cell) for cell in sample) > len(sample):
        return False
    faces = [face for _, cells in body for face in faces_in(cells[index])]
    return is_face_run(faces, slips=len(faces) // 4)
