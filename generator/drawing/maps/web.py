"""The diagram of people and clues, read from the top down.

Ties arch over a row of people. Below stand the conclusions, each joined to the people above who
hold a clue to it, and to a list of the places that do.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations

import numpy as np

from generator.drawing.faces import ASPECT, paint_portrait
from generator.drawing.geometry import smooth
from generator.drawing.lettering import balanced, line_height, stacked, widest, wrapped
from generator.drawing.maps.marks import (
    FINE,
    black,
    block,
    moved,
    paint,
    raised,
    rectangle,
    repeated,
    ring,
    solid,
    star,
)
from generator.drawing.maps.plans import MapWords, WebConclusion, WebPerson, usual_words
from generator.drawing.picture import Picture

_LINE = line_height()
_ARROW = [black("0,0 -0.85,-2.1 0,-1.6 0.85,-2.1")]
_KNOT = [solid(ring(0, 0, 0.6))]
# Each conclusion's threads have their own line: a width and a dash.
_THREADS = ((0.3, None), (0.3, (1.3, 0.9)), (0.5, (0.02, 1.0)))
_HEADING_HEIGHT = 6.0
_LEAST_THREAD = 8.0
_LEAST_PORTRAIT, _PORTRAIT = 13, 18
_MOST_ORDERS = 120


@dataclass(frozen=True, slots=True)
class _Tie:
    """An arch between two places along the row. Higher levels pass over lower."""

    lines: tuple[str, ...]
    start: float
    end: float
    level: float


def draw_web(
    people: Sequence[WebPerson],
    conclusions: Sequence[WebConclusion],
    width: float = 124,
    height: float = 80,
    words: MapWords | None = None,
) -> Picture:
    caption = (words or usual_words()).clues_at
    picture = Picture(width, height)
    row = _seated(people, conclusions)
    seats = {person.id: seat for seat, person in enumerate(row)}
    step, column = width / max(len(row), 1), width / max(len(conclusions), 1)
    ties = _ties(row, seats, step)
    names = [wrapped(person.name, step - 3.4, 3, 8, "bold") for person in row]
    trades = [wrapped(person.trade, step - 3.4, 2, 8, "italic") for person in row]
    places = [
        [
            (holder.id, wrapped(holder.name, column - 5, 2))
            for holder in dict.fromkeys(conclusion.holders)
            if holder.id not in seats
        ]
        for conclusion in conclusions
    ]
    texts = [len(name) + len(trade) for name, trade in zip(names, trades, strict=True)]
    card = max(texts, default=0) * _LINE + 2.2
    lists = max(map(_depth, places), default=0)
    levels = max((tie.level for tie in ties), default=0)

    # Spare height goes first to the portraits, then to the arches and the threads.
    spare = height - (levels * 3.8 + 4 + card + _LEAST_THREAD + _HEADING_HEIGHT + lists + 2.4)
    face = min(spare, _PORTRAIT, (step - 1) / ASPECT)
    face = face if face >= _LEAST_PORTRAIT and any(person.likeness for person in row) else 0
    spare -= face
    rise = 3.8 + min(max(spare, 0) * 0.3 / max(levels, 1), 1.4)
    spare -= (rise - 3.8) * levels
    thread = max(_LEAST_THREAD + min(spare, 10), 2)
    eaves = max(spare - 10, 0) / 2 + levels * rise + 4
    card_top = eaves + face
    heading_top = card_top + card + thread

    for tie in ties:
        _draw_tie(picture, tie, eaves, rise)
    _draw_threads(picture, conclusions, seats, step, card_top + card, heading_top)
    for seat, person in enumerate(row):
        x = (seat + 0.5) * step
        paint(picture, [raised(block(x, card_top + card / 2, step - 2, card))])
        if face and person.likeness:
            paint_portrait(picture, person.likeness, x, eaves + face / 2 + 0.4, face)
        outline = rectangle(x - step / 2 + 1, eaves, x + step / 2 - 1, card_top + card)
        picture.areas.append((person.id, outline))
        y = card_top + card / 2 + 0.1
        name, trade = names[seat], trades[seat]
        picture.labels += stacked(name, x, y - len(trade) * _LINE / 2, 8, "bold", person.id)
        picture.labels += stacked(trade, x, y + len(name) * _LINE / 2, 8, "italic", person.id)
    for index, conclusion in enumerate(conclusions):
        x = (index + 0.5) * column
        _draw_conclusion(
            picture, conclusion.heading, caption, places[index], x, heading_top, column - 3
        )
    return picture


def _depth(places: list[tuple[str, tuple[str, ...]]]) -> float:
    """The height of a list of places under its caption."""
    return sum(len(lines) * _LINE + 0.3 for _, lines in places) + _LINE * bool(places)


def _seated(people: Sequence[WebPerson], conclusions: Sequence[WebConclusion]) -> list[WebPerson]:
    """The order in which no ties cross, and ties and threads are shortest."""

    def tangle(row: tuple[WebPerson, ...]) -> float:
        seats = {person.id: seat for seat, person in enumerate(row)}
        spans = [sorted((seats[p.id], seats[p.tied_to])) for p in row if p.tied_to in seats]
        crossings = sum(a < c < b < d for (a, b), (c, d) in combinations(sorted(spans), 2))
        threads = sum(
            ((seats[holder.id] + 0.5) / len(row) - (index + 0.5) / len(conclusions)) ** 2
            for index, conclusion in enumerate(conclusions)
            for holder in conclusion.holders
            if holder.id in seats
        )
        return 100 * crossings + sum(b - a for a, b in spans) + 5 * threads

    orders = list(islice(permutations(people), _MOST_ORDERS))
    return list(min(orders, key=tangle))


def _ties(row: list[WebPerson], seats: dict[str, int], step: float) -> list[_Tie]:
    spans = [
        (seat, seats[person.tied_to])
        for seat, person in enumerate(row)
        if seats.get(person.tied_to, seat) != seat
    ]
    spans.sort(key=lambda span: abs(span[0] - span[1]))

    def foot(span: tuple[int, int], seat: int) -> float:
        """Arches share a head from left to right, with the longer ones nearer its middle."""
        meeting = [other for other in spans if seat in other]
        leftward = [other for other in meeting if min(other) < seat]
        order = leftward + [other for other in meeting[::-1] if other not in leftward]
        return (seat + 0.5) * step + (order.index(span) - (len(order) - 1) / 2) * 2

    ties: list[_Tie] = []
    for span in spans:
        start, end = (foot(span, seat) for seat in span)
        lines = wrapped(row[span[0]].tie, abs(end - start) - 2.2, 2, 8, "italic")
        low, high = sorted((start, end))
        under = [
            tie.level
            for tie in ties
            if min(tie.start, tie.end) < high and max(tie.start, tie.end) > low
        ]
        # A second line of words hangs below the arch.
        level = max(under, default=0) + 1 + (len(lines) > 1) * (0.8 if under else 0.2)
        ties.append(_Tie(lines, start, end, level))
    return ties


def _draw_tie(picture: Picture, tie: _Tie, eaves: float, rise: float) -> None:
    start, end, y = tie.start, tie.end, eaves - 0.6 - tie.level * rise
    bend = np.sign(end - start) * 3
    left = smooth([(start, eaves), (start, y + 3), (start, y), (start + bend, y)], 2)
    right = smooth([(end - bend, y), (end, y), (end, y + 3), (end, eaves - 1)], 2)
    picture.stroke(np.vstack([left, right]), 0.3)
    paint(picture, moved(_ARROW, end, eaves + 0.2))
    if tie.lines:
        x, depth = (start + end) / 2, len(tie.lines) * _LINE
        y += (depth - _LINE) / 2 - 0.2
        picture.fill(block(x, y, widest(tie.lines, 8, "italic") + 1.2, depth), "white")
        picture.labels += stacked(tie.lines, x, y, 8, "italic")


def _draw_threads(
    picture: Picture,
    conclusions: Sequence[WebConclusion],
    seats: dict[str, int],
    step: float,
    top: float,
    bottom: float,
) -> None:
    holding = [
        sorted({seats[holder.id] for holder in conclusion.holders if holder.id in seats})
        for conclusion in conclusions
    ]
    for index, holders in enumerate(holding):
        middle = (index + 0.5) * picture.width / len(conclusions)
        for place, seat in enumerate(holders):
            held = [other for other, own in enumerate(holding) if seat in own]
            start = (seat + 0.5) * step + (held.index(index) - (len(held) - 1) / 2) * 4.5
            end = middle + (place - (len(holders) - 1) / 2) * 5
            drop = (bottom - top) * 0.3
            thread = smooth(
                [(start, top), (start, top + drop), (end, bottom - drop - 1), (end, bottom - 1)]
            )
            width, dash = _THREADS[index % len(_THREADS)]
            picture.stroke(thread, 1.1, "white")
            picture.stroke(thread, width, dash=dash)
            paint(picture, moved(_KNOT, start, top + 0.9) + moved(_ARROW, end, bottom + 0.1, 0.9))


def _draw_conclusion(
    picture: Picture,
    heading: str,
    caption: str,
    places: list[tuple[str, tuple[str, ...]]],
    x: float,
    top: float,
    width: float,
) -> None:
    half, y = width / 2, top + _HEADING_HEIGHT / 2
    depth = _depth(places)
    if places:
        picture.stroke(
            rectangle(x - half + 0.6, y, x + half - 0.6, top + _HEADING_HEIGHT + depth + 1.6), 0.24
        )
    picture.fill(block(x, y, width, _HEADING_HEIGHT), "white")
    picture.stroke(block(x, y, width, _HEADING_HEIGHT), 0.55)
    picture.stroke(block(x, y, width - 1.5, _HEADING_HEIGHT - 1.5), FINE)
    points = 10 if widest(balanced(heading[:80], 1), 10, "bold") < width - 4 else 8
    lines = wrapped(heading, width - 4, 1, points, "bold")
    picture.labels += stacked(lines, x, y - 0.1, points, "bold")
    if (reach := widest(lines, points, "bold") / 2 + 2.4) < half - 2.5:
        paint(
            picture,
            repeated([black(star(4, 0.4, 0.95))], np.array([(x - reach, y), (x + reach, y)])),
        )
    y = top + _HEADING_HEIGHT + 0.8 + _LINE
    if places:
        picture.labels += stacked((caption,), x, y - _LINE / 2, 8, "italic")
    for target, lines in places:
        picture.labels += stacked(lines, x, y + len(lines) * _LINE / 2, target=target)
        y += len(lines) * _LINE + 0.3
