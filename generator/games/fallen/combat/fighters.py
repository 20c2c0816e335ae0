"""The Rogues' side of a fight, as it is before the first blow."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.fallen.combat.typed_descriptions import Spec
from generator.games.fallen.ranks import RANKS, check_ranks
from generator.games.fallen.rules.health import checked_body
from generator.games.fallen.rules.weapons import Weapon, weapon_named
from generator.rolling.errors import UserError
from generator.rolling.roller import Roller, Tables

MOST_ROGUES = 12
STANDARD_SIZE = 4
ABILITY_KEYS = {"str": "strength", "foc": "focus", "agi": "agility", "wil": "will"}
_KEYS = ("rank", "health", "armor", "weapon", *ABILITY_KEYS, "fear")
# For a Rogue whose only weapon is a firearm.
_SIDEARM = "dagger"


class Fighter(Struct, frozen=True, kw_only=True):
    name: str
    rank: int
    health: int
    armor: int
    modifiers: dict[str, int]
    melee: Weapon
    firearm: Weapon | None = None
    fear_tokens: int = 0


def muster(
    roller: Roller,
    described: Sequence[str] = (),
    *,
    size: int | None = None,
    rank: int = 6,
    armor: int | None = None,
    weapon: str = "",
) -> tuple[Fighter, ...]:
    """The standard party, with the options laid over it and each description over those."""
    check_ranks(rank)
    size = size or len(described) or STANDARD_SIZE
    if size > MOST_ROGUES:
        raise UserError(f"A party may have at most {MOST_ROGUES} Rogues.")
    if size < len(described):
        raise UserError(f"--rogues is {size}, but {len(described)} Rogues are described.")
    tables = roller.tables
    standard = [row.text for row in tables.table("standard-party").rows]
    specs = [Spec(text, _KEYS) for text in (*described, *[""] * (size - len(described)))]
    given = [spec.name for spec in specs if spec.name]
    if len(set(given)) < len(given):
        raise UserError("Give the Rogues different names.")
    rolled = roller.stream.shuffled(tables.table("first-name").rows)
    spare = iter(dict.fromkeys(name for row in rolled if (name := row.text) not in given))
    shared = {"rank": str(rank), "weapon": weapon, "armor": "" if armor is None else str(armor)}
    party = []
    for index, spec in enumerate(specs):
        usual = Spec(standard[index % len(standard)], _KEYS).values
        if spec.values.keys() & ABILITY_KEYS.keys():
            usual = {key: value for key, value in usual.items() if key not in ABILITY_KEYS}
        spec.values = usual | {key: value for key, value in shared.items() if value} | spec.values
        party.append(_fighter(tables, spec, spec.name or next(spare, f"#{index + 1}")))
    return tuple(party)


def _fighter(tables: Tables, spec: Spec, name: str) -> Fighter:
    body = checked_body(spec.number("rank", 4, RANKS[-1]) or 6, spec.number("health", 1, RANKS[-1]))
    names = spec.values.get("weapon", _SIDEARM).split("+")
    weapons = [weapon_named(tables, each.strip()) for each in names]
    melee = [weapon for weapon in weapons if not weapon.ranged]
    firearms = [weapon for weapon in weapons if weapon.ranged]
    if len(melee) > 1 or len(firearms) > 1:
        raise UserError("A Rogue fights with one melee weapon, one firearm, or one of each.")
    return Fighter(
        name=name,
        rank=body.rank,
        health=body.health,
        armor=spec.number("armor", 0, 9) or 0,
        modifiers={ability: spec.number(key, -3, 10) or 0 for key, ability in ABILITY_KEYS.items()},
        melee=melee[0] if melee else weapon_named(tables, _SIDEARM),
        firearm=firearms[0] if firearms else None,
        fear_tokens=spec.number("fear", 0, 20) or 0,
    )
