"""Covers and ornaments in the manner of wood engravings."""

from generator.drawing.cover.landmarks import LANDMARKS
from generator.drawing.cover.ornaments import draw_clock_moon, draw_initial_block
from generator.drawing.cover.plates import draw_cover, draw_headpiece
from generator.drawing.cover.scene import HOURS, WEATHERS, Scene
from generator.drawing.cover.tailpieces import draw_tailpiece

__all__ = [
    "HOURS",
    "LANDMARKS",
    "WEATHERS",
    "Scene",
    "draw_clock_moon",
    "draw_cover",
    "draw_headpiece",
    "draw_initial_block",
    "draw_tailpiece",
]
