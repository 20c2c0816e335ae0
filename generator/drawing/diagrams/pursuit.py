"""A road map: the start at the top, a row of places for each leg, and the hours on each road."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi
from typing import NamedTuple

import numpy as np

from generator.drawing.lettering import Box, text_width, wrapped
from generator.drawing.maps import scenery
from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import (
    FINE,
    black,
    headings,
    moved,
    paint,
    rectangle,
    resampled,
    ring,
    square_to,
    star,
    wedges,
    white,
)
from generator.drawing.maps.pictograms import pictogram
from generator.drawing.maps.plates import Plate
from generator.drawing.maps.survey import Survey
from generator.drawing.maps.textures import Ground
from generator.drawing.maps.trim import ROSE, draw_frame, notched
from generator.drawing.picture import Ink, Label, Picture, Points
from generator.rolling.streams import Stream

_TALLEST = 150.0
_ROW = 38.0
_ABOVE, _BELOW, _LEGEND = 10.5, 12.5, 7.0
_MEDALLION = 6.2
_TOKEN = 2.3
_TITLE_WIDTH = 34.0
# In points of a path.
_CLEAR_OF_ENDS = 18
_STAR = [white(ring(0, 0, 3)), black(star(5, 1.15, 2.8))]


class Place(NamedTuple):
    id: str
    name: str
    mark: str
    target: str = ""
    is_goal: bool = False


class Stretch(NamedTuple):
    start: str
    end: str
    hours: int
    risk: str
    is_trail: bool = False


class RoadWords(NamedTuple):
    title: str
    note: str
    safe: str
    rough: str
    perilous: str
    lane: str
    trail: str


def draw_roads(
    rows: Sequence[Sequence[Place]],
    stretches: Sequence[Stretch],
    words: RoadWords,
    seed: str,
    width: float,
) -> Picture:
    stream, gaps = Stream(seed, "road-map"), max(1, len(rows) - 1)
    margins = 2 * FRAME + _ABOVE + _BELOW + _LEGEND
    pitch = min(_ROW, (_TALLEST - margins) / gaps)
    picture = Picture(width, margins + pitch * gaps)
    foot = picture.height - FRAME - _LEGEND
    spots, plates = _set_out(rows, width, pitch, stream)
    drawn = [each for each in stretches if each.start in spots and each.end in spots]
    paths = [_winding(spots[each.start], spots[each.end], stream) for each in drawn]
    lanes = [_winding(spots[a.id], spots[b.id], stream) for row in rows for a, b in pairwise(row)]
    title = (FRAME + 2.5, FRAME + 2.5, FRAME + 2.5 + _TITLE_WIDTH, FRAME + 14.5)
    rose = (width - FRAME - 10, FRAME + 9)

    survey = Survey(width, picture.height, (FRAME, FRAME, width - FRAME, foot))
    for path in (*paths, *lanes):
        survey.take_path(path, 1.6)
    survey.take_path(np.array([*spots.values(), rose]), _MEDALLION + 0.6)
    for box in (title, *(plate.box for plate in plates.values())):
        survey.take_box(box)
    _draw_country(Ground(picture, survey.clearances(), stream.at("ground")))

    _draw_road(picture, "lane", lanes)
    for stretch, path in zip(drawn, paths, strict=True):
        # Where two roads cross, one is seen to pass over the other.
        picture.stroke(path[_CLEAR_OF_ENDS:-_CLEAR_OF_ENDS], 3.4, "white")
        _draw_road(picture, stretch.risk, [path])
    for place in (place for row in rows for place in row):
        _draw_place(picture, place, spots[place.id], plates[place.id])
    for stretch, path in zip(drawn, paths, strict=True):
        _draw_hours(picture, stretch, path)
    _draw_title(picture, title, words)
    paint(picture, moved(ROSE, *rose, 6.5))
    _draw_legend(picture, words, foot, any(each.is_trail for each in drawn))
    draw_frame(picture)
    return picture


def _set_out(
    rows: Sequence[Sequence[Place]], width: float, pitch: float, stream: Stream
) -> tuple[dict[str, Points], dict[str, Plate]]:
    """Each place strays a little within its own share of its row."""
    spots, plates = {}, {}
    for leg, row in enumerate(rows):
        share = (width - 2 * FRAME) / len(row)
        for index, place in enumerate(row):
            plate = Plate("", wrapped(place.name, min(share - 5, 42), 2, 8, "bold"), place.target)
            slack = min(7, max(0, (share - plate.size[0]) / 2 - 1.5)) if leg else 0
            x = FRAME + share * (index + 0.5) + stream.uniform(-slack, slack)
            y = (
                FRAME
                + _ABOVE
                + pitch * leg
                + stream.uniform(-1, 1) * min(1.6, max(0, pitch - 25) / 2.5)
            )
            spots[place.id] = np.array([x, y])
            plates[place.id] = plate.at(x, y + 1.6 + plate.size[1] / 2 + 1.2)
    return spots, plates


def _winding(start: Points, end: Points, stream: Stream) -> Points:
    """It bends to either side of the straight line."""
    along = np.linspace(0, 1, 33)
    straight = start + np.outer(along, end - start)
    sway = stream.uniform(1, 2) * stream.pick((-1, 1)) * np.sin(2 * pi * along)
    sway += stream.uniform(-0.8, 0.8) * np.sin(6 * pi * along)
    if np.allclose(start, end):
        return straight
    return resampled(straight + square_to(headings(straight)) * sway[:, None], 0.8)


def _draw_country(ground: Ground) -> None:
    ground.plant([scenery.HILL], ground.spots(8, 0.7), 0.85, berth=-0.6, most=12)
    spots = ground.spots(3.4, 0.7)
    wood = ground.patches(spots, 20)
    ground.plant([scenery.FIR], spots[wood > 0.15], 0.7, berth=0.8, most=55)
    ground.plant([scenery.OAK], spots[wood < -0.3], 0.7, berth=0.8, most=25)
    ground.plant([scenery.TUFT], ground.spots(6.5), 0.7, most=60)
    ground.finish()


def _draw_road(picture: Picture, kind: str, paths: list[Points]) -> None:
    if kind == "safe":
        picture.stroke(paths, 2.1)
        picture.stroke(paths, 1.4, "white")
    elif kind == "rough":
        picture.stroke(paths, 0.8)
    elif kind == "perilous":
        picture.stroke(paths, 1, dash=(0.02, 1.6))
    else:
        picture.stroke(paths, 0.25, dash=(1.2, 0.9))


def _draw_place(picture: Picture, place: Place, spot: Points, plate: Plate) -> None:
    x, y = spot.tolist()
    rim = ring(x, y - 0.6, _MEDALLION)
    picture.fill(rim, "white")
    picture.stroke(rim, 0.7 if place.is_goal else 0.3)
    paint(picture, moved(pictogram(place.mark), x, y + 1.9, 0.68))
    plate.draw(picture)
    if place.is_goal:
        paint(picture, moved(_STAR, x + _MEDALLION + 1.5, y - 2.5))
    if place.target:
        picture.areas.append((place.target, rim))


def _draw_hours(picture: Picture, stretch: Stretch, path: Points) -> None:
    # Past halfway, to clear the name above; on a slanting road, the crossing too.
    across, down = np.abs(path[-1] - path[0])
    index = round((0.7 if across > 1.2 * down else 0.54) * (len(path) - 1))
    x, y = path[index].tolist()
    _draw_token(picture, x, y, path[min(index + 4, len(path) - 1)] - path[index], stretch.is_trail)
    ink: Ink = "white" if stretch.is_trail else "black"
    picture.labels.append(Label(str(stretch.hours), x, y, 9, "bold", ink))


def _draw_token(picture: Picture, x: float, y: float, onward: Points, is_trail: bool) -> None:
    """On the quarry's way it is black, and points the way."""
    disc = ring(x, y, _TOKEN)
    picture.fill(ring(x, y, _TOKEN + 0.5), "white")
    picture.stroke(disc, 0.25)
    if is_trail:
        middle = np.array([(x, y)])
        tip = middle + onward / max(float(np.hypot(*onward)), 0.1) * 2.4 * _TOKEN
        picture.fill(disc)
        picture.fill(wedges(middle, tip, 1.9 * _TOKEN)[0])


def _draw_title(picture: Picture, box: Box, words: RoadWords) -> None:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    tablet = notched(box, 0)
    picture.fill(tablet + 0.5)
    picture.fill(tablet, "white")
    picture.stroke(tablet, 0.35)
    picture.stroke(notched(box, 0.8), FINE)
    picture.labels.append(Label(words.title.upper(), x, y - 1.7, 11))
    picture.labels.append(Label(words.note, x, y + 2.2, 8, "italic"))


def _draw_legend(picture: Picture, words: RoadWords, top: float, has_trail: bool) -> None:
    picture.fill(rectangle(0, top, picture.width, picture.height), "white")
    picture.stroke(np.array([(0, top), (picture.width, top)]), 0.3)
    kinds = ["safe", "rough", "perilous", "lane", *["trail"] * has_trail]
    widths = [text_width(getattr(words, kind), 8, "italic") for kind in kinds]
    sample, y = 8.5, top + _LEGEND / 2
    gap = (picture.width - 2 * FRAME - sum(widths) - sample * len(kinds)) / (len(kinds) + 1)
    x = FRAME + gap
    for kind, width in zip(kinds, widths, strict=True):
        if kind == "trail":
            _draw_token(picture, x + 2, y, np.array([1.0, 0.0]), is_trail=True)
        else:
            _draw_road(picture, kind, [np.array([(x + 1, y), (x + sample - 2, y)])])
        picture.labels.append(Label(getattr(words, kind), x + sample + width / 2, y, 8, "italic"))
        x += sample + width + gap
