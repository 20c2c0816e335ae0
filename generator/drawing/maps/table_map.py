"""A site that has no real plan, for a virtual table. Its walls are the outlines as drawn."""

import numpy as np
import shapely

from generator.drawing.maps.ground import draw_ground
from generator.drawing.maps.layout import lay_out, survey_site
from generator.drawing.maps.marks import square_to, unit
from generator.drawing.maps.plans import SitePlan
from generator.drawing.maps.routing import ENTRANCE, Way
from generator.drawing.maps.site import draw_spaces
from generator.drawing.maps.textures import Ground
from generator.drawing.picture import Picture, Points
from generator.drawing.plans import TableMap
from generator.places.model import Opening
from generator.rolling.streams import Stream

# A square is about as wide as a route, in millimetres.
_SQUARE, _COLUMNS, _ROWS, _FEET = 3, 41, 58, 5
# A wall stands this far behind its drawn line, so that players can see the line.
_SETBACK = 0.4


def draw_sketched_table_map(plan: SitePlan) -> TableMap:
    """`plan` must have had its secrets taken out. Each locked route gets a door."""
    width, height = _COLUMNS * _SQUARE, _ROWS * _SQUARE
    site, picture = lay_out(plan, width, height), Picture(width, height)
    if site.rooms:
        clearances = survey_site(site, width, height, secrets=False).clearances()
        ground = Ground(picture, clearances, Stream(plan.seed, "site-ground"))
        draw_ground(ground, site, clearances, plan.family, plan.nature)
    draw_spaces(picture, plan, dict(enumerate(site.rooms)), site.ways, site.way_width)

    reach = site.way_width / 2 + _SETBACK
    floors = [room.floor.buffer(_SETBACK) for room in site.rooms]
    floors += (shapely.LineString(way.path).buffer(reach) for way in site.ways)
    mouths = [shapely.Point(w.path[0]).buffer(reach * 1.2) for w in site.ways if w.kind == ENTRANCE]
    outlines = shapely.boundary(shapely.get_parts(shapely.union_all(floors).simplify(0.2)))
    lines = shapely.get_parts(shapely.difference(outlines, shapely.union_all(mouths)))
    walls = [shapely.get_coordinates(line) / _SQUARE for line in lines if line.length]

    doors = []
    for way in (way for way in site.ways if way.kind == "locked"):
        start, end = (site.rooms[index].space.id for index in way.ends)
        doors.append((Opening("door", start, [], end), _across(way, reach + 0.2) / _SQUARE))
    rooms = {room.space.id: room.centre / _SQUARE for room in site.rooms}
    return TableMap(picture, _COLUMNS, _ROWS, _FEET, walls, doors, rooms)


def _across(way: Way, reach: float) -> Points:
    line = shapely.LineString(way.path)
    middle = line.interpolate([0.45, 0.5, 0.55], normalized=True)
    before, at, after = shapely.get_coordinates(middle)
    sideways = square_to(unit(after - before)) * reach
    return np.array([at - sideways, at + sideways])
