"""Hearths and windows, set in whatever wall the doors and stairs have left."""

from generator.places.builder import Builder, footing
from generator.places.model import Room
from generator.places.shapes import Spot, flattened
from generator.places.uses import USES

_HEARTH_WIDTH = 6
_BAY = 8


def add_hearths(builder: Builder) -> None:
    """A flue from below is used again. A new stack may stand out only from the ground floor."""
    flues: list[list[int]] = []
    for room in sorted(builder.rooms, key=lambda room: room.storey):
        if not USES[room.use].hearth or room.fabric == "rock":
            continue
        choices: list[tuple[float, Spot]] = []
        for id, behind in builder.walls(room.storey).runs:
            if id != room.id:
                continue
            other = builder.by_id(behind)
            is_outer = not (other and other.is_indoors)
            for index, spot in enumerate(builder.spots(room, other, _HEARTH_WIDTH)):
                if flattened([spot[:2]]) in flues:
                    choices.append((-1, spot))
                elif index == 0 and (room.storey == 0 or not is_outer):
                    choices.append((builder.stream.random() - 0.4 * is_outer, spot))
                if room.storey <= 0 or index > 2:
                    break
        if choices:
            spot = min(choices)[1]
            room.hearth = flattened([spot[:2]])
            flues.append(room.hearth)
            builder.take(room.storey, footing(spot, _HEARTH_WIDTH))


def add_windows(builder: Builder) -> None:
    for room in builder.rooms:
        if room.is_indoors and room.fabric != "rock" and room.storey >= 0:
            room.windows = _windows(builder, room) if USES[room.use].windows else []


def _windows(builder: Builder, room: Room) -> list[int]:
    indoors = {other.id for other in builder.indoors(room.storey)}
    bay = _BAY + 5 * (room.fabric == "rampart" or len(room.outline) == 3)
    spots = []
    for (id, behind), runs in builder.walls(room.storey).runs.items():
        for run in runs if id == room.id and behind not in indoors else ():
            count = max(1, len(run) // bay) if len(run) > 5 else 0
            for index in range(count):
                spot = run[int((index + 0.5) * len(run) / count)]
                if builder.is_free(room.storey, footing(spot, 3, 1)) and builder.has_air(
                    room, spot, 2
                ):
                    spots.append(spot[:2])
    return flattened(spots)
