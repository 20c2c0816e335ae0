"""A table that goes on in a second, as where a page turns."""

from generator.importing.faces import follows
from generator.importing.found import id_for
from generator.importing.layouts.grid import Upright


def continues(table: Upright, more: Upright) -> bool:
    """The second's faces take up where the first's end, under the same header or none."""
    if not (table.rows and more.rows and table.rows[-1].faces and more.rows[0].faces):
        return False
    last, first = table.rows[-1].faces[-1], min(faces for row in more.rows for faces in row.faces)
    is_same_header = list(map(id_for, table.header)) == list(map(id_for, more.header))
    if len(table.header) != len(more.header) or more.die not in ("", table.die or more.die):
        return False
    if follows(last, first):
        return is_same_header or not any(more.header)
    return is_same_header and any(more.header) and not more.title and first[0] > last[1]


def joined(tables: list[Upright]) -> list[Upright]:
    whole: list[Upright] = []
    for table in tables:
        if whole and continues(whole[-1], table):
            whole[-1].rows += table.rows
        else:
            whole.append(table)
    return whole
