"""A section through a delve: its chambers level under level, and the ways that join them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise
from math import pi

import numpy as np
import shapely

from generator.drawing.diagrams.seating import Seat, seated
from generator.drawing.geometry import Noise, randoms
from generator.drawing.lettering import stacked, text_width, wrapped
from generator.drawing.maps.marks import (
    FINE,
    block,
    paint,
    rectangle,
    repeated,
    resampled,
    shut,
    square_to,
    unit,
)
from generator.drawing.maps.scenery import DEAD_TREE, FIR, TUFT
from generator.drawing.maps.trim import draw_frame
from generator.drawing.picture import Ink, Label, Picture, Points
from generator.rolling.streams import Stream

_COLUMNS = 5
_MARGIN = 2.5
_GROUND = 13.5
_ROW = 18
_BETWEEN_LEVELS = 4
_LEGEND = 9
_HALF_HEIGHT = 6
_TUNNEL = 2.1
_WALL = 0.45
_DASH = (1.3, 0.9)
# The ends of the two entrances, in the open air.
_FRONT, _BACK = "+front", "+back"


@dataclass(frozen=True)
class Chamber:
    """`east` is how far east it lies on the plan."""

    id: str
    number: int
    name: str
    level: int
    east: float


@dataclass(frozen=True)
class Way:
    start: str
    end: str
    is_secret: bool = False


@dataclass(frozen=True)
class Levels:
    """`captions` are by level, and `shut` has the two ends of the way that the change shuts."""

    chambers: Sequence[Chamber]
    ways: Sequence[Way]
    captions: Mapping[int, str]
    front: str
    back: str
    prison: str
    shut: Sequence[str]
    way_out: Sequence[str]
    seed: str = ""


def draw_levels(levels: Levels, words: Mapping[str, str], width: float) -> Picture:
    pitch = (width - 2 * _MARGIN) / _COLUMNS
    half = pitch / 2 - 3.3
    rows = _rows(levels.chambers, pitch)
    floor = max(y for seats in rows.values() for _, y in seats) + _ROW / 2 + 1
    picture, stream = Picture(width, floor + _LEGEND), Stream(levels.seed, "section")
    mouths = [Way(_FRONT, levels.front), Way(_BACK, levels.back)]
    known = {_FRONT, _BACK, *(chamber.id for chamber in levels.chambers)}
    ways = [w for w in (*levels.ways, *mouths) if w.start != w.end and {w.start, w.end} <= known]
    seats = _seats(levels, rows, ways, pitch, half)
    level_of = {chamber.id: chamber.level for chamber in levels.chambers}

    def line(start: str, end: str) -> Points:
        return np.array([seats[start], seats[end]])

    _draw_rock(picture, floor, [seats[_FRONT][0], seats[_BACK][0]], stream)
    for level, places in rows.items():
        _draw_caption(picture, levels.captions.get(level, ""), places[0][1], pitch)
    for way in sorted(ways, key=lambda way: not way.is_secret):
        is_climb = len({level_of[id] for id in (way.start, way.end) if id in level_of}) > 1
        _draw_way(picture, line(way.start, way.end), is_climb=is_climb, is_secret=way.is_secret)
    escape = [id for id in (*levels.way_out, _BACK) if id in seats]
    picture.stroke([line(*step) for step in pairwise(escape)], 1.0)
    for chamber in levels.chambers:
        is_prison = chamber.id == levels.prison
        _draw_chamber(picture, chamber, seats[chamber.id], half, stream, is_prison=is_prison)
    if all(id in seats for id in levels.shut):
        _draw_cross(picture, line(*levels.shut).mean(axis=0))
    for mouth, word in ((_FRONT, "front"), (_BACK, "back")):
        x, y = seats[mouth]
        picture.fill(block(x, y - 1.4, 9, 3.6), "white")
        picture.labels.append(Label(words[word], x, y - 5.5, 8, "bold"))
    _draw_cross(picture, np.array(seats[_FRONT]))
    x, y = seats[_BACK]
    picture.fill(np.array([(x - 1.5, y + 0.2), (x, y - 2.8), (x + 1.5, y + 0.2)]))
    _draw_legend(picture, words, floor)
    draw_frame(picture)
    return picture


def _rows(chambers: Sequence[Chamber], pitch: float) -> dict[int, list[Seat]]:
    """Each level's seats, laid like bricks, with some to spare."""
    rows: dict[int, list[Seat]] = {}
    y = _GROUND + 3 + _ROW / 2
    for level in sorted({chamber.level for chamber in chambers}, reverse=True):
        wanted = sum(chamber.level == level for chamber in chambers) + 2
        seats = rows[level] = []
        for row in count(1):
            inset = row % 2
            lefts = (column + (1 + inset) / 2 for column in range(_COLUMNS - inset))
            seats += ((_MARGIN + pitch * left, y) for left in lefts)
            y += _ROW
            if len(seats) >= wanted:
                break
        y += _BETWEEN_LEVELS
    return rows


def _seats(
    levels: Levels, rows: Mapping[int, list[Seat]], ways: Sequence[Way], pitch: float, half: float
) -> dict[str, Seat]:
    mouths = [(_MARGIN + pitch * (column + 0.5), _GROUND) for column in range(_COLUMNS)]
    easts = {chamber.id: chamber.east for chamber in levels.chambers}
    sign = 1 if easts.get(levels.front, 0) <= easts.get(levels.back, 0) else -1
    start = {_FRONT: mouths[0], _BACK: mouths[-1]}
    for level, seats in rows.items():
        own = sorted((c for c in levels.chambers if c.level == level), key=lambda c: sign * c.east)
        spread = sorted(seats)
        start |= {c.id: spread[n * len(spread) // len(own)] for n, c in enumerate(own)}
    choices = {chamber.id: rows[chamber.level] for chamber in levels.chambers}
    choices |= {_FRONT: mouths, _BACK: mouths}
    joins = [(way.start, way.end) for way in ways]
    return seated(start, choices, joins, (half + 0.8, _HALF_HEIGHT + 0.8))


def _draw_rock(picture: Picture, floor: float, mouths: list[float], stream: Stream) -> None:
    """Strata that heave a little, under turf and trees."""
    noise = Noise(stream.at("rock"))
    xs = np.arange(0, picture.width + 2, 2.0)
    nearest = np.abs(xs[:, None] - np.array(mouths)).min(axis=1)
    turf = _GROUND - np.clip((nearest - 5) / 14, 0, 1) * (2.6 + 1.6 * noise(xs / 17))
    strata = []
    for depth in np.arange(0.8, floor - _GROUND + 10, 0.75):
        heave = 2.4 * noise(xs / 30, depth / 16) + 0.5 * noise(xs / 9, depth / 2.5)
        settled = min(depth / 14, 1)
        ys = turf * (1 - settled) + (_GROUND - 2 + heave) * settled + depth
        strata.append(np.column_stack([xs, ys]))
    picture.stroke(strata, FINE)
    picture.stroke(strata[4::7], 0.26, dash=(9, 1.4))
    picture.stroke(np.column_stack([xs, turf]), 0.6)
    luck = randoms(stream.at("trees"), len(xs))
    ground, is_clear = np.column_stack([xs, turf]), nearest > 13
    for step, glyph, share in ((0, FIR, 0.55), (3, DEAD_TREE, 0.5)):
        chosen = is_clear & (np.arange(len(xs)) % 6 == step) & (luck < share)
        paint(picture, repeated(glyph, ground[chosen], 0.8 + luck[chosen] / 2))
    paint(picture, repeated(TUFT, ground[(nearest > 5) & (luck > 0.7)]))


def _draw_caption(picture: Picture, caption: str, y: float, pitch: float) -> None:
    if lines := wrapped(caption, pitch / 2 - 1.5, 2, 8, "italic"):
        x = _MARGIN + pitch / 4
        picture.fill(block(x, y, pitch / 2 - 1, 3 * len(lines) + 1.5), "white")
        picture.labels += stacked(lines, x, y, 8, "italic")


def _draw_way(picture: Picture, line: Points, *, is_climb: bool, is_secret: bool) -> None:
    if is_secret:
        picture.stroke(line, 1.6, "white")
        picture.stroke(line, 0.45, dash=_DASH)
        return
    picture.stroke(line, _TUNNEL + 2 * _WALL)
    picture.stroke(line, _TUNNEL, "white")
    if is_climb:
        across, rungs = square_to(unit(line[1] - line[0])) * _TUNNEL / 2, resampled(line, 1.2)
        picture.stroke(list(np.stack([rungs - across, rungs + across], axis=1)), 0.25)


def _vault(x: float, y: float, half: float, height: float, stream: Stream) -> Points:
    """A flat floor under a rough roof."""
    turns = np.linspace(0, pi, 26)
    rough = 1 + 0.07 * (randoms(stream, len(turns)) - 0.5)
    across = np.sign(np.cos(turns)) * np.abs(np.cos(turns)) ** 0.45 * half * rough
    up = np.abs(np.sin(turns)) ** 0.6 * 2 * height * rough
    return shut(np.column_stack([x + across, y + height - up]))


def _draw_chamber(
    picture: Picture, chamber: Chamber, seat: Seat, half: float, stream: Stream, *, is_prison: bool
) -> None:
    x, y = seat
    outline = _vault(x, y, half, _HALF_HEIGHT, stream.at("vault", chamber.number))
    picture.fill(shapely.Polygon(outline).buffer(_WALL, quad_segs=2))
    if not is_prison:
        picture.fill(outline + np.array([0.15, 0.1]), "white")
    lines = wrapped(chamber.name, 2 * half - 1.5)
    labels = [Label(str(chamber.number), x, y - 3.4, 9, "bold"), *stacked(lines, x, y + 2)]
    ink: Ink = "white" if is_prison else "black"
    picture.labels += (replace(label, ink=ink, target=chamber.id) for label in labels)
    picture.areas.append((chamber.id, outline))


def _draw_cross(picture: Picture, middle: Points) -> None:
    arms = [middle + np.array([(-1.5, -side), (1.5, side)]) for side in (-1.5, 1.5)]
    picture.stroke(arms, 2, "white")
    picture.stroke(arms, 0.85)


def _draw_legend(picture: Picture, words: Mapping[str, str], top: float) -> None:
    picture.fill(rectangle(0, top, picture.width, picture.height), "white")
    picture.stroke(np.array([(0, top), (picture.width, top)]), 0.3)
    keys, sample = ("captive", "climb", "secret", "shut", "way-out"), 5.5
    widths = [text_width(words[key], 8, "italic") for key in keys]
    gap = (picture.width - sum(widths) - (sample + 1.5) * len(keys)) / (len(keys) + 1)
    x, y = gap, top + (_LEGEND - 1.5) / 2
    for key, width in zip(keys, widths, strict=True):
        line = np.array([(x + 1, y), (x + sample - 1, y)])
        if key == "captive":
            picture.fill(_vault(x + sample / 2, y, 2.4, 1.6, Stream("", "legend")))
        elif key == "shut":
            _draw_cross(picture, line.mean(axis=0))
        elif key == "way-out":
            picture.stroke(line, 1.0)
        else:
            _draw_way(picture, line, is_climb=True, is_secret=key == "secret")
        picture.labels.append(Label(words[key], x + sample + 1.5 + width / 2, y, 8, "italic"))
        x += sample + 1.5 + width + gap
