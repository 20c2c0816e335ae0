"""Where to turn the page: the fewest pages, as evenly filled as can be. Knows only lengths."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

# How much of the space between pieces may be given up to fit one more on a page.
SQUEEZE = 0.35
# A page with less than this share of its height in use looks empty.
LEAST_FILL = 0.53

# What each fault costs, beside 100 for a page left empty and 1 for a tenth of one.
_PAGE = 1000
_BROKEN_BOND = 5000
_THIN = 300
_PARTED = 22
_SPLIT = 9
_MID_SECTION = 3
_MOVED = 0.7
_FARTHEST_MOVE = 4


@dataclass(frozen=True, slots=True)
class Piece:
    """One that `floats` may change places with others of its section, all but the first.

    One that `clings` would rather share a page with the last; one that `follows_closely` must.
    One that `runs_on` continues the last, and only a thin page brings anything between them.
    One that `roams` may go anywhere, to fill a page that would look empty.
    """

    height: float
    space_before: float = 0
    section: str = ""
    floats: bool = False
    starts_page: bool = False
    follows_closely: bool = False
    clings: bool = False
    runs_on: bool = False
    roams: bool = False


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
    return pages if wanted else _filled_out(pieces, pages, room)


def thin_pages(pieces: Sequence[Piece], pages: Pages, room: float) -> Pages:
    return [page for page in pages if _length(pieces, page) < room * LEAST_FILL]


def _length(pieces: Sequence[Piece], page: list[int]) -> float:
    spaces = sum(pieces[index].space_before for index in page[1:])
    return spaces + sum(pieces[index].height for index in page)


def _filled_out(pieces: Sequence[Piece], pages: Pages, room: float) -> Pages:
    """A piece that can move goes to the foot of a thin page, if that leaves fewer of them."""
    for index, piece in enumerate(pieces):
        rest = [other for page in pages for other in page if other != index]
        choices = [pages]
        for page in thin_pages(pieces, pages, room):
            is_near = piece.floats and piece.section == pieces[page[-1]].section
            if index not in page and (piece.roams or is_near):
                place = min(rest.index(page[-1]) + 1, len(rest) - 1)
                if not pieces[rest[place]].follows_closely:
                    tried = [*rest[:place], index, *rest[place:]]
                    choices.append(_turns(pieces, tried, room, 0)[1])
        pages = min(choices, key=lambda way: (len(thin_pages(pieces, way, room)), len(way)))
    return pages


def _is_open(piece: Piece) -> bool:
    """Whether something may float in front of it."""
    return not (piece.follows_closely or piece.runs_on)


def _places_for(index: int, pieces: Sequence[Piece], rest: list[int]) -> list[int]:
    return [
        place
        for place in range(max(1, index - _FARTHEST_MOVE), index + _FARTHEST_MOVE + 1)
        if place <= len(rest)
        and pieces[rest[place - 1]].section == pieces[index].section
        and (place == len(rest) or _is_open(pieces[rest[place]]))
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
        turn += _SPLIT * first.runs_on
        turn += _MID_SECTION * (start > 0 and run[start - 1].section == first.section)
        solid, spaces = 0.0, -first.space_before
        for end, piece in enumerate(run[start:], start + 1):
            solid, spaces = solid + piece.height, spaces + piece.space_before
            if end > start + 1 and (piece.starts_page or solid + spaces * (1 - SQUEEZE) > room):
                break
            fill = (solid + spaces) / room
            cost = turn + 100 * (1 - fill) ** 2 + _THIN * (fill < LEAST_FILL and not wanted)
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
