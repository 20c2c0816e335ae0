"""Usage and Gear dice."""

from fractions import Fraction

from msgspec import Struct

from generator.games.fallen.rules.outcomes import Chance, Odds
from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.rules.wording import Voice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller

SIZES = (4, 6, 8, 10, 12, 20)
HIGHEST_LOSING_FACE = 2


class Use(Struct, frozen=True):
    """`face` is 0 if the die was stepped without a roll; `after` is 0 if nothing is left."""

    die: int
    face: int
    after: int
    text: str


class Usage(Struct, frozen=True):
    kind: str
    die: int
    after: int
    uses: tuple[Use, ...]


def die_size(text: str) -> int:
    sizes = {f"{prefix}{size}": size for size in SIZES for prefix in ("", "d", "ud", "gd")}
    if text.lower() not in sizes:
        raise UserError(f"A Usage or Gear die is d20, d12, d10, d8, d6 or d4, not '{text}'.")
    return sizes[text.lower()]


def use_die(hand: PlayersDice, voice: Voice, kind: str, die: int, how: str = "roll") -> Use:
    """`kind` is usage or gear; `how` is roll, up or down."""
    face = hand.die(die) if how == "roll" else 0
    ladder = (0, *SIZES, SIZES[-1])
    steps = 1 if how == "up" else 0 if face > HIGHEST_LOSING_FACE else -1
    after = ladder[ladder.index(die) + steps]
    change = "holds" if after == die else "rises" if after > die else "drops" if after else "ends"
    lead = voice.say(f"{kind}-rolled" if face else kind, die=die, face=face)
    rest = voice.say(f"{kind}-ends" if change == "ends" else f"die-{change}", after=after)
    return Use(die, face, after, f"{lead} {rest}")


def roll_usage(
    recorder: Recorder, die: int, *, kind: str = "usage", uses: int = 1, faces: str = ""
) -> Usage:
    hand, voice = PlayersDice(recorder, faces), Voice(recorder.part("wording"), "rule-wording")
    made = [use_die(hand, voice, kind, die)]
    while len(made) < uses and made[-1].after:
        made.append(use_die(hand, voice, kind, made[-1].after))
    hand.finish()
    return Usage(kind, die, made[-1].after, tuple(made))


def chances_after(die: int, uses: int) -> dict[int, Fraction]:
    """The chance of each size after so many rolls, smallest first. Size 0 is nothing left."""
    ladder = (0, *SIZES[: SIZES.index(die) + 1])
    shares = [Fraction(size == die) for size in ladder]
    for _ in range(uses):
        for step in range(1, len(ladder)):
            lost = shares[step] * Fraction(HIGHEST_LOSING_FACE, ladder[step])
            shares[step] -= lost
            shares[step - 1] += lost
    return dict(zip(ladder, shares, strict=True))


def usage_odds(roller: Roller, die: int, *, kind: str = "usage", uses: int = 1) -> Odds:
    """Where the die stands after so many rolls."""
    voice = Voice(roller, "rule-wording")
    shares = chances_after(die, uses)
    chances = [
        Chance.exactly(f"d{size}" if size else voice.say(f"{kind}-ended"), share)
        for size, share in shares.items()
        if share
    ]
    return Odds(
        voice.say(f"{kind}-odds", die=die, amount=voice.counted(uses, "roll")),
        tuple(reversed(chances)),
        voice.say("die-lasts", amount=sum(shares) // HIGHEST_LOSING_FACE),
    )
