"""The site map and each Space's miniature."""

from dataclasses import replace

import numpy as np
import shapely

from generator.drawing.lettering import label_box
from generator.drawing.maps.ground import draw_ground
from generator.drawing.maps.layout import lay_out, letter, survey_site
from generator.drawing.maps.marks import rectangle, resampled, unit
from generator.drawing.maps.plans import SitePlan
from generator.drawing.maps.rooms import draw_room
from generator.drawing.maps.routing import ENTRANCE, Room, Way
from generator.drawing.maps.textures import Ground
from generator.drawing.maps.trim import draw_compass, draw_frame, draw_legend, draw_title
from generator.drawing.maps.ways import draw_treads, draw_verges
from generator.drawing.picture import Picture
from generator.rolling.streams import Stream

_FULL_PAGE = (124, 176)


def draw_site_map(
    plan: SitePlan, width: float = 124, height: float = 176, plain: bool = False
) -> Picture:
    """A `plain` map leaves the ground round the Spaces bare, and has larger labels if they fit."""
    site = lay_out(plan, width, height)
    lettered = letter(site, width, height, large=plain)
    picture = Picture(width, height)
    if site.rooms and not plain:
        ground = Ground(picture, lettered.survey.clearances(), Stream(plan.seed, "site-ground"))
        walls = survey_site(site, width, height, secrets=False).clearances()
        draw_ground(ground, site, walls, plan.family, plan.nature)
    boxes = np.array([label_box(note) for note in lettered.notes]).reshape(-1, 4)
    picture.fill([rectangle(*box) for box in boxes + np.array([-1, -1, 1, 1]) * 0.4], "white")
    draw_spaces(picture, plan, dict(enumerate(site.rooms)), site.ways, site.way_width)
    picture.areas += ((room.space.id, room.wall) for room in site.rooms)
    for plate in lettered.plates:
        plate.draw(picture)
    picture.labels += lettered.notes
    if lettered.compass:
        draw_compass(picture, lettered.compass, plan.words)
    draw_title(picture, plan.title, site.sheet, plan.words)
    draw_legend(
        picture, [way.kind for way in site.ways], site.sheet.legend, plan.words, large=plain
    )
    draw_frame(picture)
    return picture


def draw_miniature(plan: SitePlan, space_id: str, size: float = 20) -> Picture:
    """One Space as the full-page map shows it, with a stub for each of its ways."""
    site = lay_out(plan, *_FULL_PAGE)
    ids = [room.space.id for room in site.rooms]
    if space_id not in ids:
        raise ValueError(f"The plan has no Space with the id {space_id!r}.")
    index = ids.index(space_id)
    source, centre, radius = site.rooms[index], np.full(2, size / 2), size * 0.385
    wall = centre + source.outline.points * radius
    room = replace(source, centre=centre, radius=radius, wall=wall, floor=shapely.Polygon(wall))
    stubs = []
    for way in site.ways:
        if index in way.ends:
            leaves = way.kind != ENTRANCE and way.ends[0] == index
            outward = way.path if leaves else way.path[::-1]
            door = centre + (outward[0] - source.centre) * radius / source.radius
            ray = door + np.outer(np.arange(0, 3.6, 0.3), unit(outward[:5][-1] - outward[0]))
            margin = {ENTRANCE: 1.4, "secret": 0.3}.get(way.kind, 0.9)
            ray = ray[: max(2, int((np.abs(ray - centre).max(axis=1) < size / 2 - margin).sum()))]
            stub = resampled(ray if leaves else ray[::-1], 0.6)
            stubs.append(replace(way, path=stub, badge=None))
    picture = Picture(size, size)
    draw_spaces(picture, plan, {index: room}, stubs, min(2.2, size * 0.095))
    return picture


def draw_spaces(
    picture: Picture, plan: SitePlan, rooms: dict[int, Room], ways: list[Way], width: float
) -> None:
    verge = (0.3 if plan.family == "open" else 0.42) * min(1, width / 2.4)
    draw_verges(picture, ways, width, verge)
    for index, room in rooms.items():
        ends = [way.path[[0, -1]] for way in ways if index in way.ends and way.kind != "secret"]
        draw_room(picture, plan, room, np.array(ends).reshape(-1, 2), width)
    draw_treads(picture, ways, width, verge)
