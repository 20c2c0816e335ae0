"""Where to turn the page: the fewest pages, as evenly filled as can be. Knows only lengths."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

# How much of the space between pieces may be given up to fit one more on a page.
SQUEEZE = 0.35

# What each fault costs, beside 100 for a page left empty and 1 for a tenth of one.
_PAGE = 1000
_BROKEN_BOND = 5000
_PARTED = 22
_MID_SECTION = 3
_MOVED = 0.7
_FARTHEST_MOVE = 4


@dataclass(frozen=True, slots=True)
class Piece:
    """One that `floats` may change places with others of its section, all but the first.

    One that `clings` would rather share a page with the last; one that `follows_closely` must.
    """

    height: float
    space_before: float = 0
    section: str = ""
    floats: bool = False
    starts_page: bool = False
    follows_closely: bool = False
    clings: bool = False


Pages = list[list[int]]


def paginate(pieces: Sequence[Piece], room: float, wanted: int = 0) -> Pages:
    """The indexes of the pieces on each page. With `wanted`, as near that many pages as can be."""
    order = list(range(len(pieces)))
    cost, pages = _turns(pieces, order, room, wanted)
    for index in (index for index, piece in enumerate(pieces) if piece.floats):
        rest = [other for other in order if other != index]
        for place in _places_for(index, pieces, rest):
            tried = [*rest[:place], index, *rest[place:]]
            new_cost, new_pages = _turns(pieces, tried, room, wanted)
            if new_cost < cost:
                cost, pages, order = new_cost, new_pages, tried
    return pages


def _places_for(index: int, pieces: Sequence[Piece], rest: list[int]) -> list[int]:
    return [
        place
        for place in range(max(1, index - _FARTHEST_MOVE), index + _FARTHEST_MOVE + 1)
        if place <= len(rest)
        and pieces[rest[place - 1]].section == pieces[index].section
        and not (place < len(rest) and pieces[rest[place]].follows_closely)
    ]


def _turns(
    pieces: Sequence[Piece], order: list[int], room: float, wanted: int
) -> tuple[float, Pages]:
    """The best turns for one order. `best[n][count]` sets the first n pieces on `count` pages."""
    run = [pieces[index] for index in order]
    best: list[dict[int, tuple[float, int]]] = [{0: (0, 0)}, *({} for _ in run)]
    for start, first in enumerate(run):
        counts = list(best[start]) if wanted else [_cheapest(best[start], 0)]
        turn = _BROKEN_BOND * first.follows_closely + _PARTED * first.clings
        turn += _MID_SECTION * (start > 0 and run[start - 1].section == first.section)
        solid, spaces = 0.0, -first.space_before
        for end, piece in enumerate(run[start:], start + 1):
            solid, spaces = solid + piece.height, spaces + piece.space_before
            if end > start + 1 and (piece.starts_page or solid + spaces * (1 - SQUEEZE) > room):
                break
            cost = turn + 100 * (1 - (solid + spaces) / room) ** 2
            for count in counts:
                total = best[start][count][0] + cost
                if total < best[end].get(count + 1, (inf,))[0]:
                    best[end][count + 1] = total, start
    count = _cheapest(best[-1], wanted)
    cost = best[-1][count][0] + _count_cost(count, wanted)
    cost += _MOVED * sum(abs(place - index) for place, index in enumerate(order))
    pages, end = [], len(run)
    for left in range(count, 0, -1):
        start = best[end][left][1]
        pages.append(order[start:end])
        end = start
    return cost, pages[::-1]


def _cheapest(ways: dict[int, tuple[float, int]], wanted: int) -> int:
    return min(ways, key=lambda count: ways[count][0] + _count_cost(count, wanted))


def _count_cost(count: int, wanted: int) -> float:
    """On a sheet, one page too many is worse than any other fault."""
    return _PAGE * (abs(count - wanted) + (1000 if 0 < wanted < count else 0))
