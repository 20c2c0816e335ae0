"""Faces across the top, with the results below them."""

from generator.importing.faces import die_in, faces_in, faces_in_turn, follows, is_face_run
from generator.importing.layouts.grid import Grid, Line, Row, Upright


def sideways(grid: Grid) -> list[Upright]:
    """A first column may label the lines. A long table may go on below, under more faces."""
    title, lines = grid.below_titles()
    labels = 0 if faces_in(lines[0][1][0]) else 1
    if not (lines[1:] and _is_top(lines[0][1], lines[1][1], labels)):
        return []
    bands = [[lines[0]]]
    for line in lines[1:]:
        if bands[-1][1:] and line is not lines[-1] and _opens_band(line[1], lines[0][1], labels):
            bands.append([])
        bands[-1].append(line)
    return [_turned(band, labels, title, grid) for band in bands]


def _is_top(top: list[str], below: list[str], labels: int) -> bool:
    faces = [face for cell in top[labels:] for face in faces_in(cell)]
    if not (all(top[labels:]) and all(map(faces_in, top[labels:])) and is_face_run(faces)):
        return False
    if labels and die_in(top[0]):
        return len(top) > 2
    if not any(map(faces_in, below[labels:])):
        return len(top) > 1 + labels
    # Numbers below numbers: results, unless they count down the page as faces do.
    first = faces_in(below[0])
    return not labels and len(top) > 2 and not (first and follows(faces[0], first[0]))


def _opens_band(cells: list[str], top: list[str], labels: int) -> bool:
    is_labeled_alike = not labels or cells[0] == top[0] or bool(die_in(cells[0]))
    return is_labeled_alike and bool(faces_in_turn([*filter(None, cells[labels:])], from_any=True))


def _turned(band: list[Line], labels: int, title: str, grid: Grid) -> Upright:
    (_, top), *body = band
    header = [cells[0] if labels else "" for _, cells in body]
    rows = []
    for index in range(labels, grid.width):
        cells = [cells[index] for _, cells in body]
        if top[index] and any(cells):
            rows.append(Row(body[0][0], cells, faces_in(top[index])))
        elif any(cells):
            grid.source.warn(body[0][0], f"'{max(cells)[:40]}' has no face, so it is left out.")
    label = top[0] if labels else ""
    return Upright(title or label, header, rows, die_in(label) or die_in(title))
