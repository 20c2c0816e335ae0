"""A cave: chambers that water has hollowed, joined by squeezes and by broad throats."""

from generator.places.builder import Builder
from generator.places.digging import Digging, dig, dug_grammar, top_count
from generator.places.grammar import CORE
from generator.places.scattering import (
    Cost,
    Layout,
    blob,
    forked,
    oblong,
    ring,
    winding,
)

_DIGGING = Digging(
    outline=lambda stream, _, disc: blob(stream, disc),
    width_of=lambda stream, *_: stream.pick((3, 3, 4, 4, 6, 8)),
    climbs=("shaft", "ladder"),
    bend=3,
    mouth=8,
    approach=5,
)
_GAPS = (4, 10)


def _hollow(builder: Builder, cost: Cost) -> None:
    dig(builder, _DIGGING, Layout(cost, _GAPS), Layout(oblong(1.9), _GAPS))


def _warren(builder: Builder) -> None:
    """Chambers crowded together like a sponge."""
    _hollow(builder, oblong(1.7))


def _streamway(builder: Builder) -> None:
    """Chambers strung along the bed of an old river."""
    _hollow(builder, winding(builder.stream))


def _fork(builder: Builder) -> None:
    """One throat that parts in two."""
    _hollow(builder, forked(builder.stream))


def _round(builder: Builder) -> None:
    """A circuit of a great pillar of rock."""
    _hollow(builder, ring(top_count(builder), 1.6))


GRAMMAR = dug_grammar(
    arrangements={"warren": _warren, "streamway": _streamway, "fork": _fork, "round": _round},
    zones={
        CORE: [("cave-mouth", 0)],
        "upper": [
            ("cavern", 0),
            ("grotto", 0),
            ("roost", 5),
            ("hideout", 7),
            ("collapse", 10),
            ("carved-chamber", 12),
            ("storeroom", 17),
            ("cavern", 19),
            ("chasm", 22),
            ("grotto", 25),
        ],
        "lower": [
            ("lake", 7),
            ("lair", 8),
            ("chasm", 11),
            ("sump", 13),
            ("shrine", 15),
            ("ossuary", 18),
            ("cavern", 20),
            ("grotto", 23),
            ("hoard", 21),
        ],
        "deep": [("lair", 37), ("lake", 38), ("hoard", 39)],
    },
    feet=2,
)
