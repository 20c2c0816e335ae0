"""Weapons, armor and the ten slots."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.games.characters import Rule, names_in, roll_suited, signed
from generator.rolling.choices import listed_in
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field
from generator.rolling.tables import Result, Row

SLOTS = 10
_BULKY = "Bulky"


class Item(Struct, frozen=True, kw_only=True):
    """`type`, `speed`, `damage` and `tags` are a weapon's."""

    name: str
    slots: int = 1
    note: str = ""
    usage_die: str = ""
    armor: int = 0
    type: str = ""
    speed: str = ""
    damage: str = ""
    tags: list[str] = []
    preferred: bool = False


class Kit(NamedTuple):
    damage_type: Rule
    loadout: str
    preferred_weapon: str
    items: list[Item]


def roll_kit(
    recorder: Recorder,
    *,
    damage_type: str,
    weapon: str,
    loadout: str,
    arms: Sequence[str],
    extra: bool,
    skills: Sequence[str],
) -> Kit:
    """Whatever is left open is made to suit what was fixed, and the `skills` already had."""
    held = [recorder.roll("bdp-weapon", name, what="weapon") for name in listed_in(arms)]
    liked = recorder.roll("bdp-weapon", weapon, what="weapon") if weapon else None
    known = [result.row for result in (liked, *held) if result]
    kind = roll_suited(
        recorder,
        "bdp-damage-type",
        damage_type,
        "damage type",
        lambda row: row.fields.get("skill") not in skills,
        lambda row: any(_deals(each, row.text) for each in known[:1]),
    )
    chosen_set = roll_suited(
        recorder,
        "bdp-loadout",
        loadout,
        "loadout",
        lambda row: all(_belongs(each.row, row) for each in held),
        lambda row: liked is not None and _suits(liked.row, row),
    )
    _check_set(chosen_set, held)
    room = signed(chosen_set, "weapons")
    liked = liked or roll_suited(
        recorder,
        "bdp-weapon",
        "",
        "",
        lambda row: row not in known if extra else row in known,
        lambda row: extra or _suits(row, chosen_set.row),
        lambda row: _deals(row, kind.text),
    )
    is_held = not extra and any(each.row is liked.row for each in held)
    if not (extra or is_held) and len(held) < room and _belongs(liked.row, chosen_set.row):
        held.insert(0, liked)
        is_held = True
    while len(held) < room:
        held.append(
            roll_suited(
                recorder,
                "bdp-weapon",
                "",
                "",
                lambda row: _suits(row, chosen_set.row),
                lambda row: all(each.row is not row for each in (liked, *held)),
            )
        )
    items = [
        *(_weapon(each, each.row is liked.row) for each in (held if is_held else [liked, *held])),
        Item(
            name=field(chosen_set, "wears"),
            slots=2 if "bulky" in chosen_set.row.tags else 1,
            armor=signed(chosen_set, "armor"),
        ),
        *map(_issued, recorder.tables.table("bdp-outfit").rows),
    ]
    if sum(item.slots for item in items) >= SLOTS:
        raise UserError(f"These things fill all {SLOTS} slots, which means 0 HP. Carry less.")
    return Kit(Rule(kind.text, kind.fields.get("rule", "")), chosen_set.text, liked.text, items)


def _check_set(loadout: Result, held: list[Result]) -> None:
    room = signed(loadout, "weapons")
    if len(held) > room or not all(_belongs(each.row, loadout.row) for each in held):
        kind = f"{field(loadout, 'speed')} ({field(loadout, 'damage')}) weapon{'s' * (room > 1)}"
        raise UserError(
            f"The {loadout} loadout holds {room} {kind}, not {' and '.join(map(str, held))}. "
            "Any weapon can be the preferred one: use --weapon."
        )


def _belongs(weapon: Row, loadout: Row) -> bool:
    return all(weapon.fields.get(name) == loadout.fields.get(name) for name in ("speed", "damage"))


def _suits(weapon: Row, loadout: Row) -> bool:
    """Nobody is handed a two-handed weapon and a shield unasked."""
    return _belongs(weapon, loadout) and not ("one-hand" in loadout.tags and _is_bulky(weapon))


def _deals(weapon: Row, damage_type: str) -> bool:
    is_of_type = weapon.fields.get("type") == damage_type.lower()
    return is_of_type or damage_type in names_in(weapon, "traits")


def _is_bulky(weapon: Row) -> bool:
    return weapon.fields.get("speed") == "Slow" or _BULKY in names_in(weapon, "traits")


def _weapon(result: Result, preferred: bool) -> Item:
    return Item(
        name=result.text,
        slots=2 if _is_bulky(result.row) else 1,
        type=field(result, "type"),
        speed=field(result, "speed"),
        damage=field(result, "damage"),
        tags=[tag for tag in names_in(result.row, "traits") if tag != _BULKY],
        preferred=preferred,
    )


def _issued(row: Row) -> Item:
    return Item(
        name=row.text,
        slots=int("no-slot" not in row.tags),
        note=row.fields.get("note", ""),
        usage_die=row.fields.get("usage", ""),
    )
