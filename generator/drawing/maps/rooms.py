"""Inks a Space: its floor, what stands on it, and its wall or hedge."""

from math import pi

import numpy as np
import shapely

from generator.drawing.geometry import hatch, randoms
from generator.drawing.maps import scenery
from generator.drawing.maps.clearings import SCENES
from generator.drawing.maps.furniture import FURNITURE, Floor
from generator.drawing.maps.marks import (
    FINE,
    Glyph,
    around,
    bearings,
    black,
    block,
    headings,
    lengths,
    moved,
    paint,
    raised,
    repeated,
    resampled,
    ring,
    shut,
    solid,
    square_to,
    wedges,
    white,
)
from generator.drawing.maps.plans import SitePlan
from generator.drawing.maps.routing import Room
from generator.drawing.maps.textures import runs, stipple
from generator.drawing.picture import Picture, Points
from generator.rolling.streams import Stream

_KERBSTONE = [
    white(block(0, 0, 3, 1.4)),
    black("-1.2,-0.5 -0.6,-0.9 0.9,-0.8 1.2,0 0.9,0.6 -1,0.55"),
]
_PROP = [black(block(0, 0, 1.7, 1.9)), white(block(0, 0, 0.6, 0.7))]
_FENCE_POST = [black(ring(0, 0, 0.5))]
# What lines a wall, and how far apart the pieces stand.
_LININGS: dict[str, tuple[Glyph, float]] = {
    "barrow": (_KERBSTONE, 2.6),
    "mine": (_PROP, 7),
    "woods": (scenery.BUSH, 3.3),
    "quarry": (scenery.PEBBLE, 2.3),
    "field": (_FENCE_POST, 2.2),
}
_DRY_STONE = ([raised(block(0, 0, 1.9, 1.2))], 2.1)
_HEDGED, _WALLED = (
    ("hall", "corridor", "heart", "throne", "rich chamber"),
    ("grave", "crypt", "landmark", "gatehouse"),
)
_UNPAVED = ("barrow", "lair", "grave", "mine")


def _wall_width(plan: SitePlan, radius: float) -> float:
    heaviest = {"open": 0.5, "buried": 0.65}.get(plan.family, 0.8)
    return heaviest * min(1, 0.35 + radius / 18)


def draw_room(picture: Picture, plan: SitePlan, room: Room, doors: Points, door: float) -> None:
    """`doors` are the places on the wall to leave bare, each `door` wide."""
    stream = Stream(plan.seed, "site-map").at("room", room.space.id)
    is_open = plan.family == "open"
    floor, furniture = FURNITURE[room.kind]
    if is_open or (plan.nature in _UNPAVED and floor != "rays"):
        floor = "earth"
    picture.fill(room.wall, "white")
    if not (is_open and room.kind == "pool"):
        _floor(picture, room, floor, stream)
    if room.kind == "pool":
        _water(picture, room, 1 if is_open else 0.7, stream)
    x, y = room.centre
    if is_open:
        paint(picture, moved(SCENES[room.kind], x, y, room.radius / 10.4))
    else:
        paint(picture, moved(furniture, x, y, room.radius * room.outline.scale, room.outline.turn))
    width = _wall_width(plan, room.radius)
    picture.stroke(room.wall, width)
    if plan.nature == "ruin":
        _cracks(picture, room, width, stream)
    _lining(picture, plan, room, doors, door, stream)


def _floor(picture: Picture, room: Room, floor: Floor, stream: Stream) -> None:
    turn, gap = room.outline.turn, max(1.7, room.radius / 6)
    if floor == "earth":
        edge = resampled(room.wall, 0.55)
        depth = 0.04 + 0.42 * randoms(stream, len(edge))[:, None] ** 2.4
        stipple(picture, edge + (room.centre - edge) * depth, 0.22)
    elif floor == "rays":
        edge = resampled(room.wall, 2.4)
        rays = np.stack([edge, edge + (room.centre - edge) * 0.6], axis=1)
        picture.stroke([*rays, room.centre + shut(around(32, room.radius * 0.63))], FINE)
    elif floor == "tiles":
        picture.stroke(
            [hatch(room.floor, turn + tilt, gap * 1.25) for tilt in (pi / 4, -pi / 4)], FINE
        )
    else:
        _courses(picture, room, gap * (1 if floor == "flags" else 0.8), floor, stream)


def _courses(picture: Picture, room: Room, gap: float, floor: Floor, stream: Stream) -> None:
    """Flagstones or boards: long lines, with staggered joints between them."""
    along = bearings(room.outline.turn)
    ends = shapely.get_coordinates(lines := hatch(room.floor, room.outline.turn, gap))
    across = square_to(along)
    levels = np.unique(np.round((ends - room.centre) @ across, 3))
    length = gap * (1.7 if floor == "flags" else 7)
    steps = np.arange(-room.radius - length, room.radius, length)
    shifts = (
        steps
        + (np.arange(len(levels)) / 2 + randoms(stream, len(levels)) * 0.3)[:, None] % 1 * length
    )
    feet = (room.centre + shifts[..., None] * along + levels[:, None, None] * across).reshape(-1, 2)
    joints = np.stack([feet, feet + across * gap], axis=1)
    inside = shapely.contains_xy(room.floor, joints[..., 0], joints[..., 1]).all(axis=1)
    picture.stroke([lines, list(joints[inside])], FINE)


def _water(picture: Picture, room: Room, share: float, stream: Stream) -> None:
    """Level lines that swell toward the bank."""
    bank = room.centre + (room.wall - room.centre) * share
    if share < 1:
        paint(picture, [solid(room.centre + (bank - room.centre) * 1.13, bank)])
    ends = shapely.get_coordinates(hatch(shapely.make_valid(shapely.Polygon(bank)), 0, 0.75))
    ends = ends[: len(ends) // 2 * 2].reshape(-1, 2, 2)
    roots, others = ends.reshape(-1, 2), ends[:, ::-1].reshape(-1, 2)
    rim = np.abs(roots[:, 1] - room.centre[1]) / (np.ptp(bank[:, 1]) / 2)
    reach = (0.16 + 0.26 * randoms(stream, len(roots)) + 0.5 * rim**2).clip(0, 0.9)
    tips = roots + (others - roots) * reach[:, None]
    picture.stroke(list(np.stack([roots, tips], axis=1)), FINE)
    picture.fill(list(wedges(roots, (roots + tips) / 2, 0.5)))


def _cracks(picture: Picture, room: Room, width: float, stream: Stream) -> None:
    """Stretches of tumbled wall, drawn as loose stones so that they are not taken for doors."""
    edge = resampled(room.wall, 1.25)
    fallen = np.sin(np.arange(len(edge)) * 0.27 + stream.uniform(0, 6)) > 0.72
    picture.stroke(runs(edge, fallen), width + 0.3, "white")
    along = headings(edge)[fallen]
    turns = np.arctan2(along[:, 1], along[:, 0]) + randoms(stream, len(along)) * 0.7 - 0.35
    paint(picture, repeated(scenery.BRICK, edge[fallen], 0.45 + 0.25 * width, turns))


def _lining(
    picture: Picture, plan: SitePlan, room: Room, doors: Points, door: float, stream: Stream
) -> None:
    lining = _LININGS.get(plan.nature)
    if plan.family == "open":
        if room.kind in _WALLED:
            lining = _DRY_STONE
        elif room.kind == "pool":
            lining = scenery.REEDS, 6
        elif room.kind in _HEDGED and plan.nature != "quarry":
            lining = _LININGS["woods"]
    if lining is None:
        return
    glyph, pitch = lining
    scale = min(1.1, 0.25 + room.radius / 18)
    edge = resampled(room.wall, pitch * scale)
    along, edge = headings(edge)[:-1], edge[:-1]
    scales = scale * (0.85 + 0.35 * randoms(stream, len(edge)))
    turns = np.arctan2(along[:, 1], along[:, 0])
    if glyph is scenery.BUSH or glyph is scenery.REEDS:
        turns *= 0
    nearest = lengths(edge[:, None] - doors).min(axis=1, initial=99)
    keep = nearest > door / 2 + min(pitch, 3.3) * scale * 0.45
    # Neighbours overlap, so they are painted in two turns.
    for half in (0, 1):
        now = keep & (np.arange(len(edge)) % 2 == half)
        paint(picture, repeated(glyph, edge[now], scales[now], turns[now]))
