"""Dice expressions: parsed once, then rolled or counted exactly."""

import operator
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import TypeAlias

from generator.rolling import limits
from generator.rolling.errors import UserError

Random: TypeAlias = Callable[[], float]
Odds: TypeAlias = dict[int, int]

# Dice whose digits are each a d6, by their highest face.
DIGIT_DICE = {66: "d66", 666: "d666"}

_SIGNS = str.maketrans("−–×x÷{}", "--**/()")
_TOKEN = re.compile(
    r"\s*(?:(?P<count>\d*)d(?P<sides>\d+|%|f)(?P<explodes>!)?"
    r"|(?P<number>\d+)|(?P<sign>[-+*/(),]))",
    re.ASCII,
)
_KEEPING = re.compile(r"(?P<rule>k[hl]?|d[hl]|d(?=\d)|\s*-\s*[hl])(?P<count>\d*)", re.ASCII)
_LOOKS_LIKE_DICE = re.compile(
    r"[-(\s]*+(\d*+d[\d%f]|\d++\s*+[-+*/)]|\d++\s*+$)(?:df|[-+*/()\s\dd%khl!,])*+"
)
# Odds are drawn with a float, which holds no larger number.
_MOST_WAYS = 2**1020


def _divide(left: int, right: int) -> int:
    if not right:
        raise UserError("These dice divide by zero.")
    return left // right


_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide}


@dataclass(frozen=True, slots=True)
class Dice:
    """`sides` is set only for one plain die, whose faces are all as likely.

    `count` is how many dice a roll takes. A modified roll has a number added or taken away.
    """

    roll: Callable[[Random], int]
    odds: Callable[[], Odds]
    sides: int = 0
    count: int = 0
    is_modified: bool = False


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
        start = self.dice_count
        dice = self._product()
        has_number = self.dice_count == start
        while sign := self._take("+-"):
            before = self.dice_count
            dice = _combined(dice, _OPERATORS[sign], self._product())
            has_number = has_number or self.dice_count == before
            dice = replace(dice, is_modified=has_number)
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
            return self._group()
        token = _TOKEN.match(self.text, self.position)
        if not token or token["sign"]:
            raise self._expected("dice or a number")
        self.position = token.end()
        return _number(int(token["number"])) if token["number"] else self._pool(token)

    def _group(self) -> Dice:
        """Brackets round a sum, or round several to keep some of: `{d6,d8}kh1`."""
        members = [self._sum()]
        while self._take(","):
            members.append(self._sum())
        if not self._take(")"):
            raise self._expected("a closing bracket")
        return _mixed(members, self._kept(len(members))) if members[1:] else members[0]

    def _pool(self, token: re.Match[str]) -> Dice:
        count = int(token["count"] or 1)
        self.dice_count += count
        if not count or self.dice_count > limits.DICE_COUNT:
            raise UserError(f"'{self.shown}': roll from 1 to {limits.DICE_COUNT:,} dice.")
        die = self._die(token["sides"])
        if token["explodes"]:
            if die.sides < 2:
                raise UserError(f"'{self.shown}': only a plain die of 2 or more sides explodes.")
            die = _exploding(die.sides)
        kept = self._kept(count)
        return die if count == 1 else _several(die, count, kept)

    def _die(self, name: str) -> Dice:
        if name == "f":
            return _combined(_plain(3), operator.sub, _number(2))
        sides = 100 if name == "%" else int(name)
        if not 1 <= sides <= limits.DICE_SIDES:
            raise UserError(f"'{self.shown}': a die has from 1 to {limits.DICE_SIDES:,} sides.")
        return _digits(len(str(sides))) if sides in DIGIT_DICE else _plain(sides)

    def _kept(self, count: int) -> slice:
        """Which of the dice count, once they are sorted from low to high."""
        match = _KEEPING.match(self.text, self.position)
        if not match:
            return slice(None)
        self.position = match.end()
        rule, named = match["rule"], int(match["count"] or 1)
        keep = named if rule[0] == "k" else count - named
        if not 1 <= keep <= count:
            raise UserError(f"'{self.shown}': keep from 1 to {count} of {count} dice.")
        keeps_lowest = rule == "kl" or (rule[0] != "k" and rule[-1] == "h")
        return slice(keep) if keeps_lowest else slice(count - keep, None)

    def _take(self, signs: str) -> str:
        token = _TOKEN.match(self.text, self.position)
        if not (token and token["sign"] and token["sign"] in signs):
            return ""
        self.position = token.end()
        return token["sign"]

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


def _digits(count: int) -> Dice:
    dice = _plain(6)
    for _ in range(count - 1):
        dice = _combined(dice, lambda tens, units: 10 * tens + units, _plain(6))
    return dice


def _exploding(sides: int) -> Dice:
    """The top face is rolled again and added, up to a limit."""
    most = limits.DICE_EXPLOSIONS

    def roll(random: Random) -> int:
        total = 0
        for _ in range(most + 1):
            total += (face := int(random() * sides) + 1)
            if face < sides:
                break
        return total

    def odds() -> Odds:
        _afford(sides * (most + 1))
        stopping = {
            times * sides + face: sides ** (most - times)
            for times in range(most + 1)
            for face in range(1, sides)
        }
        return stopping | {sides * (most + 1): 1}

    return Dice(roll, odds)


def _mixed(members: list[Dice], kept: slice) -> Dice:
    def roll(random: Random) -> int:
        return sum(sorted([member.roll(random) for member in members])[kept])

    def odds() -> Odds:
        each = [member.odds() for member in members]
        _afford(prod(map(len, each)))
        ways: Counter[int] = Counter()
        for hand in product(*each):
            ways[sum(sorted(hand)[kept])] += prod(map(operator.getitem, each, hand))
        return _drawable(ways)

    return Dice(roll, odds)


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
        for hand in combinations_with_replacement(sorted(faces), count):
            orders = factorial(count) // prod(map(factorial, Counter(hand).values()))
            ways[sum(hand[kept])] += orders * prod(faces[face] for face in hand)
        return _drawable(ways)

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
    return _drawable(ways)


def _drawable(ways: Odds) -> Odds:
    if sum(ways.values()) > _MOST_WAYS:
        raise _too_many_outcomes()
    return ways


def _afford(steps: int) -> None:
    if steps > limits.DICE_ODDS_STEPS:
        raise _too_many_outcomes()


def _too_many_outcomes() -> UserError:
    return UserError("These dice have too many outcomes to be a table's die.")
