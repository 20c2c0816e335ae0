"""A chart of the night: a row for each room, a column for each hour, and who is there."""

from collections.abc import Sequence
from itertools import accumulate
from math import pi, sin
from typing import NamedTuple

import numpy as np

from generator.drawing.lettering import line_height, stacked, text_width, widest, wrapped
from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import (
    FINE,
    HAIR,
    black,
    block,
    line,
    moved,
    paint,
    raised,
    rectangle,
    ring,
    ruled,
    star,
)
from generator.drawing.maps.plates import DISC_RADIUS, Plate
from generator.drawing.maps.trim import draw_frame
from generator.drawing.picture import Label, Picture

_SKY = 14.0
_LEGEND = 8.0
_ROOMS_WIDTH = 30.0
_TABLET = 3.8
_LEAST_ROW = 6.6
_KEY_WIDTH = 2.2
_KEY = [line(ring(0, -0.7, 0.5), "0,-0.2 0,1.3; 0,1.2 0.6,1.2; 0,0.6 0.5,0.6")]
_PRIZE = [black(star(5, 0.7, 1.7))]


class Presence(NamedTuple):
    name: str
    target: str = ""
    is_habit: bool = False
    has_key: bool = False


class Cell(NamedTuple):
    present: Sequence[Presence]
    is_on_round: bool


class RoomRow(NamedTuple):
    target: str
    number: int
    name: str
    cells: Sequence[Cell]
    has_prize: bool


class ChartWords(NamedTuple):
    title: str
    round: str
    habit: str
    key: str
    prize: str


def draw_hours(
    hours: Sequence[str], rows: Sequence[RoomRow], words: ChartWords, width: float
) -> Picture:
    heights = (
        max([_LEAST_ROW, *(len(cell.present) * (_TABLET + 0.6) + 1.2 for cell in row.cells)])
        for row in rows
    )
    tops = list(accumulate(heights, initial=FRAME + _SKY))
    edges = np.linspace(FRAME + _ROOMS_WIDTH, width - FRAME, len(hours) + 1).tolist()
    picture = Picture(width, tops[-1] + _LEGEND + FRAME)
    _draw_sky(picture, hours, edges, words.title)
    for row, top, bottom in zip(rows, tops, tops[1:], strict=False):
        _draw_room(picture, row, top, bottom)
        for cell, left, right in zip(row.cells, edges, edges[1:], strict=False):
            _draw_cell(picture, cell, left, top, right, bottom)
    picture.stroke([np.array([(x, tops[0]), (x, tops[-1])]) for x in edges[:-1]], FINE)
    picture.stroke([np.array([(0, y), (width, y)]) for y in tops[1:]], FINE)
    for row, top, bottom in zip(rows, tops, tops[1:], strict=False):
        if row.has_prize:
            picture.stroke([np.array([(0, y), (width, y)]) for y in (top, bottom)], 0.55)
    _draw_legend(picture, words, tops[-1] + _LEGEND / 2)
    draw_frame(picture)
    return picture


def _draw_sky(picture: Picture, hours: Sequence[str], edges: list[float], title: str) -> None:
    """The moon crosses it, an hour at a time."""
    picture.fill(rectangle(edges[0], 0, picture.width, FRAME + _SKY))
    picture.stroke(np.array([(0, FRAME + _SKY), (edges[0], FRAME + _SKY)]), 0.4)
    lines = wrapped(title.upper(), _ROOMS_WIDTH - 4, 2, 10)
    picture.labels += stacked(lines, FRAME + _ROOMS_WIDTH / 2, FRAME + _SKY / 2, 10)
    for index, (hour, left, right) in enumerate(zip(hours, edges, edges[1:], strict=False)):
        x, y = (left + right) / 2, FRAME + 7.4 - 4 * sin(pi * (index + 0.5) / len(hours))
        picture.fill(ring(x, y, 2.1), "white")
        picture.fill(ring(x + 1, y - 0.5, 1.8))
        stars = [(left + 2.4, 2.2 + index * 7 % 5), (right - 3, 6.8 - index * 3 % 5)]
        picture.fill([star(4, 0.2, 0.8) + np.array([a, FRAME + b]) for a, b in stars], "white")
        for text in wrapped(hour, right - left - 1, 1, 9, "bold"):
            picture.labels.append(Label(text, x, FRAME + _SKY - 2.6, 9, "bold", "white"))


def _draw_room(picture: Picture, row: RoomRow, top: float, bottom: float) -> None:
    y, left = (top + bottom) / 2, FRAME + 2 * DISC_RADIUS + 1.8
    Plate(str(row.number), (), row.target).at(FRAME + DISC_RADIUS + 0.8, y).draw(picture)
    right = FRAME + _ROOMS_WIDTH - (4.4 if row.has_prize else 0.6)
    lines = wrapped(row.name, right - left)
    for index, text in enumerate(lines):
        down = (index - (len(lines) - 1) / 2) * line_height()
        picture.labels.append(Label(text, left + text_width(text) / 2, y + down, target=row.target))
    if row.has_prize:
        paint(picture, moved(_PRIZE, right + 2, y))


def _draw_cell(
    picture: Picture, cell: Cell, left: float, top: float, right: float, bottom: float
) -> None:
    if cell.is_on_round:
        _hatch(picture, left, top, right, bottom)
    for index, who in enumerate(cell.present):
        down = (index - (len(cell.present) - 1) / 2) * (_TABLET + 0.6)
        _draw_tablet(picture, who, (left + right) / 2, (top + bottom) / 2 + down, right - left - 1)


def _hatch(picture: Picture, left: float, top: float, right: float, bottom: float) -> None:
    strokes = ruled(rectangle(left, top, right, bottom)[None, :4], -pi / 4, 0.9)
    picture.stroke(list(strokes), HAIR)


def _draw_tablet(picture: Picture, who: Presence, x: float, y: float, room: float) -> None:
    key = _KEY_WIDTH if who.has_key else 0
    lines = wrapped(who.name, room - key - 1, 1)
    width = widest(lines) + key + 1.2
    outline = block(x, y, width, _TABLET)
    paint(picture, [black(outline) if who.is_habit else raised(outline)])
    for text in lines:
        picture.labels.append(
            Label(text, x - key / 2, y, ink="white" if who.is_habit else "black", target=who.target)
        )
    if who.has_key:
        glyph = moved(_KEY, x + width / 2 - 1.4, y)
        picture.stroke(glyph[0].paths, 0.25, "white" if who.is_habit else "black")
    if who.target:
        picture.areas.append((who.target, outline))


def _draw_legend(picture: Picture, words: ChartWords, y: float) -> None:
    step = (picture.width - 2 * FRAME) / 4
    prize, walked, habit, key = (FRAME + 7 + step * index for index in range(4))
    paint(picture, moved(_PRIZE, prize, y))
    _hatch(picture, walked - 3, y - 1.7, walked + 2, y + 1.7)
    picture.stroke(rectangle(walked - 3, y - 1.7, walked + 2, y + 1.7), FINE)
    picture.fill(rectangle(habit - 3, y - 1.7, habit + 2, y + 1.7))
    paint(picture, moved(_KEY, key + 1, y))
    for x, text in zip(
        (prize, walked, habit, key), (words.prize, words.round, words.habit, words.key), strict=True
    ):
        picture.labels.append(
            Label(text, x + 3.2 + text_width(text, 8, "italic") / 2, y, 8, "italic")
        )
