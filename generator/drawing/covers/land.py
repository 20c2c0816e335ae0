"""Ground, roads, rock and water."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.covers.outlines import Counts, Outline, blades, paths, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import shade, strokes, swell
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.geometry import ease, smooth
from generator.drawing.picture import Ink, Points


@dataclass(frozen=True, slots=True)
class Crest:
    """The skyline of one piece of ground."""

    x: Points
    y: Points

    @classmethod
    def through(cls, stage: Stage, corners: str, rough: float = 0.6) -> "Crest":
        x, course = stage.across(2), smooth(paths(corners)[0])
        y = np.interp(x, course[:, 0], course[:, 1])
        return cls(x, y + rough * (stage.noise(x / 13, y[0]) + 0.3 * stage.noise(x / 4, y[-1])))

    def __call__(self, x: ArrayLike) -> Points:
        return np.asarray(np.interp(np.asarray(x, float), self.x, self.y))

    def at(self, x: float) -> float:
        return float(self(x))

    def down_to(self, foot: float) -> Points:
        return np.vstack([xy(self.x, self.y), xy(self.x[[-1, 0]], max(foot, self.y.max()))])


@dataclass(frozen=True, slots=True)
class Road:
    """Runs down the page; rows are (x, y, width)."""

    course: Points

    def at(self, y: float) -> float:
        return float(np.interp(y, self.course[:, 1], self.course[:, 0]))

    def lane(self, offset: Points | float) -> tuple[Points, Points]:
        """The line that keeps `offset` of the width to the right of the middle."""
        x, y, width = self.course.T
        sideways = np.gradient(x) / np.hypot(np.gradient(x), np.gradient(y))
        return x + offset * width, y - offset * width * sideways * 0.2 * ease(0, 14, y - y[0])

    def surface(self) -> Points:
        return np.vstack([xy(*self.lane(-0.5)), xy(*self.lane(0.5))[::-1]])

    def clears(self, x: float, y: float) -> bool:
        """Whether something standing here would leave the road open to view."""
        beside = self.course[abs(self.course[:, 1] - y + 3) < 5]
        return bool((abs(x - beside[:, 0]) > beside[:, 2] / 2 + 4).all())


def hill(
    stage: Stage,
    corners: str,
    tone: float = 0.4,
    foot: float = FOOT,
    rough: float = 0.6,
    *,
    misty: bool = False,
) -> Crest:
    """Ground shaded along its contours, darkest where it slopes away from the light.

    A `misty` hill is dark at its crest and fades into the valley at its foot.
    """
    pen, crest = stage.pen, Crest.through(stage, corners, rough)
    x, top = crest.x, crest.y
    pen.pale(crest.down_to(FOOT + 2))
    depth = np.arange(pen.gap, foot - top.min() + 4, pen.gap * 1.08)[:, None]
    roll = stage.noise(x / 24 + top[0], depth / 17) * np.minimum(depth * 0.22, 3.4)
    y = top + depth + roll + (top.min() - top) * 0.45 * ease(0, 70, depth)
    beneath = x + (x - x[top.argmin()]) * depth / -150 + roll * 2
    slope = np.clip((crest(beneath - 9) - crest(beneath + 9)) / 18, -0.25, 0.75)
    patches = stage.noise(x / 15 + 5, y / 4) * 0.17 + stage.noise(x / 4, depth) * 0.09
    inked = tone + slope * 0.55 + patches
    inked *= 1 if misty else 0.5 + 0.6 * ease(0, 26, depth)
    inked = inked * 0.95 - 0.17 if stage.weather == "snow" else np.maximum(inked, 0.11)
    seen = ease(foot, foot - 24, y + patches * 20) if misty else y < foot + 2
    swell(pen, x, y, np.minimum(inked, 0.84) * seen)
    return crest


def far_hills(stage: Stage, level: float, rise: float = 10, tone: float = 0.3) -> None:
    """A ridge that fades toward its foot."""
    corners = stage.spaced(7, stage.left - 20, stage.right + 20)
    heights = level - np.resize([1, 0.2], 7) * stage.scatter(7, 0.4, 1.3) * rise
    crest = Crest.through(stage, ",".join(f"{x} {y}" for x, y in xy(corners, heights)), 1)
    stage.pen.pale(crest.down_to(FOOT), 0.25)
    shade(stage.pen, crest.down_to(level + 12), lambda x, y: tone * ease(24, -4, y - crest(x)))


def peak(pen: Pen, stage: Stage, reach: float, height: float) -> None:
    """A mountain with one face lit, standing on the origin."""
    share = np.linspace(0, 1, 13)

    def flank(run: float) -> Points:
        jag = np.resize([1, -1], 13) * stage.scatter(13, 0, 0.07) * reach * ease(0, 0.15, share)
        jag += stage.noise(share * 3, run + height) * share * reach * 0.22
        return xy(
            run * share**1.15 + jag * (0.5 if abs(run) == reach else 1.4), height * (share - 1)
        )

    left, spine, right = flank(-reach), flank(reach * 0.2), flank(reach)
    pen.pale(np.vstack([left[::-1], right]), 0.45)
    shade(
        pen,
        np.vstack([left[::-1], spine]),
        lambda x, y: (
            (0.74 + 0.45 * stage.noise((x + y * 0.6) / 3, y / 12)) * ease(6, -height * 0.6, y)
        ),
        -0.95,
    )
    shade(
        pen,
        np.vstack([spine[::-1], right]),
        lambda x, y: 0.4 * ease(0, 0.6, stage.noise((x - y * 0.6) / 2.6, y / 11)),
        0.95,
    )


def crag(pen: Pen, stage: Stage, corners: str, light: float = 0.6, facet: float = 6) -> None:
    """Black rock with lit facets."""
    outline = smooth(paths(corners)[0], 1, closed=True)
    outline += stage.scatter(outline.size, -0.1, 0.1).reshape(-1, 2) * facet
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    count = 3 + int((right - left) * (bottom - top) / facet**2 / 2.4)
    site_x, site_y = stage.scatter(count, left, right), stage.scatter(count, top, bottom)
    brightness = stage.scatter(count, 0.35, 1.3) * light

    def nearest_site(x: Points, y: Points) -> Counts:
        across, down = x[..., None] - site_x, y[..., None] - site_y
        distances = abs(across + down * 0.12) + abs(down - across * 0.6) * 0.42
        return np.asarray(distances.argmin(axis=-1))

    def facets(x: Points, y: Points) -> Points:
        # A few rows at a time: every point against every site at once takes 25 MB.
        bands = zip(
            *(np.array_split(rows, 1 + x.size * count // 20_000) for rows in (x, y)), strict=True
        )
        nearest = np.concatenate([nearest_site(*band) for band in bands])
        turned = ease(-0.7, 0.5, (x - site_x[nearest]) / facet - (y - site_y[nearest]) / facet / 4)
        return np.asarray(np.minimum(brightness[nearest] * turned**1.5 * 1.4 - 0.08, 0.85))

    pen.solid(outline)
    shade(pen, outline, facets, 1.75, "white")
    pen.line(np.vstack([outline, outline[:1]]), 0.6 * pen.gap)


def road(stage: Stage, corners: str, sway: float = 3) -> Road:
    """Corners are `x y width`, from far to near."""
    pen, bends = stage.pen, paths(corners)[0].copy()
    bends[1:, 0] += stage.scatter(len(bends) - 1, -sway, sway)
    course = smooth(bends, 4)
    way = Road(course)
    pen.pale(way.surface(), 0.35)
    ruts = np.array([-0.42, -0.27, -0.18, 0.05, 0.2, 0.3])[:, None]
    worn = stage.noise(np.arange(len(course)) / 3, ruts * 23) + 0.05
    strokes(pen, *way.lane(ruts), np.minimum(worn * course[:, 2] / 22, 0.5))
    return way


def furrows(stage: Stage, vanishing: float, level: float, tone: float = 0.5) -> None:
    """Plowed ground from `level` down."""
    stage.pen.pale(f"box {stage.left - 2} {level} {stage.right + 2} {FOOT + 2}")
    y = np.linspace(level, FOOT + 1, 34)
    rows = np.arange(-60, 61)[:, None]
    spread = (y - level + 9) / 46
    x = vanishing + rows * 5.2 * spread + 7 * np.sin((y - level) / 13)
    clods = stage.noise(rows * 3.3, y / 2) * 0.25 + tone * (0.5 if stage.weather == "snow" else 1)
    swell(stage.pen, x, y, clods * (abs(x) < stage.right + 9))


def water(stage: Stage, level: float, glint: float, shadows: tuple[float, ...] = ()) -> None:
    """Dark ripples from `level` down, bright below the light and black below each shadow."""
    pen, x = stage.pen, stage.across(1.6)
    pen.pale(f"box {stage.left - 2} {level} {stage.right + 2} {FOOT + 2}")
    row = np.arange((FOOT - level) / pen.gap)[:, None]
    depth = row * pen.gap * (1 + row * pen.gap / 90) + 0.5
    ripple = stage.noise(x / (4 + depth / 9) + row * 7.3, row)
    tone = 0.62 - 0.66 * ease(13 + depth / 4, 2, abs(x - glint + ripple * 6))
    for shadow in shadows:
        tone += 0.45 * ease(17, 8, abs(x - shadow + ripple * 5)) * ease(34, 12, depth)
    chop = 0.5 if stage.weather == "storm" else 0.12
    y = level + depth + np.sin(x / 2.2 + row * 0.7) * chop * ease(0, 12, depth)
    swell(pen, x, y, (tone + 0.33 * ripple) * (y < FOOT + 2))


def shore(stage: Stage, corners: str) -> None:
    """A tongue of land over water, with a black lip."""
    outline = smooth(paths(corners)[0], 3, closed=True)
    stage.pen.solid(outline + np.array([0, 1.8]))
    stage.pen.pale(outline)
    tone = 0.05 if stage.weather == "snow" else 0.3
    shade(stage.pen, outline, lambda x, y: tone + 0.25 * stage.noise(x / 7, y / 2.5), 0.12)


def bank(stage: Stage, corners: str) -> Crest:
    """The black foreground."""
    pen, crest = stage.pen, Crest.through(stage, corners, 1)
    x = stage.scatter(int(stage.right * 1.5), stage.left, stage.right)
    tall = stage.scatter(len(x), 1.1, 2.1) ** 2
    grass = blades(x, crest(x) + 0.8, stage.scatter(len(x), -0.6, 0.6), tall, 0.6)
    pen.solid([crest.down_to(FOOT + 2), grass])
    if stage.weather == "snow":
        depth = np.array([1.4, 2.8, 4, 5.2, 6.4])[:, None]
        drifts = 2 / depth - 0.3 + stage.noise(crest.x / 5, depth * 3) * 0.6
        strokes(pen, crest.x, crest.y + depth, drifts, "white")
    else:
        x = stage.spaced(22, stage.left, stage.right)
        tufts(stage, x, crest(x) + stage.scatter(22, 4, 15), 2.6, "white")
    return crest


def tufts(stage: Stage, x: Points, y: Points, size: Points | float, ink: Ink = "black") -> None:
    lean = np.linspace(-0.8, 0.8, 4)[:, None] + stage.scatter(len(x), -0.3, 0.3)
    tall = size * stage.scatter(lean.size, 0.6, 1.3).reshape(lean.shape)
    x = x + lean * tall * 0.3
    if ink == "black":
        stage.pen.white(blades(x, y + 0.2, lean, tall * 1.2, tall * 0.13 + stage.pen.gap * 0.7))
    stage.pen.fill(blades(x, y, lean, tall, tall * 0.14), ink)


def meadow(stage: Stage, top: float, count: int = 22) -> None:
    """Tufts that grow larger toward the front."""
    y = stage.scatter(count, top, FOOT)
    tufts(stage, stage.spaced(count, stage.left, stage.right), y, 1.2 + (y - top) / 20)


def footing(pen: Pen, stage: Stage, left: float, right: float) -> None:
    """The shadow and weeds that seat a building on the ground."""
    along = np.linspace(0, 1, 12)
    depth = np.arange(4)[:, None] * pen.gap * 1.1
    x = left - 3 - depth * 2.5 + along * (right - left + 6)
    strokes(pen, x, depth + 0.2 + 0 * x, np.sin(along * np.pi) ** 2 * (pen.gap * 1.9 - depth * 0.3))
    x = stage.spaced(int((right - left) / 1.5) + 1, left - 2, right + 2)
    pen.black(blades(x, 0.6, stage.scatter(len(x), -0.6, 0.6), stage.scatter(len(x), 1, 3), 0.6))


def boulders(stage: Stage, places: Outline) -> None:
    """Places are `x y size`."""
    for x, y, size in np.vstack(paths(places)):
        pen = stage.pen.at(x, y, size / 5, tilt=stage.about(0, 0.12))
        pen.solid("-5 0, -4.4 -3.2, -1.5 -5.4, 2.4 -5, 4.6 -2.4, 5.2 .2, 0 .8")
        pen.white("-3.2 -3.4, -1.3 -4.8, 2.2 -4.4, 3.2 -3.1, .4 -2.6")
        shade(pen, "1 -2.1, 3.7 -2.6, 4.6 -.2, 1.4 .1", 0.5, 1.3, "white")
