"""A quarry: a pit cut in steps, with its kilns and spoil on the moor about it."""

from generator.places.builder import Builder
from generator.places.grammar import CORE, Grammar
from generator.places.scattering import (
    Cost,
    Layout,
    disc_of,
    oblong,
)
from generator.places.surveying import GAPS, survey

_BECK = 3
_IN_THE_PIT = ("quarry-floor", "rock-face", "stone-yard", "pool")


def _open(builder: Builder, cost: Cost) -> None:
    rooms = survey(builder, Layout(cost, GAPS), _BECK, _IN_THE_PIT)
    for room in rooms:
        if room.use in _IN_THE_PIT:
            x, y, radius = disc_of(room)
            builder.feature("excavation", [(x, y)], size=radius)


def _pit(builder: Builder) -> None:
    """One deep hole in the middle of the moor."""
    _open(builder, oblong(0.9))


def _hillside(builder: Builder) -> None:
    """A face cut back into the hill, with everything else below it."""
    _open(builder, lambda x, y: oblong(0.75)(x, y + 45) + 4 * max(0, -45 - y))


def _trench(builder: Builder) -> None:
    """A long cut that follows one bed of good stone."""
    slope = builder.stream.uniform(-0.5, 0.5)
    _open(builder, lambda x, y: min(abs(y + 10 - x * slope) + abs(x) / 3, 25) + oblong(0.9)(x, y))


GRAMMAR = Grammar(
    arrangements={"pit": _pit, "hillside": _hillside, "trench": _trench},
    zones={
        CORE: [("ford", 13), ("bridge", 20)],
        "places": [
            ("quarry-floor", 0),
            ("rock-face", 0),
            ("spoil-heap", 3),
            ("den", 5),
            ("lime-kiln", 6),
            ("pool", 6),
            ("hut", 7),
            ("stone-yard", 8),
            ("ruin", 10),
            ("knoll", 11),
            ("fold", 12),
            ("thicket", 14),
            ("camp", 15),
            ("rock-face", 16),
            ("crossroads", 17),
            ("stones", 18),
            ("wayside-shrine", 19),
            ("spring", 21),
            ("spoil-heap", 23),
            ("burial-ground", 24),
        ],
    },
    entries=(),
    fabric="unfenced",
    feet=5,
    line="path",
)
