"""Draws a whole plan on a sheet of any size, leaving out what a small one has no room for."""

from collections.abc import Iterator
from dataclasses import replace
from math import pi
from string import ascii_uppercase

import numpy as np
import shapely

from generator.drawing.geometry import Noise
from generator.drawing.lettering import Box, label_box, text_width
from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import lengths, unit
from generator.drawing.maps.trim import draw_frame
from generator.drawing.picture import Label, Picture, Points
from generator.drawing.plans import border
from generator.drawing.plans.annexes import ANNEX_LEVEL, with_annexes
from generator.drawing.plans.detached_rooms import in_parts
from generator.drawing.plans.features import water_of
from generator.drawing.plans.grounds import plant_trees, sow_grass
from generator.drawing.plans.joinery import draw_entrances, footprint
from generator.drawing.plans.midship import draw_midship
from generator.drawing.plans.overlays import middle_of, spinners_tokens, way_between
from generator.drawing.plans.packing import (
    CAPTION_HEIGHT,
    Packing,
    Panel,
    Size,
    best_packing,
    middles,
)
from generator.drawing.plans.pen import Pen, polygons
from generator.drawing.plans.plan import Key, Plan, numbered, words
from generator.drawing.plans.settings import SETTINGS
from generator.drawing.plans.shell import Shell, extent
from generator.drawing.plans.storey import StoreyDrawing
from generator.drawing.plans.tokens import Token, draw_tokens
from generator.places.graph import entrances
from generator.places.model import ALONG_LINES, THROUGH_FLOORS, Opening, Place, Storey
from generator.places.shapes import nearest_wall, paired
from generator.places.views import turned, without_secrets
from generator.rolling.streams import Stream

# Millimetres to a cell. A small place is given grounds rather than drawn larger than this.
_LARGEST_SCALE = 1.45
# The key and the legend are cut down until they take no more than these shares of the height.
_KEY_SHARE, _FOOT_SHARE = 0.24, 0.11
# S is kept for secrets, and I and O would pass for numbers.
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IOSVX"]


def draw_plan(plan: Plan, width: float = 124, height: float = 180) -> Picture:
    keys = numbered(plan)
    plan = with_annexes(replace(plan, place=in_parts(plan.place)))
    if plan.revealed is not None:
        plan = replace(plan, place=without_secrets(plan.place, plan.revealed))
    picture = Picture(width, height)
    left, top, right, bottom = FRAME, FRAME, width - FRAME, height - FRAME
    is_grand = width >= 100 and height >= 140 and plan.title
    heading = (left, top, right, top + (border.GRAND_HEADING if is_grand else border.PLAIN_HEADING))
    rows = border.foot_rows(list(_legend(plan)), right - left)
    rows = rows[: max(1, int(height * _FOOT_SHARE / border.FOOT_LINE))]
    foot = bottom - len(rows) * border.FOOT_LINE - 0.4
    keys, table = _key(plan, keys, right - left, height * _KEY_SHARE * plan.has_key_table)
    field = (left + 0.8, heading[3] + 0.8, right - 0.8, foot - table.height - 0.6)
    choices = [_arranged(turned(plan.place, quarters), field) for quarters in (0, 1)]
    # North stays at the top unless turning the place draws it much larger.
    quarters = int(choices[1][2].scale > choices[0][2].scale * 1.06)
    place, panels, packing = choices[quarters]
    _draw_storeys(picture, replace(plan, place=place), keys, panels, packing, field)
    border.draw_heading(picture, heading, place.kind, plan.title, quarters * pi / 2)
    border.draw_key(picture, table, left, foot - table.height, right)
    border.draw_foot(picture, rows, (left, foot, right, bottom), packing.scale / place.feet)
    draw_frame(picture)
    return picture


def _key(
    plan: Plan, keys: list[Key], width: float, most: float
) -> tuple[list[Key], border.KeyTable]:
    """The rooms that are numbered, and the table that names them if there is room for one."""
    for listed in (keys, keys[: len(plan.keys)]):
        table = border.key_table(listed, width)
        if table.height <= most:
            break
    else:
        table = border.KeyTable([], [])
    if plan.revealed is not None:
        # The table keeps its size, so that the plan does not shift as it fills in.
        hidden = Key("", 0, "")
        columns = [[k if k.room in plan.revealed else hidden for k in c] for c in table.columns]
        table = table._replace(columns=columns)
    # A text that refers to the other rooms by number needs them numbered, if not named.
    return keys if plan.others else listed, table


def _legend(plan: Plan) -> Iterator[border.LegendEntry]:
    legend = words()["legend"]
    for route in plan.routes:
        yield route, route.name
    if any(way.secret for way in plan.place.openings):
        yield Token("secret", "S"), legend["secret"]
    if any(way_between(plan.place, *ends) for ends in plan.locks):
        yield Token("lock"), legend["lock"]
    if len(plan.place.storeys) > 1:
        yield Token("stairs", "A"), legend["stairs"]


def _in_order(place: Place) -> list[Storey]:
    """The ground first, then upward, then downward."""
    storeys = [storey for storey in place.storeys if place.rooms_on(storey.level)]
    return sorted(storeys, key=lambda s: (s.level == ANNEX_LEVEL, s.level < 0, abs(s.level)))


def _caption(place: Place, storey: Storey) -> str:
    return str(words()["storeys"].get(storey.name, storey.name)) if len(place.storeys) > 1 else ""


def _arranged(place: Place, field: Box) -> tuple[Place, list[Panel], Packing]:
    panels = []
    for storey in _in_order(place):
        box = extent(place, storey.level)
        panels.append(
            Panel(box.width, box.height, text_width(_caption(place, storey), 8, "italic"))
        )
    return place, panels, best_packing(panels, field, _LARGEST_SCALE)


def _draw_storeys(
    picture: Picture, plan: Plan, keys: list[Key], panels: list[Panel], packing: Packing, field: Box
) -> None:
    place, scale = plan.place, packing.scale
    stream = Stream(plan.seed or plan.title).at("plan")
    things = {key.room: key.things for key in (*plan.keys, *plan.others)}
    tokens: list[Token] = []
    captions: list[Label] = []
    built: list[shapely.Geometry] = []
    spots = middles(panels, packing, field)
    is_ship = place.kind == "ship"
    if is_ship:
        spots = _abreast(place, spots, packing)
    for storey, panel, (x, y) in zip(_in_order(place), panels, spots, strict=True):
        shell, box = Shell(place, storey.level, plan.revealed), extent(place, storey.level)
        if not shell.rooms:
            continue
        y -= CAPTION_HEIGHT / 2 * bool(panel.caption)
        origin = np.array([x, y]) - np.add(box[:2], box[2:]) / 2 * scale
        whole = shapely.box(*((np.reshape(field, (2, 2)) - origin) / scale).flat)
        pen = Pen(scale, stream.at(storey.level))
        drawing = StoreyDrawing(pen, shell, things, whole if len(panels) == 1 else None)
        draw_entrances(drawing.pen, shell)
        for token in [*_room_tokens(plan, keys, drawing), *spinners_tokens(plan, drawing)]:
            u, v = origin + np.array([token.x, token.y]) * scale
            tokens.append(replace(token, x=u, y=v))
        drawing.pen.print_on(picture, origin)
        for key in (*plan.keys, *plan.others):
            for part in polygons(shell.floors[key.room]) if shell.shows(key.room) else ():
                picture.areas.append((key.target, np.array(part.exterior.coords) * scale + origin))
        if panel.caption:
            below = y + panel.height * scale / 2 + CAPTION_HEIGHT / 2 - 0.4
            captions.append(Label(_caption(place, storey), x, below, 8, "italic"))
        built.append(_ground_taken(shell, box, scale, origin))
    picture.labels += captions
    taken = [label_box(caption) for caption in captions]
    built += (shapely.Point(t.x, t.y).buffer(t.half[0], 2) for t in tokens if t.style == "word")
    built += (shapely.box(*box) for box in taken)
    has_grounds = any(not room.is_indoors for room in place.rooms)
    if plan.revealed is None and is_ship:
        taken += draw_midship(picture, place, scale, field, built)
    elif plan.revealed is None and has_grounds and place.kind not in SETTINGS:
        _draw_country(picture, Pen(scale, stream), built, field)
    draw_tokens(picture, tokens, field, taken)


def _abreast(place: Place, spots: list[Size], packing: Packing) -> list[Size]:
    """Decks that lie side by side are set bow to bow, which leaves the spare room at one end."""
    boxes = [extent(place, storey.level) for storey in _in_order(place)]
    keel = int(boxes[0].height > boxes[0].width)
    if any(abs(spot[keel] - spots[0][keel]) > 1 for spot in spots):
        return spots
    starts, ends = np.array([box[keel::2] for box in boxes]).T * packing.scale
    # None is moved past the ends of the upper deck, which are known to be on the sheet.
    most = np.maximum(0, (ends[0] - starts[0]) - (ends - starts)) / 2
    shifts = np.clip((starts + ends - starts[0] - ends[0]) / 2, -most, most)
    return [(x, y + by) if keel else (x + by, y) for (x, y), by in zip(spots, shifts, strict=True)]


def _ground_taken(shell: Shell, box: Box, scale: float, origin: Points) -> shapely.Geometry:
    """On the sheet: the ground floor's own shape, and the whole panel of any other storey."""
    area: shapely.Geometry = shapely.box(*box).buffer(1 / scale)
    if shell.level == 0 and shell.place.kind != "ship":
        ways = [shapely.Point(middle_of(way)).buffer(7, 1) for way in shell.openings if not way.to]
        features = [
            water_of(feature) or shapely.MultiPoint(paired(feature.at)).convex_hull.buffer(3, 1)
            for feature in shell.features
        ]
        area = shapely.union_all([*shell.floors.values(), shell.skin, *ways, *features])
    return shapely.transform(area, lambda points: points * scale + origin)


def _draw_country(picture: Picture, pen: Pen, taken: list[shapely.Geometry], field: Box) -> None:
    """Clumps of trees and tufts of grass, where the storeys have left the sheet empty."""
    if not pen.is_detailed:
        return
    free = shapely.box(*field) - shapely.union_all(taken)
    free = shapely.transform(free, lambda points: points / pen.scale)
    noise = Noise(pen.stream.at("country"))
    trees = pen.scatter(free.buffer(-6.2, 2), 9.5, 0.45)
    trees = trees[np.argsort(noise(*(trees.T / 26)), kind="stable")][
        : min(16, (len(trees) + 1) // 2)
    ]
    tufts = pen.scatter(free.buffer(-2, 2), pen.cells(3.2))
    nearest = lengths(tufts[:, None] - trees).min(axis=1, initial=99)
    sow_grass(pen, tufts[nearest < 8 + 9 * pen.chance(len(tufts))])
    plant_trees(pen, trees)
    pen.print_on(picture, np.zeros(2))


def _room_tokens(plan: Plan, keys: list[Key], drawing: StoreyDrawing) -> Iterator[Token]:
    """Each room's number, and the letters that pair the two ends of a stair or an annex's way."""
    shell, pen = drawing.shell, drawing.pen
    for index, key in enumerate(keys):
        if shell.shows(key.room):
            is_keyed = index < len(plan.keys)
            x, y = drawing.spots[key.room]
            yield Token("keyed" if is_keyed else "plain", str(key.number), x, y, key.target)
        elif key.is_approach and shell.shows(key.beside):
            x, y = _before_the_front(plan.place, drawing)
            yield Token("keyed", str(key.number), x, y, key.target)
    levels = {room.id: room.storey for room in plan.place.rooms}
    climbs = [way for way in plan.place.openings if way.to and levels[way.room] != levels[way.to]]
    climbs = [way for way in climbs if way.kind != "window"]
    # Secret ways are lettered last, so that the players' letters are the Spinner's.
    climbs.sort(key=lambda way: way.secret)
    annexes = [
        key for key in plan.keys if levels.get(key.room) == ANNEX_LEVEL and key.beside in levels
    ]
    for index, link in enumerate([*climbs, *annexes]):
        letter = _LETTERS[index % len(_LETTERS)] * (1 + index // len(_LETTERS))
        if isinstance(link, Key):
            for id in filter(shell.shows, (link.room, link.beside)):
                yield Token("stairs", letter, *(drawing.spots[id] + (pen.cells(3.9), 0)))
        elif link in shell.openings:
            yield Token("stairs", letter, *_beside_stairs(link, drawing))


def _before_the_front(place: Place, drawing: StoreyDrawing) -> Points:
    way = entrances(place)[0]
    end = np.array(paired(way.at)[-1])
    if way.kind in ALONG_LINES:
        outward = unit(end - drawing.spots[way.room])
    else:
        wall = nearest_wall(place.room(way.room).outline, *paired(way.at)[0])
        end, outward = middle_of(way), np.array([wall.out_x, wall.out_y])
    return np.asarray(end + outward * drawing.pen.cells(5))


def _beside_stairs(way: Opening, drawing: StoreyDrawing) -> Points:
    """On a wide stair's well, and at the edge of a narrow one, toward the middle of its room."""
    at = middle_of(way)
    if way.kind not in THROUGH_FLOORS or way.width >= 8:
        return at
    floor = drawing.floors[way.room if drawing.shell.shows(way.room) else way.to]
    corners = footprint(way)
    nearest = corners[lengths(corners - floor.middle).argmin()]
    return np.asarray(nearest + unit(at - nearest) * 0.5)
