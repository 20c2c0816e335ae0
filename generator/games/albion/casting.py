"""Albion's one roll: 2d6 and an attribute."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.characters import Party
from generator.rolling.choices import listed_in
from generator.rolling.dice import parse_dice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder

OUTCOMES = ("success", "partial", "failure")


class Cast(Struct, frozen=True, kw_only=True):
    """`chances` counts the ways in 36 to each outcome. `mishap` is only a suggestion."""

    dice: list[int]
    modifier: int
    total: int
    skilled: bool
    outcome: str
    text: str
    mishap: str
    chances: dict[str, int]


def outcome_of(total: int, skilled: bool = False) -> str:
    return "success" if total >= 10 else "partial" if total >= 7 or skilled else "failure"


def ways_in_36(modifier: int, skilled: bool = False) -> dict[str, int]:
    chances = dict.fromkeys(OUTCOMES, 0)
    for roll, ways in parse_dice("2d6").odds().items():
        chances[outcome_of(roll + modifier, skilled)] += ways
    return chances


def cast_dice(
    recorder: Recorder, *, modifier: int = 0, skilled: bool = False, faces: Sequence[str] = ()
) -> Cast:
    """`faces` are those of real dice, as typed."""
    typed = listed_in(faces)
    if faces and (len(typed) != 2 or not set(typed) <= set("123456")):
        raise UserError(f"Give two faces from 1 to 6, such as 3,5, not '{','.join(faces)}'.")
    dice = list(map(int, typed)) or [recorder.dice("d6"), recorder.dice("d6")]
    total = sum(dice) + modifier
    outcome = outcome_of(total, skilled)
    return Cast(
        dice=dice,
        modifier=modifier,
        total=total,
        skilled=skilled,
        outcome=outcome,
        text=recorder.gloss("albion-pc-outcome", outcome).get("rule", ""),
        mishap=Party().line_for(recorder, "albion-pc-mishap", outcome),
        chances=ways_in_36(modifier, skilled),
    )
