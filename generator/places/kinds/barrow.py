"""A barrow: chambers of great stones under a mound, and older hollows under those."""

from math import cos, hypot, pi, sin

from generator.places.builder import Builder
from generator.places.digging import Digging, dig, dug_grammar, hewn
from generator.places.grammar import CORE
from generator.places.scattering import (
    Layout,
    blob,
    disc_of,
    grid_slots,
    oblong,
    radial_slots,
)
from generator.places.shapes import Disc, around, bounds
from generator.rolling.streams import Stream

_MOUND_BEARINGS = 20
_SKIRT = 7


def _raise(builder: Builder, top: Layout) -> None:
    def outline(stream: Stream, use: str, disc: Disc) -> list[int]:
        if use in ("cavern", "sump", "lair", "collapse"):
            return blob(stream, disc)
        return hewn(stream, disc, is_square=top.is_square)

    digging = Digging(outline, lambda *_: 3, ("stairs", "ladder"), approach=4)
    dig(builder, digging, top, top if top.is_square else Layout(oblong(2), (4, 8)))
    _heap(builder)


def _heap(builder: Builder) -> None:
    """An oval mound over every chamber, with the ways in run out to its kerb."""
    discs = [disc_of(room) for room in builder.indoors()]
    box = around(bounds(disc) for disc in discs).grown(_SKIRT)

    def reach(x: float, y: float) -> float:
        return 2 * hypot((x - box.x) / box.width, (y - box.y) / box.height)

    turns = [step * 2 * pi / _MOUND_BEARINGS for step in range(_MOUND_BEARINGS)]
    size = max(reach(*disc.toward(turn, disc.radius + _SKIRT)) for disc in discs for turn in turns)
    across, down = size * box.width / 2, size * box.height / 2
    builder.feature("mound", [(box.x + across * cos(t), box.y + down * sin(t)) for t in turns])
    for way in builder.openings:
        if not way.to:
            x, y, u, v = way.at[-4:]
            while reach(*way.at[-2:]) < size:
                way.at[-2] += (u > x) - (u < x)
                way.at[-1] += (v > y) - (v < y)


def _long(builder: Builder) -> None:
    """A long mound, with chambers on both sides of its passage."""
    _raise(builder, Layout(oblong(2.2), slots=grid_slots(builder.stream), is_square=True))


def _round(builder: Builder) -> None:
    """A round mound, with chambers about a middle one."""
    _raise(builder, Layout(lambda x, y: 3 * hypot(x, y), slots=radial_slots(builder.stream)))


def _cairn(builder: Builder) -> None:
    """A mound that has been added to, one chamber at a time."""
    _raise(builder, Layout(oblong(1.6), (4, 7)))


GRAMMAR = dug_grammar(
    arrangements={"long": _long, "round": _round, "cairn": _cairn},
    zones={
        CORE: [("vestibule", 0)],
        "upper": [
            ("burial-chamber", 0),
            ("urn-chamber", 0),
            ("carved-chamber", 5),
            ("ossuary", 7),
            ("collapse", 11),
            ("shrine", 14),
            ("burial-chamber", 17),
            ("urn-chamber", 21),
            ("tomb", 25),
        ],
        "lower": [
            ("tomb", 7),
            ("hoard", 8),
            ("well-chamber", 11),
            ("cavern", 13),
            ("lair", 15),
            ("carved-chamber", 18),
            ("sump", 20),
            ("burial-chamber", 22),
            ("ossuary", 24),
        ],
        "deep": [("cavern", 36), ("shrine", 38), ("lair", 39)],
    },
    feet=1,
)
