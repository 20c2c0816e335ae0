"""Foundry VTT's RollTables, of every version."""

import html
import re
from typing import Any

from generator.importing.found import (
    LONGEST_ABOUT,
    Entry,
    Faces,
    Found,
    Link,
    Source,
    Words,
    one_line,
    read_extras,
    restore,
    rolled_dice,
)
from generator.rolling.dice import parse_dice
from generator.rolling.phrases import Part
from generator.rolling.tables import die_with

D66 = "1d6*10+1d6"
D666 = "1d6*100+1d6*10+1d6"
FLAG = "fallen"

_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*+)(?:[\s/][^<>]*+)?>")
_EMPHASIS = {"em": "*", "i": "*", "strong": "**", "b": "**"}
_INLINE_TAGS = {"a", "span", "u", "s", "code", "sub", "sup", "small", "font", "mark"}
_ENRICHER = re.compile(
    r"\[\[(?:/[a-z]++ )?(?P<dice>[^\[\]]++)\]\](?:\{[^{}]*+\})?"
    r"|@(?P<type>[A-Za-z]++)\[(?P<target>[^\[\]]++)\](?:\{(?P<label>[^{}]*+)\})?"
)
_LONG_ENTITY = re.compile(r"&(?=#[0-9]{10})")


def roll_tables(documents: list[Any]) -> list[dict[str, Any]]:
    """The RollTables among the documents, alone, in a list or under a key such as `tables`."""
    tables = []
    for _ in range(4):
        within: list[Any] = []
        for each in documents:
            if isinstance(each, dict) and _is_roll_table(each):
                tables.append(each)
            elif isinstance(each, dict | list):
                within += each.values() if isinstance(each, dict) else each
        documents = within
    return tables


def read_foundry(tables: list[dict[str, Any]], source: Source) -> list[Found]:
    source.limit_tables(len(tables))
    return [found for table in tables if (found := _table(table, source)).entries]


def _is_roll_table(document: dict[str, Any]) -> bool:
    results = document.get("results")
    return isinstance(results, list) and any(
        isinstance(result, dict)
        and "min" not in result
        and ("formula" in document or "range" in result or "text" in result)
        for result in results[:1]
    )


def _table(table: dict[str, Any], source: Source) -> Found:
    name, flags = one_line(_text(table, "name")), _flags(table)
    results = [result for result in table["results"] if isinstance(result, dict)]
    source.limit_rows(len(results))
    entries = []
    for number, result in enumerate(results, 1):
        if entry := _entry(result):
            entries.append(entry)
        else:
            source.warn(1, f"Result {number} of '{name}' is empty.")
    unranged = [entry for entry in entries if not entry.faces]
    if 0 < len(unranged) < len(entries):
        source.warn(1, f"'{name}': results with no range come after the rest ({len(unranged)}).")
    about = from_html(_text(table, "description"))
    if len(about) > LONGEST_ABOUT:
        about = about[: LONGEST_ABOUT - 3].rpartition(" ")[0] + "..."
    extras = read_extras(flags) if flags else None
    names = [_text(flags, "id"), name, _text(table, "_id")]
    found = Found(names, 1, entries, about=about)
    found.either = bool(extras and extras.either)
    formula = _text(table, "formula")
    if formula and _text(flags, "formula") == formula and rolled_dice(_text(flags, "die")):
        found.die = flags["die"]
    elif not unranged and entries:
        found.die = _die(formula, found, source)
    return found


def _die(formula: str, found: Found, source: Source) -> str:
    """The formula, unless it is missing or wrong. Then the ranges give the die."""
    formula = "".join(formula.lower().split())
    ends = [face for entry in found.entries for face in entry.faces or ()]
    if formula in (D66, "d6*10+d6", "10*1d6+1d6", "(1d6*10)+1d6"):
        return "d66"
    if formula == D666:
        return "d666"
    if formula in ("d66", "1d66"):
        return "d66" if all(face > 10 and 1 <= face % 10 <= 6 for face in ends) else die_with(66)
    if formula in ("d666", "1d666") and not {*"".join(map(str, ends))} <= {*"123456"}:
        return die_with(666)
    if not formula:
        return ""
    if not rolled_dice(formula):
        fault = "is not dice that can be rolled here"
    elif (
        0
        < parse_dice(formula).sides
        < max(entry.faces[0] for entry in found.entries if entry.faces)
    ):
        fault = "falls short of the last row"
    else:
        return formula
    source.warn(1, f"'{found.names[1]}': '{formula[:40]}' {fault}, so the ranges give the die.")
    return ""


def _entry(result: dict[str, Any]) -> Entry | None:
    weight = result.get("weight")
    weight = weight if type(weight) is int and weight >= 0 else 1
    entry = Entry("", 1, _range(result.get("range")), weight)
    name, description = one_line(_text(result, "name")), _text(result, "description")
    entry.extras = read_extras(flags) if (flags := _flags(result)) else None
    if restore(entry, name + description):
        return entry
    detail = from_html(description or _text(result, "text"))
    keys = ("documentUuid", "documentId", "resultId")
    target = next(filter(None, (_text(result, key) for key in keys)), "")
    kinds = " ".join(_text(result, key) for key in (*keys, "collection", "documentCollection"))
    names = (target.rpartition(".")[2], name or detail)
    if result.get("type") not in (0, "0", "text", None) and "RollTable" in kinds:
        entry.words = [Link(names, name or detail)]
    elif target and result.get("type") in (2, "pack"):
        # A compendium may hold tables, or anything else.
        entry.words = [Link(names[:1], names[1], is_doubtful=True)]
    else:
        entry.words = name or _enriched(detail)
    if name and detail:
        entry.fields["description"] = _enriched(detail)
    return entry if name or detail else None


def _range(value: object) -> Faces | None:
    if not isinstance(value, list):
        return None
    ends = [
        int(end) if isinstance(end, str) and re.fullmatch("[0-9]{1,10}", end) else end
        for end in value
    ]
    ends = [int(end) for end in ends if isinstance(end, int | float) and abs(end) < 10**10]
    return (min(ends), max(ends)) if ends else None


def _text(document: dict[str, Any], key: str) -> str:
    value = document.get(key)
    return value if isinstance(value, str) else str(value) if type(value) is int else ""


def _flags(document: dict[str, Any]) -> dict[str, Any]:
    flags = document.get("flags")
    ours = flags.get(FLAG) if isinstance(flags, dict) else None
    return ours if isinstance(ours, dict) else {}


def from_html(text: str) -> str:
    def replaced(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        return _EMPHASIS.get(name, "" if name in _INLINE_TAGS else " ")

    if "<" in text or "&" in text:
        text = html.unescape(_LONG_ENTITY.sub("&amp;", _TAG.sub(replaced, text)))
    return one_line(text)


def _enriched(text: str) -> Words:
    """Inline rolls are rolled, links to tables are followed, and other links leave their label."""
    if "[" not in text:
        return text
    parts: list[Part | Link] = []
    position = 0
    for match in _ENRICHER.finditer(text):
        parts.append(text[position : match.start()])
        position = match.end()
        if match["dice"]:
            parts.append(rolled_dice(match["dice"].partition("#")[0]) or match[0])
            continue
        key = match["target"].rpartition(".")[2]
        label = match["label"] or key
        is_table = "RollTable" in match["type"] + match["target"]
        parts.append(Link((key, label), label) if is_table else label)
    return [*parts, text[position:]]
