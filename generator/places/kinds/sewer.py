"""A sewer: vaulted channels under the streets, and the cellars that have broken into them."""

from generator.places.builder import Builder
from generator.places.digging import Digging, dig, dug_grammar, hewn
from generator.places.grammar import CORE
from generator.places.model import Room
from generator.places.scattering import (
    Cost,
    Layout,
    grid_slots,
    oblong,
    radial_slots,
)
from generator.places.shapes import Disc
from generator.rolling.streams import Stream

_WET = ("outfall", "junction", "sluice", "cistern", "sump", "pump-room")
_CHANNEL_WIDTH = 7


def _width(_: Stream, room: Room, other: Room) -> int:
    return _CHANNEL_WIDTH if room.use in _WET and other.use in _WET else 3


def _vault(builder: Builder, top: Cost, slots: list[tuple[int, int]], *, is_square: bool) -> None:
    def outline(stream: Stream, use: str, disc: Disc) -> list[int]:
        return list(disc) if use == "junction" else hewn(stream, disc, is_square=is_square)

    # The wet rooms are dug first, so that they lie together and their channels join.
    for uses in builder.zones.values():
        uses.sort(key=lambda use: use not in _WET)
    digging = Digging(outline, _width, ("spiral", "ladder"), mouth=_CHANNEL_WIDTH)
    upper, lower = (Layout(cost, slots=slots, is_square=is_square) for cost in (top, oblong(1.8)))
    dig(builder, digging, upper, lower)


def _main(builder: Builder) -> None:
    """One great drain, with lesser ones let into its sides."""
    _vault(
        builder,
        lambda x, y: abs(y) * 1.5 + abs(x + 10) ** 2 / 110,
        grid_slots(builder.stream),
        is_square=True,
    )


def _streets(builder: Builder) -> None:
    """A drain under every street."""
    _vault(builder, oblong(2.1), grid_slots(builder.stream), is_square=True)


def _star(builder: Builder) -> None:
    """Drains that meet under a market place."""
    _vault(builder, oblong(1.8), radial_slots(builder.stream), is_square=False)


GRAMMAR = dug_grammar(
    arrangements={"main": _main, "streets": _streets, "star": _star},
    zones={
        CORE: [("outfall", 0)],
        "upper": [
            ("junction", 0),
            ("sluice", 0),
            ("cellar", 5),
            ("junction", 8),
            ("hideout", 9),
            ("pump-room", 12),
            ("storeroom", 15),
            ("junction", 17),
            ("collapse", 20),
            ("well-chamber", 23),
        ],
        "lower": [
            ("cistern", 7),
            ("sump", 9),
            ("lair", 10),
            ("junction", 13),
            ("crypt", 15),
            ("shrine", 17),
            ("sluice", 19),
            ("plague-pit", 22),
            ("hoard", 24),
        ],
        "deep": [("cistern", 36), ("lair", 38), ("shrine", 39)],
    },
    feet=2,
)
