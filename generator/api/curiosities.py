"""Rolling creatures and curiosities."""

from functools import partial
from typing import TYPE_CHECKING, Unpack

from generator.api.quick import Common, series

if TYPE_CHECKING:
    from generator.games.fallen.creatures.stat_blocks import Creature
    from generator.games.fallen.tables.esoterica import Esoterica
    from generator.games.fallen.tables.treasure import Pamphlet, Treasure
    from generator.quick.series import Series


def creature(
    name: str = "",
    *,
    make: bool = False,
    hit_dice: str | int = "",
    rank: int | None = None,
    armor: int | None = None,
    fear: int | None = None,
    menace: int | None = None,
    base: str = "",
    feature_1: str = "",
    feature_2: str = "",
    origin: str = "",
    acts: str = "",
    seeks: str = "",
    **common: Unpack[Common],
) -> "Series[Creature]":
    """Creatures, with their stats. The arguments are the options of `fallen creature`."""
    from generator.games.fallen.creatures.ordering import Order, roll_creature

    order = Order(
        name=name,
        rank=rank,
        hit_dice=str(hit_dice),
        make=make,
        parts={
            "base": base,
            "feature_1": feature_1,
            "feature_2": feature_2,
            "origin": origin,
            "acts": acts,
            "seeks": seeks,
        },
        stats={"armor": armor, "fear": fear, "menace": menace},
    )
    return series("creature", partial(roll_creature, order=order), **common)


def pamphlet(*, side: str = "", **common: Unpack[Common]) -> "Series[Pamphlet]":
    """Pamphlets, with their words. The arguments are the options of `fallen pamphlet`."""
    from generator.games.fallen.tables.treasure import roll_pamphlet

    return series("pamphlet", partial(roll_pamphlet, side=side), **common)


def treasure(*, type: str = "", grade: str = "", **common: Unpack[Common]) -> "Series[Treasure]":
    """Treasures, with their worth. The arguments are the options of `fallen treasure`."""
    from generator.games.fallen.tables.treasure import roll_treasure
    from generator.quick.treasures import deepen_treasure

    roll = partial(roll_treasure, type=type, grade=grade)
    return series("treasure", roll, deepen_treasure, **common)


def esoterica(
    *, shape: str = "", words: int | None = None, **common: Unpack[Common]
) -> "Series[Esoterica]":
    """Spark words, or sentences. The arguments are the options of `fallen esoterica`."""
    from generator.games.fallen.tables.esoterica import roll_esoterica
    from generator.quick.esoterica import deepen_esoterica

    roll = partial(roll_esoterica, shape=shape, words=words)
    return series("esoterica", roll, deepen_esoterica, **common)
