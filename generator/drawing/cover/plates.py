"""Whole pictures: the cover, and the headpiece that echoes it."""

from generator.drawing.cover.pen import Pen
from generator.drawing.cover.scene import Scene
from generator.drawing.cover.sky import downfall, sky
from generator.drawing.cover.stage import FOOT, Stage
from generator.drawing.picture import Picture

LANDMARKS = tuple(
    "old-windmill mountain-pass woodland-chapel ancient-forest small-hut strange-valley modest-estate cursed-meadow crumbling-ruins distant-hillside crossroads nearby battlefield field-of-fire abandoned-farm two-valleys-distant sewers beneath-hallowed-halls ruined-abbey peaceful-creek swamp cemetery small-village harbor".split()
)


def draw_cover(
    scene: Scene, width: float = 128, height: float = 137, framed: bool = True
) -> Picture:
    picture = Picture(width, height)
    stage = Stage.over(picture, scene, (108, FOOT))
    sky(stage, 15, 45)
    downfall(stage)
    if framed:
        _frame(picture)
    return picture


def draw_headpiece(scene: Scene, width: float = 124, height: float = 30) -> Picture:
    picture = Picture(width, height)
    sky(Stage.over(picture, scene, (120, 60)), 60, 105, 18, 130)
    _frame(picture)
    return picture


def _frame(picture: Picture) -> None:
    pen, width, height = Pen.over(picture), picture.width, picture.height
    rule = min(0.9, 0.4 + height / 250)
    for depth, ink in ((2.1, "black"), (1.75, "white"), (1, "black")):
        inset = depth * rule
        pen.fill(
            f"box -1 -1 {width + 1} {inset}; box -1 {height - inset} {width + 1} {height + 1};"
            f"box -1 -1 {inset} {height + 1}; box {width - inset} -1 {width + 1} {height + 1}",
            "white" if ink == "white" else "black",
        )
