"""A marsh: scraps of firm ground, with causeways between them through the reeds."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.surveying import encircle, spread

_CREEK = 8


def _fen(builder: Builder) -> None:
    """Islands scattered among the pools."""
    spread(builder, _CREEK)


def _broad(builder: Builder) -> None:
    """Places round a sheet of open water."""
    encircle(builder, _CREEK - 2, "mere")


def _isle(builder: Builder) -> None:
    """Whatever was built stands together in the middle, with the wet ground all about it."""
    spread(builder, _CREEK, ("knoll", "ruin", "hut", "burial-ground", "windmill"))


GRAMMAR = Grammar(
    arrangements={"fen": _fen, "broad": _broad, "isle": _isle},
    zones={
        CORE: [("ford", 6), ("bridge", 13)],
        "places": [
            ("reed-bed", 0),
            ("mire", 0),
            ("hut", 4),
            ("den", 5),
            ("pool", 6),
            ("knoll", 7),
            ("peat-cutting", 8),
            ("ruin", 8),
            ("staithe", 10),
            ("windmill", 11),
            ("fold", 13),
            ("stones", 14),
            ("thicket", 15),
            ("wayside-shrine", 16),
            ("great-tree", 17),
            ("burial-ground", 18),
            ("camp", 20),
            ("crossroads", 21),
            ("spring", 23),
            ("reed-bed", 25),
            ("mire", 26),
        ],
    },
    entries=(),
    fabric="unfenced",
    feet=10,
    line="path",
)
