"""A catacomb: chambers cut true, along galleries whose walls are full of the dead."""

from generator.places.builder import Builder
from generator.places.digging import Digging, dig, dug_grammar, hewn
from generator.places.grammar import CORE
from generator.places.scattering import (
    Cost,
    Layout,
    grid_slots,
    oblong,
    radial_slots,
)
from generator.places.shapes import Disc
from generator.rolling.streams import Stream


def _cut(builder: Builder, top: Cost, slots: list[tuple[int, int]], *, is_square: bool) -> None:
    def outline(stream: Stream, use: str, disc: Disc) -> list[int]:
        x, y, radius = disc
        if use == "burial-gallery" and is_square:
            return [x - radius, y - 6, x + radius, y + 6]
        if use in ("rotunda", "well-chamber"):
            return list(disc)
        return hewn(stream, disc, is_square=is_square)

    digging = Digging(outline, lambda *_: 3, ("stairs", "spiral", "ladder"))
    upper, lower = (Layout(cost, slots=slots, is_square=is_square) for cost in (top, oblong(1.8)))
    dig(builder, digging, upper, lower)


def _streets(builder: Builder) -> None:
    """A town of the dead, in blocks."""
    _cut(builder, oblong(2.2), grid_slots(builder.stream), is_square=True)


def _cross(builder: Builder) -> None:
    """Two long galleries with a transept, as in a church."""
    _cut(
        builder,
        lambda x, y: min(abs(y - 12) + abs(x) ** 2 / 130, abs(x - 25) + abs(y) / 1.6),
        grid_slots(builder.stream),
        is_square=True,
    )


def _wheel(builder: Builder) -> None:
    """Galleries that run out from one chamber like spokes."""
    _cut(builder, oblong(1.8), radial_slots(builder.stream), is_square=False)


GRAMMAR = dug_grammar(
    arrangements={"streets": _streets, "cross": _cross, "wheel": _wheel},
    zones={
        CORE: [("vestibule", 0)],
        "upper": [
            ("burial-gallery", 0),
            ("chapel", 0),
            ("ossuary", 5),
            ("embalming-room", 8),
            ("rotunda", 10),
            ("tomb", 13),
            ("burial-gallery", 15),
            ("cell", 18),
            ("collapse", 20),
            ("well-chamber", 23),
        ],
        "lower": [
            ("crypt", 6),
            ("tomb", 7),
            ("burial-gallery", 10),
            ("plague-pit", 12),
            ("shrine", 14),
            ("ossuary", 17),
            ("cistern", 20),
            ("hoard", 22),
            ("lair", 24),
        ],
        "deep": [("crypt", 36), ("tomb", 38), ("shrine", 39)],
    },
    feet=1,
)
