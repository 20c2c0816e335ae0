"""Duels with blades or fists, and with firearms."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import TypeAlias

from msgspec import Struct

from generator.games.fallen.combat.typed_descriptions import Spec
from generator.games.fallen.ranks import RANKS, check_ranks
from generator.games.fallen.rules.outcomes import Chance, Odds, fractions_of
from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.rules.wording import Voice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller

# Whether the first duelist is beaten, and whether the second is.
_Beaten: TypeAlias = tuple[bool, bool]
_MOST_MODIFIER = 10


class Duelist(Struct, frozen=True):
    name: str
    strength: int = 0
    will: int = 0


class Duel(Struct, frozen=True):
    """`winner` is None if both are beaten, or neither."""

    duelists: tuple[Duelist, Duelist]
    title: str
    opening: str
    rounds: tuple[str, ...]
    winner: str | None
    losers: tuple[str, ...]
    ending: str


def read_duelists(voice: Voice, texts: Sequence[str]) -> tuple[Duelist, Duelist]:
    """A duelist given by Rank has half of it for both Strength and Will."""
    duelists = []
    for text, role in zip(texts, ("challenger", "challenged"), strict=True):
        spec = Spec(text, ("str", "wil", "rank"))
        rank = spec.number("rank", RANKS[0], RANKS[-1])
        strength, will = (spec.number(key, -3, _MOST_MODIFIER) or 0 for key in ("str", "wil"))
        if rank:
            check_ranks(rank)
            if len(spec.values) > 1:
                raise UserError("Give a Rogue's str and wil, or an NPC's rank, not both.")
            strength = will = rank // 2
        duelists.append(Duelist(spec.name or voice.say(role), strength, will))
    if duelists[0].name == duelists[1].name:
        raise UserError("Give the duelists different names.")
    return duelists[0], duelists[1]


def roll_duel(
    recorder: Recorder,
    texts: Sequence[str],
    *,
    firearms: bool = False,
    to_the_death: bool = False,
    faces: str = "",
) -> Duel:
    hand, voice = PlayersDice(recorder, faces), Voice(recorder.part("wording"), "rule-wording")
    pair = read_duelists(voice, texts)
    (opening, *rounds), beaten = (_shoot if firearms else _fence)(hand, voice, pair)
    hand.finish()
    losers = tuple(each.name for each, lost in zip(pair, beaten, strict=True) if lost)
    winner = pair[beaten[0]].name if len(losers) == 1 else None
    stakes = "death" if to_the_death else "honor"
    ending = ("duel-neither", f"duel-{stakes}", f"duel-both-{stakes}")[len(losers)]
    return Duel(
        duelists=pair,
        title=_title(voice, pair, firearms),
        opening=opening,
        rounds=tuple(rounds),
        winner=winner,
        losers=losers,
        ending=voice.say(ending, who=winner, other=losers[0] if losers else ""),
    )


def duel_odds(roller: Roller, texts: Sequence[str], *, firearms: bool = False) -> Odds:
    voice = Voice(roller, "rule-wording")
    first, second = pair = read_duelists(voice, texts)
    shares = _firearm_fractions() if firearms else _blade_fractions(first, second)
    names = {
        (False, True): voice.say("duel-wins", who=first.name),
        (True, False): voice.say("duel-wins", who=second.name),
        (True, True): voice.say("duel-both-lose"),
        (False, False): voice.say("duel-both-miss"),
    }
    chances = (Chance.exactly(name, shares[end]) for end, name in names.items() if end in shares)
    return Odds(_title(voice, pair, firearms), tuple(chances))


def _title(voice: Voice, pair: Sequence[Duelist], firearms: bool) -> str:
    key = "duel-firearms" if firearms else "duel-blades"
    return voice.say(key, who=pair[0].name, other=pair[1].name)


def _life(face: int, duelist: Duelist) -> int:
    return max(face + duelist.will, 1)


def _fence(hand: PlayersDice, voice: Voice, pair: Sequence[Duelist]) -> tuple[list[str], _Beaten]:
    life = [_life(face, each) for face, each in zip(hand.dice(4, 4), pair, strict=True)]
    first, second = pair
    lines = [
        voice.say("duel-life", who=first.name, other=second.name, amount=life[0], total=life[1])
    ]
    while all(life):
        dice = hand.dice(6, 4, 6, 4)
        totals = sum(dice[:2]) + first.strength, sum(dice[2:]) + second.strength
        life[0] -= totals[0] <= totals[1]
        life[1] -= totals[1] <= totals[0]
        better = totals[1] > totals[0]
        blow = voice.say(
            "duel-tie" if totals[0] == totals[1] else "duel-hit",
            who=pair[better].name,
            other=pair[not better].name,
            total=max(totals),
            amount=min(totals),
        )
        score = voice.say(
            "duel-score", who=first.name, other=second.name, amount=life[0], total=life[1]
        )
        lines.append(f"{blow} {score}")
    return lines, (not life[0], not life[1])


def _shots(dice: Sequence[int]) -> list[tuple[int, bool]]:
    """Who fires, in order, and whether they hit. The dice are each duelist's d4 and d6."""
    speeds, aims = dice[::2], dice[1::2]
    order = (1, 0) if speeds[1] < speeds[0] else (0, 1)
    shots = [(who, aims[who] > speeds[1 - who]) for who in order]
    return shots[:1] if shots[0][1] and speeds[0] != speeds[1] else shots


def _beaten_by(shots: list[tuple[int, bool]]) -> _Beaten:
    return (1, True) in shots, (0, True) in shots


def _shoot(hand: PlayersDice, voice: Voice, pair: Sequence[Duelist]) -> tuple[list[str], _Beaten]:
    dice = hand.dice(4, 6, 4, 6)
    speeds, shots = dice[::2], _shots(dice)
    key = "duel-together" if speeds[0] == speeds[1] else "duel-first"
    lines = [voice.say(key, who=pair[shots[0][0]].name, amount=min(speeds), total=max(speeds))]
    lines += (
        voice.say(
            "duel-shot-hits" if hits else "duel-shot-misses",
            who=pair[who].name,
            other=pair[1 - who].name,
            face=dice[2 * who + 1],
            total=speeds[1 - who],
        )
        for who, hits in shots
    )
    return lines, _beaten_by(shots)


def _firearm_fractions() -> dict[_Beaten, Fraction]:
    throws = product(*(range(1, sides + 1) for sides in (4, 6, 4, 6)))
    ways = Counter(_beaten_by(_shots(dice)) for dice in throws)
    return {end: Fraction(count, ways.total()) for end, count in ways.items()}


def _blade_fractions(first: Duelist, second: Duelist) -> dict[_Beaten, Fraction]:
    blows: dict[_Beaten, Fraction] = {}
    for margin, share in fractions_of("d6+d4-d6-d4").items():
        lead = margin + first.strength - second.strength
        struck = (lead <= 0, lead >= 0)
        blows[struck] = blows.get(struck, Fraction()) + share

    @cache
    def chance(end: _Beaten, mine: int, theirs: int) -> Fraction:
        if not (mine and theirs):
            return Fraction(end == (not mine, not theirs))
        ways = (share * chance(end, mine - a, theirs - b) for (a, b), share in blows.items())
        return sum(ways, Fraction())

    starts = [(_life(a, first), _life(b, second)) for a, b in product(range(1, 5), repeat=2)]
    return {
        end: sum((chance(end, *start) for start in starts), Fraction()) / len(starts)
        for end in ((False, True), (True, False), (True, True))
    }
