"""The factions: a banner for each, with its grudge on the left and its price on the right."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi
from typing import NamedTuple

import numpy as np

from generator.drawing.geometry import smooth
from generator.drawing.lettering import line_height, stacked, wrapped
from generator.drawing.maps.marks import (
    Glyph,
    black,
    fine,
    line,
    moved,
    paint,
    raised,
    rectangle,
    ring,
    shade,
    solid,
    star,
    white,
)
from generator.drawing.maps.trim import draw_frame, notched
from generator.drawing.picture import Picture

_HEAD = 10.5
_FOOT = 11.0
_ROW = 19.0
_MARGIN = 4.0
# Where each column starts and ends, in parts of the width.
_BANNERS = (0.21, 0.63)
_PRICES = 0.73
_PIP_GAP = 3.1

# Shields 10 across and 13 high, told apart by their charges.
_SHIELD = "-5,-6 5,-6 5,1 4.3,3.4 2.6,5.4 0,7 -2.6,5.4 -4.3,3.4 -5,1"
_CHARGES: list[Glyph] = [
    [shade("-5,-6 5,-6 5,-1.8 -5,-1.8"), line("-5,-1.8 5,-1.8"), black(ring(0, 2, 1.9))],
    [black("-5,1 0,-3.6 5,1 4.3,3.4 0,-0.4 -4.3,3.4"), black(ring(0, 3.4, 0.9))],
    [shade(_SHIELD, 0), solid("-1.4,-6 1.4,-6 1.4,6.1 0,7 -1.4,6.1"), black("-5,-2 5,-2 5,0 -5,0")],
    [black(_SHIELD), white(star(6, 1.5, 3.9))],
    [shade(_SHIELD, -pi / 4), black("-5,-6 -2.8,-6 4.6,2.4 2.6,5.4 -5,-3.4")],
]
_ARROWHEAD = [black("0,0 -2.6,-1 -2,0 -2.6,1")]


@dataclass(frozen=True, slots=True)
class Banner:
    """A faction. `id` is its leader's, `resents` another's, and `errand` that of its price."""

    id: str
    name: str
    leader: str
    strength: int
    losses: int
    resents: str
    grudge_holds: bool
    errand: str
    errand_name: str


class Captions(NamedTuple):
    grudges: str
    factions: str
    prices: str
    contested: str
    key: str


def draw_factions(banners: Sequence[Banner], captions: Captions, width: float) -> Picture:
    picture = Picture(width, _HEAD + _ROW * len(banners) + _FOOT)
    left, right = (part * width for part in _BANNERS)
    prices = _PRICES * width, width - _MARGIN
    errands = list(dict.fromkeys(banner.errand for banner in banners))
    # Those who ask the same price stand together, so that no two threads cross.
    rows = sorted(banners, key=lambda banner: errands.index(banner.errand))
    seats = {banner.id: _HEAD + _ROW * (place + 0.5) for place, banner in enumerate(rows)}
    grudges = [banner for banner in rows if banner.resents in seats and banner.resents != banner.id]
    # Short arrows take the inner lanes.
    grudges.sort(key=lambda banner: abs(seats[banner.id] - seats[banner.resents]))
    for lane, banner in enumerate(grudges):
        x = left - 7 - (left - 7 - _MARGIN) * lane / len(grudges)
        order = [each for each in grudges if each.resents == banner.resents].index(banner)
        ends = seats[banner.id] + 4, seats[banner.resents] - 4.5 + 3.2 * order
        _draw_grudge(picture, left, x, ends, banner.grudge_holds)
    for errand in errands:
        askers = [banner for banner in rows if banner.errand == errand]
        note = captions.contested if len(askers) > 1 else ""
        _draw_price(picture, askers[0], [seats[b.id] for b in askers], (right, *prices), note)
    for place, banner in enumerate(banners):
        _draw_banner(
            picture, banner, _CHARGES[place % len(_CHARGES)], left, right, seats[banner.id]
        )
    for caption, (start, end) in zip(
        captions[:3], ((_MARGIN, left), (left, right), prices), strict=True
    ):
        x = (start + end) / 2
        picture.labels += stacked(wrapped(caption, end - start, 1, 9, "bold"), x, 6.2, 9, "bold")
        paint(picture, [fine(np.array([(start + 2, 8.6), (end - 2, 8.6)]))])
    key = wrapped(captions.key, width - 2 * _MARGIN, 2, 8, "italic")
    picture.labels += stacked(key, width / 2, picture.height - 6.6, 8, "italic")
    draw_frame(picture)
    return picture


def _draw_grudge(
    picture: Picture, edge: float, lane: float, ends: tuple[float, float], holds: bool
) -> None:
    start, end = ends
    turn = 3 if end > start else -3
    corners = [(edge, start), (lane + 3, start), (lane, start), (lane, start + turn)]
    corners += [(lane, end - turn), (lane, end), (lane + 3, end), (edge - 2, end)]
    path = smooth(corners)
    picture.stroke(path, 1.4, "white")
    picture.stroke(path, 0.65 if holds else 0.25, dash=None if holds else (0.3, 0.8))
    paint(picture, moved(_ARROWHEAD, edge - 0.2, end, 1.2 if holds else 0.85))


def _draw_price(
    picture: Picture,
    banner: Banner,
    seats: list[float],
    columns: tuple[float, float, float],
    note: str,
) -> None:
    start, left, right = columns
    x, y = (left + right) / 2, sum(seats) / len(seats)
    bend = (start + left) / 2
    for seat in seats:
        thread = smooth([(start, seat), (bend, seat), (bend, y), (left, y)])
        picture.stroke(thread, 0.65 if note else 0.25)
    name = wrapped(banner.errand_name, right - left - 6, 3, 8, "bold")
    below = wrapped(note, right - left - 4, 1, 8, "italic")
    half = (len(name) + len(below)) * line_height() / 2 + 2.8
    box = (left, y - half, right, y + half)
    paint(picture, [raised(notched(box, 0)), *([fine(notched(box, 0.7))] if note else [])])
    picture.labels += stacked(name, x, y - len(below) * line_height() / 2, 8, "bold", banner.errand)
    picture.labels += stacked(below, x, y + len(name) * line_height() / 2, 8, "italic")
    picture.areas.append((banner.errand, rectangle(*box)))


def _draw_banner(
    picture: Picture, banner: Banner, charge: Glyph, left: float, right: float, y: float
) -> None:
    """A swallow-tailed flag on a staff."""
    top, bottom = y - 7.8, y + 7.8
    flag = [(left, top), (right + 2.5, top), (right, y), (right + 2.5, bottom), (left, bottom)]
    staff = rectangle(left, top - 0.6, left + 0.9, bottom + 0.9)
    paint(
        picture, [raised(np.array([*flag, flag[0]])), black(staff, ring(left + 0.45, top - 1, 0.8))]
    )
    paint(
        picture,
        moved([solid(_SHIELD), *charge, line(f"{_SHIELD} -5,-6")], left + 7.4, y - 0.4, 0.95),
    )
    start = left + 13
    room, x = right - start, (start + right) / 2
    picture.labels += stacked(
        wrapped(banner.name, room, 1, 9, "bold"), x, y - 4.4, 9, "bold", banner.id
    )
    leader = wrapped(banner.leader, room, 1, 8, "italic")
    picture.labels += stacked(leader, x, y - 0.6, 8, "italic", banner.id)
    first = x - _PIP_GAP * banner.strength / 2
    picture.labels += stacked((str(banner.strength),), first, y + 4.1, 10, "bold")
    for pip in range(1, banner.strength + 1):
        ink = solid if pip > banner.strength - banner.losses else black
        paint(picture, [ink(ring(first + _PIP_GAP * pip, y + 4.2, 1.1))])
    picture.areas.append((banner.id, rectangle(left, top, right, bottom)))
