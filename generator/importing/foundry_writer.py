"""A table as a RollTable for Foundry VTT, version 13 and later."""

import html
import re
from hashlib import blake2b
from typing import Any

import msgspec

from generator.importing.found import Extras
from generator.importing.foundry import D66, FLAG
from generator.importing.writing import extras_of, phrase_of
from generator.rolling.english import capital
from generator.rolling.phrases import Choice, Phrase, typed
from generator.rolling.tables import Row, Table, die_with

CORE_VERSION = "13.351"

_EMPHASIS = [
    (re.compile(r"\*\*(?=\S)([^*]++)(?<=\S)\*\*"), r"<strong>\1</strong>"),
    (re.compile(r"\*(?=\S)([^*]++)(?<=\S)\*"), r"<em>\1</em>"),
]
# Foundry finds its links and rolls in decoded text, so only a character between will stop it.
_ENRICHER = re.compile(r"\[(?=\[)|@(?=\w{1,40}\[)")


def roll_table(table: Table, title: str = "") -> dict[str, Any]:
    """The document for "Import Data". Its flags hold whatever Foundry has no place for."""
    formula = _formula(table.die)
    own = {"id": table.id, "die": table.die, "formula": formula}
    return {
        "_id": document_id(table.id),
        "name": title or table.id,
        "description": _html(table.about),
        "formula": formula,
        "replacement": True,
        "displayRoll": True,
        "results": [_result(table, index, row) for index, row in enumerate(table.rows)],
        "flags": {FLAG: own | msgspec.to_builtins(Extras(either=table.either))},
        "_stats": {"coreVersion": CORE_VERSION},
    }


def document_id(key: str) -> str:
    """Sixteen letters and digits, the same for the same key."""
    return blake2b(key.encode(), digest_size=8).hexdigest()


def _result(table: Table, index: int, row: Row) -> dict[str, Any]:
    phrase = phrase_of(table, row.text)
    lines = [_shown(phrase)]
    for name, text in row.fields.items():
        lines.append(f"<strong>{capital(name)}:</strong> {_shown(phrase_of(table, text))}")
    shown = "<br>".join(lines)
    result: dict[str, Any] = {
        "_id": document_id(f"{table.id}/{index}"),
        "type": "text",
        "name": "",
        "description": shown,
        "range": [row.low, row.high],
        "weight": row.high - row.low + 1,
        "drawn": False,
    }
    flags = msgspec.to_builtins(extras_of(table, row))
    if shown != row.text or not shown or shown != " ".join(shown.split()):
        flags |= {"shown": shown, "text": typed(phrase), "fields": row.fields}
    return result | {"flags": {FLAG: flags}} if flags else result


def _shown(phrase: Phrase) -> str:
    """The nearest that Foundry can show: inline rolls, links to tables, and choices spelled out."""
    texts = []
    for part in phrase:
        if isinstance(part, str):
            texts.append(_html(part))
        elif isinstance(part, Choice):
            texts.append(f"({' / '.join(map(_shown, part.options))})")
        elif part.dice and not part.silent:
            texts.append(f"[[{_formula(part.name)}]]")
        elif not part.silent:
            article = ("A " if part.capital else "a ") * part.article
            label = _html(" ".join(filter(None, (part.count, part.name, *part.steps))))
            texts.append(f"{article}@RollTable[{part.name}]{{{label}}}")
    return "".join(texts)


def inert(text: str) -> str:
    """With nothing that Foundry would take for a link or a roll."""
    return _ENRICHER.sub("\\g<0>\u2060", text)


def _html(text: str) -> str:
    text = inert(html.escape(text, quote=False))
    for pattern, tags in _EMPHASIS:
        text = pattern.sub(tags, text)
    return text


def _formula(die: str) -> str:
    if die == die_with(66):
        return "1d66"
    formula = "".join(die.lower().split()).translate(str.maketrans("−–×x÷", "--**/"))
    formula = re.sub(r"(?<![0-9])d", "1d", formula.replace("d%", "d100"))
    if formula == "1d66":
        return D66
    formula = re.sub(r"(?<![0-9])([0-9]+)d66(?![0-9])", r"(\1d6*10+\1d6)", formula)
    return f"floor({formula})" if "/" in formula else formula
