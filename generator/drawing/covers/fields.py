"""Scenes of open ground where something dreadful has happened."""

import numpy as np

from generator.drawing.covers import fire, land, monuments, props, trees
from generator.drawing.covers.figures import corpse, crow, skull, traveler, wraith
from generator.drawing.covers.outlines import arc
from generator.drawing.covers.shading import shade
from generator.drawing.covers.sky import haze, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.staging import foreground, horizon
from generator.drawing.geometry import ease


def cursed_meadow(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(6, 4)
    sky(stage, x + 2, 50, 29, 90)
    horizon(stage, 86)
    land.hill(stage, "-80 91, -20 89, 30 90, 80 88", 0.42)
    land.meadow(stage, 96, 60)
    pen.solid(arc(x, 104, 36, 9, 0, 1, 48))
    turns = np.linspace(0, 4, 120) * 2 * np.pi
    pen.cut(
        np.column_stack([x + turns * 1.3 * np.cos(turns), 104 + turns * 0.31 * np.sin(turns)]), 0.6
    )
    monuments.dolmen(pen.at(x, 96, 1.15), stage)
    for across, y in sorted(
        arc(x, 104, 41, 11, -0.14, 0.64, 8).tolist(), key=lambda place: place[1]
    ):
        if abs(across - x) > 20:
            monuments.standing_stone(pen.at(across, y), stage, stage.about(y - 86, 3) * 0.5 + 13)
    haze(stage, 103)
    for offset, y in ((-16, 105), (15, 106), (0, 110))[: stage.stream.between(2, 3)]:
        wraith(pen.at(x + offset, y, flip=offset > 0), 25)
    ground = land.bank(stage, "-80 122, -40 127, 0 133, 40 128, 80 121")
    skull(pen.at(stage.about(6, 8), 129, 0.6, tilt=0.3))
    for side in (-1, 1):
        for index, across in enumerate(side * (stage.right - stage.spaced(3, 2, 36))):
            weed = trees.thistle if index % 2 else trees.umbel
            weed(
                pen.at(
                    across,
                    ground.at(across) + 3,
                    1.7 - index * 0.37,
                    flip=side > 0,
                    tilt=stage.about(0, 0.14),
                )
            )


def battlefield(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(0, 5)
    sky(stage, x + 20, 44, 27)
    horizon(stage, 90)
    for across in (-24, 50):
        fire.smoke(pen.at(stage.about(across, 3), 95), stage, 52, 11)
    far = land.hill(stage, "-80 93, -30 96, 30 97, 80 92", 0.3, 116)
    for across in stage.spaced(24, stage.left, stage.right):
        props.pike(pen.at(across, far.at(across) + stage.about(4, 3)), stage, stage.about(11, 3))
    haze(stage, 101)
    mound = land.hill(stage, f"-80 116, -40 112, {x} 95, 44 110, 80 114", 0.6)
    props.banner(pen.at(x, 102, 1.15), stage)
    for across in stage.spaced(6, -28, 58):
        props.pike(pen.at(across, mound.at(across) + 4), stage, stage.about(28, 7))
    props.wheel(pen.at(x + 10, 99), 4.4, 8)
    corpse(pen.at(x - 16, 109, flip=True, tilt=-0.2), 17)
    corpse(pen.at(-13, 122, tilt=0.04), 25)
    props.cannon(pen.at(33, 122, 1.15, flip=True), stage)
    for across, y in ((0, 114), (8, 107)):
        props.helmet(pen.at(across, y, (y - 88) / 44, tilt=stage.about(0, 0.5)))
    traveler(pen.at(-41, 123), stage, 26, "lantern")
    land.bank(stage, "-80 122, -40 127, 0 133, 40 131, 80 125")
    skull(pen.at(5, 130, 0.7, tilt=-0.2))
    crow(pen.at(4.5, 126.5, 0.55))


def field_of_fire(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(14, 6)
    sky(stage, -42, 30, 12, 84)
    for across in stage.spaced(4, -8, 96)[::-1]:
        fire.billow(pen.at(across, 100), stage, 108 - stage.top)
    pall = f"box {stage.left - 2} 24 {stage.right + 2} 104"
    shade(
        pen,
        pall,
        lambda u, v: 1.1 * ease(44, 76, v + u * 0.2 + 9 * stage.noise(u / 3, v / 20)),
        1.35,
    )
    fire.flames(pen.at(x + 4, 103), stage, 32, 76)
    fire.flames(pen.at(0, 103), stage, stage.right + 16, 36)
    land.furrows(stage, x, 101, 0.72)
    for across, y, size in ((-14, 109, 0.9), (x + 28, 116, 1.3), (-44, 113, 1.2)):
        fire.flames(pen.at(across, y - 7 * size, size), stage, 4, 16)
        props.sheaf(pen.at(across, y, size))
    props.scarecrow(pen.at(x, 119, 1.25, tilt=stage.about(0, 0.08)))
    traveler(pen.at(-27, 131), stage, 26, "torch")
    foreground(stage, tree=False)
