"""A mine: propped levels that follow the ore, with rails along the main roads."""

from generator.places.builder import Builder
from generator.places.digging import Digging, dig, dug_grammar
from generator.places.grammar import CORE
from generator.places.linking import THROUGH_WIDTH
from generator.places.model import Room
from generator.places.scattering import (
    Layout,
    blob,
    disc_of,
    forked,
    grid_slots,
    oblong,
    winding,
)
from generator.places.shapes import Disc
from generator.rolling.streams import Stream

_HEWN = ("winding-room", "pump-room", "storeroom", "magazine", "forge", "stable", "ore-floor")
_RAILED = ("adit", "winding-room", "working", "ore-floor", "collapse", "pump-room")


def _outline(stream: Stream, use: str, disc: Disc) -> list[int]:
    x, y, radius = disc
    if use in _HEWN:
        return [x - radius + 1, y - radius + 2, x + radius - 1, y + radius - 2]
    outline = blob(stream, disc)
    # Its middle must stay where it was, for the rails to run straight.
    u, v, _ = disc_of(Room("", use, outline))
    return [length + (y - v if index % 2 else x - u) for index, length in enumerate(outline)]


def _width(_: Stream, room: Room, other: Room) -> int:
    return THROUGH_WIDTH if room.use in _RAILED and other.use in _RAILED else 4


_DIGGING = Digging(_outline, _width, ("shaft", "ladder"), mouth=THROUGH_WIDTH)
_GAPS = (8, 14)


def _stalls(builder: Builder) -> None:
    """Roads cut square, with pillars of rock left between them."""
    layout = Layout(oblong(2.3), slots=grid_slots(builder.stream), is_square=True)
    dig(builder, _DIGGING, layout, layout)


def _lode(builder: Builder) -> None:
    """Workings that wander after one vein."""
    stream = builder.stream
    dig(builder, _DIGGING, Layout(winding(stream), _GAPS), Layout(winding(stream), _GAPS))


def _branches(builder: Builder) -> None:
    """An adit that parts to follow two veins."""
    dig(builder, _DIGGING, Layout(forked(builder.stream), _GAPS), Layout(oblong(1.9), _GAPS))


GRAMMAR = dug_grammar(
    arrangements={"stalls": _stalls, "lode": _lode, "branches": _branches},
    zones={
        CORE: [("adit", 0)],
        "upper": [
            ("winding-room", 0),
            ("working", 0),
            ("ore-floor", 5),
            ("storeroom", 7),
            ("hideout", 11),
            ("forge", 14),
            ("stable", 17),
            ("working", 16),
            ("magazine", 19),
            ("collapse", 23),
        ],
        "lower": [
            ("working", 6),
            ("pump-room", 8),
            ("collapse", 9),
            ("sump", 11),
            ("working", 13),
            ("shrine", 16),
            ("cavern", 19),
            ("lair", 21),
            ("chasm", 24),
        ],
        "deep": [("working", 36), ("cavern", 38), ("lair", 39)],
    },
    feet=2,
)
