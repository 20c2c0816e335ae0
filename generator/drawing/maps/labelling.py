"""Finds clear ground for each Space's plate, and for the notes beside routes and entrances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, pi

import numpy as np

from generator.drawing.lettering import Box, balanced, line_height, stacked, widest
from generator.drawing.maps.marks import lengths
from generator.drawing.maps.plates import DISC_RADIUS, Plate
from generator.drawing.maps.routing import ENTRANCE, Room, Way
from generator.drawing.maps.survey import FREE, PER_MM, Survey, box_sums
from generator.drawing.picture import Label, Points

# How far a plate may stand from its wall, and how much of its own floor a name may hide.
_FARTHEST = 4.0
_MOST_HIDDEN = 0.2
_SPACING = 0.9
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class _Options:
    """Every place for one Space's plate, best first. A row is x, y, half size, form and side."""

    forms: list[Plate]
    rows: Points


def place_plates(rooms: Sequence[Room], survey: Survey, points: float) -> list[Plate]:
    """Names for all the Spaces, or if any name finds no room, numbers for all."""
    for named in (True, False):
        options: list[_Options] = []
        for index, room in enumerate(rooms):
            options.append(_options(index, rooms, _forms(room, named, points), survey))
            if named and not len(options[-1].rows):
                break
        else:
            if (plates := _arrange(options)) is not None:
                return plates
    return [_forms(room, False, points)[0].at(*room.centre) for room in rooms]


def _forms(room: Room, named: bool, points: float) -> list[Plate]:
    space = room.space
    name = space.name[:_LONGEST_NAME] if named else ""
    wraps = dict.fromkeys(balanced(name, count, points, "bold") for count in (1, 2, 3))
    return [Plate(str(space.number), lines, space.id, points) for lines in wraps]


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
        on_right = spots[:, 0] < room.centre[0] - half[0] * 0.6
        discs = spots + np.outer(on_right * 2 - 1, (half[0] - DISC_RADIUS, 0))
        own = _beyond_wall(room, discs)
        rival = (lengths(discs[:, None] - rivals[:, :2]) - rivals[:, 2]).min(axis=1, initial=99)
        cost = 0.7 * np.maximum(own + 4 - rival, 0) + 0.02 * lengths(spots - room.centre)
        if form.lines:
            cost += np.abs(gap - 1.6) + 0.25 * np.abs(own) + 0.25 * hidden + 2 * (hidden > 0)
            cost += (0, 1.2, 5)[number] + 0.35 * max(0, 2 * half[0] - 32) + 0.5 * on_right
        else:
            cost += np.abs(own - 1.2) + 0.02 * (spots - room.centre).sum(axis=1)
        fixed = np.broadcast_to((*half, number), (len(spots), 3))
        tables.append(np.column_stack([spots, fixed, on_right, cost]))
    rows = np.concatenate(tables)
    return _Options(forms, rows[np.argsort(rows[:, -1], kind="stable"), :-1])


def _beyond_wall(room: Room, points: Points) -> Points:
    wall, offsets = room.wall - room.centre, points - room.centre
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


def _arrange(options: list[_Options]) -> list[Plate] | None:
    """The hardest to place choose first, and one left without a place goes to the front."""
    order = sorted(range(len(options)), key=lambda index: len(options[index].rows))
    for _ in range(6):
        chosen: dict[int, Points] = {}
        for index in order:
            rows = options[index].rows
            for other in chosen.values():
                apart = np.abs(rows[:, :2] - other[:2]) - rows[:, 2:4] - other[2:4]
                rows = rows[np.maximum(apart[:, 0], apart[:, 1]) > _SPACING]
            if not len(rows):
                order.sort(key=index.__ne__)
                break
            chosen[index] = rows[0]
        else:
            return [
                replace(options[index].forms[int(row[4])], disc_on_right=bool(row[5])).at(*row[:2])
                for index, row in sorted(chosen.items())
            ]
    return None


def place_note(way: Way, others: Points, target: str, survey: Survey) -> list[Label]:
    """A way's name beside it, if there is room where it cannot be taken for another's."""
    is_entrance = way.kind == ENTRANCE
    anchor = way.path[0 if is_entrance else len(way.path) // 2]
    reach = 9 if is_entrance else 4
    choices = []
    for count in (1, 2, 3) if is_entrance else (1, 2):
        lines = balanced(way.name[:_LONGEST_NAME], count, 8, "italic")
        half = np.array([widest(lines, 8, "italic"), len(lines) * line_height()]) / 2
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
    return stacked(lines, x, y, 8, "italic", target)


def place_compass(survey: Survey) -> Box:
    """The ground for a compass rose and its N: the emptiest spot, best near the frame."""
    left, top, right, bottom = survey.field
    spots = np.mgrid[left:right:2, top:bottom:2].reshape(2, -1).T
    clearances = survey.clearances()
    room = np.minimum(clearances(spots), clearances.margin(spots) + 0.5)
    best = np.argmax(room - 0.04 * clearances.margin(spots) - 0.002 * spots[:, 1])
    (x, y), half = spots[best], min(float(room[best]) - 1.2, 9)
    return x - half + 1.7, y - half, x + half - 1.7, y + half
