"""The watches of one night: the moon crosses an engraved sky, with a tablet under each watch."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi

import numpy as np
import shapely

from generator.drawing.geometry import Noise
from generator.drawing.lettering import line_height, stacked, wrapped
from generator.drawing.maps.marks import (
    black,
    block,
    cut,
    fine,
    heavy,
    line,
    moved,
    paint,
    raised,
    rectangle,
    repeated,
    ring,
    solid,
    spokes,
    star,
    wedges,
    white,
)
from generator.drawing.picture import Label, Picture, Points
from generator.rolling.streams import Stream

HEIGHT = 50.0

_MARGIN = 0.6
_HORIZON = 23.0
_TABLET_TOP = 29.0
_TABLET_HEIGHT = 20.0
_HEADING = 5.2
_MOON = 3.5
_STARS = 46
_ARROW = [black("1.3,0 -1.1,-1 -0.5,0 -1.1,1")]
_STAR = [white(star(4, 0.22, 0.9))]


@dataclass(frozen=True, slots=True)
class Tablet:
    """`mark` is lettered on its moon. Without a `place`, it has lines to write on."""

    time: str
    mark: str = ""
    place: str = ""
    note: str = ""
    target: str = ""


def draw_watches(
    day: Tablet, watches: Sequence[Tablet], width: float, seed: str, above: Picture | None = None
) -> Picture:
    """It is added at the foot of the picture `above`, if there is one."""
    picture = above or Picture(width, 0)
    top = picture.height + (2 if above else 0)
    picture.height = top + HEIGHT
    column = (width - 2 * _MARGIN) / (len(watches) + 1)
    middles = _MARGIN + column * (np.arange(len(watches) + 1) + 0.5)
    stream = Stream(seed, "watches")
    dusk, right = _MARGIN + column, width - _MARGIN

    def arc(x: Points) -> Points:
        rise = np.sin((x - dusk) / (right - dusk) * pi)
        return np.column_stack([x, top + _HORIZON - 5 - 12 * rise])

    moons = arc(middles[1:])
    _draw_sun(picture, middles[0], top, min(column / 2 - 1, 10))
    _draw_night(picture, dusk, right, top, arc(np.linspace(dusk, right, 60)), moons, stream)
    _draw_land(picture, right, top, stream)
    for (x, y), watch in zip(moons, watches, strict=True):
        paint(picture, [black(ring(x, y, _MOON + 1.2)), cut(ring(x, y, _MOON + 0.7))])
        paint(picture, [white(ring(x, y, _MOON))])
        picture.labels += stacked(wrapped(watch.mark, 2 * _MOON, 1, 9, "bold"), x, y, 9, "bold")
    for x, tablet in zip(middles, [day, *watches], strict=True):
        _draw_tablet(picture, tablet, x, top + _TABLET_TOP, column - 3.4)
    gaps = [(x + column / 2 + 0.1, top + _TABLET_TOP + _TABLET_HEIGHT / 2) for x in middles[:-1]]
    paint(picture, repeated(_ARROW, np.array(gaps), 0.9))
    return picture


def _draw_sun(picture: Picture, x: float, top: float, reach: float) -> None:
    rays = spokes(16, reach * 0.45, reach * 0.92)
    sun = [
        black(wedges(rays[:, 0], rays[:, 1], reach * 0.11)),
        fine(spokes(16, reach * 0.5, reach * 0.74, pi / 16)),
        solid(ring(0, 0, reach * 0.4)),
        fine(ring(0, 0, reach * 0.32)),
    ]
    paint(picture, moved(sun, x, top + 11))


def _draw_night(
    picture: Picture, left: float, right: float, top: float, arc: Points, moons: Points, at: Stream
) -> None:
    """The sky is ruled, and the rules thicken upward until they meet."""
    for y in np.arange(top + _MARGIN + 0.4, top + _HORIZON + 2, 0.8):
        darkness = float(np.clip(1.5 - (y - top) / 17, 0.16, 1.1))
        picture.fill(block((left + right) / 2, y, right - left, 0.8 * darkness))
    picture.stroke(arc, 0.4, "white", dash=(0.02, 1.2))
    stars = np.array(
        [(at.uniform(left + 2, right - 2), top + at.uniform(2.4, 11)) for _ in range(_STARS)]
    )
    is_clear = np.abs(stars[:, None] - moons).max(axis=2).min(axis=1) > _MOON + 2
    stars = stars[is_clear]
    paint(picture, repeated(_STAR, stars, [at.uniform(0.45, 1.15) for _ in stars]))


def _draw_land(picture: Picture, right: float, top: float, stream: Stream) -> None:
    x = np.linspace(_MARGIN, right, 120)
    ridge = np.column_stack([x, top + _HORIZON + 1.5 * Noise(stream.at("ridge"))(x / 11)])
    foot = top + _TABLET_TOP - 2
    picture.fill(shapely.Polygon([*ridge, (right, foot), (_MARGIN, foot)]), "white")
    slopes = [np.array([(u, v), (max(u - 0.9, _MARGIN), (v + foot) / 2)]) for u, v in ridge]
    frame = rectangle(_MARGIN, top + _MARGIN, right, foot)
    paint(picture, [fine(slopes), line(ridge), heavy(frame)], 0.8)


def _draw_tablet(picture: Picture, tablet: Tablet, x: float, top: float, width: float) -> None:
    outline = block(x, top + _TABLET_HEIGHT / 2, width, _TABLET_HEIGHT)
    paint(picture, [raised(outline), black(block(x, top + _HEADING / 2, width, _HEADING))])
    for time in wrapped(tablet.time, width - 0.6, 1, 8, "bold"):
        picture.labels.append(Label(time, float(x), top + _HEADING / 2, 8, "bold", "white"))
    if not tablet.place:
        rules = [np.array([(x - width / 2 + 1.5, y), (x + width / 2 - 1.5, y)]) for y in (12, 18)]
        paint(picture, moved([fine(rules)], 0, top))
        return
    place = wrapped(tablet.place, width - 2.4, 3)
    note = wrapped(tablet.note, width - 1.2, 1, 8, "italic")
    y = top + (_HEADING + _TABLET_HEIGHT) / 2
    picture.labels += stacked(place, x, y - len(note) * line_height() / 2, target=tablet.target)
    picture.labels += stacked(note, x, y + len(place) * line_height() / 2, 8, "italic")
    picture.areas.append((tablet.target, outline))
