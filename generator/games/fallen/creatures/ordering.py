"""A creature by any of the book's three ways: the Bestiary, Hit Dice, or Make A Creature."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from generator.games.fallen.creatures.making import convert_creature, make_creature
from generator.games.fallen.creatures.stat_blocks import Creature, at_rank, from_entry
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import table_of_kind


class Order(Struct, frozen=True, kw_only=True):
    """What the user has fixed. `parts` is keyed as `make_creature` is; `stats`, as `Creature`."""

    name: str = ""
    rank: int | None = None
    hit_dice: str = ""
    make: bool = False
    parts: Mapping[str, str] = {}
    stats: Mapping[str, int | None] = {}


def roll_creature(recorder: Recorder, order: Order) -> Creature:
    parts = {step: word for step, word in order.parts.items() if word}
    if order.hit_dice:
        if order.make or parts.keys() - {"acts"}:
            raise UserError("Convert a creature from Hit Dice or make one, not both.")
        creature = convert_creature(recorder, order.hit_dice, name=order.name, **parts)
    elif order.make or parts:
        made = make_creature(recorder.part("made"), rank=order.rank, **parts)
        recorder.rolls += made.rolls
        creature = replace(made.creature, name=order.name or made.creature.name)
    else:
        table_of_kind(recorder.tables, "bestiary", "creature")
        creature = from_entry(recorder.roll("bestiary", order.name, what="creature").row.value)
    if order.rank is not None:
        creature = at_rank(creature, order.rank)
    fixed = {stat: value for stat, value in order.stats.items() if value is not None}
    return replace(creature, **fixed)
