"""Deals the factions' prices, grudges and strengths, and who was told each secret.

Nothing here knows who the informer is, so nothing that it deals can give the informer away.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from generator.adventures.forms.rising.model import Faction, Reprisal, Rising
from generator.adventures.forms.rising.plot import SECRETS, Grievance, Price
from generator.rolling.recorder import DeadEnd
from generator.rolling.streams import Stream

_TRIES = 200
_STRENGTHS = (3, 6)
# A winning coalition leaves out this many factions.
_LEFT_OUT = 2


def deal_prices(stream: Stream, offered: Sequence[Sequence[Price]]) -> list[Price]:
    """One for each faction, such that just two of them come from the same errand."""
    for _ in range(_TRIES if all(offered) else 0):
        prices = [stream.pick(each) for each in offered]
        if len({price.errand for price in prices}) == len(prices) - 1:
            return prices
    raise DeadEnd("The factions' prices can't be dealt so that just two ask for the same thing.")


def deal_grudges(stream: Stream, offered: Sequence[Sequence[Grievance]]) -> list[Grievance]:
    """One for each faction, with no faction resented by more than two."""
    for _ in range(_TRIES if all(offered) else 0):
        grudges = [stream.pick(each) for each in offered]
        if max(Counter(grudge.against for grudge in grudges).values()) <= 2:
            return grudges
    raise DeadEnd("Each faction needs a grudge against another that is in the adventure.")


def harden_grudges(stream: Stream, factions: Sequence[Faction]) -> None:
    """Some hold: never two between one pair, nor one between those who can't both be paid."""
    errands = {each.leader: each.errand for each in factions}
    pairs = {
        frozenset((each.leader, each.grudge.against)): each.grudge
        for each in stream.shuffled(factions)
        if errands[each.grudge.against] != each.errand
    }
    for grudge in list(pairs.values())[: len(factions) - _LEFT_OUT - 1]:
        grudge.holds = True


def deal_strengths(stream: Stream, play: Rising, reprisals: list[Reprisal], count: int) -> None:
    """Also deals `count` of the reprisals, and sets the strength that is needed.

    That is the most that can be gathered after reprisals, whichever faction proves false.
    """
    size = len(play.factions) - _LEFT_OUT
    for _ in range(_TRIES):
        for faction in play.factions:
            faction.strength = stream.between(*_STRENGTHS)
        play.reprisals = stream.shuffled(reprisals)[:count]
        found = list(play.coalitions())
        full = [each for each in found if len(each.leaders) == size]
        play.needed = min(
            max(each.least for each in full if id not in each.leaders) for id in play.leaders
        )
        too_few = max(each.strength for each in found if len(each.leaders) < size)
        # Some coalition of the right size must fall short, or strength wouldn't matter.
        if play.needed > max(too_few, min(each.least for each in full)) and _all_matter(play):
            return
    raise DeadEnd("No strengths give these factions two ways to win.")


def _all_matter(play: Rising) -> bool:
    """Whether each faction is part of some way to win, and a grudge stands in one of them."""
    winners = play.winners()
    useful = {id for each in winners for id in each.leaders}
    return len(useful) == len(play.factions) and any(each.grudges for each in winners)


def deal_confidences(stream: Stream, leaders: Sequence[str]) -> list[list[str]]:
    """Who was told each secret. No two leaders know the same ones, and no one secret is enough."""
    hands = [hand for count in (1, 2) for hand in combinations(range(SECRETS), count)]
    while True:
        held = dict(zip(leaders, stream.shuffled(hands), strict=False))
        told = [[id for id in leaders if secret in held[id]] for secret in range(SECRETS)]
        if all(2 <= len(each) <= len(leaders) - 2 for each in told):
            return told
