"""Draws without repeats: no two results have the same text."""

from collections.abc import Callable

from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import too_long_together
from generator.rolling.roller import Roller
from generator.rolling.tables import Result, Row, Table, Wheel

# The last of many even outcomes takes about as many tries as there are outcomes.
_ROLLS_FOR_EACH_FOUND = 20


def unique_results(roller: Roller, table: Table, die: str, count: int) -> list[Result]:
    """A row that rolls other tables may come up again, as long as it gives something new."""
    wheel = table.wheel_on(die)
    found: dict[str, Result] = {}
    spent: set[tuple[Row, ...]] = set()
    repeats = 0

    def draw() -> tuple[Result, int]:
        nonlocal wheel, repeats
        if repeats and spent and wheel.is_worth_narrowing(repeats):
            wheel, repeats = Wheel(span for span in wheel.spans if span.rows not in spent), 0
            spent.clear()
        if not wheel.total:
            has = f"which has {len(found)}"
            raise UserError(f"Can't draw {count} different results from '{table.id}', {has}.")
        result, rolls = roller.afresh(table, wheel)
        result.die = die
        repeats += result.text in found
        rows = wheel.rows_at(result.face)
        if not any("{" in row.text or table.alternatives(row)[1:] for row in rows):
            spent.add(rows)
        return result, rolls

    return _gather(draw, found, count, table.id)


def unique_totals(roller: Roller, dice: str, count: int) -> list[Result]:
    rolls = max(1, parse_dice(dice).count)
    return _gather(lambda: (roller.dice_results(dice, 1)[0], rolls), {}, count, dice)


def _gather(
    draw: Callable[[], tuple[Result, int]], found: dict[str, Result], count: int, name: str
) -> list[Result]:
    wasted = length = 0
    while len(found) < count:
        result, rolls = draw()
        if result.text not in found:
            found[result.text] = result
            wasted, length = 0, length + len(result.text)
        else:
            wasted += rolls
        if length > limits.ALL_RESULTS_LENGTH:
            raise too_long_together()
        if wasted > limits.ROLLS_FOR_A_NEW_RESULT + _ROLLS_FOR_EACH_FOUND * len(found):
            raise UserError(
                f"Can't draw {count} different results from '{name}': "
                f"after {len(found)}, it gave nothing new in {wasted:,} rolls."
            )
    return list(found.values())
