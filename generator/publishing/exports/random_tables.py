"""An adventure's random tables, in the shape that the table writers take."""

from generator.publishing.blocks import Block
from generator.publishing.html.inline_markup import with_links
from generator.rolling.phrases import typed
from generator.rolling.tables import Row, Table


def table_of(dice: Block, prefix: str = "", *, with_notes: bool) -> Table:
    """The text is final: any braces left in it are only braces."""
    rows = []
    for (text, note), (low, high) in zip(dice.rows, dice.value, strict=True):
        whole = f"{text} *({note})*" if with_notes and note else text
        rows.append(Row(typed((with_links(whole, lambda _, words: words),)), low, high))
    return Table(prefix + dice.id, rows)
