from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.rolling.dice import is_dice, parse_dice
from generator.rolling.errors import UserError
from generator.rolling.streams import Stream


def enumerated(sides, total):
    return Counter(total(*faces) for faces in product(*(range(1, s + 1) for s in sides)))


@pytest.mark.parametrize(
    ("text", "sides", "total"),
    [
        ("2d6", [6, 6], lambda a, b: a + b),
        ("3d6kh2+1", [6] * 3, lambda *dice: sum(sorted(dice)[1:]) + 1),
        ("3d4kl2", [4] * 3, lambda *dice: sum(sorted(dice)[:2])),
        ("2d8kh", [8, 8], max),
        ("2d6 − 2", [6, 6], lambda a, b: a + b - 2),
        ("1d6 × 10", [6], lambda a: a * 10),
        ("D8 + 2", [8], lambda a: a + 2),
        ("d%", [100], lambda a: a),
        ("d66", [6, 6], lambda a, b: 10 * a + b),
        ("(d4+d6)/2", [4, 6], lambda a, b: (a + b) // 2),
        ("2+d4*3", [4], lambda a: 2 + a * 3),
        ("-d4-1", [4], lambda a: -a - 1),
        ("3d4dl1", [4] * 3, lambda *dice: sum(dice) - min(dice)),
        ("3d4 - L + 1", [4] * 3, lambda *dice: sum(dice) - min(dice) + 1),
        ("3d4dh2", [4] * 3, min),
        ("3d4-H", [4] * 3, lambda *dice: sum(dice) - max(dice)),
        ("2dF+1", [3, 3], lambda a, b: a + b - 3),
        ("d666", [6] * 3, lambda a, b, c: 100 * a + 10 * b + c),
        ("{d4,d8,d6}kh2", [4, 8, 6], lambda *dice: sum(dice) - min(dice)),
        ("(2d4, d6)kl1", [4, 4, 6], lambda a, b, c: min(a + b, c)),
    ],
)
def test_odds_and_rolls_match_enumeration(text, sides, total):
    dice, expected = parse_dice(text), enumerated(sides, total)
    assert is_dice(text)
    assert dict(dice.odds()) == dict(expected)
    random = Stream(text).random
    rolled = Counter(dice.roll(random) for _ in range(20_000))
    assert rolled.keys() <= expected.keys()
    for face, ways in expected.items():
        assert rolled[face] / 20_000 == pytest.approx(ways / expected.total(), abs=0.015)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("d6!", icepool.d6.explode(depth=10)),
        ("2d4!+1", 2 @ icepool.d4.explode(depth=10) + 1),
        ("3d2!kh2", icepool.d2.explode(depth=10).highest(3, 2)),
    ],
    ids=["one", "summed", "kept"],
)
def test_exploding_dice_have_exact_odds_and_roll_by_them(text, die):
    dice, random = parse_dice(text), Stream(text).random
    total = sum(dice.odds().values())
    assert {face: Fraction(ways, total) for face, ways in dice.odds().items()} == {
        face: die.probability(face) for face in die
    }
    mean = sum(dice.roll(random) for _ in range(10_000)) / 10_000
    assert mean == pytest.approx(float(die.mean()), rel=0.03)


def test_a_die_stops_exploding():
    assert parse_dice("d6!").roll(lambda: 0.99) == 66


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d", "expected"),
        ("d6+", "at the end"),
        ("(d6", "closing bracket"),
        ("d0", "sides"),
        ("0d6", "from 1 to"),
        ("1001d6", "1,000 dice"),
        ("2d6kh3", "keep from 1 to 2"),
        ("1+" * 200 + "1", "at most 200"),
        ("2d6dl2", "keep from 1 to 2"),
        ("d1!", "explodes"),
        ("d6/0", "divide by zero"),
    ],
)
def test_bad_dice_name_the_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_dice(text).roll(Stream("").random)


@given(st.text("0123456789dfkhl%+-*/(){},! x", max_size=30) | st.text(max_size=10))
def test_any_text_is_rolled_or_refused(text):
    try:
        assert isinstance(parse_dice(text).roll(Stream("").random), int)
    except UserError as error:
        assert str(error)
