"""A settlement, drawn as an engraved town plan."""

from generator.drawing.towns.sheet import draw_town
from generator.drawing.towns.siting import Address

__all__ = ["Address", "draw_town"]
