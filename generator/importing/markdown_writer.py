"""Tables as a note that Obsidian's Dice Roller can roll, and that we read back."""

import re
from collections.abc import Collection, Iterator, Sequence
from hashlib import blake2b
from urllib.parse import quote

import msgspec
from msgspec.structs import replace

from generator.importing.found import Extras, one_line, row_digest
from generator.importing.wording import Wording
from generator.importing.writing import PLAIN_DIGIT_DICE, exact_extras, extras_of, plain_dice
from generator.rolling.markup import unveiled
from generator.rolling.table_files import faces_text
from generator.rolling.tables import Row, Table

_ESCAPED = re.compile(r"[\\\[\]<|$]|&(?=#?\w{1,32};)|%(?=%)")
# Dice Roller would roll what follows a backtick, even an escaped one.
_AS_ENTITY = re.compile(r"`|[^\S ]|^ | \Z|(?<= ) |[\x00-\x1f\x7f-\x9f]")
_NOT_IN_A_COMMENT = re.compile(r"[<>|`%]|[^\S ]|(?<= ) ")
_NOT_IN_A_LINK = re.compile(r"[%()\[\]#^|`]")
_NOT_IN_A_BLOCK_ID = re.compile(r"[^a-z0-9-]")


def tables_markdown(tables: Sequence[Table], note: str) -> str:
    """`note` is the file's name without `.md`, which Dice Roller needs in every link."""
    ids = {table.id for table in tables}
    return "\n".join(table_markdown(table, note=note, ids=ids) for table in tables)


def table_markdown(
    table: Table, title: str = "", *, note: str = "", ids: Collection[str] = ()
) -> str:
    """A heading, which is the id unless a title is given, then the table and its block id."""

    def rolls(id: str, count: str) -> str:
        name = _NOT_IN_A_LINK.sub(lambda sign: quote(sign[0]), note)
        return f"`dice: {count and _dice(count)}[[{name}^{_block_id(id)}]]`"

    wording = Wording(_words, lambda dice: f"`dice: {_dice(dice)}`", rolls, ids)
    block = _block_id(table.id)
    own = Extras(either=table.either, id="" if block == table.id else table.id)
    rows = [(f"dice: {_dice(table.die)}", "Result" + _comment(own)), ("---", "---")]
    rows += _rows(table, wording)
    blocks = [
        f"## {_escaped(one_line(title or table.id))}",
        _paragraph(table.about),
        "\n".join(f"| {faces} | {text} |" for faces, text in rows),
        f"^{block}",
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _rows(table: Table, wording: Wording) -> Iterator[tuple[str, str]]:
    """Dice Roller gives the first row that has the face, or nothing. Fillers make up for that."""
    # Code spans that touch would run together.
    shown = {row: wording.row(table, row).replace("``", "`&#8203;`") for row in table.rows}
    spans, filler = table.spans_on(table.die), _comment(Extras(filler=True))
    for span in spans:
        if len(span.rows) > 1:
            text = "; ".join(shown[row] for row in span.rows)
            yield faces_text(Row("", span.low, span.high)), text + filler
    for row, text in shown.items():
        is_plain = text.strip() == text == _escaped(row.text) != "" and "\\" not in row.text
        text = text if is_plain else one_line(text) or "—"
        extras = extras_of(table, row)
        if not is_plain:
            extras = replace(exact_extras(table, row), shown=row_digest(text))
        yield faces_text(row), text + _comment(extras)
    again = wording.rolls(table.id, "") if table.id in wording.ids else "Roll again."
    for span in spans:
        if not span.rows:
            yield faces_text(Row("", span.low, span.high)), again + filler


def _dice(dice: str) -> str:
    """Dice Roller's `1d66` has 66 sides. Two d6 read as digits are `1d66%`."""
    return PLAIN_DIGIT_DICE.get(dice) or re.sub(r"(d666?)(?!\d)", r"\1%", plain_dice(dice))


def _block_id(id: str) -> str:
    """Obsidian allows only Latin letters, digits and hyphens."""
    if id.isascii():
        return _NOT_IN_A_BLOCK_ID.sub("-", id.lower())
    return f"table-{blake2b(id.encode(), digest_size=4).hexdigest()}"


def _comment(extras: Extras) -> str:
    text = msgspec.json.encode(extras).decode()
    text = _NOT_IN_A_COMMENT.sub(lambda sign: f"\\u{ord(sign[0]):04x}", text)
    return "" if text == "{}" else f" <!--fallen {text}-->"


def _words(text: str) -> str:
    """Part of a cell, whose spaces beside a roll are safe as they are."""
    return _escaped(f".{text}.")[1:-1]


def _escaped(text: str) -> str:
    text = _AS_ENTITY.sub(lambda sign: f"&#{ord(sign[0])};", _ESCAPED.sub(r"\\\g<0>", text))
    return unveiled(text, escape="\\")


def _paragraph(text: str) -> str:
    """Text that can't be taken for a heading, a list or a fence."""
    text = _escaped(one_line(text))
    if text[:1].isdigit():
        return text.replace(". ", "\\. ", 1).replace(") ", "\\) ", 1)
    return f"\\{text}" if text.startswith(tuple("#>-+*^~")) else text
