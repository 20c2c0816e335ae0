"""What several compositions draw: a modeled subject, and the landmark in the distance."""

from dataclasses import replace

from generator.drawing.covers import land
from generator.drawing.covers.landmarks import landmark_named
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.staging import horizon
from generator.drawing.creatures.catalog import BOOK
from generator.drawing.relief import Bone, Light, engrave

BACKLIGHT = Light(key=(0.9, -0.35, 0.18), rim=(-0.8, -0.5))
DAYLIGHT = Light(key=(0.72, -0.52, 0.42), rim=(-0.8, -0.4))
# Modelled things are cut with finer lines than the scene around them.
_FINER = 0.78


def model(pen: Pen, stage: Stage, piece: str, light: Light = DAYLIGHT) -> None:
    """A piece from the creatures' pattern book, at the pen's origin."""
    pen, stream = replace(pen, pitch=pen.pitch * _FINER), stage.stream.at(piece)
    engrave(pen, BOOK.parts(piece, Bone.under(pen), stream, {}), light, stream)


def prospect(stage: Stage, scene: Scene, x: float, level: float, size: float = 1) -> None:
    """The scene's landmark in the distance, standing at (x, level)."""
    landmark = landmark_named(scene.landmark)
    horizon(stage, level - 4)
    if landmark.afloat:
        land.water(stage, level - 3, x)
    else:
        land.hill(
            stage,
            f"{stage.left} {level + 6}, {x - 34} {level + 3}, {x - 14} {level - 4},"
            f"{x + 16} {level - 4}, {max(stage.right, x + 40)} {level + 4}",
        )
    landmark.emblem(stage.pen.at(x, level, landmark.size * size), stage)
