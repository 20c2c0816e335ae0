"""A table as Markdown that Obsidian's Dice Roller can roll, and that we read back."""

from generator.importing.found import Extras, one_line
from generator.importing.markdown_cells import block_id, escaped, extras_comment, write_cell
from generator.importing.writing import extras_of, phrase_of
from generator.rolling.english import capital
from generator.rolling.table_files import faces_text
from generator.rolling.tables import Table


def table_markdown(table: Table, title: str = "") -> str:
    """A heading, which is the id unless a title is given, then the table and its block id."""
    fields = table.field_names
    die = f"1{table.die}" if table.die[0] in "dD" else table.die
    header = [f"dice: {die}", "Result" + extras_comment(Extras(either=table.either))]
    rows = [[*header, *map(capital, fields)], ["---"] * (2 + len(fields))]
    for row in table.rows:
        text = write_cell(phrase_of(table, row.text)) + extras_comment(extras_of(table, row))
        cells = (
            write_cell(phrase_of(table, row.fields[name])) if name in row.fields else ""
            for name in fields
        )
        rows.append([faces_text(row), text, *cells])
    blocks = [
        f"## {escaped(one_line(title or table.id))}",
        _paragraph(table.about),
        "\n".join(f"| {' | '.join(cells)} |" for cells in rows),
        f"^{block_id(table.id)}",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _paragraph(text: str) -> str:
    """Text that can't be taken for a heading, a list or a fence."""
    text = escaped(one_line(text))
    if text[:1].isdigit():
        return text.replace(". ", "\\. ", 1).replace(") ", "\\) ", 1)
    return f"\\{text}" if text.startswith(tuple("#>-+*^~")) else text
