"""Perchance: a name opens a list, "^3" is a weight, "[name]" rolls a list, "{a|b}" chooses."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from generator.importing.brackets import Unsupported, options, sections
from generator.importing.found import Entry, Found, Source, rolled_dice
from generator.importing.layouts.weights import read_weights
from generator.rolling.phrases import Choice, Part, Reference, references
from generator.rolling.tables import die_with

_OPENING = re.compile(r"(\$?\w+)(?: *= *(.*))?")
_COMMENT = re.compile(r"(?:^|\s)//.*")
_TELLTALE = re.compile(r"^//|^\$?output\b|^\s.*(?:\^[0-9.]++$|\{[^{}|]*+\|)")
_ROLLED = re.compile(r"\[(\w++)")
_WEIGHT = re.compile(r"(.*)(?<!\\)\^ *([0-9./]+)")
_BETWEEN = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_CODE = re.compile(r"^\$?\w+ *=|(?<!\\)\^")
_ESCAPE = re.compile(r"\\(.)")
_STEPS = {
    "pluralForm": "plural",
    "pastTense": "past",
    "upperCase": "upper",
    "lowerCase": "lower",
    "titleCase": "title",
    "sentenceCase": "capital",
}
_PAIRS = "[]{}"
_SHORT = 60


class _List(NamedTuple):
    """A setting is a list written on one line, such as `fontSize = 200`."""

    line: int
    items: list[tuple[int, str]]
    is_setting: bool


def is_perchance(lines: list[str]) -> bool:
    """Names over indented lines, and something that a plain list would not have."""
    code = [text for line in lines if (text := _COMMENT.sub("", line).rstrip())]
    tops = [line for line in code if not line[0].isspace()]
    names = [opening[1] for top in tops if (opening := _OPENING.fullmatch(top))]
    if len(tops) == len(code) or 2 * len(names) <= len(tops):
        return False
    rolled = {name for line in code for name in _ROLLED.findall(line)}
    return not rolled.isdisjoint(names) or any(map(_TELLTALE.search, lines))


def read_perchance(text: str, source: Source) -> list[Found]:
    """A list that needs Perchance itself is left out, unless another one rolls it."""
    lists = _lists(text, source)
    tables: dict[str, Found] = {}
    faults: dict[str, tuple[int, str]] = {}
    for name, each in lists.items():
        try:
            tables[name] = _table(name, each, lists, source)
        except Unsupported as part:
            faults[name] = each.line, f"'{str(part)[:_SHORT]}' in '{name}' needs Perchance itself"
    output = next((name for name in ("$output", "output") if name in lists), "")
    needed = {output, *(name for found in tables.values() for name in _rolled_by(found))}
    kept = [found for name, found in tables.items() if name in needed or not lists[name].is_setting]
    for name, (line, fault) in faults.items():
        if name in needed or not kept:
            raise source.refusal(line, f"This is a Perchance file, and {fault}.")
        if not lists[name].is_setting:
            source.warn(line, f"{fault}, so that list is left out.")
    if output:
        tables[output].names.append("origin")
    return kept


def _lists(text: str, source: Source) -> dict[str, _List]:
    lists: dict[str, _List] = {}
    items: list[tuple[int, str]] = []
    for number, typed in enumerate(text.split("\n"), 1):
        line = _COMMENT.sub("", typed).rstrip()
        if line[:1].isspace():
            items.append((number, line))
            source.limit_rows(len(items), number)
        elif line:
            opening = _OPENING.fullmatch(line)
            name, value = opening.groups() if opening else (line, None)
            items = [] if value is None else [(number, value)]
            lists[name] = _List(number, items, value is not None)
            source.limit_tables(len(lists))
    return {name: each for name, each in lists.items() if each.items}


def _table(name: str, listed: _List, lists: dict[str, _List], source: Source) -> Found:
    if len({len(text) - len(text.lstrip()) for _, text in listed.items}) > 1:
        raise Unsupported("a list within a list")
    found = Found([name], listed.line, [])
    weights = []
    for number, typed in listed.items:
        weighed = _WEIGHT.fullmatch(typed.strip())
        text, weight = weighed.groups() if weighed else (typed.strip(), "1")
        found.entries.append(Entry(list(_parts(text.rstrip(), lists)), number))
        weights.append((number, weight))
    for entry, share in zip(found.entries, read_weights(weights, source), strict=False):
        entry.weight = share
    return found


def _parts(text: str, lists: dict[str, _List]) -> tuple[Part, ...]:
    parts: list[Part] = []
    article = ""
    for opening, body in sections(text, _PAIRS):
        if opening == "{" and body in ("a", "A"):
            article = body
        elif article and not (opening or body.strip()):
            continue
        elif article and opening == "[":
            parts.append(replace(_reference(body, lists), article=True, capital=article == "A"))
            article = ""
        elif article:
            raise Unsupported(text)
        elif opening:
            parts.append(_reference(body, lists) if opening == "[" else _choice(body, lists))
        elif _CODE.search(body):
            raise Unsupported(text)
        else:
            parts.append(_ESCAPE.sub(lambda sign: " " if sign[1] in "snt" else sign[1], body))
    return tuple(parts)


def _reference(body: str, lists: dict[str, _List]) -> Reference:
    name, *steps = body.strip().replace(".selectOne", "").split(".")
    if name not in lists or not all(step in _STEPS for step in steps):
        raise Unsupported(f"[{body}]")
    return Reference(name, steps=tuple(_STEPS[step] for step in steps))


def _choice(body: str, lists: dict[str, _List]) -> Part:
    if (choices := options(body, _PAIRS))[1:]:
        return Choice(tuple(_parts(choice, lists) for choice in choices))
    if between := _BETWEEN.fullmatch(body):
        low, high = map(int, between.groups())
        if dice := rolled_dice(f"{die_with(high - low + 1)}+{low}-1"):
            return dice
    raise Unsupported(f"{{{body}}}")


def _rolled_by(found: Found) -> list[str]:
    phrases = (tuple(entry.words) for entry in found.entries)
    parts = (tuple(p for p in phrase if isinstance(p, Reference | Choice)) for phrase in phrases)
    return [reference.name for phrase in parts for reference in references(phrase)]
