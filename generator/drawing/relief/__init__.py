"""Living things as wood engravings.

Outlines hang on bones, are inflated to a relief, lit, and cut as swelling lines or locks of fur.
The shapes are data, in a pattern book.
"""

from generator.drawing.relief.block import engrave
from generator.drawing.relief.bones import Bone
from generator.drawing.relief.figure_model import Light, Marking, Part, Shape, Stuff
from generator.drawing.relief.patterns import PatternBook, Slots, Step

__all__ = [
    "Bone",
    "Light",
    "Marking",
    "Part",
    "PatternBook",
    "Shape",
    "Slots",
    "Step",
    "Stuff",
    "engrave",
]
