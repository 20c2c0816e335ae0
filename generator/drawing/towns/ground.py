"""A settlement's streets, water and wall, as shapes."""

import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.geometry import smooth
from generator.drawing.plans.shell import points_of
from generator.places.town_model import HALF_HEIGHT, HALF_WIDTH, TownPlan

_STREET, _LANE, _RIVER = 5.5, 3.2, 13


def _line(flat: list[int], width: float, rounds: int = 2) -> BaseGeometry:
    if not flat:
        return shapely.Polygon()
    return shapely.LineString(smooth(points_of(flat), rounds)).buffer(width / 2, 2)


def _area(flat: list[int]) -> BaseGeometry:
    return shapely.Polygon(points_of(flat)).buffer(0) if flat else shapely.Polygon()


class Ground:
    """`ways` are all that a house may face, and `barred` is wherever none may stand."""

    def __init__(self, plan: TownPlan) -> None:
        self.plan = plan
        self.sheet = shapely.box(-HALF_WIDTH, -HALF_HEIGHT, HALF_WIDTH, HALF_HEIGHT)
        self.market, self.enclosure = _area(plan.market), _area(plan.wall)
        self.river, self.mole = _line(plan.river, _RIVER), _line(plan.mole, 4, 1)
        self.sea = _area(plan.sea).buffer(-14, 3).buffer(14, 3).buffer(14, 3).buffer(-14, 3)
        streets = shapely.union_all([_line(street, _STREET) for street in plan.streets])
        lanes = [_line(lane, _LANE, 1) for lane in plan.lanes]
        quay = self.sea.buffer(5, 3) if plan.sea else self.sea
        roads = shapely.union_all([streets, *lanes, self.market, quay])
        self.roads = (roads.buffer(1.2, 2).buffer(-1.2, 2) - self.sea) | self.mole
        self.green = _area(plan.green) - self.roads
        self.water = self.river | (self.sea - self.mole)
        self.wall = self.enclosure.buffer(1.1, join_style="mitre") - self.enclosure.buffer(-1.1)
        self.ways = (self.roads | _area(plan.green)).simplify(0.15) & self.sheet.buffer(8, 1)
        self.barred = shapely.union_all(
            [self.ways, self.water.buffer(1, 1), self.wall.buffer(2, 1)]
        )
        shapely.prepare(self.barred)
        middle = self.market if plan.market else self.green
        self.middle = (0.0, 0.0) if middle.is_empty else middle.centroid.coords[0]
