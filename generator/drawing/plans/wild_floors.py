"""The floors of caves and of places out of doors: water, chasms, rubble, crops and scrub."""

from math import pi

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from generator.drawing.maps.marks import (
    black,
    block,
    fine,
    raised,
    repeated,
    ring,
    solid,
    spokes,
)
from generator.drawing.maps.scenery import BONE
from generator.drawing.picture import Points
from generator.drawing.plans.furnishing import Floor, Standing
from generator.drawing.plans.grounds import clear_spots, draw_water, sow_grass
from generator.drawing.plans.paving import PAVERS, Paver
from generator.drawing.plans.pen import Pen, rulings
from generator.drawing.plans.relief import draw_slope, rim_spots, rounded, strew_stones
from generator.drawing.plans.terrain import plant_grove, plant_reeds

_STALAGMITE = [raised(ring(0, 0, 1)), fine(spokes(7, 0.4, 1)), black(ring(0, 0, 0.25))]


def _unbuilt(floor: Floor, inset: float) -> BaseGeometry:
    """The floor within a margin, less what stands on it."""
    built = shapely.union_all(shapely.box(*floor.solid.T))
    return (rounded(floor.area, inset) - built.buffer(0.8, 1)).buffer(-1.2, 2).buffer(1.2, 3)


def _loose(floor: Floor, pitch: float, radius: float, most: int = 60) -> Points:
    return clear_spots(floor, pitch, radius, 0.7, most)


def _lake(pen: Pen, floor: Floor) -> None:
    water = _unbuilt(floor, 1.8)
    pen.fill(water, "white")
    pen.stroke(water, 0.24)
    pen.hatch(water, 0.48, 0)


def _pool(pen: Pen, floor: Floor) -> None:
    water = _unbuilt(floor, 2.4)
    draw_water(pen, water)
    bank, _ = rim_spots(water.buffer(0.8, 2), 3.6)
    plant_reeds(pen, bank[pen.chance(len(bank)) < 0.5])


def _chasm(pen: Pen, floor: Floor) -> None:
    brink = _unbuilt(floor, 2.2)
    pen.stroke(brink, 0.25)
    draw_slope(pen, brink, -2.6)
    pen.fill(brink.buffer(-2, 2))


def _rubble(pen: Pen, floor: Floor) -> None:
    pen.dots(pen.scatter(floor.area, pen.cells(1), 1.3))
    strew_stones(pen, _loose(floor, 2.6, 1), 0.6, 1.7)


def _boulders(pen: Pen, floor: Floor) -> None:
    strew_stones(pen, _loose(floor, 3.5, 1.4, 9), 0.5, 1.8)


def _dripstone(pen: Pen, floor: Floor) -> None:
    points = _loose(floor, 3, 1.2, 14)
    pen.paint(repeated(_STALAGMITE, points, 0.6 + 0.9 * pen.chance(len(points))))


def _litter(pen: Pen, floor: Floor) -> None:
    points = _loose(floor, 3, 1.3, 9)
    pen.dots(pen.scatter(floor.area.buffer(-1), pen.cells(1.3), 1.3))
    pen.paint(repeated(BONE, points, 0.8, pen.chance(len(points)) * pi))


def _sward(pen: Pen, floor: Floor) -> None:
    sow_grass(pen, _loose(floor, pen.cells(3), 1.2, 14))


def _scrub(pen: Pen, floor: Floor) -> None:
    pen.dots(pen.scatter(floor.area, pen.cells(0.9)))
    plant_grove(pen, pen.scatter(floor.area.buffer(-1.4), 2.7, 0.6), 1.7)


def _reeds(pen: Pen, floor: Floor) -> None:
    plant_reeds(pen, pen.scatter(floor.area.buffer(-1), pen.cells(1.9), 0.6))


def _mire(pen: Pen, floor: Floor) -> None:
    pen.stroke(list(rulings(rounded(floor.area, 1), pen.cells(0.55), 0)), 0.16, dash=(1.7, 0.7))
    plant_reeds(pen, _loose(floor, 5, 1.5, 6))


def _knoll(pen: Pen, floor: Floor) -> None:
    for inset in (3, 6.2):
        draw_slope(pen, rounded(floor.area, inset), 3)


def _spoil(pen: Pen, floor: Floor) -> None:
    top = rounded(floor.area, 4.5)
    draw_slope(pen, top, 4)
    pen.dots(pen.scatter(top, pen.cells(0.7)))
    strew_stones(pen, rim_spots(rounded(floor.area, 0.5), 4)[0], 0.4, 0.9)


def _corn(pen: Pen, floor: Floor) -> None:
    crop = rounded(floor.area, 1)
    pen.stroke(list(rulings(crop, pen.cells(0.8), pen.stream.random() * pi)), 0.3, dash=(0.2, 0.5))


def _cuttings(pen: Pen, floor: Floor) -> None:
    lines = shapely.MultiLineString(list(rulings(rounded(floor.area, 2.4), 3.8, 0.3)))
    trenches = lines.buffer(1.1, cap_style="flat")
    pen.stroke(trenches, 0.24)
    pen.hatch(trenches, 0.35)


def _berths(pen: Pen, floor: Floor) -> None:
    """Hammocks in rows, fore and aft."""
    PAVERS["boards"](pen, floor)
    turn = pi / 2 * int(floor.size.argmax())
    for x, y in clear_spots(floor, 7.2, 3, 0, 12):
        across, down = 1.2 * np.sin(turn), 1.2 * np.cos(turn)
        floor.standing += [Standing("hammock", x + n * across, y + n * down, turn) for n in (-1, 1)]


def _blocks(pen: Pen, floor: Floor) -> None:
    points = clear_spots(floor, 3.8, 1.5, 0.2, 12)
    pen.dots(pen.scatter(floor.area, pen.cells(1.3)))
    stone = [raised(block(0, 0, 2.8, 1.8))]
    pen.paint(repeated(stone, points, 1, pen.chance(len(points)) * 0.5))


def _burials(pen: Pen, floor: Floor) -> None:
    points = clear_spots(floor, 3.8, 1.3, 0.25, 12)
    grave = [solid(block(0, 0, 1.3, 2.4)), black(block(0, -1.2, 1.7, 0.55))]
    pen.paint(repeated(grave, points, 1, (pen.chance(len(points)) - 0.5) * 0.4))


def _cargo(pen: Pen, floor: Floor) -> None:
    """Casks and bales in tiers, with a gangway down the middle."""
    PAVERS["boards"](pen, floor)
    along = int(floor.size.argmax())
    lane = np.full(2, 0.9)
    lane[along] = floor.size[along]
    floor.keep(floor.middle, lane)
    points = clear_spots(floor, 2.9, 1.35, 0, 150)
    tiers = (points[:, along] // 8.7 + (points[:, 1 - along] > floor.middle[1 - along])) % 3
    names = ("barrel", "crate", "barrel")
    floor.standing += [
        Standing(names[int(n)], x, y, 0) for n, (x, y) in zip(tiers, points, strict=True)
    ]


def _piles(pen: Pen, floor: Floor) -> None:
    pen.fill(floor.area, "white")
    pen.hatch(floor.area, max(0.7, pen.scale), pi / 2 if floor.size[0] > floor.size[1] else 0)
    pen.stroke(floor.area, 0.3)
    pen.dots(rim_spots(floor.area, 5)[0], 0.5 + 0.7 * pen.scale)


WILD_FLOORS: dict[str, Paver] = {
    "lake": _lake,
    "pool": _pool,
    "chasm": _chasm,
    "rubble": _rubble,
    "boulders": _boulders,
    "dripstone": _dripstone,
    "litter": _litter,
    "sward": _sward,
    "scrub": _scrub,
    "reeds": _reeds,
    "mire": _mire,
    "knoll": _knoll,
    "spoil": _spoil,
    "corn": _corn,
    "cuttings": _cuttings,
    "blocks": _blocks,
    "burials": _burials,
    "berths": _berths,
    "cargo": _cargo,
    "piles": _piles,
}
