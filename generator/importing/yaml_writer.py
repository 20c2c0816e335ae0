"""Tables as our own YAML, laid out as a person would type it."""

import json
import re
from collections.abc import Iterable, Iterator

from generator.rolling.table_files import faces_text
from generator.rolling.tables import Row, Table, die_with

_PLAIN = re.compile(r"[^\W_][\w .,;'’()/+?!-]*+(?<! )")
# Other tools would take these for something other than text.
_NOT_TEXT = re.compile(r"y|n|yes|no|on|off|true|false|null|[0-9][\w.+-]*", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def tables_yaml(tables: Iterable[Table]) -> str:
    return "\n".join("\n".join(_table(table)) + "\n" for table in tables)


def _table(table: Table) -> Iterator[str]:
    faces = [(row.low, row.high) for row in table.rows]
    is_list = table.die.removeprefix("1") == die_with(len(faces)) and all(
        pair == (face, face) for face, pair in enumerate(faces, 1)
    )
    heading = {
        "about": table.about and _text(table.about),
        "die": "" if is_list else _text(table.die),
        "fields": _flow(table.field_names) if table.fields else "",
        "either": "true" * table.either,
    }
    yield f"{_text(table.id)}:"
    yield from (f"  {key}: {value}" for key, value in heading.items() if value)
    indent = "  "
    if any(heading.values()):
        yield "  rows:"
        indent *= 2
    by_faces: dict[str, list[str]] = {}
    for row in table.rows:
        by_faces.setdefault(faces_text(row), []).append(_row(row))
    for key, rows in by_faces.items():
        if is_list:
            yield f"{indent}- {rows[0]}"
        elif len(rows) == 1:
            yield f"{indent}{key}: {rows[0]}"
        else:
            yield f"{indent}{key}:"
            yield from (f"{indent}  - {row}" for row in rows)


def _row(row: Row) -> str:
    keys = {"tags": row.tags, "if": row.when, "unless": row.unless}
    others = row.fields | {key: value for key, value in keys.items() if value}
    return _flow({"text": row.text} | others) if others else _text(row.text)


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return _text(str(value), ",?")


def _text(text: str, unsafe: str = "") -> str:
    is_safe = _PLAIN.fullmatch(text) and not any(sign in text for sign in unsafe)
    if is_safe and not _NOT_TEXT.fullmatch(text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", quoted)
