"""One storey's masonry. Its walls are the rooms grown, less the rooms shrunk, less the openings."""

from collections.abc import Collection, Iterator
from math import atan2, ceil, hypot
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import smooth
from generator.drawing.maps.marks import bearings, block, parse, ring, square_to, unit
from generator.drawing.picture import Points
from generator.drawing.plans.pen import grown, polygons
from generator.drawing.plans.roughness import ROUGHNESS, roughened
from generator.places.model import ALONG_LINES, IN_WALLS, Feature, Opening, Place, Room
from generator.places.shapes import Box, Spot, around, bounds, corners, nearest_wall, paired
from generator.places.walls import by_cover

# How far a wall stands into a room, and how far out from it where nothing adjoins.
INNER = 0.5
CURTAIN = 1.4
THICKNESS = {"stone": 1.5, "timber": 0.7, "rampart": 3.2, "rock": 0.5}
UNWALLED = ("open", "arcade")
_PIER_BAY = 9
_PIER = parse("0,-1.5 .5,-1.1 .5,-.5 1.1,-.5 1.5,0 1.1,.5 .5,.5 .5,1.1")
_PIER = np.concatenate([_PIER, -_PIER])


class Gap(NamedTuple):
    """Something in a wall, which is `depth` thick outward from the room's outline."""

    spot: Spot
    width: float
    depth: float

    @property
    def turn(self) -> float:
        """Turns a glyph so that its back, which is its top, is to the outside."""
        return atan2(self.spot.out_x, -self.spot.out_y)

    def shape(self, *points: tuple[float, float]) -> Points:
        """Points given as (along the wall, outward)."""
        return np.array([self.spot.off(outward, along) for along, outward in points])

    def slab(self, inner: float, outer: float, spare: float = 0) -> Points:
        half = self.width / 2 + spare
        return self.shape(
            (-half, inner), (half, inner), (half, outer), (-half, outer), (-half, inner)
        )


def points_of(flat: list[int]) -> Points:
    return np.array(flat, float).reshape(-1, 2)


def course(way: Opening | Feature) -> shapely.LineString:
    return shapely.LineString(smooth(points_of(way.at), 2))


class Shell:
    """`floors` are the rooms out to their outlines, and `inner` the floor within their walls."""

    def __init__(self, place: Place, level: int, shown: Collection[str] | None = None) -> None:
        self.place, self.level = place, level
        self._all = {room.id: room for room in place.rooms}
        self.floors = floors_of(place.rooms_on(level))
        self.rooms = [room for room in place.rooms_on(level) if shown is None or room.id in shown]
        self._ids = {room.id for room in self.rooms}
        self.openings = [way for way in place.openings if self._ids & {way.room, way.to}]
        self.features = [feature for feature in place.features if feature.storey == level]
        if shown is not None:
            seen = shapely.union_all([self.floors[id] for id in sorted(self._ids)]).buffer(2)
            self.features = [
                feature
                for feature in self.features
                if seen.intersects(shapely.multipoints(points_of(feature.at)))
            ]
        indoors = [room for room in self.rooms if room.is_indoors]
        tunnels = [
            course(way).buffer(way.width / 2, 3) for way in self.openings if way.kind == "tunnel"
        ]
        skins = [grown(self.floors[room.id], THICKNESS[room.fabric]) for room in indoors]
        self.skin = shapely.union_all([*skins, *(grown(tunnel, 1) for tunnel in tunnels)])
        self.void = shapely.union_all([*self._voids(indoors), *tunnels])
        self.mouths = shapely.union_all(
            [_mouth(way) for way in self.openings if way.kind == "tunnel" and not way.to]
        )
        if place.kind in ROUGHNESS and not self.void.is_empty:
            set_in = [way.at[:2] for way in self.openings if way.kind in IN_WALLS]
            self.void = roughened(self.void, ROUGHNESS[place.kind], np.reshape(set_in, (-1, 2)))
            self.skin = self.void.buffer(0.9, 2)
        self.inner = {room.id: self._inner(room) for room in self.rooms}
        self.gaps = [
            (way, self._gap(way))
            for way in self.openings
            if way.kind in IN_WALLS and way.kind not in UNWALLED
        ]
        self.windows = [
            (room, self._in_wall(room, point, 1.6 if room.fabric == "rampart" else 3))
            for room in indoors
            for point in paired(room.windows)
        ]
        self.hearths = [
            self._in_wall(room, point, 7 if room.use == "kitchen" else 5.4)
            for room in indoors
            for point in paired(room.hearth)
        ]
        self.piers = list(self._piers())
        self._doorways = [shapely.Polygon(slab) for slab in self._doorway_slabs()]
        curtain = self.fences("curtain").buffer(CURTAIN, cap_style="flat", join_style="mitre")
        masonry = shapely.union_all([self.skin, curtain, *_solids(self._turrets())]) - self.void
        solid = shapely.union_all([masonry, *_solids(self._stacks())])
        # What blocks sight: a window does, since a virtual table has no glass.
        self.solid = solid - shapely.union_all([*self._doorways, self.mouths])
        self.walls = self.solid - shapely.union_all(_solids(self._recesses()))

    def shows(self, id: str) -> bool:
        return id in self._ids

    def _voids(self, indoors: list[Room]) -> Iterator[BaseGeometry]:
        """Rooms that open into one another are shrunk together, and so have no wall between."""
        groups = {room.id: [room.id] for room in indoors}
        for way in self.openings:
            if way.kind in UNWALLED and way.room in groups and way.to in groups:
                joined = list(dict.fromkeys(groups[way.room] + groups[way.to]))
                groups.update(dict.fromkeys(joined, joined))
        for ids in dict.fromkeys(map(tuple, groups.values())):
            if len(ids) == 1:
                yield grown(self.floors[ids[0]], -INNER)
            else:
                whole = shapely.union_all([grown(self.floors[id], 0.02) for id in ids])
                yield grown(whole, -INNER - 0.02)

    def _inner(self, room: Room) -> BaseGeometry:
        floor = self.floors[room.id]
        verge = CURTAIN if room.fabric == "curtain" else INNER
        inner = floor & self.void if room.is_indoors else grown(floor, -verge) - self.skin
        largest = max(polygons(inner), key=lambda part: part.area, default=floor)
        shapely.prepare(largest)
        return largest

    def _in_wall(self, room: Room, point: tuple[int, int], width: float) -> Gap:
        spot = nearest_wall(room.outline, *point)
        is_party = shapely.contains_xy(self.void, *spot.off(INNER + 0.5))
        return Gap(spot, width, INNER if is_party else THICKNESS.get(room.fabric, INNER))

    def _gap(self, way: Opening) -> Gap:
        room = self._all[way.room]
        gap = self._in_wall(room, (way.at[0], way.at[1]), way.width)
        if self.shows(room.id) or room.storey != self.level:
            return gap
        # Seen from its other side, with the room that it belongs to not yet found.
        x, y, out_x, out_y = gap.spot
        depth = THICKNESS.get(self._all[way.to].fabric, INNER)
        return Gap(Spot(x, y, -out_x, -out_y), way.width, depth)

    def _doorway_slabs(self) -> Iterator[Points]:
        for way, gap in self.gaps:
            if not way.secret and way.kind != "window" and self.is_level_with(way):
                yield gap.slab(-INNER - 0.5, gap.depth + 0.5)

    def is_level_with(self, way: Opening) -> bool:
        return self._all[way.room].storey == self.level

    @property
    def glazed(self) -> list[Gap]:
        ways = [gap for way, gap in self.gaps if way.kind == "window" and self.is_level_with(way)]
        return [gap for _, gap in self.windows] + ways

    def _recesses(self) -> Iterator[Points]:
        for gap in self.glazed:
            outer, inner = gap.width / 2 - 0.3, max(gap.width / 2 + 0.15, 1.7)
            side = [(inner, -INNER - 0.3), (outer, gap.depth * 0.5), (outer, gap.depth + 0.3)]
            yield gap.shape(*side, *((-along, out) for along, out in reversed(side)))
        yield from map(firebox, self.hearths)

    def _stacks(self) -> Iterator[Points]:
        """Chimney breasts, and the buttresses that a grammar has set."""
        for gap in self.hearths:
            yield gap.slab(-1.8, max(gap.depth, 2.4) if gap.depth > INNER else INNER)
        for feature in self.features:
            if feature.kind == "buttresses":
                points = points_of(feature.at)
                for (x, y), (u, v) in zip(points[::2], points[1::2], strict=False):
                    length = hypot(u - x, v - y) or 1
                    spot = Spot(x, y, (u - x) / length, (v - y) / length)
                    yield Gap(spot, 2, 0).slab(0, 4)

    def _turrets(self) -> Iterator[Points]:
        """Solid masonry: square turrets and round bastions, `size` across."""
        for feature in self.features:
            size = max(1, feature.size)
            for x, y in points_of(feature.at) if feature.kind in ("turrets", "bastions") else ():
                yield block(x, y, size, size) if feature.kind == "turrets" else ring(x, y, size / 2)

    def _piers(self) -> Iterator[Points]:
        for feature in self.features:
            if feature.kind == "piers":
                yield from _PIER * (feature.size or 3) / 3 + points_of(feature.at)[:, None]
        for way in self.openings:
            if way.kind == "arcade" and way.to in self.floors and way.room in self.floors:
                shared = self.floors[way.room].boundary & grown(self.floors[way.to], 0.05)
                for line in shapely.get_parts(shapely.line_merge(shared)):
                    if line.length > _PIER_BAY:
                        shares = np.linspace(0, 1, round(line.length / _PIER_BAY) + 1)
                        posts = shapely.line_interpolate_point(line, shares, normalized=True)
                        yield from _PIER + shapely.get_coordinates(posts)[:, None]

    def fences(self, fabric: str) -> BaseGeometry:
        """The line of every boundary of one make. Where two meet, the stouter stands."""
        stouter = ("curtain", "walled", "hedged", "fenced")
        outlines = {
            make: [self.floors[room.id].boundary for room in self.rooms if room.fabric == make]
            for make in stouter
        }
        if not outlines[fabric]:
            return shapely.LineString()
        others = [line for make in stouter[: stouter.index(fabric)] for line in outlines[make]]
        ways = [course(way).buffer(way.width / 2) for way in self.lines]
        gaps = [grown(self.skin, 0.01), *self._doorways, *ways, *(o.buffer(0.6, 1) for o in others)]
        return shapely.line_merge(shapely.union_all(outlines[fabric]) - shapely.union_all(gaps))

    @property
    def lines(self) -> list[Opening]:
        return [way for way in self.openings if way.kind in ALONG_LINES]


def _mouth(way: Opening) -> BaseGeometry:
    """The open air at the end of a tunnel."""
    before, end = points_of(way.at)[-2:]
    beyond = shapely.LineString([end, end + unit(end - before) * (way.width / 2 + 6)])
    return beyond.buffer(way.width / 2 + 5, cap_style="flat")


def firebox(gap: Gap) -> Points:
    half = gap.width / 2 - 1
    return gap.shape((-half, -1.9), (0.5 - half, -0.2), (half - 0.5, -0.2), (half, -1.9))


def flight(way: Opening) -> tuple[Points, Points, Points]:
    """A flight's foot, the step from there to its head, and the step to its side."""
    foot, head = points_of(way.at)[:2]
    along = bearings(atan2(*(head - foot)[::-1]))
    return foot, head - foot, square_to(along) * way.width / 2


def _solids(outlines: Iterator[Points]) -> list[BaseGeometry]:
    return [shapely.Polygon(outline) for outline in outlines]


def floors_of(rooms: list[Room]) -> dict[str, BaseGeometry]:
    floors: dict[str, BaseGeometry] = {}
    above: list[BaseGeometry] = []
    for room in reversed(by_cover(rooms)):
        whole: BaseGeometry = shapely.Polygon(corners(room.outline))
        if not whole.is_valid or not whole.area:
            whole = whole.envelope
        covers = [
            other for other, is_over in zip(above, _over(whole, above), strict=True) if is_over
        ]
        floor = whole - shapely.union_all(covers) if covers else whole
        floors[room.id] = max(polygons(floor), key=lambda part: part.area, default=whole)
        above.append(whole)
    return floors


def _over(whole: BaseGeometry, others: list[BaseGeometry]) -> list[bool]:
    return list(shapely.intersects(grown(whole, -0.01), others)) if others else []


def extent(place: Place, level: int) -> Box:
    """The cells that a storey's drawing covers, with its walls and the arrows at its entrances."""
    rooms = place.rooms_on(level)
    ids = {room.id for room in rooms}
    boxes = [
        bounds(room.outline).grown(max(2, ceil(THICKNESS.get(room.fabric, 0))) + _margin(room))
        for room in rooms
    ]
    boxes += [
        bounds(each.at * 2).grown(2 + each.size // 2)
        for each in place.features
        if each.storey == level
    ]
    for way in place.openings:
        if way.room in ids and (not way.to or way.kind in ALONG_LINES or way.kind == "chute"):
            reach = 7 if place.room(way.room).is_indoors else 4
            boxes.append(bounds(way.at * 2).grown(11 if way.kind in ("chute", "drain") else reach))
    return around(boxes)


def _margin(room: Room) -> int:
    """Room for the hatching round whatever is dug."""
    return 5 if room.fabric == "rock" else 3 if room.storey < 0 else 1
