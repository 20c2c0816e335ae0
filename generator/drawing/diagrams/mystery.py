"""The web of suspects: threads run from each clue to the suspects whom it fits.

Clues stand on the left and suspects in the middle. On the right is where each one's lie is broken.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from generator.drawing.faces import paint_portrait
from generator.drawing.geometry import smooth
from generator.drawing.lettering import line_height, stacked, wrapped
from generator.drawing.maps.marks import (
    around,
    black,
    fine,
    moved,
    paint,
    raised,
    rectangle,
    repeated,
    ring,
    solid,
    star,
)
from generator.drawing.maps.trim import draw_frame, notched
from generator.drawing.picture import Picture
from generator.games.likeness import Likeness

_LINE = line_height()
_MARGIN = 4.0
_HEAD = 10.0
_FOOT = 8.0
_ROW = 19.0
_PORTRAIT = 16.0
_KNOT = [solid(ring(0, 0, 0.6))]
# Where each column starts and ends, in parts of the width within the margins.
_CLUES = (0.0, 0.31)
_PORTRAITS = 0.545
_NAMES = (0.62, 1.0)


@dataclass(frozen=True, slots=True)
class Thread:
    """A clue: the `holder`'s id and name, what it `shows`, and the ids of those whom it `fits`."""

    holder: str
    name: str
    shows: str
    fits: Sequence[str]


@dataclass(frozen=True, slots=True)
class Sitter:
    """A suspect. `note` says where their lie is broken."""

    id: str
    name: str
    trade: str
    note: str
    is_guilty: bool
    likeness: Likeness | None = None


@dataclass(frozen=True, slots=True)
class Captions:
    clues: str
    suspects: str
    key: str


def draw_suspects(
    threads: Sequence[Thread], sitters: Sequence[Sitter], captions: Captions, width: float
) -> Picture:
    depth = _ROW * max(len(threads), len(sitters), 1)
    picture = Picture(width, _HEAD + depth + _FOOT)

    def across(part: float) -> float:
        return _MARGIN + part * (width - 2 * _MARGIN)

    def down(place: int, count: int) -> float:
        return _HEAD + depth * (place + 0.5) / count

    left, right = map(across, _CLUES)
    middle, start, end = across(_PORTRAITS), *map(across, _NAMES)
    seats = {sitter.id: down(place, len(sitters)) for place, sitter in enumerate(sitters)}
    # In the order of those whom they fit, so that fewer threads cross.
    threads = sorted(threads, key=lambda each: _mean([seats.get(id, 0) for id in each.fits]))
    rows = [down(place, len(threads)) for place in range(len(threads))]
    # The guilty one's threads come last, to lie over the rest.
    for sitter in sorted(sitters, key=lambda each: each.is_guilty):
        tied = [place for place, thread in enumerate(threads) if sitter.id in thread.fits]
        for order, place in enumerate(tied):
            fitted = [id for id in seats if id in threads[place].fits]
            leaves = rows[place] + _fanned(fitted.index(sitter.id), len(fitted), 2.2)
            arrives = seats[sitter.id] + _fanned(order, len(tied), 1.3)
            _draw_thread(picture, (right, leaves), (middle, arrives), sitter.is_guilty)
    for thread, y in zip(threads, rows, strict=True):
        _draw_clue(picture, thread, left, right - 0.6, y)
    for sitter in sitters:
        _draw_sitter(picture, sitter, (middle, start, end), seats[sitter.id])
    for caption, x in (
        (captions.clues, (left + right) / 2),
        (captions.suspects, (start + end) / 2),
    ):
        picture.labels += stacked(wrapped(caption, right - left, 1, 9, "bold"), x, 6.2, 9, "bold")
        paint(picture, [fine(np.array([(x - 14, 8.6), (x + 14, 8.6)]))])
    key = wrapped(captions.key, width - 2 * _MARGIN, 1, 8, "italic")
    picture.labels += stacked(key, width / 2, picture.height - 5, 8, "italic")
    draw_frame(picture)
    return picture


def _mean(values: Sequence[float]) -> float:
    return sum(values) / max(len(values), 1)


def _fanned(place: int, count: int, gap: float) -> float:
    return (place - (count - 1) / 2) * gap


def _draw_thread(
    picture: Picture, start: tuple[float, float], end: tuple[float, float], is_heavy: bool
) -> None:
    reach = end[0] - start[0]
    bends = (start[0] + reach * 0.3, start[1]), (end[0] - reach * 0.5, end[1])
    thread = smooth([start, *bends, end])
    picture.stroke(thread, 1.2, "white")
    picture.stroke(thread, 0.55 if is_heavy else 0.2)
    paint(picture, moved(_KNOT, start[0] + 0.4, start[1]))


def _draw_clue(picture: Picture, thread: Thread, left: float, right: float, y: float) -> None:
    name = wrapped(thread.name, right - left - 5, 2, 8, "bold")
    shows = wrapped(thread.shows, right - left - 4, 4 - len(name), 8, "italic")
    half = max(len(name) + len(shows), 3) * _LINE / 2 + 1.8
    box, x = (left, y - half, right, y + half), (left + right) / 2
    paint(picture, [raised(notched(box, 0))])
    picture.labels += stacked(name, x, y - len(shows) * _LINE / 2, 8, "bold", thread.holder)
    picture.labels += stacked(shows, x, y + len(name) * _LINE / 2, 8, "italic", thread.holder)
    picture.areas.append((thread.holder, rectangle(*box)))


def _draw_sitter(
    picture: Picture, sitter: Sitter, columns: tuple[float, float, float], y: float
) -> None:
    middle, start, end = columns
    if sitter.is_guilty:
        stars = around(22) * (7.6, 9.2) + (middle, y)
        paint(picture, repeated([black(star(4, 0.3, 0.8))], stars))
    if sitter.likeness:
        paint_portrait(picture, sitter.likeness, middle, y, _PORTRAIT)
    else:
        paint(picture, [raised(ring(middle, y, 4, 5))])
    room, x = end - start, (start + end) / 2
    name = wrapped(sitter.name, room, 1, 9, "bold")
    trade = wrapped(sitter.trade, room, 1, 8, "italic")
    picture.labels += stacked(name, x, y - 5.4, 9, "bold", sitter.id)
    picture.labels += stacked(trade, x, y - 2.2, 8, "italic", sitter.id)
    paint(picture, [fine(np.array([(x - 5, y + 0.4), (x + 5, y + 0.4)]))])
    note = wrapped(sitter.note, room, 2)
    picture.labels += stacked(note, x, y + 1.3 + len(note) * _LINE / 2)
    picture.areas.append((sitter.id, rectangle(middle - 6, y - 7, end, y + 7)))
