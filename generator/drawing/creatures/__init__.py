"""Plates of creatures. Their shapes are data, in the folder `patterns`."""

from generator.drawing.creatures.catalog import Subject, feature_names, plate_names, poses_of
from generator.drawing.creatures.plates import draw_figure, draw_plate, paint_figure

__all__ = [
    "Subject",
    "draw_figure",
    "draw_plate",
    "feature_names",
    "paint_figure",
    "plate_names",
    "poses_of",
]
