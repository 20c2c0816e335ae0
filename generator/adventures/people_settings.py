"""The names and pronouns that a user gives to people, and whether a truth's parts can take them."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from generator.content.cast_shapes import Mentioned
from generator.rolling.errors import UserError
from generator.rolling.roller import Tables
from generator.rolling.tables import Row

Pronouns = Literal["he", "she", "they"]

PRONOUNS_KEY = ".pronouns"
# What may stand before a first name, and the pronouns that it implies.
STYLES: dict[str, Pronouns | None] = {
    "Dame": "she", "Lady": "she", "Mother": "she", "Sister": "she", "Mistress": "she",
    "Mrs.": "she", "Miss": "she", "Sir": "he", "Lord": "he", "Father": "he", "Brother": "he",
    "Mr.": "he", "Doctor": None, "Dr.": None, "Captain": None, "Old": None,
}  # fmt: skip
_KNOWN: dict[str, Pronouns] = {
    "he": "he", "him": "he", "she": "she", "her": "she", "they": "they", "them": "they",
}  # fmt: skip
_IN_BRACKETS = re.compile(r"(.*?) ?\( ?((?:he|she|they|it|\w+ ?/)[\w/ ]*?) ?\)", re.IGNORECASE)


class Wish(NamedTuple):
    """What was asked for one person. The `pronouns` may be only those of a well-known name."""

    name: str
    pronouns: Pronouns | None


def read_pronouns(typed: str) -> Pronouns:
    """Takes `she`, `She/Her` and the like."""
    if pronouns := _KNOWN.get(typed.partition("/")[0].strip().lower()):
        return pronouns
    raise UserError(f"Pronouns are he, she or they, not '{typed}'.")


def split_pronouns(typed: str) -> tuple[str, Pronouns | None]:
    """`Isolde Crane (they)` as a name and pronouns. Other brackets are part of the name."""
    match = _IN_BRACKETS.fullmatch(typed)
    if not match or not ("/" in match[2] or match[2].lower() in (*_KNOWN, "it")):
        return typed, None
    return match[1], read_pronouns(match[2])


def called(name: Sequence[str]) -> str:
    """The first of a name's words, or two, since nobody is called just "Dame"."""
    return " ".join(name[: 1 + (name[0] in STYLES)])


def pronouns_of(row: Row) -> Pronouns:
    return _KNOWN.get(row.fields.get("pronouns", "").partition("/")[0].lower(), "they")


def wishes_for(
    tables: Tables, people: Sequence[Mentioned], settings: Mapping[str, str]
) -> dict[str, Wish]:
    """By id, for those of whom anything was asked. The first person is also `patron`."""
    wishes = {}
    for person in people:
        keys = ("patron", person.id) if person is people[0] else (person.id,)
        name = next((settings[key] for key in keys if key in settings), "")
        typed = next(filter(None, (settings.get(key + PRONOUNS_KEY) for key in keys)), "")
        if name or typed:
            pronouns = read_pronouns(typed) if typed else implied_by(tables, name)
            wishes[person.id] = Wish(name, pronouns)
    return wishes


def implied_by(tables: Tables, name: str) -> Pronouns | None:
    first, *others = name.title().split() or [""]
    if styled := STYLES.get(first):
        return styled
    given = others[0] if others and first in STYLES else first
    rows = tables.table("given-name").rows
    return next((pronouns_of(row) for row in rows if row.text.title() == given), None)


def miscast(tables: Tables, people: Sequence[Mentioned], settings: Mapping[str, str]) -> str:
    """Why one of these people can't have the pronouns asked for; or nothing, if all can."""
    wishes = wishes_for(tables, people, settings)
    for person in people:
        name, pronouns = wishes.get(person.id, ("", None))
        if person.pronouns and pronouns not in (None, person.pronouns):
            reason = person.because or f"the text is written for '{person.pronouns}'"
            way_out = f' To keep the name, write "{name} ({person.pronouns})".' if name else ""
            return f"'{person.id}' can't be '{pronouns}', because {reason}.{way_out}"
    return ""
