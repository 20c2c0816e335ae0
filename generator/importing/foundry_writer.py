"""A table as a RollTable for Foundry VTT, version 13 and later."""

import html
import re
from collections.abc import Callable, Collection
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import replace

from generator.importing.found import Extras
from generator.importing.foundry import D66, D666, FLAG
from generator.importing.wording import Wording
from generator.importing.writing import PLAIN_DIGIT_DICE, exact_extras, extras_of, plain_dice
from generator.rolling.markup import unveiled
from generator.rolling.tables import Row, Table

# The first stable build of version 13. Foundry refuses a file that is newer than itself.
CORE_VERSION = "13.341"

_EMPHASIS = [
    (re.compile(r"\*\*(?=\S)([^*]++)(?<=\S)\*\*"), r"<strong>\1</strong>"),
    (re.compile(r"\*(?=\S)([^*]++)(?<=\S)\*"), r"<em>\1</em>"),
]
# Foundry finds its links and rolls in decoded text, so only a character between will stop it.
_ENRICHER = re.compile(r"\[(?=\[)|@(?=\w{1,40}\[)")


def roll_table(
    table: Table,
    title: str = "",
    *,
    ids: Collection[str] = (),
    in_public: Callable[[Row], str] | None = None,
) -> dict[str, Any]:
    """The document for "Import Data". Its flags hold whatever Foundry has no place for.

    `ids` are the tables that go along with it. A draw is posted to everyone's chat, so for a table
    with secrets, `in_public` gives what to post in place of a row.
    """
    wording = Wording(_html, lambda dice: f"[[{_formula(dice)}]]", _link, ids)
    shown = [_html(in_public(row)) if in_public else wording.row(table, row) for row in table.rows]
    formula = _formula(table.die)
    own = {"id": table.id, "die": table.die, "formula": formula}
    return {
        "_id": document_id(table.id),
        "name": title or table.id,
        "description": _html(table.about),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": [_result(table, index, text or "—") for index, text in enumerate(shown)],
        "flags": {FLAG: own | msgspec.to_builtins(Extras(either=table.either))},
        "_stats": {"coreVersion": CORE_VERSION},
    }


def document_id(key: str) -> str:
    """Sixteen letters and digits, the same for the same key."""
    return blake2b(key.encode(), digest_size=8).hexdigest()


def _result(table: Table, index: int, shown: str) -> dict[str, Any]:
    row = table.rows[index]
    result: dict[str, Any] = {
        "_id": document_id(f"{table.id}/{index}"),
        "type": "text",
        "name": "",
        "description": shown,
        "range": [row.low, row.high],
        "weight": row.high - row.low + 1,
        "drawn": False,
    }
    is_plain = shown == row.text == " ".join(shown.split()) and not row.fields
    extras = extras_of(table, row) if is_plain else replace(exact_extras(table, row), shown=shown)
    flags = msgspec.to_builtins(extras)
    return result | {"flags": {FLAG: flags}} if flags else result


def _link(id: str, count: str) -> str:
    """By name, since ids don't outlast an import."""
    link = f"@RollTable[{id}]{{{id}}}"
    if not count:
        return link
    return f"{count if count.isdigit() else f'[[{_formula(count)}]]'} × {link}"


def inert(text: str) -> str:
    """With nothing that Foundry would take for a link or a roll."""
    return _ENRICHER.sub("\\g<0>\u2060", text)


def _html(text: str) -> str:
    text = html.escape(text, quote=False)
    for pattern, tags in _EMPHASIS:
        text = pattern.sub(tags, text)
    return inert(unveiled(text))


def _formula(die: str) -> str:
    if plain := PLAIN_DIGIT_DICE.get(die):
        return plain
    formula = plain_dice(die).replace("!", "x")
    if formula in ("1d66", "1d666"):
        return D66 if formula == "1d66" else D666
    formula = re.sub(r"(?<![0-9])([0-9]+)d66(?![0-9])", r"(\1d6*10+\1d6)", formula)
    formula = re.sub(r"(?<![0-9])([0-9]+)d666(?![0-9])", r"(\1d6*100+\1d6*10+\1d6)", formula)
    return f"floor({formula})" if "/" in formula else formula
