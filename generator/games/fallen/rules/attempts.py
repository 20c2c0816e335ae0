"""A test: 2d6 and a modifier, what the result means, and the exact odds."""

from msgspec import Struct

from generator.games.fallen.rules.circumstances import Circumstances, Opponent
from generator.games.fallen.rules.consequences import Sequel, Standing
from generator.games.fallen.rules.outcomes import (
    Chance,
    Odds,
    Outcome,
    dice_of_test,
    outcome_fractions,
    outcome_of,
)
from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.rules.row_shapes import Meaning, Trial
from generator.games.fallen.rules.wording import Voice
from generator.rolling.choices import match_choice
from generator.rolling.fixed_words import worded
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller, Tables
from generator.rolling.row_access import choices, table_of_kind


class Attempt(Struct, frozen=True, kw_only=True):
    """`modifier` is the Ability or Skill level; `luck` is how many Luck dice are burned."""

    name: str = ""
    modifier: int = 0
    bonus: int = 0
    advantage: bool = False
    disadvantage: bool = False
    luck: int = 0
    fear_tokens: int = 0
    facts: Circumstances = Circumstances()

    @property
    def edge(self) -> int:
        """Advantage and disadvantage cancel."""
        return self.advantage - self.disadvantage


class Term(Struct, frozen=True):
    name: str
    amount: int


class Tested(Struct, frozen=True):
    """`dice` are the two that count, and `dropped` is the third, if one was rolled."""

    name: str
    dice: tuple[int, ...]
    dropped: int | None
    luck: tuple[int, ...]
    terms: tuple[Term, ...]
    total: int
    outcome: Outcome
    meaning: str
    follows: tuple[str, ...]
    after: Standing


def roll_test(recorder: Recorder, attempt: Attempt, faces: str = "") -> Tested:
    trial = _trial(recorder.tables, attempt.name)
    hand, voice = PlayersDice(recorder, faces), Voice(recorder.part("wording"), "rule-wording")
    count = 2 + abs(attempt.edge)
    thrown = hand.dice(*[6] * (count + attempt.luck))
    dice, luck = thrown[:count], thrown[count:]
    dropped = None
    if attempt.edge:
        dropped = min(dice) if attempt.edge > 0 else max(dice)
        dice.remove(dropped)
    opponent = Opponent(recorder.tables, attempt.facts)
    terms = _terms(voice, trial, attempt, opponent)
    total = sum(dice) + sum(luck) + sum(term.amount for term in terms)
    outcome = outcome_of(total)
    meaning: Meaning = getattr(trial, outcome)
    sequel = Sequel(hand, attempt.facts, opponent, attempt.modifier, attempt.fear_tokens)
    sequel.follow(meaning.then, trial.means)
    hand.finish()
    burned = [voice.say("luck-burned")] if luck else []
    return Tested(
        name=trial.text,
        dice=tuple(dice),
        dropped=dropped,
        luck=tuple(luck),
        terms=terms,
        total=total,
        outcome=outcome,
        meaning=meaning.text,
        follows=(*sequel.lines, *burned),
        after=sequel.standing,
    )


def odds_of_test(roller: Roller, attempt: Attempt) -> Odds:
    trial, voice = _trial(roller.tables, attempt.name), Voice(roller, "rule-wording")
    dice = dice_of_test(attempt.edge, attempt.luck)
    opponent = Opponent(roller.tables, attempt.facts)
    terms = _terms(voice, trial, attempt, opponent)
    modifier = sum(term.amount for term in terms)
    guard = opponent.guard_against(trial.means) if trial.means != "incantations" else None
    return Odds(
        f"{trial.text}: {dice}{f'{modifier:+}' if modifier else ''}",
        tuple(
            Chance.exactly(outcome.title(), share, getattr(trial, outcome).text)
            for outcome, share in outcome_fractions(dice, modifier).items()
        ),
        worded("creatures", "unharmed", name=guard.name, text=guard.text) if guard else "",
    )


def _trial(tables: Tables, name: str) -> Trial:
    """Without a name, the first row: a test of nothing in particular."""
    table = table_of_kind(tables, "test", "trial")
    wanted = match_choice(name, choices(table), "test") if name else table.rows[0].text
    trial: Trial = next(row.value for row in table.rows if row.text == wanted)
    return trial


def _terms(voice: Voice, trial: Trial, attempt: Attempt, foe: Opponent) -> tuple[Term, ...]:
    less = {"": 0, "half-rank": (foe.rank or 0) // 2, "fear": foe.fear}[trial.less]
    terms = (
        Term(trial.adds or trial.text, attempt.modifier),
        Term(voice.say("term-bonus" if attempt.bonus > 0 else "term-penalty"), attempt.bonus),
        Term(voice.say(f"term-{trial.less or 'fear'}"), -less),
        Term(worded("creatures", "term-weakness"), foe.weakness_to(trial.means)),
        Term(voice.say("term-tokens"), -attempt.fear_tokens),
    )
    return tuple(term for term in terms if term.amount)
