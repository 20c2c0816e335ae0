"""The foe that suits a party, and how dangerous an open fight with it is."""

from hashlib import blake2b
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from generator.games.fallen.creatures.ability_effects import Effect
from generator.games.fallen.creatures.stat_blocks import Creature, Rule
from generator.games.fallen.ranks import ROGUE_RANKS
from generator.games.fallen.rules.wording import Voice
from generator.rolling.roller import Roller, Tables

# For a creature whose figures benchmarks/danger.py has not worked out beforehand.
FIGHTS_ON_THE_SPOT = 600
# Chances are in thousandths. A verdict is given by the first of these that is reached.
_SURE_OF_WINNING = 900
_VERDICTS = (
    ("death", 100, "deadly"),
    ("death", 30, "grim"),
    ("at_zero", 30, "risky"),
    ("rank_lost", 150, "bruising"),
)


class Figures(NamedTuple):
    """Chances in thousandths, and the mean length in tenths of a round."""

    won: int
    rank_lost: int
    at_zero: int
    death: int
    rounds: int


class Match(NamedTuple):
    """The Rank at which a creature meets a party, its turns in each round, and how that goes."""

    rank: int
    turns: int
    figures: Figures


def match_for(tables: Tables, creature: Creature, party: int) -> Match:
    """From the `danger` table if it has this very creature, and otherwise by fighting it now."""
    index, wanted = ROGUE_RANKS.index(party), inputs_of(tables, creature)
    for row in tables.table("danger").rows:
        if row.fields.get("inputs") == wanted:
            try:
                rank, turns, *figures = map(int, row.fields["figures"].splitlines()[index].split())
                return Match(rank, turns, Figures(*figures))
            except (LookupError, TypeError, ValueError):
                raise row.error("This row lacks seven figures for some Rank.") from None
    from generator.games.fallen.combat.matching import matches

    return next(islice(matches(tables, creature, FIGHTS_ON_THE_SPOT), index, None))


def inputs_of(tables: Tables, creature: Creature) -> str:
    """A digest of both sides of the fight, but for their wording."""
    party = [row.text for row in tables.table("standard-party").rows]
    sides = [
        (each.rank, each.armor, each.fear, [_unworded_rule(a.rule) for a in each.abilities])
        for each in filter(None, (creature, creature.companion))
    ]
    return blake2b(repr([party, sides]).encode(), digest_size=6).hexdigest()


def _unworded_rule(rule: Rule) -> Rule:
    return replace(
        rule, name="", text="", at_lowest="", effect=rule.effect and _unworded(rule.effect)
    )


def _unworded(effect: Effect) -> Effect:
    return replace(
        effect,
        tell="",
        otherwise=effect.otherwise and _unworded(effect.otherwise),
        one_of=tuple(map(_unworded, effect.one_of)),
    )


def danger_line(roller: Roller, figures: Figures, party: int) -> str:
    voice = Voice(roller, "danger-wording")
    verdict, chance = "slight", 0
    if figures.won < _SURE_OF_WINNING:
        verdict, chance = "dire", figures.death
    else:
        for figure, least, word in _VERDICTS:
            if getattr(figures, figure) >= least:
                verdict, chance = word, getattr(figures, figure)
                break
    rounds = voice.counted(max(round(figures.rounds / 10), 1), "round")
    return voice.say(verdict, rank=party, rounds=rounds, often=_often(voice, chance))


def _often(voice: Voice, thousandths: int) -> str:
    """No finer than the figures deserve."""
    if thousandths > 600:
        return voice.say("usually")
    one_in = 1000 / max(thousandths, 1)
    return voice.say("one-in", amount=round(one_in) if one_in < 15 else 5 * round(one_in / 5))
