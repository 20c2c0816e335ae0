"""Seats the joined points of a diagram, so that straight lines between them can be followed."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import dist

from generator.places.shapes import do_cross

Seat = tuple[float, float]
Line = tuple[Seat, Seat]
_cross = lru_cache(maxsize=4096)(do_cross)

# Each is as bad as so many millimetres of line.
_THROUGH_A_SEAT = 400
_CROSSING = 45
_MOST_PASSES = 4


def seated(
    start: Mapping[str, Seat],
    choices: Mapping[str, Sequence[Seat]],
    joins: Sequence[tuple[str, str]],
    berth: Seat,
) -> dict[str, Seat]:
    """Moves and swaps points among their `choices` for as long as that makes the lines plainer.

    `berth` is how far across and down a line must keep from a point that it does not end at.
    """
    every = {*start.values(), *(seat for among in choices.values() for seat in among)}
    passed: dict[Line, set[Seat]] = {}

    def cost(seats: Mapping[str, Seat], to_beat: float) -> float:
        lines = [(seats[one], seats[other]) for one, other in joins]
        taken, total = set(seats.values()), 0.0
        for line in lines:
            if line not in passed:
                passed[line] = {seat for seat in every if _is_passed(seat, line, berth)}
            total += dist(*line) + _THROUGH_A_SEAT * len(passed[line] & taken)
        if total < to_beat:
            total += _CROSSING * sum(_cross(*pair) for pair in combinations(lines, 2))
        return total

    def length(seats: Mapping[str, Seat], _: float) -> float:
        return sum(dist(seats[one], seats[other]) ** 2 for one, other in joins)

    # Drawing neighbors together first keeps a point from being stranded behind others.
    return _improved(_improved(start, choices, length), choices, cost)


def _improved(
    start: Mapping[str, Seat],
    choices: Mapping[str, Sequence[Seat]],
    cost: Callable[[Mapping[str, Seat], float], float],
) -> dict[str, Seat]:
    """`cost` may stop counting once it has passed the figure that it is given to beat."""
    best = dict(start)
    least = cost(best, float("inf"))
    for _ in range(_MOST_PASSES):
        before = least
        for id, among in choices.items():
            for seat in among:
                ousted = {other: best[id] for other, own in best.items() if own == seat}
                tried = best | ousted | {id: seat}
                if (total := cost(tried, least)) < least:
                    best, least = tried, total
        if least == before:
            break
    return best


def _is_passed(seat: Seat, line: Line, berth: Seat) -> bool:
    """Whether the line enters the box about the seat."""
    if seat in line:
        return False
    first, last = 0.0, 1.0
    for middle, start, end, half in zip(seat, *line, berth, strict=True):
        if start == end:
            if abs(middle - start) >= half:
                return False
            continue
        near, far = sorted((middle + side * half - start) / (end - start) for side in (-1, 1))
        first, last = max(first, near), min(last, far)
    return first < last
