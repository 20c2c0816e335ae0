"""Draws who is where at each hour, so that the prize is guarded at every hour but one."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.adventures.forms.heist.model import ON_THE_ROUND
from generator.rolling.streams import Stream


class Duties(NamedTuple):
    """Where one watcher may be, by the ids of rooms."""

    haunts: Sequence[str]
    habit_room: str
    guards: bool
    walks: bool
    has_prize_key: bool


class Row(NamedTuple):
    posts: list[str]
    habit_hour: int


def draw_timetable(
    stream: Stream, duties: Sequence[Duties], way_out: Sequence[str], hours: int
) -> list[Row]:
    """`way_out` leads from the prize's room, and is left clear in the unguarded hour if it can be.

    That hour comes late, but not last, and the key can be had before it.
    """
    prize, gap = way_out[0], stream.between(hours - 3, hours - 2)
    fixed: list[dict[int, str]] = []
    habit_hours = []
    for each in duties:
        habit_hour = stream.below(gap if each.has_prize_key else hours)
        others = stream.shuffled(hour for hour in range(hours) if hour != habit_hour)
        rounds = others[: (hours + 1) // 2] if each.walks else []
        fixed.append(dict.fromkeys(rounds, ON_THE_ROUND) | {habit_hour: each.habit_room})
        habit_hours.append(habit_hour)
    for hour in range(hours):
        guards = [posts for posts, each in zip(fixed, duties, strict=True) if each.guards]
        free = [posts for posts in guards if hour not in posts]
        if free and hour != gap and all(posts.get(hour) != prize for posts in fixed):
            stream.pick(free)[hour] = prize
        for posts, each in zip(fixed, duties, strict=True):
            if hour not in posts:
                clear = way_out if hour == gap else [prize]
                rooms = [room for room in each.haunts if room not in clear] or each.haunts
                taken = [other.get(hour) for other in fixed] + [posts.get(hour - 1)]
                posts[hour] = stream.pick([room for room in rooms if room not in taken] or rooms)
    return [
        Row([posts[hour] for hour in range(hours)], habit_hour)
        for posts, habit_hour in zip(fixed, habit_hours, strict=True)
    ]
