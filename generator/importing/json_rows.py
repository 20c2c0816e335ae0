"""Lists of rows with `min` and `max`, or the like, wherever they lie in a document."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from generator.importing.faces import die_in, faces_in, follows
from generator.importing.found import Entry, Faces, Found, Link, Source, Words, one_line
from generator.importing.layouts.weights import read_weights

_ENDS = (("min", "max"), ("floor", "ceiling"), ("low", "high"), ("from", "to"), ("start", "end"))
_FACES = ("roll", "range", "faces", "face")
_TEXTS = ("text", "result", "value", "content", "entry", "name", "item", "label", "description")
_LISTS = ("rows", "table", "entries", "results", "items")
_DICE = ("dice", "die", "formula")
# Datasworn's folders, which its ids leave out.
_FOLDERS = ("oracles", "contents", "collections")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]++)\]\([^()\s]*+\)")
_NOT_FIELDS = {"id", "weight", "icon", *_FACES, *(key for ends in _ENDS for key in ends)}
_DEEPEST = 20


def read_rows(documents: list[Any], source: Source) -> list[Found]:
    tables = []
    for document in documents:
        for path, owner, rows in _lists(document, (), {}):
            source.limit_rows(len(rows))
            tables.append(_table(path, owner, rows, source))
            source.limit_tables(len(tables))
    return [found for found in tables if found.entries]


def _lists(
    value: Any, path: tuple[str, ...], owner: Mapping[str, Any]
) -> Iterator[tuple[tuple[str, ...], Mapping[str, Any], list[Any]]]:
    """Each list of rows, with the keys that lead to it and the object that it belongs to."""
    if len(path) > _DEEPEST:
        return
    if isinstance(value, dict):
        owner = _lower(value)
        for key, item in value.items():
            yield from _lists(item, (*path, key), owner)
    elif isinstance(value, list) and value:
        is_owned = bool(path) and path[-1].lower() in _LISTS
        if _are_rows(value, is_owned and any(die_in(str(owner.get(key))) for key in _DICE)):
            yield (path[:-1], owner, value) if is_owned else (path, {}, value)
        else:
            for item in (item for item in value if isinstance(item, dict | list)):
                yield from _lists(item, (*path, ""), {})


def _are_rows(items: list[Any], has_die: bool) -> bool:
    if has_die and all(isinstance(item, str) for item in items):
        return True
    if not all(isinstance(item, dict) for item in items):
        return False
    sample = [_lower(item) for item in items[:20]]
    if not any(map(_text_key, sample)):
        return False
    # The limits of settings are called min and max too, but do not follow one another.
    faces = sorted({each for row in sample for each in _faces(row)})
    is_ranged = (
        bool(faces) and 2 * sum(follows(*pair) for pair in pairwise(faces)) >= len(faces) - 1
    )
    return has_die or is_ranged or (not faces and any("weight" in row for row in sample))


def _table(
    path: tuple[str, ...], owner: Mapping[str, Any], items: list[Any], source: Source
) -> Found:
    keys = [key for key in path if key and key not in _FOLDERS]
    names = [_text(owner, "name") or _text(owner, "title"), *keys[-1:], "/".join(keys[-2:])]
    rows = [_lower(item) if isinstance(item, dict) else {"text": item} for item in items]
    faces = [_faces(row) for row in rows]
    weights = []
    if not any(faces) and any("weight" in row for row in rows):
        weights = read_weights([(1, _text(row, "weight") or "1") for row in rows], source)
    found = Found(names, 1, [])
    for index, row in enumerate(rows):
        key = _text_key(row)
        if not key or (any(faces) and not faces[index]):
            name = next(filter(None, names), source.stem)
            source.warn(1, f"Row {index + 1} of '{name}' has no text or no faces: it is left out.")
            continue
        weight = weights[index] if weights else 1
        words, fields = _words(row, key), _fields(row, key)
        entries = [Entry(words, 1, each, fields=fields) for each in faces[index]]
        found.entries += entries or [Entry(words, 1, None, weight, fields)]
    if any(faces):
        found.die = next(filter(None, (die_in(_text(owner, key)) for key in _DICE)), "")
    return found


def _lower(item: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in item.items()}


def _text(row: Mapping[str, Any], key: str) -> str:
    value = row.get(key)
    if isinstance(value, float):
        return f"{value:.15g}"
    return one_line(str(value)) if isinstance(value, str | int) else ""


def _text_key(row: Mapping[str, Any]) -> str:
    """A known key, or else the only one left over."""
    others = [key for key in row if key not in _NOT_FIELDS and isinstance(row[key], str)]
    others = [key for key in others if _text(row, key)]
    known = (key for key in _TEXTS if _text(row, key))
    return next(known, others[0] if len(others) == 1 else "")


def _faces(row: Mapping[str, Any]) -> list[Faces]:
    for low, high in _ENDS:
        if low in row:
            return faces_in("-".join(filter(None, (_text(row, low), _text(row, high)))))
    match next((row[key] for key in _FACES if key in row), None):
        case dict(ends):
            return _faces(ends)
        case [low, high]:
            return _faces({"min": low, "max": high})
        case list(listed):
            return faces_in(",".join(map(str, listed)))
        case faces:
            return faces_in(str(faces))


def _fields(row: Mapping[str, Any], main: str) -> dict[str, Words]:
    keys = (key for key in row if key != main and key not in _NOT_FIELDS and key[:1] != "_")
    texts = {key: _text(row, key) for key in keys if not key.startswith("embed")}
    return {key: _MARKDOWN_LINK.sub(r"\1", text) for key, text in texts.items() if text}


def _words(row: Mapping[str, Any], key: str) -> Words:
    """Datasworn may mark a further table as one to roll without being asked."""
    words: list[Any] = [_MARKDOWN_LINK.sub(r"\1", _text(row, key))]
    rolls = row.get("oracle_rolls")
    for roll in rolls if isinstance(rolls, list) else ():
        is_automatic = isinstance(roll, dict) and _text(roll, "auto").lower() == "true"
        if is_automatic and (steps := _text(roll, "oracle").split("/")[1:]):
            words += (" ", Link(("/".join(steps[-2:]),), steps[-1]))
    return words if words[1:] else str(words[0])
