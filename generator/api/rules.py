"""Tests, and the other small rolls of play."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from generator.api.quick import odds_report, series
from generator.api.ranges import check_ranges

if TYPE_CHECKING:
    from generator.quick.series import Report, Series
    from generator.rolling.library import Library


def test(
    what: str = "",
    *,
    modifier: int = 0,
    bonus: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
    luck: int = 0,
    fear_tokens: int = 0,
    dice: str = "",
    odds: bool = False,
    rank: int | None = None,
    health: int | None = None,
    armor: int = 0,
    weapon: str = "d6",
    ranged: bool = False,
    using: Sequence[str] = (),
    close: bool = False,
    usage: str = "d20",
    gear: str = "d20",
    foe: str = "",
    foe_rank: int | None = None,
    foe_health: int | None = None,
    foe_armor: int | None = None,
    foe_fear: int | None = None,
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any] | Report[Any]":
    """The arguments are those of `fallen test`."""
    from generator.games.fallen.rules.attempts import Attempt, odds_of_test, roll_test
    from generator.games.fallen.rules.circumstances import Circumstances
    from generator.games.fallen.rules.usage import die_size

    check_ranges(modifier=modifier, bonus=bonus, luck=luck, fear_tokens=fear_tokens)
    check_ranges(rank=rank, health=health, armor=armor)
    check_ranges(foe_rank=foe_rank, foe_health=foe_health, foe_armor=foe_armor, foe_fear=foe_fear)
    attempt = Attempt(
        name=what,
        modifier=modifier,
        bonus=bonus,
        advantage=advantage,
        disadvantage=disadvantage,
        luck=luck,
        fear_tokens=fear_tokens,
        facts=Circumstances(
            rank=rank,
            health=health,
            armor=armor,
            weapon=weapon,
            ranged=ranged,
            using=tuple(using),
            close=close,
            usage=die_size(usage),
            gear=die_size(gear),
            foe=foe,
            foe_rank=foe_rank,
            foe_health=foe_health,
            foe_armor=foe_armor,
            foe_fear=foe_fear,
        ),
    )
    if odds:
        return odds_report(partial(odds_of_test, attempt=attempt), dice, tables)
    roll = partial(roll_test, attempt=attempt, faces=dice)
    return series("test", roll, seed=seed, count=count, tables=tables)


def usage(
    die: str = "d20",
    *,
    gear: bool = False,
    uses: int = 1,
    dice: str = "",
    odds: bool = False,
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any] | Report[Any]":
    """The arguments are those of `fallen usage`."""
    from generator.games.fallen.rules.usage import die_size, roll_usage, usage_odds

    check_ranges(uses=uses)
    size, kind = die_size(die), "gear" if gear else "usage"
    if odds:
        return odds_report(partial(usage_odds, die=size, kind=kind, uses=uses), dice, tables)
    roll = partial(roll_usage, die=size, kind=kind, uses=uses, faces=dice)
    return series("usage", roll, seed=seed, count=count, tables=tables)


def incant(
    *,
    dark: int = 0,
    light: int = 0,
    dark_level: int | None = None,
    light_level: int | None = None,
    dice: str = "",
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any]":
    """The arguments are those of `fallen incant`."""
    from generator.games.fallen.rules.incantations import roll_incantation

    check_ranges(dark=dark, light=light, dark_level=dark_level, light_level=light_level)
    roll = partial(
        roll_incantation,
        dark=dark,
        light=light,
        dark_level=dark_level,
        light_level=light_level,
        faces=dice,
    )
    return series("incant", roll, seed=seed, count=count, tables=tables)


def loyalty(
    hireling: str,
    *,
    diplomacy: int = 0,
    days: int = 1,
    dice: str = "",
    odds: bool = False,
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any] | Report[Any]":
    """The arguments are those of `fallen loyalty`."""
    from generator.games.fallen.rules.loyalty import loyalty_odds, roll_loyalty

    check_ranges(diplomacy=diplomacy, days=days)
    if odds:
        work_out = partial(loyalty_odds, hireling=hireling, diplomacy=diplomacy, days=days)
        return odds_report(work_out, dice, tables)
    roll = partial(roll_loyalty, hireling=hireling, diplomacy=diplomacy, days=days, faces=dice)
    return series("loyalty", roll, seed=seed, count=count, tables=tables)


def albion_test(
    *,
    modifier: int = 0,
    skilled: bool = False,
    dice: str = "",
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any]":
    """The arguments are those of `fallen albion test`."""
    from generator.games.albion.casting import cast_dice

    check_ranges(attribute=modifier)
    roll = partial(cast_dice, modifier=modifier, skilled=skilled, faces=[dice] if dice else ())
    return series("cast", roll, seed=seed, count=count, tables=tables)
