"""Covers and ornaments in the manner of wood engravings."""

from generator.drawing.covers.landmarks import LANDMARKS
from generator.drawing.covers.ornaments import draw_clock_moon, draw_initial_block
from generator.drawing.covers.plates import draw_cover, draw_headpiece
from generator.drawing.covers.scene import HOURS, WEATHERS, Scene
from generator.drawing.covers.tailpieces import draw_tailpiece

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
