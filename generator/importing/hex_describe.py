"""Hex Describe: ";name" opens a table, "3,text" is a row of weight 3, and "[name]" rolls one."""

import re

from generator.importing.brackets import Unsupported, options, sections
from generator.importing.found import Entry, Found, Source, rolled_dice
from generator.importing.foundry import from_html
from generator.rolling.phrases import Choice, Part, Reference

_OPENING = re.compile(r"^;[^\n;]++\n(?:#.*+\n|\n)*+[0-9]{1,6},", re.MULTILINE)
_ROW = re.compile(r"([0-9]{1,6}),(.*)")
_STEPS = {"capitalize": "capital", "titlecase": "capitals"}
_SHORT = 60


def is_hex_describe(text: str) -> bool:
    return bool(_OPENING.search(text))


def read_hex_describe(text: str, source: Source) -> list[Found]:
    lines = [line.strip() for line in text.split("\n")]
    names = {line[1:].strip() for line in lines if line.startswith(";")}
    source.limit_tables(len(names))
    tables: dict[str, Found] = {}
    table = None
    for number, line in enumerate(lines, 1):
        if line.startswith(";"):
            name = line[1:].strip()
            table = tables.setdefault(name, Found([name], number, []))
        elif table and (row := _ROW.fullmatch(line)):
            try:
                words = _parts(from_html(row[2]), names)
            except Unsupported as part:
                raise source.refusal(
                    number,
                    f"This is a Hex Describe file, and '{str(part)[:_SHORT]}' is no table in it, "
                    "or needs Hex Describe itself. Only tables, dice and choices are rolled here.",
                ) from None
            table.entries.append(Entry(list(words), number, weight=int(row[1])))
            source.limit_rows(len(table.entries), number)
        elif line and not line.startswith("#"):
            source.warn(number, "This line is no row of a Hex Describe table, so it is left out.")
    return list(tables.values())


def _parts(text: str, names: set[str]) -> tuple[Part, ...]:
    return tuple(_roll(body, names) if opening else body for opening, body in sections(text, "[]"))


def _roll(body: str, names: set[str]) -> Part:
    if (choices := options(body, "[]"))[1:]:
        return Choice(tuple(_parts(choice, names) for choice in choices))
    if body in names:
        return Reference(body)
    command, _, name = body.partition(" ")
    if command in _STEPS and name in names:
        return Reference(name, steps=(_STEPS[command],))
    if dice := rolled_dice(body):
        return dice
    raise Unsupported(f"[{body}]")
