"""Boats and ships, with their waterlines on the pen's origin."""

import numpy as np

from generator.drawing.covers.figures import lantern, traveler
from generator.drawing.covers.outlines import paths, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import shade
from generator.drawing.covers.stage import Stage


def boat(pen: Pen, stage: Stage) -> None:
    pen.cut("-17 1.6, -5 1.9; -1 2.6, 15 2; -11 3.6, 4 4", 0.5)
    traveler(pen.at(-3, -1), stage, 17, "pole")
    pen.solid("blob -15 -6!, -6 -3.2, 7 -3.2, 16 -7!, 11 1, -11 1")
    pen.cut("curve -12.6 -4, -5 -2, 6 -2, 13.4 -4.6; curve -10 -1.4, 0 -.3, 10.6 -1.6", 0.3)


def ship(pen: Pen, stage: Stage) -> None:
    masts = ((-17, 46, 7), (-1, 66, 12), (16, 55, 10))
    pen.line(
        "-28 -22, -17 -46, -1 -64, 16 -53, 43 -22; -1 -46, 16 -24; 16 -38, 35 -17; -17 -34, -1 -22",
        0.28,
    )
    for x, height, yard in masts:
        mast = pen.at(x, 0)
        mast.line([f"0 {-height * 0.62}, {foot} -9" for foot in (-7, -5, -3, 3, 5)], 0.25)
        mast.solid(
            f"limb 0 -8 1.4, 0 {-height} .5;"
            f"limb 0 {1 - height} 2, -4 {-height} 1.6, -7 {2 - height} 1, -11 {1 - height} .1"
        )
        for level, size in ((0.56, 1), (0.86, 0.72)):
            _sail(mast.at(0, -height * level, yard * size / 10, tilt=-0.07), stage)
    hull = (
        "blob -29 -23!, -19 -21!, -18.5 -16.5!, -10 -15!, -9.5 -11.5!, 2 -10, 13 -11.5!,"
        "13.5 -15!, 24 -16!, 24 -12!, 32 -13!, 24 -6, 20 1!, -23 1!, -26 -8"
    )
    pen.solid([hull, "limb 22 -13 1.4, 44 -23 .5"])
    pen.cut(
        stamped(
            "curve -24.6 -11, -10 -6.6, 8 -6, 24 -9.4", 0, [-2.4, 2, 3.8, 5.4], [1, 1, 0.96, 0.92]
        ),
        0.35,
    )
    pen.white(stamped("box 0 0 1.5 1.5", [-16, -10, -4, 2, 8, 14], [-9, -8, -7.4, -7.2, -7.4, -8]))
    pen.white(stamped("box 0 0 1.3 2.4", [-26.4, -24.2, -22], [-20, -19.5, -19]))
    lantern(pen.at(-28.5, -28, 0.24))


def _sail(pen: Pen, stage: Stage) -> None:
    hem = xy(
        np.linspace(11, -9, 11),
        14 - 3 * np.sin(np.linspace(0, np.pi, 11)) - stage.scatter(11, 0, 1.4) ** 3,
    )
    cloth = np.vstack([paths("curve -9 14, -7.4 7, -9 0!, 9 0!, 12.4 7, 11 14")[0], hem])
    pen.pale(cloth, 0.45)
    shade(pen, cloth, lambda x, y: 0.3 - x / 24 - y / 90 + 0.12 * np.sin(x * 1.6), 1.5)
    pen.rods("-10.5 0, 10.5 0", 0.7)
