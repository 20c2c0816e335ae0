"""A landmark, with travelers on their way to it."""

from generator.drawing.covers.landmarks import landmark_named
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.sky import downfall
from generator.drawing.covers.stage import Stage


def paint(stage: Stage, scene: Scene) -> None:
    landmark = landmark_named(scene.landmark)
    landmark.scene(stage)
    if not landmark.roofed:
        downfall(stage)
