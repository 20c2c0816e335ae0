"""Lays out a region: its settlements and sites, a river, and the roads between them."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, cycle
from math import dist

from generator.campaigns.model import HEIGHT, WIDTH, Region, Road, Settlement, Site
from generator.campaigns.pen import Pen
from generator.content.campaign_shapes import Lair
from generator.content.town_words import TownLayout, TownSize
from generator.rolling.streams import Stream

MOST_SITES = 4
# From the sea inland.
_COLUMNS = (29, 66, 101)
_CELLS_IN_AN_HOUR = 9
_VILLAGE_LAYOUTS: tuple[TownLayout, ...] = ("street", "green", "crossroads")
_WARD_LAYOUTS: tuple[TownLayout, ...] = ("street", "walled", "crossroads", "street")
# A longer season needs more villages, since a village has only one story in it.
_LONGEST_ON_FOUR_ROWS = 6

Cell = tuple[int, int]


def make_region(pen: Pen, length: int, lairs: Sequence[Lair]) -> tuple[Region, str]:
    """The region, and the id of the first lair's site, which lies one road from home."""
    stream = pen.stream.at("region")
    rows = 4 if length <= _LONGEST_ON_FOUR_ROWS else 5
    is_east = stream.chance(0.5)
    points = _points(stream, rows, is_east)
    row = stream.between(1, rows - 2)
    home, market = (1, row), (2, row)
    free = [cell for cell in stream.shuffled(points) if cell not in (home, market)]
    harbor = next(cell for cell in free if cell[0] == 0 and cell[1] != row)
    near = [cell for cell in free if dist(cell, home) == 1][:2]
    far = [cell for cell in free if cell not in (harbor, *near)]
    site_cells = [*near, *far][: len(lairs)]
    city, *villages = (cell for cell in free if cell not in (harbor, *site_cells))

    names = _Names(pen)
    settlements = [
        names.settle("home", "home", "town", "river", points[home]),
        names.settle("market", "market", "town", "river", points[market]),
        names.settle("harbor", "harbor", "village", "harbor", points[harbor]),
    ]
    for number, (cell, layout) in enumerate(zip(villages, cycle(_VILLAGE_LAYOUTS)), 1):
        settlements.append(
            names.settle(f"village-{number}", layout, "village", layout, points[cell])
        )
    settlements.append(names.settle("city", "city", "town", "walled", points[city]))
    settlements[-1].size = "city"
    for number, layout in enumerate(_WARD_LAYOUTS[: rows - 1], 1):
        settlements.append(names.settle(f"ward-{number}", "ward", "ward", layout, points[city]))
        settlements[-1].within = "city"
    # Their order would otherwise tell which is the scheme's.
    placed = sorted(zip(site_cells, lairs, strict=True), key=lambda pair: pair[0])
    sites = [
        Site(
            id=f"site-{number}",
            name=stream.pick(each.names),
            about=each.about,
            sight=each.sight,
            at=points[cell],
        )
        for number, (cell, each) in enumerate(placed, 1)
    ]
    lair = next(site.id for site in sites if site.at == points[site_cells[0]])
    stops = {each.id: each.at for each in settlements if not each.within}
    stops |= {site.id: site.at for site in sites}
    region = Region(
        name=pen.words("region-name")[0],
        coast="east" if is_east else "west",
        settlements=settlements,
        sites=sites,
        roads=list(_roads(stops, ("home", lair))),
        river=_river(points, row, is_east, stream),
    )
    return region, lair


def journey(region: Region, to: str) -> tuple[int, list[str]] | None:
    """The hours from home by the shortest roads, and the ids of the places passed on the way."""
    place = region.places[to]
    goal = (isinstance(place, Settlement) and place.within) or to
    queue, reached = [(0, [region.home.id])], set()
    while queue:
        hours, path = heappop(queue)
        if path[-1] == goal:
            return hours, path[1:-1]
        if path[-1] not in reached:
            reached.add(path[-1])
            for road in region.roads:
                if path[-1] in (road.start, road.end):
                    onward = road.end if road.start == path[-1] else road.start
                    heappush(queue, (hours + road.hours, [*path, onward]))
    return None


class _Names:
    """Deals each settlement a name, a tavern and a line of description."""

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._decks: dict[str, Iterator[str]] = {}

    def settle(
        self, id: str, sort: str, size: TownSize, layout: TownLayout, at: list[int]
    ) -> Settlement:
        names = {"home": "borough-name", "city": "borough-name", "ward": "ward-name"}
        return Settlement(
            id=id,
            name=self._next(names.get(sort, "town-name")),
            size=size,
            layout=layout,
            tavern=self._next("region-tavern"),
            about=self._next("region-place", sort=sort),
            at=at,
        )

    def _next(self, table: str, **fields: str) -> str:
        key = " ".join([table, *fields.values()])
        if key not in self._decks:
            self._decks[key] = cycle(self._pen.words(table, **fields) or [""])
        return next(self._decks[key])


def _points(stream: Stream, rows: int, is_east: bool) -> dict[Cell, list[int]]:
    """A shaken grid, so that every place has room for its picture and its name."""
    step = (HEIGHT - 8) // rows
    slack = (step - 24) // 2
    points = {}
    for column, across in enumerate(_COLUMNS):
        for row in range(rows):
            x = across + stream.between(-6, 5)
            y = (
                6
                + step * row
                + step // 2
                + stream.between(-slack, slack)
                + (4 if column == 1 else -1)
            )
            points[column, row] = [WIDTH - x if is_east else x, y]
    return points


def _roads(stops: dict[str, list[int]], needed: tuple[str, str]) -> Iterator[Road]:
    """Two places are joined unless a third is nearer to both, so no roads cross."""
    for (start, a), (end, b) in combinations(stops.items(), 2):
        length = dist(a, b)
        is_direct = all(max(dist(a, c), dist(b, c)) >= length for c in stops.values())
        if is_direct or (start, end) == needed:
            yield Road(start, end, max(1, round(length / _CELLS_IN_AN_HOUR)))


def _river(
    points: dict[Cell, list[int]], row: int, is_east: bool, stream: Stream
) -> list[list[int]]:
    """It passes the two towns, and reaches the sea between two places on the coast."""
    source, sea = (0, WIDTH) if is_east else (WIDTH, 0)
    (x, y), (_, other) = points[0, row], points[0, row + stream.pick((-1, 1))]
    mouth = (y + other) // 2 - 2
    market, home = points[2, row], points[1, row]
    bend = [(home[0] + x) // 2, (home[1] + 3 * mouth) // 4]
    return [
        [source, market[1] + stream.between(-9, 9)],
        market,
        [(market[0] + home[0]) // 2, max(market[1], home[1]) + 13],
        home,
        bend,
        [x, mouth],
        [sea, mouth],
    ]
