"""What surrounds a map: the frame, the title, the compass and the legend."""

from collections.abc import Collection
from math import pi

import numpy as np

from generator.drawing.lettering import Box, line_height, stacked, text_width, widest, wrapped
from generator.drawing.maps.layout import FRAME, LARGE_POINTS, Sheet
from generator.drawing.maps.marks import (
    FINE,
    bearings,
    black,
    block,
    fine,
    line,
    moved,
    paint,
    rectangle,
    repeated,
    ring,
    shut,
    solid,
    spokes,
    star,
    white,
)
from generator.drawing.maps.plans import MapWords
from generator.drawing.maps.routing import Way
from generator.drawing.maps.ways import draw_treads, draw_verges
from generator.drawing.picture import Label, Picture, Points

_POINT = [solid("0,0 -0.15,-0.15 0,-1 0.15,-0.15"), black("0,0 0,-1 0.15,-0.15")]
NEEDLE = [solid("0,-1.9 1.1,1.7 0,0.8 -1.1,1.7"), black("0,-1.9 1.1,1.7 0,0.8")]
ROSE = [
    white(ring(0, 0, 8) / 10),
    fine(ring(0, 0, 7.2) / 10, ring(0, 0, 6) / 10, spokes(32, 0.6, 0.72)),
    *repeated(_POINT, np.zeros((4, 2)), 0.68, np.arange(0.5, 4) * pi / 2),
    *repeated(_POINT, np.zeros((4, 2)), 1, np.arange(4) * pi / 2),
]


def draw_frame(picture: Picture) -> None:
    """A thick and a thin rule, over whatever has strayed into the border."""
    width, height = picture.width, picture.height

    def inset(margin: float) -> Points:
        return rectangle(margin, margin, width - margin, height - margin)

    picture.fill([inset(0), inset(FRAME)[::-1]], "white")
    picture.fill([inset(0), inset(0.4)[::-1]])
    picture.stroke(inset(FRAME - 0.3), 0.2)


def draw_title(picture: Picture, title: str, sheet: Sheet, words: MapWords) -> None:
    left, top, right, bottom = sheet.title
    x, y = (left + right) / 2, (top + bottom) / 2
    if sheet.has_cartouche:
        _cartouche(picture, title, (left + 5.5, top + 2.6, right - 5.5, bottom - 1.6), words)
        return
    _band(picture, sheet.title, bottom)
    room = right - left - 17
    lines, points = fitted_title(title, room, 1, min(13, (bottom - top) * 1.55))
    picture.labels += stacked(lines, x, y - 0.1, points)
    half = widest(lines, points) / 2 + 2.5
    if lines and room / 2 - half > 4:
        for side in (-1, 1):
            flourish = f"0,0 1,-0.7 2,0 1,0.7; 2.6,-0.2 {room / 2 - half},0 2.6,0.2"
            paint(picture, moved([black(flourish)], x + side * half, y, 1, pi * (side < 0)))
    paint(picture, moved(NEEDLE, right - 2.6, y))
    picture.labels.append(Label(words.north, right - 5.4, y, 8, "bold"))


def _band(picture: Picture, box: Box, rule: float) -> None:
    picture.fill(rectangle(*box), "white")
    picture.stroke(np.array([(box[0] - 0.3, rule), (box[2] + 0.3, rule)]), 0.3)


def fitted_title(
    title: str, width: float, most: int, largest: float
) -> tuple[tuple[str, ...], float]:
    """A title in capitals as large as will fit, or as it was written if they will not."""
    for points in np.arange(int(largest), 8.9, -0.5).tolist():
        lines = wrapped(title.upper(), width, most if points <= 11 else 1, points)
        if " ".join(lines) == " ".join(title.upper().split()):
            return lines, points
    return wrapped(title, width, most, 8.5), 8.5


def _cartouche(picture: Picture, title: str, box: Box, words: MapWords) -> None:
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2
    turns = np.linspace(0, 3.4 * pi, 36)
    curl = bearings(turns + pi * 0.75) * (1.9 - turns * 0.15)[:, None] + (1.6, -2.6)
    for edge, side in ((left, -1), (right, 1)):
        paint(picture, [line([curl * (side, flip) + (edge, y) for flip in (1, -1)])])
        paint(
            picture, [black(np.array([(0, -0.6), (side * 4, 0), (0, 0.6)]) + np.array([edge, y]))]
        )
    tablet = notched(box, 0)
    picture.fill(tablet + 0.5)
    picture.fill(tablet, "white")
    picture.stroke(tablet, 0.35)
    picture.stroke(notched(box, 0.9), FINE)
    lines, points = fitted_title(title, right - left - 6, 2, 15)
    depth = len(lines) * line_height(points)
    picture.labels.append(
        Label(words.plan_of if lines else words.plan, x, y - depth / 2 - 0.7, 10, "italic")
    )
    picture.labels += stacked(lines, x, y + 1.5, points)
    if len(lines) < 2:
        paint(
            picture,
            moved(
                [black("-9,0 -1.4,-0.18 -1.4,0.18; 9,0 1.4,-0.18 1.4,0.18", star(4, 0.45, 0.9))],
                x,
                bottom - 3.2,
            ),
        )


def notched(box: Box, inset: float) -> Points:
    """A tablet with a quarter circle bitten from each corner."""
    left, top, right, bottom = box
    radius = 2.2 + inset
    start = np.arcsin(inset / radius)
    sweep = np.linspace(pi / 2 - start, start, 7)
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    arcs = [
        bearings(sweep + turn * pi / 2) * radius + corner for turn, corner in enumerate(corners)
    ]
    return shut(np.concatenate(arcs))


def draw_compass(picture: Picture, box: Box, words: MapWords) -> None:
    left, top, right, bottom = box
    x, radius = (left + right) / 2, (right - left) / 2
    paint(picture, moved(ROSE, x, bottom - radius, radius))
    picture.labels.append(Label(words.north, float(x), float(top + 1.6), 9, "bold"))


def draw_legend(
    picture: Picture, kinds: Collection[str], box: Box, words: MapWords, *, large: bool = False
) -> None:
    left, top, right, bottom = box
    _band(picture, box, top)
    used = {kind if kind in dict(words.legend) else "open" for kind in kinds}
    entries = [(kind, name) for kind, name in words.legend if kind in used]
    is_narrow = right - left < 13 * len(entries)
    columns = (len(entries) + 1) // 2 if is_narrow else len(entries)
    points = LARGE_POINTS if large and bottom - top > 10 else 8
    ways = []
    for index, (kind, name) in enumerate(entries):
        step = (right - left) / columns
        x = left + step * (index % columns + 0.5)
        if is_narrow:
            # Two rows, with each name beside its sample.
            y = top + (bottom - top) * (0.27 + 0.48 * (index // columns))
            start = x - step / 2 + 1.6
            end = start + 4.6
            label = Label(name, end + 1.3 + text_width(name, 8, "italic") / 2, y, 8, "italic")
        else:
            y, half = top + (bottom - top) * 0.33, min(6, step / 2 - 2.6)
            start, end = x - half, x + half
            label = Label(name, x, top + (bottom - top) * 0.76, points, "italic")
        path = np.array([(start, y), (end, y)])
        ways.append(
            Way(kind, "", (), path, path.mean(axis=0) if kind in ("locked", "secret") else None)
        )
        picture.labels.append(label)
    width = 1.7 if is_narrow else 2.3
    draw_verges(picture, ways, width, 0.32)
    # Samples are cut square, to look like lengths of a longer way.
    ends = [(way.path[end], side) for way in ways for end, side in ((0, -1), (-1, 1))]
    picture.fill([block(x + side * 0.7, y, 1.4, width + 0.5) for (x, y), side in ends], "white")
    draw_treads(picture, ways, width, 0.32, badges=0.85 if bottom - top < 10 else 1)
