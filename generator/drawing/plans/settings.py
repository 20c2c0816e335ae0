"""What each kind of place has about its rooms, where that is more than walls and earth."""

from collections.abc import Callable
from typing import NamedTuple

from generator.drawing.plans import terrain, underground, waterside
from generator.drawing.plans.pen import Pen
from generator.drawing.plans.shell import Shell

Layer = Callable[[Pen, Shell], None]


class Setting(NamedTuple):
    """`under` is painted first, `floors` over the paving, and `walls` over the walls.

    Open ground has a `cover`. One that `is_built` has earth round its cellars, like any house.
    """

    under: Layer | None = None
    floors: Layer | None = None
    walls: Layer | None = None
    cover: terrain.Cover | None = None
    is_built: bool = False


SETTINGS: dict[str, Setting] = {
    "cave": Setting(underground.draw_rock, underground.draw_grit),
    "mine": Setting(underground.draw_rock, underground.draw_workings),
    "catacomb": Setting(underground.draw_rock, underground.draw_passages, underground.draw_loculi),
    "barrow": Setting(
        underground.draw_mound, underground.draw_passages, underground.draw_orthostats
    ),
    "sewer": Setting(underground.draw_brickwork, underground.draw_channels),
    "wood": Setting(floors=terrain.draw_crossings, cover=terrain.woodland),
    "marsh": Setting(floors=terrain.draw_crossings, cover=terrain.marshland),
    "quarry": Setting(floors=terrain.draw_crossings, cover=terrain.moorland),
    "field": Setting(floors=terrain.draw_crossings, cover=terrain.farmland),
    "ship": Setting(waterside.draw_berth, waterside.draw_hull, waterside.draw_frames),
    "wharf": Setting(waterside.draw_harbor, waterside.draw_bollards, is_built=True),
}


def setting_of(kind: str) -> Setting:
    return SETTINGS.get(kind, Setting(is_built=True))
