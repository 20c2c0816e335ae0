"""What surrounds a plan: its title and compass above, and its key, scale and legend below."""

from collections.abc import Callable, Sequence
from math import ceil, pi
from typing import NamedTuple

import numpy as np

from generator.drawing.lettering import Box, stacked, text_width, wrapped
from generator.drawing.maps.marks import (
    HAIR,
    bearings,
    black,
    fine,
    moved,
    paint,
    raised,
    rectangle,
    repeated,
    ring,
)
from generator.drawing.maps.scenery import BONE, SKULL
from generator.drawing.maps.trim import NEEDLE, ROSE, fitted_title, notched
from generator.drawing.picture import Label, LabelStyle, Picture
from generator.drawing.plans import overlays
from generator.drawing.plans.plan import Key, Route, words
from generator.drawing.plans.tokens import Token

GRAND_HEADING, PLAIN_HEADING = 17.0, 6.0
KEY_LINE = 3.05
FOOT_LINE = 4.6
_NUMBER_WIDTH = 4.2
_SCALE_WIDTH = 36.0
_SAMPLE_WIDTH = 6.0

# A token or a route, and what it means.
LegendEntry = tuple[Token | Route, str]


def draw_heading(picture: Picture, box: Box, kind: str, title: str, north: float) -> None:
    """`north` is how far clockwise from the top of the sheet north lies."""
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2
    picture.stroke(np.array([(left, bottom), (right, bottom)]), 0.25)
    if bottom - top < GRAND_HEADING:
        lines, points = fitted_title(title, right - left - 20, 1, 11)
        picture.labels += stacked(lines, x, y, points)
        paint(picture, moved(NEEDLE, right - 3, y, 1, north))
        picture.labels.append(Label(words()["north"], right - 6.8, y, 8, "bold"))
        return
    picture.stroke([np.array([(left, v), (right, v)]) for v in np.arange(top, bottom, 0.5)], HAIR)
    tablet = (left + 18, top + 1.8, right - 18, bottom - 2)
    picture.fill(notched(tablet, 0) + 0.5)
    picture.fill(notched(tablet, 0), "white")
    picture.stroke(notched(tablet, 0), 0.3)
    picture.stroke(notched(tablet, 0.8), HAIR)
    heading = words()["headings"].get(kind, words()["headings"]["other"])
    lines, points = fitted_title(title, right - left - 44, 1, 17)
    picture.labels.append(Label(heading if lines else "", x, top + 4.9, 9, "italic"))
    picture.labels += stacked(lines, x, y + 1.9, points)
    for middle in (left + 9, right - 9):
        paint(picture, [raised(ring(middle, y, 6.9)), fine(ring(middle, y, 6.3))])
    paint(picture, [black(ring(left + 9, y, 5.8))])
    bones = repeated(BONE, np.array([(left + 9, y + 1.6)] * 2), 2.5, (0.5, -0.5))
    paint(picture, [*bones, *moved(SKULL, left + 9, y - 1, 2.3)])
    pointer = bearings(north - pi / 2)
    u, v = np.array([right - 9, y]) - pointer * 1.1
    paint(picture, moved(ROSE, u, v, 4.3, north))
    u, v = np.array([right - 9, y]) + pointer * 4.55
    picture.labels.append(Label(words()["north"], float(u), float(v), 8, "bold"))


class KeyTable(NamedTuple):
    """Names in columns, each as wide as its longest."""

    columns: list[list[Key]]
    widths: list[float]

    @property
    def height(self) -> float:
        return len(self.columns[0]) * KEY_LINE + 2.2 if self.columns else 0


def key_table(keys: Sequence[Key], width: float) -> KeyTable:
    """The fewest rows in which the names fit across."""
    longest = min(48, width - _NUMBER_WIDTH - 5)
    names = ["".join(wrapped(key.name, longest, 1, 8, "italic")) for key in keys]
    keys = [
        Key(key.room, key.number, name, key.target) for key, name in zip(keys, names, strict=True)
    ]
    sizes = [text_width(name, 8, "italic") + _NUMBER_WIDTH + 1.6 for name in names]
    table = KeyTable([], [])
    for rows in range(ceil(len(keys) / 6), len(keys) + 1) if keys else ():
        starts = range(0, len(keys), rows)
        columns = [list(keys[start : start + rows]) for start in starts]
        table = KeyTable(columns, [max(sizes[start : start + rows]) for start in starts])
        if sum(table.widths) <= width - 2:
            break
    return table


def draw_key(
    picture: Picture,
    table: KeyTable,
    left: float,
    top: float,
    right: float,
    mark: Callable[[int], str] = str,
) -> None:
    if not table.columns:
        return
    picture.stroke(np.array([(left, top), (right, top)]), 0.4)
    spare = (right - left - sum(table.widths)) / (len(table.widths) + 1)
    x = left + spare + 0.6
    for column, width in zip(table.columns, table.widths, strict=True):
        for row, key in enumerate(column):
            if not key.room:
                continue
            y, number = top + 1.2 + KEY_LINE * (row + 0.5), mark(key.number)
            start = x + _NUMBER_WIDTH - 1.1 - text_width(number, 8, "bold")
            _set(picture, number, start, y, "bold", key.target)
            _set(picture, key.name, x + _NUMBER_WIDTH, y, "italic", key.target)
        x += width + spare


def _set(
    picture: Picture, text: str, left: float, y: float, style: LabelStyle, target: str = ""
) -> None:
    x = left + text_width(text, 8, style) / 2
    picture.labels.append(Label(text, float(x), float(y), 8, style, target=target))


def foot_rows(entries: Sequence[LegendEntry], width: float) -> list[list[LegendEntry]]:
    """The legend in rows, of which the first is shared with the scale."""
    rows: list[list[LegendEntry]] = [[]]
    used = _SCALE_WIDTH
    for sample, text in entries:
        entry = sample, "".join(wrapped(text, width - _SAMPLE_WIDTH - 6, 1, 8, "italic"))
        if used + _entry_width(entry) > width - 1:
            rows.append([])
            used = 0
        rows[-1].append(entry)
        used += _entry_width(entry)
    return rows


def _entry_width(entry: LegendEntry) -> float:
    sample = _SAMPLE_WIDTH if isinstance(entry[0], Route) else 2 * entry[0].half[0]
    return sample + 1 + text_width(entry[1], 8, "italic") + 2.4


def draw_foot(picture: Picture, rows: list[list[LegendEntry]], box: Box, per_foot: float) -> None:
    left, top, right, _ = box
    picture.stroke(np.array([(left, top), (right, top)]), 0.16)
    _draw_scale(picture, left + 2, top + FOOT_LINE / 2 + 0.2, per_foot)
    for index, row in enumerate(rows):
        x, y = right - sum(map(_entry_width, row)), top + FOOT_LINE * (index + 0.5) + 0.2
        for entry in row:
            sample, text = entry
            if isinstance(sample, Route):
                width, dash = overlays.stroke_of(sample)
                picture.stroke(np.array([(x, y), (x + _SAMPLE_WIDTH - 0.5, y)]), width, dash=dash)
            else:
                Token(sample.style, sample.text, x + sample.half[0], y).draw(picture)
            x += _entry_width(entry)
            _set(picture, text, x - 2.4 - text_width(text, 8, "italic"), y, "italic")


def _draw_scale(picture: Picture, left: float, y: float, per_foot: float) -> None:
    rounds = [step * 10**power for power in range(6) for step in (1, 2, 3, 4, 5)]
    feet = max((feet for feet in rounds if feet * per_foot <= 20), default=1)
    count = feet // 5 if feet in (20, 30, 40) else 10 if str(feet)[0] != "3" else 6
    edges = np.linspace(left, left + feet * per_foot, count + 1)
    picture.fill([rectangle(edges[n], y - 0.5, edges[n + 1], y + 0.5) for n in range(0, count, 2)])
    picture.stroke(rectangle(left, y - 0.5, edges[-1], y + 0.5), 0.16)
    _set(picture, f"{feet} {words()['feet']}", edges[-1] + 1.2, y, "italic")
