"""Draws one storey: its ground, floors, furniture and walls, with room left for its labels."""

from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import resampled
from generator.drawing.picture import Points
from generator.drawing.plans import joinery
from generator.drawing.plans.dressing import DRESSINGS, Dressing
from generator.drawing.plans.features import PAINTERS, boxes_of, draw_sails, draw_waters, pieces_of
from generator.drawing.plans.furnishing import Floor, box_of, draw_pieces
from generator.drawing.plans.furniture import PIECES
from generator.drawing.plans.furniture_names import piece_named
from generator.drawing.plans.grounds import PLANTERS, draw_fences, draw_paths
from generator.drawing.plans.paving import PAVERS, draw_earth
from generator.drawing.plans.pen import Pen
from generator.drawing.plans.settings import setting_of
from generator.drawing.plans.shell import Shell, course, extent
from generator.drawing.plans.terrain import draw_land
from generator.drawing.plans.wild_floors import WILD_FLOORS
from generator.places.model import THROUGH_FLOORS, Room
from generator.places.uses import USES

# A label's radius, and the floor that is left round it, in millimetres.
_LABEL_ROOM = 2.3
# These stand in the open when a key calls for them; other things stand by a wall if they can.
_FREE_STANDING = (
    "well fountain pool pit fire circle bell font tomb body cage rack gallows grating trapdoor"
    " table cauldron anvil millstone gear sundial pillar boat"
)
_MOST_THINGS = 6
# These are laid out in rows, which a label in the middle would spoil.
_PLOTTED = ("orchard", "parterre", "beds")


class StoreyDrawing:
    """`floors` hold what stands in each room, and `spots` the place for each room's label."""

    def __init__(
        self,
        pen: Pen,
        shell: Shell,
        things: Mapping[str, Sequence[str]],
        ground: BaseGeometry | None = None,
    ) -> None:
        """Open country is drawn out to the edge of `ground`, or of the storey's own extent."""
        self.pen, self.shell = pen, shell
        self._ground = ground or shapely.box(*extent(shell.place, shell.level))
        self.floors: dict[str, Floor] = {}
        self.spots: dict[str, Points] = {}
        solid, kept = _fixed_boxes(shell)
        for room in shell.rooms:
            self.floors[room.id] = Floor(pen, shell.inner[room.id], solid, kept)
            self._furnish(room, things.get(room.id, ()))
        self._paint()

    def _furnish(self, room: Room, things: Sequence[str]) -> None:
        floor, void = self.floors[room.id], self.shell.void
        dressing = DRESSINGS.get(room.use, Dressing()) if self.pen.is_detailed else Dressing()
        middle, walls = dressing.middle.split(), dressing.walls.split()
        fixed = {
            each.name
            for feature in self.shell.features
            for each in pieces_of(feature)
            if shapely.contains_xy(floor.area, each.x, each.y)
        }
        if dressing.center:
            floor.stand_in_center(dressing.center)
            fixed.add(dressing.center)
        named = dict.fromkeys(map(piece_named, things))
        for name in [name for name in named if name and name not in fixed][:_MOST_THINGS]:
            is_placed = name in _FREE_STANDING.split() and floor.stand_free(name, 0.1)
            if not is_placed and not floor.stand_by_wall(name, void):
                floor.stand_free(name, 0.1)
            for stock in (middle, walls):
                if name in stock:
                    stock.remove(name)
        radius = self.pen.cells(_LABEL_ROOM)
        # In a small room the label comes first, or the furniture would leave it nowhere.
        is_small = floor.area.area < 22 * radius**2
        if walls and PIECES[walls[0]].is_centered and not middle:
            floor.stand_by_wall(walls.pop(0), void)
        for name in middle if not is_small or floor.size.max() > 6 * radius else ():
            floor.stand_free(name)
        self.spots[room.id] = floor.clearest(radius, aside=dressing.floor in _PLOTTED)
        floor.keep(self.spots[room.id], radius * 0.85)
        if is_small and middle and not floor.standing:
            floor.stand_free(middle[0], 0.1)
        if dressing.rows:
            floor.stand_in_rows(dressing.rows)
        if room.is_indoors and room.use in USES and floor.area.area > 1.5 * USES[room.use].area:
            walls += walls
        unfitting = set()
        for name in walls:
            if name not in unfitting and not floor.stand_by_wall(name, void):
                unfitting.add(name)

    def _paint(self) -> None:
        pen, shell = self.pen, self.shell
        is_dug = shell.level < 0 or any(room.fabric == "rock" for room in shell.rooms)
        setting = setting_of(shell.place.kind)
        if setting.cover:
            draw_land(pen, shell, self._ground, setting.cover)
        if setting.under:
            setting.under(pen, shell)
        if is_dug and setting.is_built:
            built = [shell.floors[room.id] for room in shell.rooms if room.fabric != "rock"]
            standing = shapely.union_all(built).buffer(4) if shell.level >= 0 else None
            draw_earth(pen, shell.skin - standing if standing else shell.skin)
        self._pave([room for room in shell.rooms if not room.is_indoors])
        draw_waters(pen, [feature for feature in shell.features if feature.kind == "stream"])
        if not setting.cover:
            draw_paths(pen, shell)
        draw_fences(pen, shell)
        for feature in shell.features:
            if feature.kind == "sails":
                draw_sails(pen, feature)
        pen.fill(shell.skin, "white")
        self._pave([room for room in shell.rooms if room.is_indoors])
        draw_waters(pen, [feature for feature in shell.features if feature.kind == "water"])
        for feature in shell.features:
            if feature.kind in PAINTERS:
                PAINTERS[feature.kind](pen, feature)
        if setting.floors:
            setting.floors(pen, shell)
        joinery.draw_shadows(pen, shell)
        fixed = [each for feature in shell.features for each in pieces_of(feature)]
        loose = [each for floor in self.floors.values() for each in floor.standing]
        draw_pieces(pen, fixed * pen.is_detailed + loose)
        joinery.draw_stairs(pen, shell)
        joinery.draw_walls(pen, shell)
        if setting.walls:
            setting.walls(pen, shell)
        joinery.draw_doors(pen, shell)

    def _pave(self, rooms: list[Room]) -> None:
        for room in rooms if self.pen.is_detailed else ():
            name = DRESSINGS.get(room.use, Dressing()).floor
            if name:
                (PAVERS | PLANTERS | WILD_FLOORS)[name](self.pen, self.floors[room.id])


def _fixed_boxes(shell: Shell) -> tuple[Points, Points]:
    """The boxes of what is built in, and of the floor that must stay clear."""
    solid = [box_of(pier) for pier in shell.piers]
    solid += [box_of(gap.slab(-2.9, 0)) for gap in shell.hearths]
    solid += [box for feature in shell.features for box in boxes_of(feature)]
    kept = [box_of(gap.slab(-3.4, gap.depth + 2.2, 0.1)) for _, gap in shell.gaps]
    for way in shell.openings:
        if way.kind in THROUGH_FLOORS:
            solid.append(box_of(joinery.footprint(way), 0.2))
    for way in shell.lines:
        steps = resampled(np.array(course(way).coords), min(way.width, 4))
        kept += [box_of(step[None], min(way.width / 2, 2.2)) for step in steps]
    return np.reshape(solid, (-1, 4)), np.reshape(kept, (-1, 4))
