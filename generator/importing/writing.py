"""What the writers share: a row's phrases, and the tables that must go along with a table."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from generator.importing.found import Extras
from generator.rolling.dice import DIGIT_DICE
from generator.rolling.markup import unveiled
from generator.rolling.phrases import Phrase, parse_phrase, references, typed
from generator.rolling.roller import Tables
from generator.rolling.tables import Row, Table, die_with

# To other programs, "1d66" is one die of 66 sides.
PLAIN_DIGIT_DICE = {die_with(sides): f"1d{sides}" for sides in DIGIT_DICE}


def phrase_of(table: Table, text: str) -> Phrase:
    # A row with a kind is known by its name, whose braces only an adventure can fill.
    return (text,) if table.kind else parse_phrase(text)


def extras_of(table: Table, row: Row) -> Extras:
    return Extras(row.tags) if table.kind else Extras(row.tags, row.when, row.unless)


def exact_extras(table: Table, row: Row) -> Extras:
    """With the row as it was written, for when the other program shows something else."""

    def exact(text: str) -> str:
        return unveiled(typed(phrase_of(table, text)))

    fields = {name: exact(text) for name, text in row.fields.items()}
    return replace(extras_of(table, row), text=exact(row.text), fields=fields)


def plain_dice(dice: str) -> str:
    """In the spelling that every dice roller knows."""
    dice = "".join(dice.lower().split()).translate(str.maketrans("−–×x÷", "--**/"))
    dice = re.sub(r"-([lh])([0-9]*)", lambda drop: f"d{drop[1]}{drop[2] or 1}", dice)
    dice = re.sub(r"\(([^()]*,[^()]*)\)", r"{\1}", dice).replace("df", "dF")
    return re.sub(r"(?<![0-9F!}])d", "1d", dice.replace("d%", "d100"))


def with_those_called(library: Tables, ids: Iterable[str]) -> list[Table]:
    """The tables, followed by all that their rows roll on."""
    waiting = list(dict.fromkeys(ids))
    seen = set(waiting)
    for id in waiting:
        table = library.table(id)
        texts = (text for row in table.rows for text in (row.text, *row.fields.values()))
        for phrase in (phrase_of(table, text) for text in texts if "{" in text):
            for name in (reference.name for reference in references(phrase)):
                if name not in seen and name in library:
                    seen.add(name)
                    waiting.append(name)
    return [table for table in map(library.table, waiting) if table.rows]
