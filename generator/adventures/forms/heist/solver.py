"""Finds a way to the prize and out, over rooms and hours, by the rules that the text gives.

In each hour the thieves walk as far as they like and do one job: take the key, or take the prize.
Without a test, they can't be in a watcher's room, unless a lead has told them how.
"""

from collections.abc import Collection, Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from generator.adventures.forms.heist.house import House
from generator.adventures.forms.heist.model import (
    MOST_LEADS,
    ON_THE_ROUND,
    Deed,
    Heist,
    Leg,
    Plan,
    WayIn,
)
from generator.places.model import OUTSIDE


class _State(NamedTuple):
    room: str
    has_key: bool
    job: Deed | None = None


class _Step(NamedTuple):
    """Into a room, or else a deed."""

    hour: int
    room: str = OUTSIDE
    deed: Deed | None = None


_Trail = tuple[_Step, ...]


def quiet_plan(house: House, heist: Heist) -> Plan | None:
    """The earliest plan with no test, from as many leads as there is time to follow.

    Between them, they must say where the prize is and who has its key.
    """
    leads = heist.leads_that_tell()[:MOST_LEADS]
    holders = [watcher.lead for watcher in heist.watchers if "prize" in watcher.keys]
    plans = (
        Plan(way.asks, list(followed), legs)
        for followed in combinations(leads, min(len(heist.casing_hours), len(leads)))
        if any(lead in followed for lead in heist.prize.leads)
        and (not heist.prize.key or any(lead in followed for lead in holders))
        for way in heist.ways
        if (legs := find_legs(house, heist, way, followed))
    )
    return min(plans, key=lambda plan: (plan.legs[-1].hour, len(plan.legs)), default=None)


def find_legs(
    house: House, heist: Heist, way: WayIn, leads: Collection[str] = (), *, tests: bool = False
) -> list[Leg]:
    """The earliest way through, or none. With `tests`, the thieves pass every test."""
    if not (way.asks == "nothing" or (tests if way.asks == "test" else way.lead in leads)):
        return []
    waiting: dict[_State, _Trail] = {_State(OUTSIDE, not heist.prize.key): ()}
    for hour in range(len(heist.hours)):
        rules = _Hour(house, heist, way, leads, hour, tests)
        reached: dict[_State, _Trail] = {}
        # Those who have walked least go first, so that no walk is made earlier than it need be.
        for start, so_far in sorted(waiting.items(), key=lambda pair: len(pair[1])):
            if start in reached or not rules.can_be_in(start):
                continue
            reached[start], queue = so_far, [start]
            for state in queue:
                if state.job == "prize" and state.room == heist.getaway.room:
                    return _legs((*reached[state], _Step(hour, deed="leave")))
                for after, step in rules.moves(state):
                    if after not in reached:
                        reached[after] = (*reached[state], step)
                        queue.append(after)
        waiting = {}
        for state, trail in reached.items():
            if state.job != "prize":
                waiting.setdefault(state._replace(job=None), trail)
    return []


class _Hour:
    """What can be done in one hour, by thieves who have this way in and these leads."""

    def __init__(
        self, house: House, heist: Heist, way: WayIn, leads: Collection[str], hour: int, tests: bool
    ) -> None:
        self._house, self._way, self._hour, self._tests = house, way, hour, tests
        self._prize = heist.prize.room
        self._watched: set[str] = set()
        self._keys: set[str] = set()
        for watcher in heist.watchers:
            for post in watcher.posts[hour : hour + 1]:
                is_known = watcher.lead in leads
                if post == ON_THE_ROUND:
                    self._watched.update(() if is_known else heist.round)
                elif not (is_known and watcher.habit.hour == hour):
                    self._watched.add(post)
                elif "prize" in watcher.keys:
                    self._keys.add(post)
        if tests:
            self._watched.clear()

    def can_be_in(self, state: _State) -> bool:
        is_welcome = state.room in self._way.welcome and state.job != "prize"
        return is_welcome or state.room not in self._watched

    def moves(self, state: _State) -> Iterator[tuple[_State, _Step]]:
        room, grounds, way = state.room, self._house.grounds, self._way
        if not state.job and room not in self._watched:
            if room == self._prize and (state.has_key or self._tests):
                yield _State(room, True, "prize"), _Step(self._hour, deed="prize")
            if room in self._keys and not state.has_key:
                yield _State(room, True, "key"), _Step(self._hour, deed="key")
        # The other outer doors are bolted on the inside.
        near = self._house.near.get(room, [])
        onward = [other for other in near if room not in grounds or other in grounds]
        for other in [*onward, way.room] if room == way.start else onward:
            after = _State(other, state.has_key, state.job)
            # The prize can't be carried round by the street to where the getaway waits.
            if self.can_be_in(after) and (other != OUTSIDE or state.job != "prize"):
                yield after, _Step(self._hour, other)


def _legs(trail: _Trail) -> list[Leg]:
    legs = []
    for hour, steps in groupby(trail, key=lambda step: step.hour):
        rooms: list[str] = []
        for step in steps:
            if step.deed:
                legs.append(Leg(hour, rooms, step.deed))
                rooms = []
            else:
                rooms.append(step.room)
        if rooms:
            legs.append(Leg(hour, rooms, "wait"))
    return legs
