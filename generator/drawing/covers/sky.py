"""Skies for each hour and weather, and what falls from them."""

import numpy as np

from generator.drawing.covers.outlines import arc, ribbon, stamped, xy
from generator.drawing.covers.shading import shade, strokes, swell
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.geometry import ease
from generator.drawing.picture import Points

_STAR = "0 -1.3, .2 -.2, 1 0, .2 .2, 0 1.3, -.2 .2, -1 0, -.2 -.2"
_FLAKE = "-1 0, -.5 -.9, .5 -.9, 1 0, .5 .9, -.5 .9"
_BIRD = "-2.2 -.5, -1 -1, 0 -.1, .9 -1.3, 2.2 -1.1, 1 -.7, .1 .6, -1 -.4"
_BAT = (
    "-2.4 0, -1.4 -1.2, -.4 -.4, -.3 -1, 0 -.6, .3 -1, .4 -.4, 1.4 -1.2, 2.4 0, 1.5 -.2, 1.1 .4,"
    ".6 .2, 0 .9, -.6 .2, -1.1 .4, -1.5 -.2"
)
_DARKNESS = {"night": 0.86, "dusk": 0.76, "dawn": 0.62}
_CLOUDS = {"clear": 1, "cloud": 5, "rain": 2, "mist": 0, "snow": 0, "storm": 2}
_RINGED = (("night", "clear"), ("night", "cloud"), ("night", "snow"), ("dusk", "clear"))
_RAIN_SLANT = 0.32


def sky(
    stage: Stage,
    x: float,
    y: float,
    radius: float = 23,
    horizon: float = 100,
    *,
    eclipsed: bool = False,
    tree: bool = False,
) -> None:
    """The light stands at about (x, y), where it will show the landmark's silhouette.

    With `tree`, the left side is kept pale for the twigs that will cross it.
    """
    x, radius = stage.about(x, 3), radius * stage.about(1, 0.12)
    if stage.hour != "night":
        y += (horizon - y) * (0.2 if stage.hour == "dawn" else 0.14)
        x += radius * 0.35 * (stage.hour == "dawn" and not eclipsed)
        radius *= 0.85 if stage.hour == "dawn" else 1.08
    lines_x, lines_y = _lines(stage, x, y, radius, horizon)
    distance = np.hypot(lines_x - x, lines_y - y) - radius
    tone = _tone(stage, lines_x, lines_y, distance, horizon)
    if stage.hour == "dawn" and stage.weather in ("clear", "cloud", "mist"):
        beams = stage.noise(np.arctan2(lines_y - y, lines_x - x) * 17)
        tone *= 1.15 - 0.75 * ease(0, 0.35, beams) * ease(85, 10, distance)
    if tree:
        tone *= 1 - 0.5 * ease(-4, -34, lines_x)
    inside = (abs(lines_x) < stage.right + 4) & (lines_y > stage.top - 4)
    swell(stage.pen, lines_x, lines_y, np.minimum(tone, 0.86) * inside)
    if stage.hour == "night" and stage.weather == "clear":
        _stars(stage, horizon)
    _disc(stage, x, y, radius)
    if eclipsed:
        stage.pen.black(arc(x - 0.6, y + 0.4, radius * 0.86, radius * 0.86, 0, 1, 60))
    elif stage.weather in ("rain", "storm"):
        for across, up in ((0.9, 0.75), (1.4, 0.5)):
            _cloud(stage, x + radius * across, y - radius * up, radius * 1.1, radius * 0.2)
    if not eclipsed or stage.weather != "clear":
        _clouds(stage, x, horizon, (1,) if tree else (1, -1))
    if stage.weather == "storm":
        _lightning(stage, x + radius + 6, horizon)
    elif stage.weather in ("clear", "cloud", "mist") and not eclipsed:
        flock = stage.stream.between(3, 6)
        wings = stamped(
            _BAT if stage.hour == "dusk" else _BIRD,
            x + stage.spaced(flock, 0, radius * 1.1),
            y - stage.scatter(flock, 0, radius * 0.9),
            stage.scatter(flock, 0.55, 1.1),
        )
        stage.pen.solid(wings, 0.3)


def mist(stage: Stage, level: float, depth: float = 7) -> None:
    """Long white streaks that swallow what stands behind them."""
    x = stage.across(3)
    y = np.arange(level - depth, level + depth, stage.pen.gap * 1.6)[:, None]
    drift = stage.noise(x / 22 + level + y * 0.4, y / 2.2) * 0.95 + stage.noise(x / 40, level) * 0.3
    density = (1 - abs(y - level) / depth) * 1.25 + drift - 0.3
    swell(stage.pen, x, y + np.sin(x / 14 + level) * 0.6, density, "white")


def haze(stage: Stage, level: float) -> None:
    """Mist at this depth of the scene, if the weather is misty."""
    if stage.weather == "mist":
        mist(stage, level)


def downfall(stage: Stage) -> None:
    """Rain or snow, in front of everything."""
    area = (stage.right - stage.left) * (FOOT - stage.top)
    count = int(area / stage.pen.gap / 60)
    x = stage.scatter(count, stage.left, stage.right)
    y = stage.scatter(count, stage.top, FOOT)
    if stage.weather == "snow":
        size = (0.42 + stage.scatter(count, 0, 0.8) ** 3) * stage.pen.gap * 1.25
        stage.pen.white(stamped(_FLAKE, x, y, size))
    elif stage.weather in ("rain", "storm"):
        drops = count * 2 // 3 if stage.weather == "rain" else count // 4
        fall = stage.scatter(drops, 3, 8)[:, None] * [-1, 0, 1]
        width = np.array([0, 0.3, 0]) * stage.pen.gap
        x, y = x[:drops, None] - fall * _RAIN_SLANT, y[:drops, None] + fall
        strokes(stage.pen, x, y, width, "white")


def _lines(stage: Stage, x: float, y: float, radius: float, foot: float) -> tuple[Points, Points]:
    gap, across = stage.pen.gap, stage.across(2)
    if stage.weather == "rain":
        down = np.arange(stage.top - 2, foot + 2, gap * 2)
        tops = np.arange(stage.left, stage.right + (foot - stage.top) * _RAIN_SLANT, gap * 1.05)
        slanted = tops[:, None] - (down - stage.top) * _RAIN_SLANT
        return slanted, down + 0 * slanted
    if (stage.hour, stage.weather) in _RINGED:
        reach = np.hypot(abs(x) + stage.right, max(y - stage.top, foot - y))
        radii = np.arange(radius + gap, reach, gap * 1.14)[:, None]
        angles = np.linspace(0.5, 2.5, 150) * np.pi
        return x + radii * np.cos(angles), y + radii * np.sin(angles)
    toss = {"storm": 10, "cloud": 4.5, "clear": 1}.get(stage.weather, 2)
    levels = np.arange(stage.top - toss, foot + toss, gap)[:, None]
    waves = stage.noise(across / 30 + levels / 60, levels / 44) * toss
    return across + 0 * levels, levels + waves


def _tone(stage: Stage, x: Points, y: Points, distance: Points, horizon: float) -> Points:
    height = (horizon - y) / (horizon - stage.top)
    darkness = _DARKNESS[stage.hour] + {"storm": 0.2, "snow": 0.12, "mist": -0.14}.get(
        stage.weather, 0
    )
    drift = stage.noise(x / 30, y / 8)
    tone = darkness * (0.22 + 0.78 * ease(-6, 36, distance)) * (0.4 + 0.6 * ease(0.1, 0.9, height))
    if stage.weather == "storm":
        tone *= 1 + 0.7 * stage.noise(x / 20 + y / 25, y / 9)
    elif stage.weather == "rain":
        tone *= 1 + 0.45 * stage.noise((x + y * _RAIN_SLANT) / 5, y / 50)
    elif stage.weather != "clear":
        tone *= 1 + (0.75 if stage.weather == "mist" else 0.3) * drift
    return np.asarray(tone * ease(0.04, 0.26, height + 0.06 * drift) * (distance > -3))


def _stars(stage: Stage, horizon: float) -> None:
    count = int(stage.right / 4)
    x = stage.spaced(count, stage.left, stage.right)
    y = stage.top + 4 + stage.scatter(count, 0, 1) ** 2 * (horizon - stage.top) * 0.35
    size = stage.scatter(count, 0.6, 1.5)
    stage.pen.pale(stamped(_STAR, x, y, size * 1.3), 0.55)
    if stage.stream.chance(0.4):
        comet = stage.pen.at(stage.right - 34, stage.top + 15, tilt=-0.4)
        share, strands = np.linspace(0, 1, 6), np.linspace(-1, 1, 5)[:, None]
        tail = share * (30 - 9 * abs(strands)), strands * (0.9 + 2.6 * share) + share**2 * 2
        strokes(comet, *tail, 1.8 * (1 - share))
        strokes(comet, *tail, 0.7 * (1 - share), "white")
        comet.pale(stamped(_STAR, 0, 0, 2.6), 0.7)


def _disc(stage: Stage, x: float, y: float, radius: float) -> None:
    pen, disc = stage.pen, arc(x, y, radius, radius, 0, 1, 72)
    pen.cut(disc, pen.gap * 1.8)
    pen.white(disc)
    if stage.hour == "night" and stage.stream.chance(0.3):
        limb = arc(x, y, radius, radius, 0.25, 0.75, 36)
        unlit = np.vstack(
            [limb, arc(x, y, radius * stage.about(0.5, 0.15), radius, -0.25, 0.25, 36)]
        )
        shade(pen, unlit, lambda across, _: 0.36 + (across - x) / radius * 0.26)
    elif stage.hour == "night":

        def seas(across: Points, down: Points) -> Points:
            u, v = (across - x) / radius, (down - y) / radius
            patches = stage.noise(u * 2.6 + 9, v * 3) + 0.5 * stage.noise(u * 7, v * 8)
            return 0.24 * ease(0.15, 0.55, patches + 0.25 * u)

        shade(pen, disc, seas)
    elif stage.hour == "dusk":
        shade(pen, disc, lambda _, down: 0.22 * ease(y - radius * 1.6, y + radius * 1.4, down))
    pen.line(disc, 0.25)


def _clouds(stage: Stage, light: float, horizon: float, sides: tuple[int, ...]) -> None:
    count, depth = (_CLOUDS[stage.weather] * len(sides) + 1) // 2, horizon - stage.top
    heavy = stage.weather in ("rain", "storm")
    low, high = (0.04, 0.3) if heavy else (0.1, 0.68)
    for index, y in enumerate(stage.top + stage.spaced(count, low, high) * depth):
        side = sides[index % len(sides)]
        middle = light * 0.7 + side * stage.about(47, 8)
        thickness = stage.about(6.5 if heavy else 4.5, 1) * min(1, depth / 80)
        for tier in (-1, 0, 1):
            x = middle + tier * stage.about(6, 3) * side
            _cloud(stage, x, y + tier * thickness * 0.45, stage.about(27, 6), thickness)


def _cloud(stage: Stage, middle: float, level: float, reach: float, thickness: float) -> None:
    along = np.linspace(-1, 1, 44)
    x, body = middle + along * reach, (1 - along**2) ** 1.6 * thickness
    top = level - body * (0.55 + 0.5 * abs(stage.noise(x / 6, level)) + 0.2 * stage.noise(x / 15))
    bottom = level + body * 0.14 * (1 + stage.noise(x / 9, level + 5))
    stage.pen.solid(np.vstack([xy(x, top), xy(x, bottom)[::-1]]), 0.35)
    share = np.linspace(0.1, 0.8, max(2, int(thickness / stage.pen.gap * 0.8)))[:, None]
    y = top + (bottom - top) * share
    lit = (0.95 - share * 1.35 + 0.3 * stage.noise(x / 8, share * 4 + level)) * ease(0.4, 1.6, body)
    swell(stage.pen, x, y, lit, "white")


def _lightning(stage: Stage, x: float, horizon: float) -> None:
    y = stage.spaced(11, stage.top - 8, horizon)
    jag = np.resize([1, -1], 11) * stage.scatter(11, 1, 4.5) * (horizon - stage.top) / 100
    across = min(x, stage.right - 12) + jag + np.linspace(5, -2, 11)
    bolts = [ribbon(np.column_stack([across, y, np.linspace(2.2, 0.3, 11)]))]
    for fork, side in ((2, -1), (4, 1), (6, -1)):
        steps = np.cumsum(xy(side * stage.scatter(5, 0, 4), stage.scatter(5, 1, 4)), axis=0)
        spine = steps - steps[0] + [across[fork], y[fork]]
        bolts.append(ribbon(np.column_stack([spine, np.linspace(1, 0.1, 5)])))
    stage.pen.pale(bolts, 0.55)
