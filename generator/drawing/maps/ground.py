"""The country or the rock round a site's Spaces. Each nature has its own."""

from collections.abc import Callable
from math import pi

import numpy as np
import shapely

from generator.drawing.maps import scenery
from generator.drawing.maps.layout import Site
from generator.drawing.maps.marks import FINE, resampled, ruled
from generator.drawing.maps.survey import Clearances
from generator.drawing.maps.textures import Ground, lattice, quads, runs
from generator.drawing.picture import Points

_USUAL_NATURES = {"built": "estate", "buried": "lair"}


def draw_ground(ground: Ground, site: Site, walls: Clearances, family: str, nature: str) -> None:
    if family == "buried":
        ground.crosshatch(walls, site.way_width * 0.7)
    elif family != "open":
        ground.crosshatch(walls, site.way_width * 0.35, 1.8)
    draw = _NATURES.get(nature) or _NATURES[_USUAL_NATURES.get(family, "woods")]
    draw(ground, site)
    ground.finish()


def _contours(site: Site, offsets: tuple[float, ...]) -> list[Points]:
    """Rounded lines that ring the site, and the hollows within its loops, at each offset."""
    parts = [room.floor.convex_hull.simplify(0.8) for room in site.rooms]
    parts += [shapely.LineString(way.path[[0, -1]]) for way in site.ways if way.kind != "secret"]
    swollen = shapely.union_all(shapely.buffer(np.array(parts, object), 9, quad_segs=3))
    levels = shapely.buffer(swollen.simplify(0.5), np.array(offsets) - 9, quad_segs=5)
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(levels)))
    return [_eased(resampled(shapely.get_coordinates(ring), 1.5)[:-1]) for ring in rings]


def _eased(loop: Points) -> Points:
    eased = sum(np.roll(loop, shift, axis=0) for shift in range(-3, 4)) / 7
    return np.vstack([eased, np.asarray(eased)[:1]])


def _groves(ground: Ground, pitch: float, share: float, layer: int = 0) -> Points:
    """Spots gathered in patches that cover about `share` of the ground, most of it far afield."""
    spots = ground.spots(pitch, 0.7)
    wildness = ground.patches(spots, 20, layer) + ground.clear(spots) * 0.04
    return np.asarray(spots[np.argsort(-wildness, kind="stable")[: int(len(spots) * share)]])


def _slopes(ground: Ground, site: Site, offsets: tuple[float, ...], cover: float) -> None:
    for brow in _contours(site, offsets):
        ground.hachure(brow, 3.3, cover)


def _face(ground: Ground, brow: Points, drop: float, width: float) -> None:
    """A slope with a sharp edge."""
    brow = resampled(brow, 1.2)
    ground.picture.stroke(runs(brow, (ground.clear.room(brow) > 0.9) & ground.bare(brow)), width)
    ground.hachure(brow, drop, 0.95)


def _ruin(ground: Ground, site: Site) -> None:
    ground.plant(
        [scenery.BROKEN_WALL, scenery.COLUMN, scenery.DEAD_TREE],
        ground.spots(15),
        1.1,
        berth=1.5,
        most=18,
    )
    ground.plant([scenery.FIR], _groves(ground, 3.8, 0.2), berth=2, most=32)
    spots = ground.spots(3.2)
    near = spots[(ground.clear(spots) < 6) & (ground.patches(spots, 8, 6) > 0.25)]
    ground.plant([scenery.BRICK, scenery.PEBBLE], near, 0.65, berth=1.6, spin=pi, most=70)
    _slopes(ground, site, (6, 9.8), 0.55)
    ground.plant([scenery.TUFT], ground.spots(10), 0.9, berth=2)
    ground.dust(7, 0.3)


def _estate(ground: Ground, site: Site) -> None:
    spots = ground.spots(3, 0, 0)
    for _ in range(2):
        spot = spots[np.argmax(ground.clear.room(spots) * ground.bare(spots, 14))]
        ground.plant([scenery.PARTERRE], spot[None], 0.95, berth=1)
    rows = ground.spots(4.6, 0.08, pi / 4)
    sort = ground.patches(rows, 24)
    ground.plant([scenery.OAK], rows[sort > 0.15], 0.85, berth=1.8, most=36)
    ground.plant([scenery.POPLAR], rows[sort < -0.35], 0.9, berth=1.5, most=28)
    for terrace in _contours(site, (5.5, 8.5)):
        _face(ground, terrace, 1.7, FINE)
    ground.plant([scenery.TUFT], ground.spots(8), 0.8, berth=2)
    ground.dust(6, 0.3)


def _barrow(ground: Ground, site: Site) -> None:
    ground.plant([scenery.MENHIR, scenery.ROCK], ground.spots(11), 1.1, berth=7, most=14)
    _slopes(ground, site, (5.5, 9.2, 12.9), 0.85)
    ground.plant([scenery.TUFT], ground.spots(7), 0.9, berth=9)
    ground.dust(7, 0.2)


def _catacomb(ground: Ground, site: Site) -> None:
    ground.plant(
        [scenery.SKULL, scenery.BONE], _groves(ground, 3.6, 0.17, 2), berth=3, spin=0.7, most=56
    )
    courses = lattice(ground.clear.field, 1.7, 0, ground.chance)
    stones = np.concatenate([courses[::2, ::2].reshape(-1, 2), courses[1::2, 1::2].reshape(-1, 2)])
    tone = ground.patches(stones, 13) + 0.5 * ground.chance(len(stones))
    stones = stones[(tone > 0.3) & (ground.clear(stones) > 4.4) & (ground.clear.margin(stones) > 2)]
    stones = stones[ground.bare(stones, 1.8)]
    corner = np.array([(-1.5, 0.7), (1.5, 0.7), (1.5, -0.7)])
    ground.picture.stroke(list(stones[:, None] + corner), FINE)
    ground.dust(7, 0.4)


def _lair(ground: Ground, site: Site) -> None:
    ground.plant(
        [scenery.BONE, scenery.PEBBLE, scenery.SKULL, scenery.PEBBLE],
        ground.spots(10),
        0.95,
        berth=4,
        spin=1.2,
        most=40,
    )
    seams = []
    for seam in _contours(site, (5, 6.4, 8, 10, 12.4, 15.4, 19, 23.4)):
        seam = seam + 0.7 * np.column_stack([ground.patches(seam, 4, k) for k in (1, 2)])
        keep = (ground.clear(seam) > 2.5) & (ground.clear.margin(seam) > 0.5)
        seams += runs(seam, keep & ground.bare(seam, 0.8) & (ground.chance(len(seam)) > 0.07))
    ground.picture.stroke(seams, FINE)
    ground.dust(6, 0.4)


def _grave(ground: Ground, site: Site) -> None:
    ground.plant([scenery.DEAD_TREE, scenery.POPLAR], ground.spots(15), 1.25, berth=3, most=16)
    rows = ground.spots(4.8, 0.3, 0.15)
    graves = [scenery.HEADSTONE, scenery.CROSS, scenery.HEADSTONE]
    ground.plant(graves, rows[ground.patches(rows, 20) > -0.2], berth=3, spin=0.14, most=90)
    ground.plant([scenery.TUFT], ground.spots(6.5), 0.8, berth=3)
    ground.dust(7, 0.4)


def _mine(ground: Ground, site: Site) -> None:
    ground.plant(
        [scenery.CRYSTALS, scenery.PEBBLE], _groves(ground, 6, 0.16), berth=3.5, spin=0.6, most=30
    )
    beds = np.swapaxes(
        lattice(ground.clear.field, 1.7, 0, ground.chance, ground.stream.uniform(-0.5, 0.5)), 0, 1
    )
    beds[..., 1] += 3.5 * ground.patches(beds, 24, 1) + 0.5 * ground.patches(beds, 5, 2)
    keep = (ground.clear(beds) > 3.4) & (ground.clear.margin(beds) > 0.5)
    keep[keep] = ground.bare(beds[keep], 0.7)
    strata = [runs(bed, kept) for bed, kept in zip(beds, keep, strict=True)]
    for starts, width, dash in (
        ((0, 1, 5), FINE, None),
        ((2, 6), FINE, (1.6, 0.9)),
        ((3,), 0.4, None),
    ):
        lines = [run for start in starts for bed in strata[start::8] for run in bed]
        ground.picture.stroke(lines, width, dash=dash)
    ground.dust(6, 0.35)


def _woods(ground: Ground, site: Site) -> None:
    spots = _groves(ground, 3.9, 0.72)
    broadleaf = ground.patches(spots, 26, 8) > 0.2
    ground.plant([scenery.DEAD_TREE], ground.spots(26), 1.1, berth=1.5, most=6)
    ground.plant([scenery.OAK], spots[broadleaf], berth=1.5, most=20)
    ground.plant([scenery.FIR], spots[~broadleaf], berth=1.2, most=66)
    ground.plant([scenery.TUFT], ground.spots(9), 0.85, berth=1.5)
    ground.dust(6, 0.35)


def _quarry(ground: Ground, site: Site) -> None:
    ground.plant([scenery.ASHLAR, scenery.ROCK], _groves(ground, 4.6, 0.14, 3), berth=2, most=36)
    ground.plant([scenery.FIR], ground.spots(6), 0.9, berth=8, most=14)
    for terrace in _contours(site, (7.5, 12.5, 17.5)):
        # Worked faces are angular, and fall inward.
        corners = terrace[::-4]
        _face(ground, corners + (ground.chance(*corners.shape) - 0.5) * 1.8, 3.6, 0.3)
    ground.plant([scenery.PEBBLE], ground.spots(8), 0.5, berth=1.5, spin=pi, most=50)
    ground.dust(6, 0.4)


def _field(ground: Ground, site: Site) -> None:
    ground.plant([scenery.RICK, scenery.OAK], ground.spots(14), berth=2, most=22)
    plots = quads(lattice(ground.clear.field, 19, 0.5, ground.chance, ground.stream.uniform(0, pi)))
    plots += (plots.mean(axis=1, keepdims=True) - plots) * 0.09
    sides = np.where(ground.chance(len(plots), 1) < 0.5, plots[:, 1], plots[:, 3]) - plots[:, 0]
    angles, crops = np.arctan2(sides[:, 1], sides[:, 0]), np.arange(len(plots)) * 7 % 5
    hedges = np.stack([plots, np.roll(plots, 1, axis=1)], axis=2).reshape(-1, 2, 2)
    for strokes, width, dash in (
        (ruled(plots[crops < 2], angles[crops < 2], 1.3), FINE, None),
        (ruled(plots[crops == 2], angles[crops == 2], 1.4), FINE, (1.2, 0.9)),
        (ruled(plots[crops == 3], angles[crops == 3], 1.7), 0.34, (0.02, 1.2)),
        (hedges, 0.26, None),
    ):
        ground.picture.stroke(_trimmed(ground, strokes), width, dash=dash)
    ground.dust(5, 0.3)


def _trimmed(ground: Ground, strokes: Points) -> list[Points]:
    """The parts of straight strokes that cross clear ground."""
    points = strokes[:, :1] + np.linspace(0, 1, 26)[:, None] * (strokes[:, 1:] - strokes[:, :1])
    keep = (ground.clear(points) > 2.6) & (ground.clear.margin(points) > 0.5)
    keep[:, -1] = False
    keep[keep] = ground.bare(points[keep], 0.6)
    return [run[[0, -1]] for run in runs(points.reshape(-1, 2), keep.ravel())]


_NATURES: dict[str, Callable[[Ground, Site], None]] = {
    "ruin": _ruin,
    "estate": _estate,
    "barrow": _barrow,
    "catacomb": _catacomb,
    "lair": _lair,
    "grave": _grave,
    "mine": _mine,
    "woods": _woods,
    "quarry": _quarry,
    "field": _field,
}
