"""How long a delve's light lasts. Exploration calls for about one roll in each new Space."""

from typing import get_args

from generator.adventures.forms.delve.model import LightDie
from generator.games.fallen.rules.usage import SIZES, chances_after

EVEN = 0.5


def chance_of_light(die: int, spaces: int, refills: int = 0) -> float:
    """That some is left after exploring so many Spaces."""
    raised = SIZES[min(SIZES.index(die) + refills, len(SIZES) - 1)]
    return float(1 - chances_after(raised, spaces)[0])


def die_for(spaces: int) -> LightDie:
    """The largest that will probably fail a party that explores them all."""
    dice: tuple[LightDie, ...] = get_args(LightDie)
    return max((die for die in dice if chance_of_light(die, spaces) < EVEN), default=dice[0])
