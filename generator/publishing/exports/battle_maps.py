"""The site's storeys for a virtual table, as the exports need them. No picture has a secret."""

from typing import NamedTuple

from resvg_py import svg_to_bytes

from generator.drawing import plans
from generator.drawing.maps.table_map import draw_sketched_table_map
from generator.drawing.picture import Picture
from generator.drawing.plans.plan import words
from generator.drawing.vectors import svg
from generator.publishing.site_plans import players_plan, rooms_of
from generator.publishing.site_sketches import players_sketch
from generator.publishing.view import View, stem_of
from generator.rolling.fixed_words import worded

Point = tuple[float, float]

# A large storey gets fewer pixels to a square, to keep its picture small.
_PIXELS_IN_A_SQUARE, _MOST_PIXELS = 70, 3000
# Foundry refuses a finer grid.
_FEWEST_PIXELS_IN_A_SQUARE = 20


class Door(NamedTuple):
    ends: list[Point]
    is_locked: bool


class BattleMap(NamedTuple):
    """Walls and doors are measured in squares, each `feet` and `pixels` across."""

    name: str
    stem: str
    columns: int
    rows: int
    feet: int
    pixels: int
    walls: list[list[Point]]
    doors: list[Door]
    png: bytes


def battle_maps(view: View) -> list[BattleMap]:
    site, place = view.adventure.site, view.adventure.site.plan
    if place:
        plan, rooms = players_plan(view, place), rooms_of(view, place)
        drawn = [
            (
                words()["storeys"].get(storey.name, storey.name),
                plans.draw_table_map(plan, storey.level),
            )
            for storey in plan.place.storeys
        ]
    else:
        rooms = {id: id for id in view.spaces}
        drawn = [(worded("maps", "site"), draw_sketched_table_map(players_sketch(view)))]
    locks = [{rooms[way.start], rooms[way.end]} for way in site.routes if way.way == "locked"]
    return [
        _battle_map(name, f"{number}-{stem_of(name)}", storey, locks)
        for number, (name, storey) in enumerate(drawn, 1)
    ]


def _battle_map(name: str, stem: str, storey: plans.TableMap, locks: list[set[str]]) -> BattleMap:
    columns, rows = storey.columns, storey.rows
    pixels = min(_PIXELS_IN_A_SQUARE, _MOST_PIXELS // max(columns, rows))
    pixels = max(pixels, _FEWEST_PIXELS_IN_A_SQUARE)
    walls = [wall.round(3).tolist() for wall in storey.walls]
    doors = [Door(ends.round(3).tolist(), {w.room, w.to} in locks) for w, ends in storey.doors]
    png = _png(storey.picture, columns * pixels, rows * pixels)
    return BattleMap(name, stem, columns, rows, storey.feet_in_a_square, pixels, walls, doors, png)


def _png(picture: Picture, width: int, height: int) -> bytes:
    # In millimetres, the size would be rounded on its way to pixels and the grid would drift.
    size = f'width="{picture.width:g}mm" height="{picture.height:g}mm"'
    drawing = svg(picture, labels=False).replace(size, f'width="{width}" height="{height}"', 1)
    return svg_to_bytes(drawing, skip_system_fonts=True)
