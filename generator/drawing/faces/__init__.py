"""Portraits: engraved profiles in oval frames."""

from generator.drawing.faces.portraits import ASPECT, draw_portrait, paint_portrait

__all__ = ["ASPECT", "draw_portrait", "paint_portrait"]
