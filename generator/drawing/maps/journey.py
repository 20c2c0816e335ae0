"""The journey map: a road from left to right, past a picture of each Waypoint."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import pi
from string import ascii_uppercase

import numpy as np

from generator.drawing.geometry import smooth
from generator.drawing.lettering import wrapped
from generator.drawing.maps import scenery
from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import (
    FINE,
    black,
    headings,
    moved,
    paint,
    resampled,
    ring,
    solid,
    square_to,
)
from generator.drawing.maps.pictograms import pictogram
from generator.drawing.maps.plans import JourneyStop
from generator.drawing.maps.plates import DISC_RADIUS, Plate
from generator.drawing.maps.sights import GATE, TOWN, VILLAGE
from generator.drawing.maps.survey import Survey
from generator.drawing.maps.textures import Ground, runs
from generator.drawing.maps.trim import draw_frame
from generator.drawing.picture import Picture, Points
from generator.rolling.streams import Stream

_HALT = [solid(ring(0, 0, 1.15)), black(ring(0, 0, 0.6))]
_BORDER = FRAME + 1.2


def draw_journey_map(
    start: str,
    stops: Sequence[JourneyStop],
    end: str,
    seed: str,
    city: bool = False,
    width: float = 124,
    height: float = 45,
) -> Picture:
    stream = Stream(seed, "journey-map")
    picture = Picture(width, height)
    sights = [TOWN if city else VILLAGE, *(pictogram(stop.kind) for stop in stops), GATE]
    step = (width - 24) / (len(sights) - 1)
    scale = max(0.4, min(1.25, (height - 24) / 19, step / 16))
    # Halts lie high and low by turns, so that each name has the width of two.
    is_high = (np.arange(len(sights)) + stream.below(2)) % 2 == 0
    halts = np.column_stack(
        [
            12 + step * np.arange(len(sights)),
            np.where(is_high, _BORDER + 9.6 + 11.5 * scale, height - _BORDER - 10),
        ]
    )
    halts[1:-1, 0] += [stream.uniform(-0.06, 0.06) * step for _ in stops]
    plates = _plates(start, stops, end, halts, is_high.tolist(), picture)
    road = resampled(_course(halts, 6.5 * scale, city, stream), 0.7)

    survey = Survey(width, height, (FRAME, FRAME, width - FRAME, height - FRAME))
    survey.take_path(road, 1.3)
    for plate, (x, y) in zip(plates, halts, strict=True):
        survey.take_box(plate.box)
        survey.take_box((x - 6.2 * scale, y - 2 - 8 * scale, x + 6.2 * scale, y))
        survey.take_box((x - 3 * scale, y - 2 - 12 * scale, x + 3 * scale, y))
    # A river or a side street crosses between two halts.
    crossings = [_crossing(a, b, road, height, city, stream) for a, b in pairwise(halts)]
    if not city:
        crossings = [stream.pick(crossings)] if step > 24 else []
    for crossing in crossings:
        survey.take_path(crossing, 1)
    ground = Ground(picture, survey.clearances(), stream.at("ground"))
    (_streets if city else _country)(ground, crossings)

    picture.stroke(road, 2.8 if city else 2.2)
    picture.stroke(road, 2.2 if city else 1.6, "white")
    if city:
        picture.stroke(crossings, 1.4, "white")
    picture.stroke(road, 0.5, dash=(0.02, 1.3))
    for sight, plate, (x, y) in zip(sights, plates, halts, strict=True):
        paint(picture, moved(sight, x, y - 2.3, scale) + moved(_HALT, x, y))
        picture.areas.append((plate.target, ring(x, y - 2 - 5 * scale, 7.5 * scale)))
        plate.draw(picture)
    draw_frame(picture)
    return picture


def _plates(
    start: str,
    stops: Sequence[JourneyStop],
    end: str,
    halts: Points,
    is_high: list[bool],
    picture: Picture,
) -> list[Plate]:
    """Each plate keeps to its own stretch of the top or bottom edge."""
    lettered = (
        (ascii_uppercase[index % 26], stop.name, stop.id) for index, stop in enumerate(stops)
    )
    plates = []
    for index, (token, name, target) in enumerate([("", start, ""), *lettered, ("", end, "")]):
        x = halts[index, 0]
        left = (halts[index - 2, 0] + x) / 2 + 0.6 if index >= 2 else _BORDER
        right = picture.width - _BORDER
        if index + 2 < len(halts):
            right = (halts[index + 2, 0] + x) / 2 - 0.6
        room = right - left - 2.4 - 2 * DISC_RADIUS * bool(token)
        lines = wrapped(name, room, 2, 8, "bold")
        if (narrow := wrapped(name, min(room, 25), 2, 8, "bold")) and " ".join(narrow) == name:
            lines = narrow
        plate = Plate(token, lines, target)
        across, down = (side / 2 for side in plate.size)
        y = _BORDER + down if is_high[index] else picture.height - _BORDER - 7.4 + down
        tip = x, y + (down + 2) * (1 if is_high[index] else -1)
        plates.append(replace(plate, tip=tip).at(min(max(x, left + across), right - across), y))
    return plates


def _course(halts: Points, level: float, city: bool, stream: Stream) -> Points:
    """The road runs level under each picture, and bends or turns a corner between them."""
    corners = [halts[0]]
    for a, b in pairwise(halts):
        slack = max(0, b[0] - a[0] - 2 * level - 3)
        middle = (a[0] + b[0]) / 2 + stream.uniform(-0.15, 0.15) * slack
        lean = min(slack * 0.3, 2) if city else stream.uniform(-0.1, 0.3) * slack
        sag = 0 if city else stream.uniform(0, 0.12) * min(slack, 15)
        corners += [
            (a[0] + level * 0.6, a[1]),
            (middle - lean, a[1] + sag),
            (middle + lean, b[1] + sag),
            (b[0] - level * 0.6, b[1]),
        ]
    return smooth([*corners, halts[-1]], 0 if city else 3)


def _crossing(
    a: Points, b: Points, road: Points, height: float, city: bool, stream: Stream
) -> Points:
    x = (a[0] + b[0]) / 2
    if city:
        # The street carries on from the road's own turn, toward the edge that has no plate.
        stretch = road[(road[:, 0] > a[0]) & (road[:, 0] < b[0])]
        x = stretch[np.abs(stretch[:, 1] - (a[1] + b[1]) / 2).argmin(), 0]
    downs = np.linspace(0, height, 7)
    slant = np.sign(b[1] - a[1]) * (downs - (a[1] + b[1]) / 2) * (0.12 if city else -0.1)
    wander = np.array([stream.uniform(0.5, 1) * (-1) ** turn for turn in range(7)])
    return resampled(smooth(np.column_stack([x + slant + wander * 3 * (not city), downs])), 0.7)


def _country(ground: Ground, rivers: list[Points]) -> None:
    for river in rivers:
        side = square_to(headings(river))
        ground.picture.stroke([river + side * bank for bank in (-0.95, 0.95)], 0.28)
        ripples = [river + side * offset for offset in (-0.35, 0.35)]
        broken = [runs(ripple, ground.chance(len(ripple)) > 0.25) for ripple in ripples]
        ground.picture.stroke(broken, FINE)
    ground.plant([scenery.HILL], ground.spots(6, 0.6), 0.85, berth=-1.4, most=9)
    spots = ground.spots(3.2, 0.7)
    wood = ground.patches(spots, 15)
    ground.plant([scenery.FIR], spots[wood > 0], 0.75, berth=1, most=30)
    ground.plant([scenery.OAK], spots[wood < -0.3], 0.75, berth=1, most=12)
    ground.plant([scenery.TUFT], ground.spots(5.5), 0.75)
    ground.dust(4, 0.3)
    ground.finish()


def _streets(ground: Ground, streets: list[Points]) -> None:
    ground.picture.stroke(streets, 1.8)
    ground.plant([scenery.SPIRE], ground.spots(12), 0.6, berth=-0.8, most=4)
    rows = ground.spots(3.5, 0.15, pi / 4)
    houses = [scenery.TOWN_HOUSE, scenery.COTTAGE, scenery.TOWN_HOUSE]
    ground.plant(houses, rows, 0.66, berth=0.5, most=105)
    ground.dust(3, 0.3)
    ground.finish()
