"""How dangerous an open fight is, from figures that benchmarks/danger.py worked out beforehand."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.games.fallen.ranks import RANKS, ROGUE_RANKS
from generator.games.fallen.rules.wording import Voice
from generator.rolling.roller import Roller

MOST_ARMOR = 2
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


def row_name(name: str, armor: int, fear: int) -> str:
    """Without a name, the row of made creatures."""
    return f"{name or 'Made'}, Armor {armor}, Fear {fear}"


def look_up(roller: Roller, name: str, stats: Mapping[str, int], party: int) -> Figures:
    """A creature that has no row of its own counts as a made one of the same stats."""
    rows = {row.text for row in roller.tables.table("danger").rows}
    wanted = row_name(name, stats["armor"], stats["fear"])
    if wanted not in rows:
        wanted = row_name("", min(stats["armor"], MOST_ARMOR), stats["fear"])
    result = roller.roll("danger", fits=lambda row: row.text == wanted)
    try:
        line = result.fields["figures"].splitlines()[RANKS.index(stats["rank"])]
        cell = line.split(" / ")[ROGUE_RANKS.index(party)]
        return Figures(*map(int, cell.split()))
    except (LookupError, TypeError, ValueError):
        raise result.row.error("This row lacks five figures for some Rank.") from None


def danger_line(roller: Roller, name: str, stats: Mapping[str, int], party: int) -> str:
    figures, voice = look_up(roller, name, stats, party), Voice(roller, "danger-wording")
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
