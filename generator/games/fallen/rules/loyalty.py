"""Whether a hireling stays."""

from fractions import Fraction

from msgspec import Struct

from generator.games.fallen.rules.outcomes import Chance, Odds, fractions_of
from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.rules.row_shapes import Loyalty
from generator.games.fallen.rules.wording import Voice
from generator.rolling.choices import match_choice
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller, Tables
from generator.rolling.row_access import choices, table_of_kind


class Check(Struct, frozen=True):
    dice: tuple[int, ...]
    total: int
    stays: bool
    text: str


class Service(Struct, frozen=True):
    """`checks` is empty for a hireling whose loyalty is never in doubt."""

    hireling: str
    stays: bool
    checks: tuple[Check, ...]
    text: str


def roll_loyalty(
    recorder: Recorder, hireling: str, *, diplomacy: int = 0, days: int = 1, faces: str = ""
) -> Service:
    name, rule = _rule(recorder.tables, hireling)
    hand, voice = PlayersDice(recorder, faces), Voice(recorder.part("wording"), "rule-wording")
    checks: list[Check] = []
    stays = True
    while rule and stays and len(checks) < days:
        dice = hand.dice(*[6] * rule.dice)
        total = max(dice) if rule.any_die else sum(dice) + diplomacy
        stays = total >= rule.needs
        text = voice.say(
            "loyalty-any" if rule.any_die else "loyalty-sum",
            name=f"{rule.each} {len(checks) + 1}",
            face=(", " if rule.any_die else " + ").join(map(str, dice)),
            amount=diplomacy,
            total=total,
            after=rule.needs,
        )
        checks.append(Check(tuple(dice), total, stays, text))
    hand.finish()
    verdict = "loyalty-sure" if not rule else "loyalty-stays" if stays else "loyalty-leaves"
    return Service(name, stays, tuple(checks), voice.say(verdict, who=name))


def loyalty_odds(roller: Roller, hireling: str, *, diplomacy: int = 0, days: int = 1) -> Odds:
    name, rule = _rule(roller.tables, hireling)
    voice = Voice(roller, "rule-wording")
    stays = Fraction(1)
    if rule:
        dice = f"{rule.dice}d6kh1" if rule.any_die else f"{rule.dice}d6+{diplomacy}"
        shares = (share for total, share in fractions_of(dice).items() if total >= rule.needs)
        stays = sum(shares, Fraction()) ** days
    return Odds(
        voice.say("loyalty-odds", who=name, amount=voice.counted(days, "check")),
        (Chance.exactly(voice.say("stays"), stays), Chance.exactly(voice.say("leaves"), 1 - stays)),
    )


def _rule(tables: Tables, hireling: str) -> tuple[str, Loyalty | None]:
    name = match_choice(hireling, choices(tables.table("hireling")), "hireling")
    rows = table_of_kind(tables, "loyalty", "loyalty").rows
    return name, next((row.value for row in rows if row.text == name), None)
