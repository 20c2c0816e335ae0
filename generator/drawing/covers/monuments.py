"""Mills, churches, ruins and other great works. Each stands on its pen's origin."""

from math import pi

import numpy as np

from generator.drawing.covers.figures import skull
from generator.drawing.covers.houses import doorway, house, roof, turret, windows
from generator.drawing.covers.land import crag, footing
from generator.drawing.covers.outlines import arc, mirrored, paths, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import masonry, shade
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.trees import bush
from generator.drawing.picture import Points

CROSS = "box -.35 -5 .35 0; box -1.6 -3.8 1.6 -3.1"


def windmill(pen: Pen, stage: Stage) -> None:
    house(pen.at(-12, 0), stage, (10, 6, 6, 6), "stone")
    tower = "-12 0, -9.5 -13, -6.5 -33, 6.5 -33, 9.5 -13, 12 0"
    pen.solid([tower, "blob -8 -33!, -8 -39, -1 -42, 0 -47!, 1 -42, 8 -39, 8 -33!; oval 0 -46 .9"])
    masonry(pen, tower, stage.stream, (-0.35, 1.1))
    footing(pen, stage, -12, 12)
    doorway(pen, 2, 4.4)
    windows(pen, 1, -20, 2.4)
    posts = stamped("0 -13, 0 -16.5", np.linspace(-14, 14, 13), 0)
    pen.rods([posts, mirrored("0 -13, 15 -13; 0 -16.5, 14 -16.5; 14 -13, 10.5 -7")], 0.5)
    turn, broken = stage.about(0.78, 0.3), stage.stream.below(4)
    for quarter in range(4):
        sail = pen.at(0, -36, tilt=turn + quarter * pi / 2)
        bars = np.arange(7, 22 if quarter == broken else 33, 2.1)
        rails = stamped(f"7 0, {bars[-1]} 0", 0, [2.4, 4.8, 7.2])
        sail.rods([stamped("0 0, 0 7.2", bars, 0), rails], 0.36)
        rags = xy(stage.scatter(7, 10, bars[-1] - 5), np.linspace(7.2, 0, 7))
        cloth = np.vstack([[7, 0], [7, 7.2], rags])
        sail.black(cloth)
        shade(sail, cloth, lambda x, _: (x - 9) / 30, 0, "white")
        sail.solid("limb 0 0 1.7, 33.5 0 .8")
    pen.solid("oval 0 -36 2.2")
    pen.cut("oval 0 -36 1.1", 0.4)


def church(pen: Pen, stage: Stage) -> None:
    pen.solid(["box -29 -16 0 0; -32 0, -31.5 -7, -29 -12, -28 0", stamped(CROSS, -27, -27)])
    masonry(pen, "box -29 -16 -6 0", stage.stream, (0.4, 0))
    roof(pen, stage, "-31 -15, -27.5 -28, 0 -27, 0 -15", stage.stream.pick((0, -1.3)))
    windows(pen, [-24.5, -18, -11.5], -4.5, 3.1, pointed=True)
    spire = stage.about(25, 4)
    pen.solid(mirrored("5 -37, 6.6 -46, 7.6 -37; 6 0, 6 -20, 9 -13, 9 -8, 10.4 -6, 10.4 0"))
    turret(pen, stage, 13, 37, spire)
    if stage.stream.chance(0.35):
        pen.solid("blob -4 -39!, -8 -44, -3 -49, -1.4 -53!, 1.4 -53!, 3 -49, 8 -44, 4 -39!")
        pen.cut("curve 3 -40.4, 6 -44, 2 -49; curve 1.4 -40.4, 3.2 -44, 1 -49", 0.35)
    pen.solid(stamped(CROSS, 0, -37 - spire))
    footing(pen, stage, -31, 10)
    pen.solid("oval 0 -18 3.9")
    _rose(pen.at(0, -18), 3.1)
    doorway(pen, 0, 5.4, "arch")


def keep(pen: Pen, stage: Stage) -> None:
    height = stage.about(56, 4)
    wall = np.vstack(
        [[[4, 0]], _broken(stage, (4, -29), (22, -25), 4), _broken(stage, (22, -24), (33, 0), 7)]
    )
    masonry(pen, pen.pierced(wall, "arch 16 -2 7 18"), stage.stream, (0.1, 0.7))
    pen.rods(f"0 {9 - height}, 13 {3 - height}; 3 {16 - height}, 16 {13 - height}", 0.8)
    battlements = paths(
        "-13 12, -15.5 9, -15.5 0, -12.5 0, -12.5 3, -10 3, -10 0, -7 0, -7 3, -4.5 3"
    )[0] - [0, height]
    tower = np.vstack(
        [
            [[-15, 0]],
            battlements,
            _broken(stage, (-4.5, 1 - height), (8, 24 - height), 7),
            [[9.5, 0]],
        ]
    )
    pen.solid(tower)
    masonry(pen, tower, stage.stream, (-0.35, 1.1))
    pen.white(stamped("vault 0 0 1.2 2.4", [-13, -10.6, -8.2, -5.8], 9 - height))
    pen.solid("-20 -26, -13 -26, -13 -19")
    turret(pen.at(-16.5, -26), stage, 7, 10, 9)
    windows(pen, [-5, 1], [22 - height, -19], 2.6, pointed=True)
    pen.line("4 -31, 6 -26, 4.5 -22, 7 -16, 5.5 -12", 0.7)
    footing(pen, stage, -15, 33)
    doorway(pen, -2, 5, "arch")
    for x, radius in ((-15, 4.5), (29, 3.6)):
        bush(pen.at(x, 0), stage, radius)


def abbey(pen: Pen, stage: Stage) -> None:
    arcade = np.vstack(
        [
            [[-52, 0]],
            _broken(stage, (-52, -6), (-45, -25), 4),
            _broken(stage, (-45, -25), (-14, -35), 7),
            [[-14, 0]],
        ]
    )
    bays = stamped("arch 0 0 6.6 20", [-41, -31.4, -21.8], -0.6)
    masonry(pen, pen.pierced(arcade, bays), stage.stream, (0, 0.6), (2.4, 1.5))
    front = np.vstack(
        [[[-15, 0], [-15, -48], [0, -70]], _broken(stage, (2, -67), (15, -42), 6), [[15, 0]]]
    )
    masonry(pen, pen.pierced(front, "arch 0 -19 17 37"), stage.stream, (0.05, 0.8), (2.6, 1.5))
    lights = stamped("arch 0 0 4.25 21", [-6.4, -2.1, 2.1][: stage.stream.between(2, 3)], -19)
    pen.line([lights, "arch -4.25 -19 8.5 26; curve 0 -37, 1 -42, 4.25 -45; oval 0 -49 4"], 0.7)
    pen.line(stamped("oval 0 0 1.6", [-1.8, 1.8, 0, 0], [-49, -49, -50.8, -47.2]), 0.4)
    turret(pen.at(-16.5, 0), stage, 5.5, 49, 14)
    buttress = "14 0, 14 -40, 16 -43, 17 -38, 19 -37, 19 -24, 21.5 -20, 21.5 -10, 24 -7, 24 0"
    pen.solid(buttress)
    masonry(pen, buttress, stage.stream, (0.2, 1), (2.4, 1.5))
    footing(pen, stage, -52, 24)
    doorway(pen, 0, 7, "arch")
    for x, y, radius in ((-51, 0, 4.5), (-27, -27.5, 3.4), (24, 0, 4)):
        bush(pen.at(x, y), stage, radius)


def castle(pen: Pen, stage: Stage) -> None:
    turret(pen.at(2, 0), stage, 10, 33, 17)
    pen.solid(["box -18 -14 18 2", stamped("box 0 -16 1.8 -13", np.arange(-14, 15, 3.2), 0)])
    masonry(pen, "box -18 -14 18 0", stage.stream, (0, 0.6))
    for x, wall in ((-18, 22), (18, 18)):
        turret(pen.at(x, 2), stage, 8, wall, 12)
    footing(pen.at(0, 2), stage, -22, 22)
    doorway(pen.at(0, 2), 0, 4.6)


def mausoleum(pen: Pen, stage: Stage) -> None:
    dome = arc(0, -31, 10.5, 12, 0.5, 1)
    pen.solid([dome, "box -11.5 -31 11.5 -24; box -1.4 -45 1.4 -42", stamped(CROSS, 0, -44, 1.6)])
    pen.cut([arc(0, -32, reach, 10, 0.78, 1, 7) for reach in (2.5, 5, 7, 8.6)], 0.4)
    pen.solid(
        [
            "box -15 -23 15 0",
            mirrored("blob 13 -23!, 14.4 -25, 11.6 -28, 14.6 -31!, 17.6 -28, 14.8 -25, 16.2 -23!"),
        ]
    )
    pen.pale("-17 -22, 0 -32, 17 -22; box -16 -22 16 -20", 0.6)
    pen.black("-12.5 -23, 0 -30.3, 12.5 -23")
    skull(pen.at(0, -26, 0.46))
    columns = [-12.6, -7.6, 7.6, 12.6]
    pen.white(
        stamped("box -1.2 -18 1.2 -4; box -1.9 -19.4 1.9 -18.4; box -1.8 -4.4 1.8 -3.4", columns, 0)
    )
    pen.line(stamped("-.7 -18, -.7 -4.5; 0 -18, 0 -4.5", columns, 0), 0.28)
    doorway(pen.at(0, -3), 0, 6.6)
    pen.line(
        [stamped("0 -3, 0 -14", [-3, -1.8, -0.6], 0), "-3.3 -6, -.6 -5.4, -.6 -11, -3.3 -11"], 0.35
    )
    footing(pen, stage, -20, 20)
    for step in range(3):
        pen.pale(f"box {-16 - step * 1.6} {step * 1.2 - 3} {16 + step * 1.6} {step * 1.2 - 2}", 0.5)


def bridge(pen: Pen, stage: Stage) -> None:
    """One arch, its crown 22 units up."""
    span = arc(0, 0, 15, 15, 1, 0.5, 20)
    deck = paths("curve -40 -9, -22 -15, 0 -25, 22 -15, 40 -9")[0]
    body = np.vstack([deck, [[40, 0]], span, [[-40, 0]]])
    pen.solid(body)
    masonry(pen, body, stage.stream, (0.25, 0.8))
    pen.line(deck, 1.2)
    pen.cut(deck, 0.4)
    voussoirs(pen, 15, 3.6, 17)


def voussoirs(pen: Pen, radius: float, depth: float, count: int, light: float = 1) -> None:
    """The ring of stones round a half circle about the origin."""
    outer = radius + depth
    pen.black(
        np.vstack(
            [arc(0, 0, outer + 0.4, outer + 0.4, 0.5, 1, 30), arc(0, 0, radius, radius, 1, 0.5, 30)]
        )
    )
    edges = (1 + (np.arange(count)[:, None] + [0.09, 0.91, 0.91, 0.09]) / count) * pi
    radii = radius + 0.4 + (depth - 0.6) * light * np.array([0, 0, 1, 1])
    pen.white(xy(radii * np.cos(edges), radii * np.sin(edges)))


def standing_stone(pen: Pen, stage: Stage, height: float) -> None:
    pen = pen.at(0, 0, height / 20, tilt=stage.about(0, 0.09))
    footing(pen, stage, -3, 3)
    shoulder = stage.about(-18.5, 2.5)
    crag(
        pen,
        stage,
        f"-4 1, -4 0, -4.2 -10, -2.8 {shoulder}, 1.8 -21, 3.6 -13, 3.8 0, 3.8 1",
        0.62,
        4,
    )


def dolmen(pen: Pen, stage: Stage) -> None:
    for x in (-9, 9):
        standing_stone(pen.at(x, 0), stage, 26)
    crag(pen, stage, "-16 -23, -17 -28, -13 -31, 12 -33, 17 -30, 16 -24, 0 -23", 0.62, 4)


def needles(pen: Pen, stage: Stage) -> None:
    """Horns of rock that lean together."""
    for x, size, flip in ((-37, 0.5, False), (38, 0.56, True), (-23, 1, False), (24, 0.88, True)):
        horn(pen.at(x, 0, size, flip=flip, tilt=stage.about(0, 0.04)), stage)


def horn(pen: Pen, stage: Stage) -> None:
    footing(pen.at(0, 5), stage, -9, 9)
    crag(
        pen,
        stage,
        "-10 6, -9 -6, -10.5 -18, -8 -33, -3 -47, 4 -58, 13 -66, 5 -51, 1.5 -40, 2 -31, .5 -19,"
        "4 -7, 9 6",
        0.5,
        4.5,
    )


def _rose(pen: Pen, radius: float) -> None:
    pen.white(f"oval 0 0 {radius}")
    rim = arc(0, 0, radius, radius, 0, 3 / 8, 4)
    pen.line([np.stack([rim, -rim], axis=1), f"oval 0 0 {radius * 0.35}"], radius * 0.12)


def _broken(
    stage: Stage, start: tuple[float, float], end: tuple[float, float], steps: int
) -> Points:
    """The stepped edge that fallen stones leave."""
    x, y = stage.spaced(steps, start[0], end[0]), stage.spaced(steps, start[1], end[1])
    x, y = np.r_[start[0], x, end[0]], np.r_[start[1], y + stage.scatter(steps, -1, 1), end[1]]
    return xy(np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1])
