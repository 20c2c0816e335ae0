"""Finds clear ground for each Space's plate, and for the notes beside routes and entrances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, pi

import numpy as np

from generator.drawing.lettering import Box, balanced, line_height, stacked, widest
from generator.drawing.maps.marks import lengths, resampled
from generator.drawing.maps.plates import DISC_RADIUS, Plate
from generator.drawing.maps.routing import ENTRANCE, Room, Way
from generator.drawing.maps.survey import FREE, PER_MM, Survey, box_sums
from generator.drawing.picture import Label, Points

# How far a plate may stand from its wall, and how much of its own floor a name may hide.
_FARTHEST = 4.0
_MOST_HIDDEN = 0.25
_MOST_NAMELESS = 0.2
_SPACING = 0.9
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class _Options:
    """Every place for one Space's plate, best first. A row is x, y, half size, form and side."""

    forms: list[Plate]
    rows: Points


def place_plates(rooms: Sequence[Room], survey: Survey, points: float) -> list[Plate]:
    """A name that finds no room gives way to its number. If many would, then all do."""
    forms = [_forms(room, points) for room in rooms]
    for first in (0, -1):
        options = [_options(index, rooms, own[first:], survey) for index, own in enumerate(forms)]
        plates = _arrange(options, rooms)
        if sum(not plate.lines for plate in plates) <= len(rooms) * _MOST_NAMELESS:
            break
    return [_spurred(plate, room, survey) for plate, room in zip(plates, rooms, strict=True)]


def _spurred(plate: Plate, room: Room, survey: Survey) -> Plate:
    """The plate with a spur to the nearest piece of its wall that no way screens."""
    wall = resampled(room.wall, 1)
    roots = plate.root(wall)
    spurs = roots + np.linspace(0, 1, 9)[:, None, None] * (wall - roots)
    reach = np.where(survey.is_taken(spurs).any(axis=0), np.inf, lengths(wall - roots))
    x, y = wall[reach.argmin()]
    return replace(plate, tip=(x, y)) if 1.6 < reach.min() < _FARTHEST + 3 else plate


def _forms(room: Room, points: float) -> list[Plate]:
    """The plate with its name in one, two and three lines, and last without it."""
    space = room.space
    wraps = [balanced(space.name[:_LONGEST_NAME], count, points, "bold") for count in (1, 2, 3)]
    forms = dict.fromkeys([*wraps, ()])
    return [Plate(str(space.number), lines, space.id, points) for lines in forms]


def _options(index: int, rooms: Sequence[Room], forms: list[Plate], survey: Survey) -> _Options:
    room, tables = rooms[index], []
    rivals = np.array([(*other.centre, other.radius) for other in rooms if other is not room])
    rivals = rivals.reshape(-1, 3)
    for number, form in enumerate(forms):
        half = np.array(form.size) / 2
        spots, hidden = _clear_spots(survey, room.centre, room.radius + _FARTHEST, half, index)
        gap = _beyond_wall(room, room.centre.clip(spots - half, spots + half))
        keep = gap < _FARTHEST
        if form.lines:
            keep &= hidden < room.floor.area * _MOST_HIDDEN
        spots, hidden, gap = spots[keep], hidden[keep], gap[keep]
        on_right = spots[:, 0] < room.centre[0] - half[0] * 0.35
        discs = spots + np.outer(on_right * 2 - 1, (half[0] - DISC_RADIUS, 0))
        own = _beyond_wall(room, discs)
        rival = (lengths(discs[:, None] - rivals[:, :2]) - rivals[:, 2]).min(axis=1, initial=99)
        cost = 0.7 * np.maximum(own + 4 - rival, 0) + 0.02 * lengths(spots - room.centre)
        if form.lines:
            cost += np.abs(gap - 2) + 0.25 * np.abs(own) + 0.25 * hidden + 2 * (hidden > 0)
            cost += (0, 1.2, 5)[number] + 0.35 * max(0, 2 * half[0] - 32) + 0.5 * on_right
        else:
            cost += 100 + np.abs(own - 1.2) + 0.02 * (spots - room.centre).sum(axis=1)
        fixed = np.broadcast_to((*half, number), (len(spots), 3))
        tables.append(np.column_stack([spots, fixed, on_right, cost]))
    rows = np.concatenate(tables)
    return _Options(forms, rows[np.argsort(rows[:, -1], kind="stable"), :-1])


def _beyond_wall(room: Room, points: Points) -> Points:
    wall, offsets = resampled(room.wall, 1) - room.centre, points - room.centre
    angles, wall_angles = np.arctan2(*offsets.T), np.arctan2(*wall.T)
    return lengths(offsets) - np.interp(angles, wall_angles, lengths(wall), period=2 * pi)


def _clear_spots(
    survey: Survey, centre: Points, reach: float, half: Points, owner: int = FREE
) -> tuple[Points, Points]:
    """Centres of clear boxes near a point, and how much of the owner's floor each covers."""
    low = np.maximum(centre - reach - 2 * half, np.add(survey.field[:2], 0.6))
    high = np.minimum(centre + reach + 2 * half, np.subtract(survey.field[2:], 0.6))
    window = survey.window((low[0], low[1], high[0], high[1]))
    patch = survey.owners[window]
    across, down = (ceil((2 * side + 0.6) * PER_MM) + 1 for side in half)
    own = patch == owner
    x, y = np.nonzero(box_sums((patch != FREE) & ~own, across, down)[::2] == 0)
    spots = np.column_stack([2 * x + window[0].start, y + window[1].start])
    hidden = box_sums(own, across, down)[2 * x, y] / PER_MM**2
    return (spots + np.array([across - 1, down - 1]) / 2) / PER_MM, hidden


def _arrange(options: list[_Options], rooms: Sequence[Room]) -> list[Plate]:
    """The hardest to place choose first, and any that lose their names go first next time."""
    places = [int((own.rows[:, 4] < len(own.forms) - 1).sum()) for own in options]
    order = sorted(range(len(options)), key=lambda index: places[index] or np.inf)
    attempts = []
    for _ in range(5):
        plates = [own.forms[-1].at(*room.centre) for own, room in zip(options, rooms, strict=True)]
        taken: list[Points] = []
        for index in order:
            rows = options[index].rows
            for other in taken:
                apart = np.abs(rows[:, :2] - other[:2]) - rows[:, 2:4] - other[2:4]
                rows = rows[np.maximum(apart[:, 0], apart[:, 1]) > _SPACING]
            for row in rows[:1]:
                form = options[index].forms[int(row[4])]
                plates[index] = replace(form, disc_on_right=bool(row[5])).at(*row[:2])
                taken.append(row)
        losers = [index for index in order if places[index] and not plates[index].lines]
        attempts.append((len(losers), plates))
        if not losers:
            break
        order = losers + [index for index in order if index not in losers]
    return min(attempts, key=lambda attempt: attempt[0])[1]


def place_note(way: Way, others: Points, target: str, survey: Survey, points: float) -> list[Label]:
    """A way's name beside it, if there is room where it cannot be taken for another's."""
    is_entrance = way.kind == ENTRANCE
    anchor = way.path[0 if is_entrance else len(way.path) // 2]
    reach = 12 if is_entrance else 4
    choices = []
    for count in (1, 2, 3) if is_entrance else (1, 2):
        lines = balanced(way.name[:_LONGEST_NAME], count, points, "italic")
        half = np.array([widest(lines, points, "italic"), len(lines) * line_height(points)]) / 2
        spots, _ = _clear_spots(survey, anchor, reach, half)
        gaps = lengths(np.maximum(np.abs(spots - anchor) - half, 0))
        costs = gaps + 0.2 * lengths(spots - anchor) + count * 1.2
        for best in np.argsort(np.where(gaps < reach, costs, np.inf), kind="stable")[:1]:
            rival = lengths(np.maximum(np.abs(others - spots[best]) - half, 0)).min(initial=99)
            if gaps[best] < reach and (is_entrance or rival > gaps[best] + 1):
                choices.append((costs[best], lines, spots[best], half))
    if not choices:
        return []
    _, lines, (x, y), half = min(choices, key=lambda choice: choice[0])
    survey.take_box((x - half[0], y - half[1], x + half[0], y + half[1]))
    return stacked(lines, x, y, points, "italic", target)


def place_compass(survey: Survey) -> Box:
    """The ground for a compass rose and its N: the emptiest spot, best near the frame."""
    left, top, right, bottom = survey.field
    spots = np.mgrid[left:right:2, top:bottom:2].reshape(2, -1).T
    clearances = survey.clearances()
    room = np.minimum(clearances(spots), clearances.margin(spots) + 0.5)
    best = np.argmax(room - 0.04 * clearances.margin(spots) - 0.002 * spots[:, 1])
    (x, y), half = spots[best], min(float(room[best]) - 1.2, 9)
    return x - half + 1.7, y - half, x + half - 1.7, y + half
