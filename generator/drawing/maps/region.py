"""The map of a campaign's region: its coast and river, its roads, and a picture of each place."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from generator.drawing.geometry import Noise, smooth
from generator.drawing.lettering import stacked, text_width, wrapped
from generator.drawing.maps import scenery, sights
from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import (
    FINE,
    Glyph,
    black,
    fine,
    headings,
    line,
    moved,
    paint,
    rectangle,
    repeated,
    resampled,
    ring,
    solid,
    square_to,
)
from generator.drawing.maps.plates import Plate
from generator.drawing.maps.survey import Survey
from generator.drawing.maps.textures import Ground, runs
from generator.drawing.maps.trim import ROSE, draw_frame, fitted_title, notched
from generator.drawing.picture import Label, Picture, Points
from generator.rolling.streams import Stream

_HEAD, _FOOT = 15, 6.5
_SHORE = 15
_WIDEST_NAME = 30
_HALT = [solid(ring(0, 0, 1.15)), black(ring(0, 0, 0.6))]
_SHIP = [
    black("-3.6,-1.5 -2.4,0.2 2.4,0.2 3.4,-2 2,-1.9 1.8,-1.1 -2.2,-1.1"),
    line("0,-1 0,-7; -3.4,-1.4 -5,-2.4"),
    solid("-1.7,-5.8 1.7,-5.8 1.3,-4 1.9,-2 -1.9,-2 -2.3,-4"),
    black("0,-7 1.8,-6.6 0,-6.2"),
    fine("0.6,-5.6 0.2,-4 0.7,-2.2; -4.4,0.8 -1,0.8; 0.4,0.9 4,0.9"),
]
_KEEP = [*moved(sights.tower(4.4, 8), -2.2, -0.6), *moved(sights.tower(5.5, 4.6), 1.8, 0)]
_SIGHTS: dict[str, Glyph] = {
    "village": sights.VILLAGE,
    "hamlet": sights.VILLAGE,
    "town": sights.TOWN,
    "home": [
        *repeated(scenery.TOWN_HOUSE, "-7.4,-0.8 7.6,-0.7", 0.9),
        *moved(sights.FLAG, -4.2, -8.4),
        *moved(sights.tower(3, 7), -4.2, -1.4),
        *sights.TOWN,
    ],
    "city": [
        *repeated(scenery.SPIRE, "-2.6,-3 4,-2.2", (0.95, 0.8)),
        *repeated(scenery.TOWN_HOUSE, "-6,-1.6 0.6,-1.8 6.6,-1.2", 0.85),
        *moved(sights.tower(16, 2.6), 0, 0),
        *repeated(sights.tower(2.8, 5), "-8,0.2 8,0.2"),
        *moved(sights.GATE, 0, 0.3, 0.62),
    ],
    "chapel": sights.CHAPEL,
    "mansion": sights.MANSION,
    "tower": _KEEP,
    "works": sights.FURNACE,
}


class Spot(NamedTuple):
    """`x` and `y` run from 0 to 1. `kind` is a settlement's size, `home`, or a sort of site."""

    id: str
    name: str
    kind: str
    x: float
    y: float
    is_site: bool = False
    is_harbor: bool = False


class Chart(NamedTuple):
    """A road is two spots' ids and its length. `legend` says what that length is in."""

    title: str
    spots: Sequence[Spot]
    roads: Sequence[tuple[str, str, int]]
    river: Sequence[tuple[float, float]]
    is_sea_east: bool
    legend: str
    north: str


def draw_region(chart: Chart, width: float = 124, height: float = 172) -> Picture:
    stream = Stream(repr([(spot.x, spot.y) for spot in chart.spots]), "region-map")
    picture = Picture(width, height)
    field = (FRAME, _HEAD, width - FRAME, height - _FOOT)
    size, corner = np.array([width, field[3] - field[1]]), np.array([0, field[1]])
    at = {spot.id: np.array([spot.x, spot.y]) * size + corner for spot in chart.spots}
    shore, sea = _shore(chart, at, width, height, stream)
    river = _meandering(np.array(chart.river) * size + corner, 2.4, stream)
    river = river[~shapely.contains_xy(sea.buffer(-0.8), *river.T)]
    sites = {spot.id for spot in chart.spots if spot.is_site}
    ways = [(a, b, hours) for a, b, hours in chart.roads if a in at and b in at]
    roads = [_meandering(np.array([at[a], at[b]]), 1.8, stream) for a, b, _ in ways]
    plates = [_plate(spot, at[spot.id], width) for spot in chart.spots]

    survey = Survey(width, height, field)
    for plate, (x, y) in zip(plates, at.values(), strict=True):
        survey.take_box(plate.box)
        survey.take_box((x - 7.5, y - 8, x + 7.5, y))
        survey.take_box((x - 3.5, y - 12.5, x + 3.5, y))
    milestones = [_clearest(road, survey) for road in roads]
    survey.take_floor(sea, 0)
    for path in (river, *roads):
        survey.take_path(path, 1.2)
    survey.take_path(np.array(milestones).reshape(-1, 2), 2.4)
    ground = Ground(picture, survey.clearances(), stream.at("ground"))
    _draw_sea(ground, chart, shore, sea)
    _draw_river(picture, river)
    _plant(ground, chart.is_sea_east)
    for road, (a, b, _) in zip(roads, ways, strict=True):
        _draw_road(picture, road, is_track=bool(sites & {a, b}))
    for (x, y), (_, _, hours) in zip(milestones, ways, strict=True):
        paint(picture, [solid(ring(x, y, 2))])
        picture.labels.append(Label(str(hours), float(x), float(y) - 0.2, 8, "bold"))
    for spot, plate, (x, y) in zip(chart.spots, plates, at.values(), strict=True):
        sight = _SIGHTS.get(spot.kind, sights.TOWN)
        paint(picture, moved(sight, x, y - 1.6, 0.9 if spot.is_site else 1) + moved(_HALT, x, y))
        picture.areas.append((spot.id, ring(x, y - 5, 7)))
        plate.draw(picture)
    _draw_trim(picture, chart)
    return picture


def _shore(
    chart: Chart, at: dict[str, Points], width: float, height: float, stream: Stream
) -> tuple[Points, shapely.Polygon]:
    """The coast, from north to south, and the sea. A bay runs in to each harbor."""
    noise, y = Noise(stream.at("shore")), np.arange(-2, height + 2, 0.6)
    out = _SHORE + sum(
        depth * noise(y / span, y * 0 + span) for span, depth in ((24, 3), (7, 1.3), (2.3, 0.5))
    )
    for spot in (spot for spot in chart.spots if spot.is_harbor):
        x, level = at[spot.id]
        reach = (width - x if chart.is_sea_east else x) - 7
        out = out + (reach - out) * np.exp(-(((y - level + 2) / 5) ** 2))
    edge = width + 2 if chart.is_sea_east else -2
    shore = np.column_stack([width - out if chart.is_sea_east else out, y])
    return shore, shapely.Polygon([*shore, (edge, y[-1]), (edge, y[0])])


def _meandering(corners: Points, sway: float, stream: Stream) -> Points:
    """A path by these corners, which wanders between them but keeps its ends."""
    if np.ptp(corners, axis=0).max() < 3:
        return corners
    path = resampled(smooth(corners, 2), 0.7)
    along = np.linspace(0, 1, len(path))
    drift = Noise(stream.at(str(corners.tolist())))(along * len(path) / 12, along * 0)
    drift *= sway * np.minimum(1, 5 * np.minimum(along, 1 - along))
    return np.asarray(path + square_to(headings(path)) * drift[:, None])


def _plate(spot: Spot, at: Points, width: float) -> Plate:
    is_home = spot.kind == "home"
    points = 9.5 if is_home else 8
    name = spot.name.upper() if is_home and len(spot.name) < 13 else spot.name
    plate = Plate("", wrapped(name, _WIDEST_NAME, 2, points, "bold"), spot.id, points)
    across, down = (side / 2 for side in plate.size)
    return plate.at(
        np.clip(at[0], FRAME + 1 + across, width - FRAME - 1 - across), at[1] + 1.9 + down
    )


def _clearest(road: Points, survey: Survey) -> Points:
    """The middle of the longest stretch that no picture or name covers."""
    stretch = max(runs(road, ~survey.is_taken(road)) or [road], key=len)
    return np.asarray(stretch[len(stretch) // 2])


def _draw_sea(ground: Ground, chart: Chart, shore: Points, sea: shapely.Polygon) -> None:
    picture = ground.picture
    land = shapely.LineString(shore)
    for step, gap in enumerate((0.7, 1.5, 2.5, 3.8, 5.4)):
        for ripple in shapely.get_parts(land.buffer(gap).boundary.intersection(sea)):
            if ripple.length > 3:
                path = resampled(shapely.get_coordinates(ripple), 0.7)
                picture.stroke(runs(path, ground.patches(path, 3, step) > step * 0.2 - 1), FINE)
    picture.stroke(shore, 0.45)
    x = picture.width - 7.6 if chart.is_sea_east else 7.6
    rose = picture.height - _FOOT - 9
    picture.fill(ring(x, rose - 7.6, 2), "white")
    paint(picture, moved(ROSE, x, rose, 5.4))
    picture.labels.append(Label(chart.north, x, rose - 7.6, 9, "bold"))
    for y in (_HEAD + 16, picture.height * 0.58):
        picture.fill(ring(x, y - 3, 4, 4.6), "white")
        paint(picture, moved(_SHIP, x + 0.5, y, 0.95))
    waves = [(x + (-1) ** n * 1.5, y) for n, y in enumerate(np.arange(_HEAD + 27, rose - 14, 9))]
    clear = [wave for wave in waves if abs(wave[1] - picture.height * 0.58 + 3) > 8]
    paint(picture, repeated(sights.RIPPLE, np.array(clear)))


def _draw_river(picture: Picture, river: Points) -> None:
    """It widens from its source."""
    if len(river) < 3:
        return
    side = square_to(headings(river)) * np.linspace(0.35, 1.3, len(river))[:, None]
    picture.fill(np.concatenate([river + side, (river - side)[::-1]]), "white")
    picture.stroke([river + side, river - side], 0.3)
    lower = slice(len(river) // 4, None)
    picture.stroke(
        [(river + side * share)[lower] for share in (-0.35, 0.35)], FINE, dash=(3.1, 0.7)
    )


def _draw_road(picture: Picture, road: Points, *, is_track: bool) -> None:
    if is_track:
        picture.stroke(road, 1.3, "white")
        picture.stroke(road, 0.5, dash=(1.1, 1))
    else:
        picture.stroke(road, 1.5)
        picture.stroke(road, 0.95, "white")


def _plant(ground: Ground, is_sea_east: bool) -> None:
    """Hills rise inland, and the marshes lie toward the sea."""

    def inland(spots: Points) -> Points:
        share = spots[:, 0] / ground.picture.width
        return np.asarray(
            (1 - share if is_sea_east else share) + 0.45 * ground.patches(spots, 26, 6)
        )

    spots = ground.spots(5.2, 0.6)
    ground.plant([scenery.HILL], spots[inland(spots) > 0.72], 0.95, berth=-1.8, most=70)
    spots = ground.spots(2.9, 0.7)
    wood = ground.patches(spots, 19)
    ground.plant([scenery.FIR], spots[wood > 0.12], 0.7, berth=0.5, most=190)
    ground.plant([scenery.OAK], spots[wood < -0.3], 0.7, berth=0.5, most=110)
    spots = ground.spots(4.4)
    ground.plant([scenery.REEDS], spots[inland(spots) < 0.25], 0.8, most=36)
    ground.plant([scenery.RICK, scenery.POPLAR, scenery.MENHIR], ground.spots(13), 0.65, most=15)
    ground.plant([scenery.TUFT], ground.spots(5.5), 0.75)
    ground.dust(3.5, 0.3)
    ground.finish()


def _draw_trim(picture: Picture, chart: Chart) -> None:
    width, height = picture.width, picture.height
    for top, bottom, rule in ((0, _HEAD, _HEAD), (height - _FOOT, height, height - _FOOT)):
        picture.fill(rectangle(0, top, width, bottom), "white")
        picture.stroke(np.array([(FRAME - 0.3, rule), (width - FRAME + 0.3, rule)]), 0.3)
    rules = np.arange(FRAME + 0.7, _HEAD - 0.3, 0.7)
    picture.stroke([np.array([(FRAME, y), (width - FRAME, y)]) for y in rules], FINE)
    lines, points = fitted_title(chart.title, width - 30, 1, 16)
    half = text_width("".join(lines), points) / 2 + 8
    box = (width / 2 - half, 3.2, width / 2 + half, _HEAD - 2)
    picture.fill(notched(box, 0) + 0.5)
    picture.fill(notched(box, 0), "white")
    picture.stroke(notched(box, 0), 0.35)
    picture.stroke(notched(box, 0.9), FINE)
    picture.labels += stacked(lines, width / 2, (box[1] + box[3]) / 2, points)
    picture.labels.append(Label(chart.legend, width / 2, height - (_FOOT + FRAME) / 2, 8, "italic"))
    draw_frame(picture)
