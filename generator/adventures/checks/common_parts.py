"""What must hold of the clock, the twist and the finale, in any form that has them."""

from collections.abc import Iterator

from generator.adventures.finale_odds import PREPARED, UNPREPARED, odds_of
from generator.adventures.forms.procedure import Pace
from generator.adventures.resolved import Adventure
from generator.games.registry import game_named

TWIST_SOURCES = 3


def clock_faults(adventure: Adventure, pace: Pace | None) -> Iterator[str]:
    """An event is crossed by a party that plays its scene before the finale."""
    if pace is None:
        return
    scenes = [event.scene for event in adventure.truth.escalations]
    if scenes != sorted(set(scenes)) or min(scenes, default=0) < 1:
        yield "Each event on the clock needs a later scene than the one before."
        return
    for party, length, wanted in (("quickest", pace.quickest, 1), ("thorough", pace.thorough, 2)):
        if (crossed := sum(scene <= length for scene in scenes)) != wanted:
            yield (
                f"The {party} party takes {length} scenes, and so crosses {crossed} of the clock's "
                f"events. It should cross {wanted}."
            )
    if scenes[-1] <= pace.thorough:
        yield "The clock runs out before a thorough party can finish."
    if pace.everything <= scenes[-1]:
        yield f"All that is worth doing takes {pace.everything} scenes, which the clock allows."


def twist_faults(adventure: Adventure, unavoidable: set[str]) -> Iterator[str]:
    sources = {clue.at for clue in adventure.clues if clue.conclusion == "twist"}
    if not sources:
        return
    if len(sources) < TWIST_SOURCES:
        yield f"The twist has only {len(sources)} of its {TWIST_SOURCES} sources."
    if sources.isdisjoint(person.id for person in adventure.cast):
        yield "No person knows of the twist."
    if sources.isdisjoint(unavoidable):
        yield "A party could get through without meeting any source of the twist."


def finale_faults(adventure: Adventure) -> Iterator[str]:
    if not (finale := adventure.finale):
        return
    tasks = [task.name for task in finale.tasks]
    for preparation in finale.preparations:
        if preparation.task not in ("", *tasks):
            yield f"The finale has no task called '{preparation.task}'."
    odds = odds_of(finale, game_named(adventure.game), adventure.record.request.rank)
    if odds != finale.odds:
        yield (
            f"The finale's odds are really {odds.unprepared} unprepared and {odds.prepared} "
            "prepared."
        )
    for party, chance, (least, most) in [
        ("An unprepared", odds.unprepared, UNPREPARED),
        ("A prepared", odds.prepared, PREPARED),
    ]:
        if not least <= chance <= most:
            wanted = f"{least:.0%} to {most:.0%}"
            yield f"{party} party wins the finale {chance:.0%} of the time, not {wanted}."
