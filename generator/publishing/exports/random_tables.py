"""An adventure's random tables, in the shape that the table writers take."""

from generator.publishing.view import View
from generator.rolling.phrases import typed
from generator.rolling.tables import Row, Table


def adventure_tables(view: View, prefix: str = "", *, verdicts: bool) -> dict[str, Table]:
    """By `_rumors`, `_fate`, and the id of each Space that has one. None is empty.

    With `verdicts`, each rumor says whether it is true.
    """
    adventure = view.adventure
    rumors = adventure.settlement.rumors
    texts = {"_rumors": [f"{r.text} *({r.true})*" if verdicts else r.text for r in rumors]}
    if not view.abridged:
        texts |= {space.id: space.table.rows for space in adventure.site.spaces if space.table}
    rows = {
        key: [_row(text, face, face) for face, text in enumerate(own, 1)]
        for key, own in texts.items()
    }
    rows["_fate"] = [_row(fate.text, *fate.faces) for fate in adventure.suffer_fate]
    return {key: Table(prefix + key.lstrip("_"), own) for key, own in rows.items() if own}


def _row(text: str, low: int, high: int) -> Row:
    """The text is final: any braces left in it are only braces."""
    return Row(typed((text,)), low, high)
