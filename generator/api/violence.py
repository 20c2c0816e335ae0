"""Duels and fights."""

from collections.abc import Sequence
from functools import partial
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal

from generator.api.quick import check_count, odds_report, report, series
from generator.api.ranges import check_ranges
from generator.api.tables import tables_and_seed
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.quick.series import Report, Series
    from generator.rolling.library import Library


def duel(
    first: str = "",
    second: str = "",
    *,
    firearms: bool = False,
    to_the_death: bool = False,
    dice: str = "",
    odds: bool = False,
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Series[Any] | Report[Any]":
    """The arguments are those of `fallen duel`."""
    from generator.games.fallen.combat.duels import duel_odds, roll_duel

    texts = first, second
    if odds:
        return odds_report(partial(duel_odds, texts=texts, firearms=firearms), dice, tables)
    roll = partial(roll_duel, texts=texts, firearms=firearms, to_the_death=to_the_death, faces=dice)
    return series("duel", roll, seed=seed, count=count, tables=tables)


def fight(
    foes: Sequence[str] = (),
    *,
    rogues: int | None = None,
    rank: int = 6,
    armor: int | None = None,
    weapon: str = "",
    rogue: Sequence[str] = (),
    using: Sequence[str] = (),
    ground: str = "",
    surprise: bool = False,
    rain: bool = False,
    initiative: int = 0,
    attacks: int = 1,
    luck: int = 0,
    flee: Literal["never", "zero", "death"] = "never",
    seed: str | None = None,
    count: int = 1,
    tables: "Library | None" = None,
) -> "Report[Any]":
    """The arguments are those of `fallen fight`."""
    from msgspec.structs import asdict

    from generator.games.fallen.combat import fights
    from generator.games.fallen.combat.combatants import Terms
    from generator.games.fallen.combat.fighters import muster

    check_count(count)
    check_ranges(rogues=rogues, rank=rank, armor=armor)
    check_ranges(initiative=initiative, attacks=attacks, luck=luck)
    if flee not in ("never", "zero", "death"):
        raise UserError(f"A party flees at never, zero or death, not '{flee}'.")
    library, seed = tables_and_seed(tables, seed)
    roller = library.roller(seed, "fight")
    party = muster(roller.at("party"), rogue, size=rogues, rank=rank, armor=armor, weapon=weapon)
    terms = Terms(
        using=tuple(using),
        ground=ground,
        rain=rain,
        surprise=surprise,
        initiative=initiative,
        attacks=attacks,
        luck=luck,
        flee=flee,
    )
    battle = fights.draw_up(library, party, fights.read_bands(library, seed, foes), terms)
    if count == 1:
        account = fights.tell_fight(roller, battle)
        return report(account, {**asdict(account), "seed": seed}, "fight", fight=account)
    sides = fights.describe_sides(roller, battle)
    tally = fights.count_fights(roller, repeat(battle, count))
    return report(
        tally,
        {"sides": sides, **asdict(tally), "seed": seed},
        "fights",
        sides=sides,
        tally=tally,
    )
