"""A site's shape, grown on a coarse grid so that its routes can't cross."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal, TypeAlias

from generator.rolling.streams import Stream

Cell: TypeAlias = tuple[int, int]
Link: TypeAlias = tuple[int, int]
Side = Literal["north", "east", "south", "west"]

# The most Spaces for each grid of columns and rows.
_GRIDS = {3: (2, 2), 4: (2, 3), 5: (3, 3), 8: (3, 4), 12: (3, 5), 20: (4, 6)}
_MOST_ROUTES = 4


@dataclass(frozen=True, slots=True)
class FloorPlan:
    """Space 0 is the front way in, and the last Space is the heart.

    The `trunk` reaches every Space without passing through the heart; `extras` make the loops.
    """

    cells: list[Cell]
    trunk: list[Link]
    extras: list[Link]
    back: int
    back_side: Side

    @property
    def heart(self) -> int:
        return len(self.cells) - 1

    def neighbors(self, space: int) -> list[int]:
        return _neighbors(self.trunk + self.extras, space)

    def steps_from(self, space: int) -> dict[int, int]:
        return _steps(self.trunk + self.extras, space)


def grow_plan(stream: Stream, count: int) -> FloorPlan:
    columns, rows = next(grid for most, grid in _GRIDS.items() if count <= most)
    while True:
        if plan := _attempt(stream, count, columns, rows):
            return plan


def _attempt(stream: Stream, count: int, columns: int, rows: int) -> FloorPlan | None:
    cells = [(stream.below(columns), rows - 1)]
    trunk: list[Link] = []
    while len(cells) < count:
        moves = [
            (index, cell)
            for index, (x, y) in enumerate(cells)
            if len(_neighbors(trunk, index)) < _MOST_ROUTES - 1
            for cell in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            if 0 <= cell[0] < columns and 0 <= cell[1] < rows and cell not in cells
            if not _crosses(cells, trunk, (x, y), cell)
        ]
        if not moves:
            return None
        # Later Spaces and rows further in are likelier, so that the site has some depth.
        weights = ((index + 1) * (rows - cell[1]) for index, cell in moves)
        index, cell = moves[stream.weighted(weights)]
        trunk.append((index, len(cells)))
        cells.append(cell)
    extras = _loops(stream, cells, trunk)
    steps = _steps(trunk + extras, 0)
    ends = [index for index in range(1, count) if len(_neighbors(trunk, index)) == 1]
    heart = max(ends, key=steps.__getitem__)
    backs = [index for index in range(1, count) if index != heart and _sides(cells, index)]
    if not extras or not backs or steps[heart] < min(3, (count - 1) // 2):
        return None
    back = max(stream.shuffled(backs), key=steps.__getitem__)
    order = sorted(range(count), key=lambda index: (index == heart, steps[index], cells[index]))
    left, top = min(x for x, _ in cells), min(y for _, y in cells)

    def renumbered(links: list[Link]) -> list[Link]:
        return [(min(ends), max(ends)) for link in links for ends in [list(map(order.index, link))]]

    return FloorPlan(
        cells=[(cells[index][0] - left, cells[index][1] - top) for index in order],
        trunk=renumbered(trunk),
        extras=renumbered(extras),
        back=order.index(back),
        back_side=_sides(cells, back)[0],
    )


def _loops(stream: Stream, cells: list[Cell], trunk: list[Link]) -> list[Link]:
    extras: list[Link] = []
    for _ in range(1 + (len(cells) - 1) // 4):
        links = trunk + extras
        steps = [_steps(links, index) for index in range(len(cells))]
        choices = [
            (a, b)
            for a, b in combinations(range(len(cells)), 2)
            if max(abs(cells[a][0] - cells[b][0]), abs(cells[a][1] - cells[b][1])) == 1
            and steps[a][b] > 1
            and max(len(_neighbors(links, end)) for end in (a, b)) < _MOST_ROUTES
            and not _crosses(cells, links, cells[a], cells[b])
        ]
        if choices:
            # A loop is worth more the further it saves walking.
            extras.append(choices[stream.weighted(steps[a][b] ** 3 for a, b in choices)])
    return extras


def _crosses(cells: list[Cell], links: list[Link], start: Cell, end: Cell) -> bool:
    other = {(start[0], end[1]), (end[0], start[1])}
    return any({cells[a], cells[b]} == other for a, b in links)


def _neighbors(links: list[Link], space: int) -> list[int]:
    return [b if a == space else a for a, b in links if space in (a, b)]


def _steps(links: list[Link], start: int) -> dict[int, int]:
    steps, reached = {start: 0}, [start]
    for space in reached:
        for neighbor in _neighbors(links, space):
            if neighbor not in steps:
                steps[neighbor] = steps[space] + 1
                reached.append(neighbor)
    return steps


def _sides(cells: list[Cell], index: int) -> list[Side]:
    """The edges of the site that a Space lies on, other than the front."""
    x, y = cells[index]
    xs, ys = [cell[0] for cell in cells], [cell[1] for cell in cells]
    edges: dict[Side, bool] = {"north": y == min(ys), "east": x == max(xs), "west": x == min(xs)}
    return [side for side, is_on in edges.items() if is_on]
