"""The optional rule of Luck: rolling on it, and burning it to mend a Save."""

from msgspec import Struct

from generator.rolling.recorder import Recorder

STARTING_LUCK = 10


class LuckRoll(Struct, frozen=True, kw_only=True):
    """`save` is the Ability's score, if the roll was a Save."""

    roll: int
    save: int | None
    outcome: str
    favorable: bool
    luck_before: int
    luck: int
    text: str


def roll_luck(
    recorder: Recorder, luck: int, *, face: int | None = None, save: int | None = None
) -> LuckRoll:
    """`face` is that of a real d20."""
    roll = face or recorder.dice("d20")
    if save is None:
        outcome = "under" if roll < luck else "equal" if roll == luck else "over"
        change = {"under": -1, "equal": 1, "over": 0}[outcome]
    else:
        outcome = "passed" if roll <= save else "bought" if roll - save <= luck else "failed"
        change = save - roll if outcome == "bought" else 0
    return LuckRoll(
        roll=roll,
        save=save,
        outcome=outcome,
        favorable=outcome not in ("over", "failed"),
        luck_before=luck,
        luck=luck + change,
        text=recorder.gloss("bdp-luck", outcome).get("rule", ""),
    )
