"""The diagram of people and clues, read from the top down.

Ties arch over a row of people. Below stand the conclusions, each joined to the people above who
hold a clue to it, and to a list of the places that do.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice, permutations

import numpy as np

from generator.drawing.geometry import smooth
from generator.drawing.lettering import balanced, line_height, stacked, widest, wrapped
from generator.drawing.maps.cameos import CAMEOS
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
from generator.drawing.maps.plans import WebConclusion, WebPerson
from generator.drawing.picture import Picture

_LINE = line_height()
_ARROW = [black("0,0 -0.85,-2.1 0,-1.6 0.85,-2.1")]
_KNOT = [solid(ring(0, 0, 0.6))]
# Each conclusion's threads have their own line: a width and a dash.
_THREADS = ((0.3, None), (0.3, (1.3, 0.9)), (0.5, (0.02, 1.0)))
_HEADING_HEIGHT = 6.0
_LEAST_THREAD = 8.0
_MOST_ORDERS = 120


@dataclass(frozen=True, slots=True)
class _Tie:
    """An arch from one seat in the row to another. Higher levels pass over lower."""

    words: str
    start: int
    end: int
    level: int


def draw_web(
    people: Sequence[WebPerson],
    conclusions: Sequence[WebConclusion],
    width: float = 124,
    height: float = 80,
) -> Picture:
    picture = Picture(width, height)
    row = _seated(people, conclusions)
    seats = {person.id: seat for seat, person in enumerate(row)}
    ties = _ties(row, seats)
    step, column = width / max(len(row), 1), width / max(len(conclusions), 1)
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

    # Spare height goes first to the cameos, then to the arches and the threads.
    spare = height - (levels * 3.8 + 4 + card + _LEAST_THREAD + _HEADING_HEIGHT + lists + 2.4)
    cameo = min(spare, 12) if spare >= 7 else 0
    spare -= cameo
    rise = 3.8 + min(max(spare, 0) * 0.3 / max(levels, 1), 1.4)
    spare -= (rise - 3.8) * levels
    thread = max(_LEAST_THREAD + min(spare, 10), 2)
    eaves = max(spare - 10, 0) / 2 + levels * rise + 4
    card_top = eaves + cameo
    heading_top = card_top + card + thread

    _draw_ties(picture, ties, step, eaves, rise)
    _draw_threads(picture, conclusions, seats, step, card_top + card, heading_top)
    for seat, person in enumerate(row):
        x = (seat + 0.5) * step
        paint(picture, [raised(block(x, card_top + card / 2, step - 2, card))])
        if cameo:
            profile = CAMEOS[list(people).index(person) % len(CAMEOS)]
            paint(picture, moved(profile, x, eaves + cameo / 2 + 0.4, cameo / 10))
        y = card_top + card / 2 + 0.1
        name, trade = names[seat], trades[seat]
        picture.labels += stacked(name, x, y - len(trade) * _LINE / 2, 8, "bold", person.id)
        picture.labels += stacked(trade, x, y + len(name) * _LINE / 2, 8, "italic", person.id)
    for index, conclusion in enumerate(conclusions):
        x = (index + 0.5) * column
        _draw_conclusion(picture, conclusion.heading, places[index], x, heading_top, column - 3)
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


def _ties(row: list[WebPerson], seats: dict[str, int]) -> list[_Tie]:
    wanted = [
        (person.tie, seat, seats[person.tied_to])
        for seat, person in enumerate(row)
        if seats.get(person.tied_to, seat) != seat
    ]
    ties: list[_Tie] = []
    for words, start, end in sorted(wanted, key=lambda tie: abs(tie[1] - tie[2])):
        under = [
            tie.level
            for tie in ties
            if min(tie.start, tie.end) < max(start, end)
            and max(tie.start, tie.end) > min(start, end)
        ]
        ties.append(_Tie(words, start, end, max(under, default=0) + 1))
    return ties


def _draw_ties(picture: Picture, ties: list[_Tie], step: float, eaves: float, rise: float) -> None:
    def foot(tie: _Tie, seat: int) -> float:
        """Arches share a head from left to right, with the higher ones nearer its middle."""
        meeting = [other for other in ties if seat in (other.start, other.end)]
        meeting.sort(key=lambda t: t.level if t.start + t.end < 2 * seat else 99 - t.level)
        return (seat + 0.5) * step + (meeting.index(tie) - (len(meeting) - 1) / 2) * 2

    for tie in ties:
        start, end, y = foot(tie, tie.start), foot(tie, tie.end), eaves - 0.6 - tie.level * rise
        bend = np.sign(end - start) * 3
        left = smooth([(start, eaves), (start, y + 3), (start, y), (start + bend, y)], 2)
        right = smooth([(end - bend, y), (end, y), (end, y + 3), (end, eaves - 1)], 2)
        picture.stroke(np.vstack([left, right]), 0.3)
        paint(picture, moved(_ARROW, end, eaves + 0.2))
        # Words too long to break the line stand over it, where the arch has the sky to itself.
        room = abs(end - start) - 2.2
        lines = wrapped(tie.words, room, 2, 8, "italic")
        if " ".join(lines) != " ".join(tie.words.split()):
            lines = wrapped(tie.words, room + 3, 2, 8, "italic")
        y += (len(lines) - 1) * 0.9
        if lines:
            ground = widest(lines, 8, "italic") + 1.2, len(lines) * _LINE
            picture.fill(block((start + end) / 2, y, *ground), "white")
        picture.labels += stacked(lines, (start + end) / 2, y - 0.2, 8, "italic")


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
        picture.labels += stacked(("clues found at",), x, y - _LINE / 2, 8, "italic")
    for target, lines in places:
        picture.labels += stacked(lines, x, y + len(lines) * _LINE / 2, target=target)
        y += len(lines) * _LINE + 0.3
