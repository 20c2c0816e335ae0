"""Dice expressions: parsed once, then rolled or counted exactly."""

import operator
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import TypeAlias

from generator.rolling import limits
from generator.rolling.errors import UserError

Random: TypeAlias = Callable[[], float]
Odds: TypeAlias = dict[int, int]

_SIGNS = str.maketrans("−–×x÷", "--**/")
_TOKEN = re.compile(r"\s*(?:(\d*)d(\d+|%)(?:(kh|kl|k)(\d*))?|(\d+)|([-+*/()]))", re.ASCII)
_LOOKS_LIKE_DICE = re.compile(r"[-(\s]*+(\d*+d[\d%]|\d++\s*+[-+*/)]|\d++\s*+$)[-+*/()\s\dd%khl]*+")


def _divide(left: int, right: int) -> int:
    if not right:
        raise UserError("These dice divide by zero.")
    return left // right


_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide}


@dataclass(frozen=True, slots=True)
class Dice:
    """`sides` is set only for one plain die, whose faces are all as likely.

    `count` is how many dice a roll takes.
    """

    roll: Callable[[Random], int]
    odds: Callable[[], Odds]
    sides: int = 0
    count: int = 0


def is_dice(text: str) -> bool:
    return _LOOKS_LIKE_DICE.fullmatch(text.lower().translate(_SIGNS)) is not None


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    if len(text) > limits.DICE_LENGTH:
        raise UserError(f"Dice may be at most {limits.DICE_LENGTH} characters long.")
    return _Parser(text).whole()


class _Parser:
    def __init__(self, text: str) -> None:
        self.shown = text
        self.text = text.lower().translate(_SIGNS).rstrip()
        self.position = 0
        self.dice_count = 0

    def whole(self) -> Dice:
        dice = self._sum()
        if self.position < len(self.text):
            raise self._expected("+, -, * or /")
        return replace(dice, count=self.dice_count)

    def _sum(self) -> Dice:
        dice = self._product()
        while sign := self._take("+-"):
            dice = _combined(dice, _OPERATORS[sign], self._product())
        return dice

    def _product(self) -> Dice:
        dice = self._term()
        while sign := self._take("*/"):
            dice = _combined(dice, _OPERATORS[sign], self._term())
        return dice

    def _term(self) -> Dice:
        if self._take("-"):
            return _combined(_number(0), operator.sub, self._term())
        if self._take("("):
            dice = self._sum()
            if not self._take(")"):
                raise self._expected("a closing bracket")
            return dice
        token = _TOKEN.match(self.text, self.position)
        if not token or token[6]:
            raise self._expected("dice or a number")
        self.position = token.end()
        return _number(int(token[5])) if token[5] else self._pool(token)

    def _pool(self, token: re.Match[str]) -> Dice:
        count = int(token[1] or 1)
        sides = 100 if token[2] == "%" else int(token[2])
        keep = int(token[4] or 1) if token[3] else count
        self.dice_count += count
        if not count or self.dice_count > limits.DICE_COUNT:
            raise UserError(f"'{self.shown}': roll from 1 to {limits.DICE_COUNT:,} dice.")
        if not 1 <= sides <= limits.DICE_SIDES:
            raise UserError(f"'{self.shown}': a die has from 1 to {limits.DICE_SIDES:,} sides.")
        if not 1 <= keep <= count:
            raise UserError(f"'{self.shown}': keep from 1 to {count} of {count} dice.")
        die = _D66 if sides == 66 else _plain(sides)
        if count == 1:
            return die
        return _several(die, count, slice(keep) if token[3] == "kl" else slice(count - keep, None))

    def _take(self, signs: str) -> str:
        token = _TOKEN.match(self.text, self.position)
        if not (token and token[6] and token[6] in signs):
            return ""
        self.position = token.end()
        return token[6]

    def _expected(self, what: str) -> UserError:
        rest = self.text[self.position :].strip()
        place = f"at '{rest}'" if rest else "at the end"
        return UserError(f"Can't read the dice '{self.shown}': expected {what} {place}.")


def _number(value: int) -> Dice:
    return Dice(lambda _: value, lambda: {value: 1})


def _plain(sides: int) -> Dice:
    def odds() -> Odds:
        _afford(sides)
        return dict.fromkeys(range(1, sides + 1), 1)

    return Dice(lambda random: int(random() * sides) + 1, odds, sides)


def _several(die: Dice, count: int, kept: slice) -> Dice:
    one, each = die.roll, range(count)

    sides = die.sides

    def roll(random: Random) -> int:
        if sides:
            return sum(sorted([int(random() * sides) + 1 for _ in each])[kept])
        return sum(sorted([one(random) for _ in each])[kept])

    def odds() -> Odds:
        faces = die.odds()
        if len(each[kept]) == count:
            _afford((count * len(faces)) ** 2 // 2)
            totals = faces
            for _ in each[1:]:
                totals = _crossed(totals, operator.add, faces)
            return totals
        _afford(comb(len(faces) + count - 1, count) * count)
        ways: Counter[int] = Counter()
        for hand in combinations_with_replacement(faces, count):
            ways[sum(hand[kept])] += factorial(count) // prod(
                map(factorial, Counter(hand).values())
            )
        return ways

    return Dice(roll, odds)


def _combined(left: Dice, operation: Callable[[int, int], int], right: Dice) -> Dice:
    first, second = left.roll, right.roll
    return Dice(
        lambda random: operation(first(random), second(random)),
        lambda: _crossed(left.odds(), operation, right.odds()),
    )


def _crossed(left: Odds, operation: Callable[[int, int], int], right: Odds) -> Odds:
    _afford(len(left) * len(right))
    ways: Counter[int] = Counter()
    for first, first_ways in left.items():
        for second, second_ways in right.items():
            ways[operation(first, second)] += first_ways * second_ways
    return ways


def _afford(steps: int) -> None:
    if steps > limits.DICE_ODDS_STEPS:
        raise UserError("These dice have too many outcomes to be a table's die.")


_D66 = _combined(_combined(_plain(6), operator.mul, _number(10)), operator.add, _plain(6))
