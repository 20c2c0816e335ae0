"""A site map as pure geometry, before any ink."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
import shapely

from generator.drawing.lettering import Box
from generator.drawing.maps.labelling import place_compass, place_note, place_plates
from generator.drawing.maps.marks import resampled
from generator.drawing.maps.outlines import outline, relative_size, room_type
from generator.drawing.maps.placing import Cell, neighbours, settle, tidy_cells
from generator.drawing.maps.plans import SitePlan
from generator.drawing.maps.plates import Plate
from generator.drawing.maps.routing import BADGE_RADIUS, ENTRANCE, Room, Router, Way
from generator.drawing.maps.survey import Survey
from generator.drawing.picture import Label
from generator.rolling.streams import Stream

FRAME = 1.7
LARGE_POINTS = 10
_CARTOUCHE = (62, 23)


@dataclass(frozen=True, slots=True)
class Sheet:
    """The title has a cartouche in a corner of the field, or a strip above it."""

    field: Box
    title: Box
    legend: Box
    has_cartouche: bool


@dataclass(frozen=True, slots=True)
class Site:
    sheet: Sheet
    rooms: list[Room]
    ways: list[Way]
    way_width: float
    # How far a wall or hedge stands out from its floor, as a share of the radius.
    rim: float


@dataclass(frozen=True, slots=True)
class Lettered:
    """`survey` marks all the ground that the site and its lettering take."""

    plates: list[Plate]
    notes: list[Label]
    compass: Box | None
    survey: Survey


def lay_out(plan: SitePlan, width: float, height: float) -> Site:
    spaces = tuple(replace(space, cell=(space.cell[0], space.cell[1])) for space in plan.spaces)
    return _lay_out(replace(plan, spaces=spaces, routes=tuple(plan.routes)), width, height)


@lru_cache(maxsize=8)
def _lay_out(plan: SitePlan, width: float, height: float) -> Site:
    stream = Stream(plan.seed, "site-map")
    cells = tidy_cells([space.cell for space in plan.spaces])
    sheet = _sheet(cells, width, height)
    if not cells:
        return Site(sheet, [], [], 2, 0)
    rooms = _rooms(plan, cells, sheet, stream)
    way_width = float(np.clip(0.23 * np.median([room.radius for room in rooms]), 1.6, 2.8))
    bounds = shapely.box(*sheet.field).difference(shapely.box(*sheet.title)).boundary
    angular = plan.family == "built" or plan.nature == "catacomb"
    router = Router(rooms, neighbours(cells), bounds, way_width, angular)
    ways = router.lay(plan.routes, sheet.field, stream.at("ways"))
    return Site(sheet, rooms, ways, way_width, 0.13 if plan.family == "open" else 0.04)


def _sheet(cells: list[Cell], width: float, height: float) -> Sheet:
    right, bottom = width - FRAME, height - FRAME
    is_large = width >= 110 and height >= 150
    legend = FRAME, bottom - (11.5 if is_large else 8.6), right, bottom
    if is_large and len(cells) <= 10:
        # The cartouche takes the top corner from which the Spaces keep farther away.
        last = max((column for column, _ in cells), default=0)
        lean = sum((column - last / 2) / (1 + row) ** 2 for column, row in cells)
        left = FRAME if lean >= 0 else right - _CARTOUCHE[0]
        title = left, FRAME, left + _CARTOUCHE[0], FRAME + _CARTOUCHE[1]
        return Sheet((FRAME, FRAME, right, legend[1]), title, legend, True)
    top = FRAME + (10 if is_large else 7.6 if height >= 100 else 5.4)
    return Sheet((FRAME, top, right, legend[1]), (FRAME, FRAME, right, top), legend, False)


def _rooms(plan: SitePlan, cells: list[Cell], sheet: Sheet, stream: Stream) -> list[Room]:
    streams = [stream.at("space", space.id) for space in plan.spaces]
    kinds = [
        room_type(space.room, plan.family, own.at("form"))
        for space, own in zip(plan.spaces, streams, strict=True)
    ]
    chances = np.array([[own.uniform(-1, 1) for _ in range(3)] for own in streams])
    sizes = np.array([relative_size(kind) for kind in kinds]) * (1 + 0.07 * chances[:, 2])
    cartouche = sheet.title if sheet.has_cartouche else None
    centres, radii = settle(cells, sizes, chances[:, :2], sheet.field, cartouche)
    rooms = []
    for space, kind, own, centre, radius in zip(
        plan.spaces, kinds, streams, centres, radii, strict=True
    ):
        shape = outline(kind, plan.family, plan.nature, own)
        wall = centre + shape.points * radius
        floor = shapely.Polygon(wall)
        shapely.prepare(floor)
        rooms.append(Room(space, kind, centre, float(radius), shape, wall, floor))
    return rooms


def survey_site(site: Site, width: float, height: float, *, secrets: bool) -> Survey:
    survey = Survey(width, height, site.sheet.field)
    for index, room in enumerate(site.rooms):
        survey.take_floor(room.floor, index)
        survey.take_path(resampled(room.wall, 0.7), site.rim * room.radius, index)
    for way in site.ways:
        if way.kind != "secret":
            survey.take_path(way.path, site.way_width / 2 + 0.4)
        elif secrets:
            survey.take_path(way.path, 0.7)
        if way.kind == ENTRANCE:
            survey.take_path(way.path[:3], site.way_width / 2 + 1.2)
        if way.badge is not None and (secrets or way.kind != "secret"):
            survey.take_path(way.badge[None], BADGE_RADIUS + 0.3)
    return survey


def letter(site: Site, width: float, height: float, *, large: bool = False) -> Lettered:
    """`large` lettering is used only if it costs no Space its name."""
    usual = _lettered(site, width, height)
    for points in (LARGE_POINTS, 9) if large else ():
        larger = _lettered(site, width, height, points)
        if _named(larger) >= _named(usual):
            return larger
    return usual


def _named(lettered: Lettered) -> int:
    return sum(bool(plate.lines) for plate in lettered.plates)


def _lettered(site: Site, width: float, height: float, points: float = 8) -> Lettered:
    survey, compass = survey_site(site, width, height, secrets=True), None
    if site.sheet.has_cartouche:
        survey.take_box(site.sheet.title)
        compass = place_compass(survey)
        survey.take_box(compass)
    is_roomy = width * height > 2000 * len(site.rooms)
    entrances = [way for way in site.ways if way.kind == ENTRANCE]
    routes = [way for way in site.ways if way.kind != ENTRANCE]
    # Only on a roomy sheet are routes named, and entrances given the first choice of ground.
    notes = _notes(entrances if is_roomy else [], site, survey, points)
    plates = place_plates(site.rooms, survey, max(points, 8.5 if is_roomy else 8))
    for plate in plates:
        survey.take_box(plate.box)
    notes += _notes(routes if is_roomy else entrances, site, survey, points)
    return Lettered(plates, notes, compass, survey)


def _notes(ways: list[Way], site: Site, survey: Survey, points: float) -> list[Label]:
    notes = []
    for way in ways:
        if way.name.strip():
            others = [np.empty((0, 2)), *(other.path for other in site.ways if other is not way)]
            target = site.rooms[way.ends[0]].space.id if way.kind == ENTRANCE else ""
            place = partial(place_note, way, np.concatenate(others), target, survey)
            notes += place(points) or (place(8) if points > 8 else [])
    return notes
