"""One storey for a virtual table: gridded, unlabelled and without its secrets."""

from math import ceil, floor
from typing import NamedTuple

import numpy as np
import shapely

from generator.drawing.maps.marks import HAIR
from generator.drawing.picture import Picture, Points
from generator.drawing.plans.pen import Pen, polygons
from generator.drawing.plans.plan import Plan
from generator.drawing.plans.shell import Shell, extent
from generator.drawing.plans.storey import StoreyDrawing
from generator.places.model import Opening
from generator.places.views import without_secrets
from generator.rolling.streams import Stream

CELLS_IN_A_SQUARE = 5
# Far more than any place that is made; only one that was stretched by hand goes unfurnished.
_MOST_DETAILED_SQUARES = 3000
_SHUT = ("door", "gate", "grate")


class TableMap(NamedTuple):
    """Everything but the picture is measured in squares from its top left corner.

    `walls` are the lines that block sight, `doors` are each door's two ends, and `rooms` are a
    clear spot in each room.
    """

    picture: Picture
    columns: int
    rows: int
    feet_in_a_square: int
    walls: list[Points]
    doors: list[tuple[Opening, Points]]
    rooms: dict[str, Points]


def table_levels(plan: Plan) -> list[int]:
    """The storeys that have anything for the players to see."""
    return [storey.level for storey in without_secrets(plan.place).storeys]


def draw_table_map(plan: Plan, level: int, square: float = 6) -> TableMap:
    """`square` is the side of a square on the picture, in millimetres."""
    place, side = without_secrets(plan.place), CELLS_IN_A_SQUARE
    box = extent(place, level)
    corner = np.array([floor(box.left / side), floor(box.top / side)])
    columns, rows = (np.array([ceil(box.right / side), ceil(box.bottom / side)]) - corner).tolist()
    picture = Picture(columns * square, rows * square)
    shell = Shell(place, level)
    pen = Pen(square / side, Stream(plan.seed or plan.title).at("plan", level))
    pen.is_detailed &= columns * rows <= _MOST_DETAILED_SQUARES
    drawing = StoreyDrawing(pen, shell, {})
    pen.print_on(picture, -corner * square)
    upright = [np.array([(x, 0), (x, rows)]) * square for x in range(columns + 1)]
    level_lines = [np.array([(0, y), (columns, y)]) * square for y in range(rows + 1)]
    picture.stroke([*upright, *level_lines], HAIR, dash=(0.5, 0.5))

    def in_squares(points: Points) -> Points:
        return np.asarray(points / side - corner)

    rings = shapely.get_rings(polygons(shell.solid.simplify(0.1)) or [shapely.Polygon()])
    lines = [*rings, *shapely.get_parts(shell.fences("walled"))]
    walls = [in_squares(shapely.get_coordinates(line)) for line in lines if line.length]
    doors = [
        (way, in_squares(gap.shape((-gap.width / 2, 0), (gap.width / 2, 0))))
        for way, gap in shell.gaps
        if way.kind in _SHUT
    ]
    rooms = {id: in_squares(spot) for id, spot in drawing.spots.items()}
    return TableMap(picture, columns, rows, side * place.feet, walls, doors, rooms)
