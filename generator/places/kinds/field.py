"""Farmland: a parish's folds, barns and landmarks, with lanes between the hedges."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.surveying import encircle, spread

_RIVER = 5


def _closes(builder: Builder) -> None:
    """Places scattered among small fields."""
    spread(builder, _RIVER)


def _down(builder: Builder) -> None:
    """Fields round the foot of a bare hill."""
    encircle(builder, _RIVER, "hill")


def _hamlet(builder: Builder) -> None:
    """The farm and its neighbors in the middle, with the land about them."""
    spread(builder, _RIVER, ("farmstead", "crossroads", "hut", "wayside-shrine"))


GRAMMAR = Grammar(
    arrangements={"closes": _closes, "down": _down, "hamlet": _hamlet},
    zones={
        CORE: [("ford", 7), ("bridge", 14)],
        "places": [
            ("pasture", 0),
            ("fold", 0),
            ("farmstead", 3),
            ("cornfield", 5),
            ("den", 6),
            ("ruin", 7),
            ("pool", 8),
            ("crossroads", 8),
            ("windmill", 10),
            ("thicket", 11),
            ("great-tree", 12),
            ("hut", 13),
            ("stones", 14),
            ("knoll", 15),
            ("wayside-shrine", 16),
            ("burial-ground", 18),
            ("mire", 19),
            ("camp", 20),
            ("spring", 22),
            ("pasture", 24),
            ("cornfield", 25),
        ],
    },
    entries=(),
    fabric="unfenced",
    feet=10,
    line="path",
)
