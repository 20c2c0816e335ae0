"""A wood: clearings and landmarks, with tracks between them under the trees."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.surveying import encircle, spread

_BROOK = 4


def _wildwood(builder: Builder) -> None:
    """Places that lie where they happen to."""
    spread(builder, _BROOK)


def _mere(builder: Builder) -> None:
    """Places round a lake."""
    encircle(builder, _BROOK, "mere")


def _hanger(builder: Builder) -> None:
    """Places round the foot of a steep hill."""
    encircle(builder, _BROOK, "hill")


def _chase(builder: Builder) -> None:
    """A hunting wood, whose rides meet in the middle."""
    spread(builder, _BROOK, ("crossroads", "great-tree", "clearing"))


GRAMMAR = Grammar(
    arrangements={"wildwood": _wildwood, "mere": _mere, "hanger": _hanger, "chase": _chase},
    zones={
        CORE: [("ford", 6), ("bridge", 15)],
        "places": [
            ("clearing", 0),
            ("den", 0),
            ("great-tree", 4),
            ("ruin", 5),
            ("pool", 6),
            ("charcoal-hearth", 7),
            ("hut", 8),
            ("thicket", 9),
            ("stones", 11),
            ("crossroads", 11),
            ("fold", 12),
            ("camp", 14),
            ("knoll", 15),
            ("wayside-shrine", 16),
            ("spring", 18),
            ("burial-ground", 19),
            ("clearing", 22),
            ("thicket", 24),
            ("clearing", 26),
            ("pool", 28),
        ],
    },
    entries=(),
    fabric="unfenced",
    feet=10,
    line="path",
)
