"""Someone stands close by with their back to us, and looks out at the landmark."""

from generator.drawing.covers import land
from generator.drawing.covers.compositions.subjects import BACKLIGHT, model, prospect
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.sky import downfall, haze, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.trees import thistle, umbel


def paint(stage: Stage, scene: Scene) -> None:
    x = stage.about(-23, 2)
    sky(stage, x + 10, 30, 29, 116)
    prospect(stage, scene, 34, 119, 0.66)
    haze(stage, 124)
    pen = stage.pen.at(x, 161, 1.38, tilt=stage.about(0.02, 0.015))
    model(pen, stage, f"watchers/{scene.subject}", BACKLIGHT)
    ground = land.bank(stage, f"{stage.left - 9} 129, {x} 133, 20 134, {stage.right + 9} 130")
    for across, weed in ((stage.left + 7, umbel), (stage.right - 8, thistle)):
        weed(stage.pen.at(across, ground.at(across), stage.about(0.7, 0.1)))
    downfall(stage)
