"""What stands behind and before a creature: a sky or a wall, and a little of the ground."""

from collections.abc import Callable

import numpy as np

from generator.drawing.covers import fire, houses, land, props, trees
from generator.drawing.covers.outlines import arc, paths, stamped
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import strokes, swell
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.creatures.catalog import Pose
from generator.drawing.geometry import Noise, ease
from generator.drawing.picture import Points
from generator.rolling.streams import Stream

# A pose is drawn in a square of this side, which stands on the foot of the stage.
SIDE = 100
_DROP = FOOT - SIDE


def stage_under(pen: Pen, stream: Stream) -> Stage:
    reach = pen.picture.width / 2 / pen.scale
    top = FOOT - pen.picture.height / pen.scale
    return Stage(
        pen.at(0, -_DROP), stream, Noise(stream), "clear", "night", False, -reach, reach, top
    )


def paint_behind(stage: Stage, pose: Pose, zoom: float) -> None:
    x, y, radius = (length * zoom for length in pose.glow)
    _SKIES[pose.sky](stage, stage.about(x, 2), stage.about(y + _DROP, 2), radius)
    if pose.ground in _DISTANCES:
        _DISTANCES[pose.ground](stage)


def paint_in_front(stage: Stage, pose: Pose) -> None:
    if pose.ground in _FOREGROUNDS:
        _FOREGROUNDS[pose.ground](stage)


def _ruled(stage: Stage, toss: float = 2.4) -> tuple[Points, Points]:
    across = stage.across(4)
    levels = np.arange(stage.top - toss, FOOT + toss, stage.pen.gap * 1.08)[:, None]
    return across + 0 * levels, levels + stage.noise(across / 30, levels / 22) * toss


def _rings(stage: Stage, x: float, y: float, radius: float, wobble: float) -> tuple[Points, Points]:
    reach = np.hypot(abs(x) + stage.right, max(y - stage.top, FOOT - y)) * (1 + wobble)
    radii = np.arange(radius, reach, stage.pen.gap * 1.15)[:, None]
    angles = np.linspace(0.5, 2.5, 100) * np.pi
    radii = radii * (1 + wobble * stage.noise(np.cos(angles) * 2.5 + 5, np.sin(angles) * 2.5 + 5))
    return x + radii * np.cos(angles), y + radii * np.sin(angles)


def _shade(stage: Stage, x: Points, y: Points, tone: Points) -> None:
    inside = (abs(x) < stage.right + 7) & (y > stage.top - 7) & (y < FOOT + 7)
    swell(stage.pen, x, y, np.minimum(tone, 0.8) * inside)


def _disc(stage: Stage, x: float, y: float, radius: float) -> None:
    stage.pen.pale(arc(x, y, radius, radius, 0, 1, 72), 0.25)


def _moon(stage: Stage, x: float, y: float, radius: float) -> None:
    """A night that pales toward a great moon, and toward the horizon."""
    across, down = _ruled(stage)
    apart, cloud = np.hypot(across - x, down - y) - radius, stage.noise(across / 26, down / 5)
    tone = (0.25 + 0.34 * ease(-4, 40, apart) + 0.14 * cloud) * ease(136, 84, down)
    _shade(stage, across, down, tone * (apart > -5))
    _disc(stage, x, y, radius)
    _shade(stage, across, down, (apart < -2) * (cloud - 0.3) * 0.6)


def _halo(stage: Stage, x: float, y: float, radius: float) -> None:
    across, down = _rings(stage, x, y, radius, 0)
    apart = np.hypot(across - x, down - y) - radius
    tone = 0.2 + 0.38 * ease(0, 44, apart) + 0.12 * stage.noise(across / 20, down / 7)
    _shade(stage, across, down, tone * ease(144, 100, down))


def _gloom(stage: Stage, x: float, y: float, radius: float) -> None:
    """Darkness for a pale thing to stand out of, with a small moon and rain."""
    across, down = _ruled(stage, 4)
    glow = ease(radius * 5, 0, np.hypot(across - x, down - y))
    cloud = stage.noise(across / 24, down / 6)
    _shade(stage, across, down, (0.64 - 0.42 * glow + 0.2 * cloud) * ease(156, 96, down))
    _disc(stage, x, y, radius)
    count = int(stage.right)
    fall = stage.scatter(count, 2, 7)[:, None] * [-1, 0, 1]
    drops = stage.scatter(count, stage.left, stage.right), stage.scatter(count, stage.top, 110)
    width = np.array([0, 0.4, 0]) * stage.pen.gap
    strokes(stage.pen, drops[0][:, None] - fall / 4, drops[1][:, None] + fall, width, "white")


def _rays(stage: Stage, x: float, y: float, radius: float) -> None:
    reach = np.hypot(abs(x) + stage.right, max(y - stage.top, FOOT - y))
    angles = np.linspace(0, 2 * np.pi, int(reach * 2.9 / stage.pen.gap))[:, None]
    radii = np.linspace(radius, reach, 14)
    start = radius + 7 + 9 * stage.noise(angles * 40) + np.arange(len(angles))[:, None] % 2 * 9
    tone = 0.56 * ease(start - 14, start + 34, radii)
    swell(stage.pen, x + radii * np.cos(angles), y + radii * np.sin(angles), tone)


def _cave(stage: Stage, x: float, y: float, radius: float) -> None:
    """A tunnel, with daylight at its far end."""
    across, down = _rings(stage, x, y, radius * 0.8, 0.13)
    depth = np.arange(len(across))[:, None] * stage.pen.gap
    ledges = (depth / 11 + stage.noise(across / 16, down / 16) * 0.3) % 1
    _shade(stage, across, down, 0.12 + 0.3 * ease(0, 36, depth) + 0.4 * ledges**2)


def _window(stage: Stage, x: float, y: float, radius: float) -> None:
    """A stone wall with one tall window."""
    pen, foot = stage.pen, FOOT + 2
    across = stage.across(1.5)
    line = np.arange((foot - stage.top) / pen.gap + 1)[:, None]
    course = line // 7
    along = across / 15 + course * 0.55 + 0.2 * stage.noise(across / 15, course * 3)
    tone = 0.4 + 0.16 * stage.noise(np.floor(along) * 3, course) + 0.002 * abs(across - x)
    mortar = (line % 7 == 0) | (along % 1 < pen.gap / 10)
    swell(pen, across, stage.top + line * pen.gap, np.where(mortar, 0.05, tone))
    opening = paths(f"arch {x} {foot} {radius * 2} {foot - y + radius * 1.1}")[0]
    pen.line(opening, 8)
    pen.cut(opening, 5.4)
    pen.line(opening, 1.6)
    pen.white(opening)
    across = x + np.linspace(-radius, radius, 16)
    down = np.arange(y + radius * 0.4, foot, pen.gap)[:, None]
    swell(pen, across, down, 0.45 * ease(y, foot, down + stage.noise(across / 18, down / 4) * 14))


def _flanks(stage: Stage, gap: float, inner: float = 34) -> Points:
    """Places on both sides of the figure."""
    count = int((stage.right + 4 - inner) / gap) + 1
    sides = [side * stage.spaced(count, inner, stage.right + 4) for side in (-1, 1)]
    return np.concatenate(sides)


def _firs(stage: Stage) -> None:
    x = _flanks(stage, 10)
    trees.firs(stage, x, FOOT, abs(x) * stage.scatter(len(x), 0.5, 0.9))


def _trunks(stage: Stage) -> None:
    for x in _flanks(stage, 20, 42):
        trees.trunk(stage.pen.at(x, FOOT), stage, stage.about(5, 2), FOOT + 4 - stage.top)


def _graves(stage: Stage) -> None:
    for x in _flanks(stage, 26, 38):
        props.grave(stage.pen.at(x, FOOT - 3), stage, stage.about(16, 5))


def _roofs(stage: Stage) -> None:
    houses.skyline(stage, FOOT - 12, 1.1)


def _blaze(stage: Stage) -> None:
    houses.skyline(stage, FOOT - 10, 1)
    for x in (stage.left + 12, stage.right - 12):
        fire.flames(stage.pen.at(x, FOOT), stage, 16, 44)


def _water(stage: Stage) -> None:
    land.water(stage, FOOT - 20, 0)


def _grass(stage: Stage) -> None:
    land.bank(stage, f"{stage.left - 9} {FOOT - 8}, 0 {FOOT - 3}, {stage.right + 9} {FOOT - 7}")


def _reeds(stage: Stage) -> None:
    for x in _flanks(stage, 22, 42):
        trees.reeds(stage.pen.at(x, FOOT), stage, 7, stage.about(32, 6))


def _flames(stage: Stage) -> None:
    fire.flames(stage.pen.at(0, FOOT + 2), stage, stage.right + 20, 19)


def _snow(stage: Stage) -> None:
    count = int(stage.right * 2)
    x, y = stage.scatter(count, stage.left, stage.right), stage.scatter(count, stage.top, FOOT)
    stage.pen.white(stamped("oval 0 0 .1", x, y, stage.scatter(count, 2.5, 6)))


_SKIES: dict[str, Callable[[Stage, float, float, float], None]] = {
    "moon": _moon,
    "halo": _halo,
    "gloom": _gloom,
    "rays": _rays,
    "cave": _cave,
    "window": _window,
}
_DISTANCES: dict[str, Callable[[Stage], None]] = {
    "firs": _firs,
    "snow": _firs,
    "trunks": _trunks,
    "graves": _graves,
    "roofs": _roofs,
    "fire": _blaze,
    "marsh": _water,
}
_FOREGROUNDS: dict[str, Callable[[Stage], None]] = {
    "firs": _grass,
    "trunks": _grass,
    "graves": _grass,
    "marsh": _reeds,
    "fire": _flames,
    "snow": _snow,
}
