"""A barrow: chambers of great stones under a mound, and older hollows under those."""

from generator.places.builder import Builder
from generator.places.digging import LEVEL_NAMES, LEVELS, Digging, dig, hewn, top_count
from generator.places.grammar import CORE, Grammar
from generator.places.linking import THROUGH_WIDTH
from generator.places.model import Room
from generator.places.scattering import Cost, Disc, Layout, blob, disc_of, forked, grid_slots, oblong, radial_slots, ring, winding
from generator.places.surveying import GAPS, encircle, spread, survey
from generator.rolling.streams import Stream
from math import hypot, pi


_MOUND_BEARINGS = 20
_SKIRT = 9

def _raise(builder: Builder, top: Layout) -> None:
    def outline(stream: Stream, use: str, disc: Disc) -> list[int]:
        if use in ("cavern", "sump", "lair", "collapse"):
            return blob(stream, disc)
        return hewn(stream, disc, is_square=top.is_square)

    digging = Digging(outline, lambda *_: 3, ("stairs", "ladder"), approach=_SKIRT)
    dig(builder, digging, top, Layout(oblong(2), (4, 8)))
    discs = [disc_of(room) for room in builder.indoors()]
    kerb = []
    for step in range(_MOUND_BEARINGS):
        turn = step * 2 * pi / _MOUND_BEARINGS
        across, down = Disc(0, 0, 0).toward(turn, 1)
        far = max(discs, key=lambda disc: disc.x * across + disc.y * down + disc.radius)
        kerb.append(far.toward(turn, far.radius + _SKIRT))
    builder.feature("mound", kerb)

def _long(builder: Builder) -> None:
    """A long mound, with chambers on both sides of its passage."""
    _raise(builder, Layout(oblong(2.2), slots=grid_slots(builder.stream), is_square=True))

def _round(builder: Builder) -> None:
    """A round mound, with chambers about a middle one."""
    _raise(builder, Layout(hypot, slots=radial_slots(builder.stream)))

def _cairn(builder: Builder) -> None:
    """A mound that has been added to, one chamber at a time."""
    _raise(builder, Layout(oblong(1.6), (4, 7)))


GRAMMAR = Grammar(arrangements={"long": _long, "round": _round, "cairn": _cairn}, zones={CORE: [("vestibule", 0)], "upper": [("burial-chamber", 0), ("urn-chamber", 0), ("carved-chamber", 5), ("ossuary", 7), ("collapse", 11), ("shrine", 14), ("burial-chamber", 17), ("urn-chamber", 21), ("tomb", 25)], "lower": [("tomb", 7), ("hoard", 8), ("well-chamber", 11), ("cavern", 13), ("lair", 15), ("carved-chamber", 18), ("sump", 20), ("burial-chamber", 22), ("ossuary", 24)], "deep": [("cavern", 31), ("shrine", 33), ("lair", 34)], }, levels=LEVELS, storey_names=LEVEL_NAMES, entries=("hatch", "water"), fabric="rock", feet=1, line="tunnel",)
