"""A weapon as the Violence rules see it."""

import re

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.fixed_words import worded
from generator.rolling.roller import Tables
from generator.rolling.row_access import choices

_DIE = re.compile(r"1?d([1-9]\d?)", re.ASCII | re.IGNORECASE)


class Weapon(Struct, frozen=True):
    """`die` is the number of sides of its Harm die."""

    name: str
    die: int
    ranged: bool = False


def weapon_named(tables: Tables, name: str) -> Weapon:
    """One from the equipment list, or a melee weapon given as its die."""
    if die := _DIE.fullmatch(name):
        return Weapon(worded("creatures", "die-weapon", die=die[1]), int(die[1]))
    table = tables.table("weapon")
    wanted = match_choice(name, choices(table), "weapon")
    row = next(row for row in table.rows if wanted in table.alternatives(row))
    die = _DIE.fullmatch(row.fields.get("harm", ""))
    if not die:
        raise row.error(f"The 'harm' of '{wanted}' must be one die, such as d6.")
    return Weapon(wanted.lower(), int(die[1]), "ranged" in row.tags)
