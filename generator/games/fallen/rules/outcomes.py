"""The three outcomes of a test, and exact chances."""

from collections import Counter
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from generator.rolling.dice import parse_dice

Outcome: TypeAlias = Literal["success", "complication", "miss"]
OUTCOMES: tuple[Outcome, ...] = ("success", "complication", "miss")
SUCCESS, COMPLICATION = 10, 7


class Chance(Struct, frozen=True):
    """`exact` is a fraction in its lowest terms."""

    of: str
    exact: str
    percent: float
    meaning: str = ""

    @classmethod
    def exactly(cls, of: str, fraction: Fraction, meaning: str = "") -> "Chance":
        return cls(of, str(fraction), float(fraction * 100), meaning)


class Odds(Struct, frozen=True):
    title: str
    chances: tuple[Chance, ...]
    note: str = ""


def outcome_of(total: int) -> Outcome:
    return "success" if total >= SUCCESS else "complication" if total >= COMPLICATION else "miss"


def dice_of_test(edge: int, luck: int) -> str:
    kept = "3d6kh2" if edge > 0 else "3d6kl2" if edge < 0 else "2d6"
    return f"{kept}+{luck}d6" if luck else kept


def fractions_of(dice: str) -> dict[int, Fraction]:
    ways = parse_dice(dice).odds()
    every = sum(ways.values())
    return {total: Fraction(count, every) for total, count in ways.items()}


def outcome_fractions(dice: str, modifier: int) -> dict[Outcome, Fraction]:
    ways: Counter[Outcome] = Counter()
    for total, count in parse_dice(dice).odds().items():
        ways[outcome_of(total + modifier)] += count
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in OUTCOMES}
