"""Things made of wood, iron and canvas. Those given a pen stand on its origin."""

import numpy as np

from generator.drawing.covers.figures import crow, skull
from generator.drawing.covers.land import Crest, footing
from generator.drawing.covers.monuments import CROSS
from generator.drawing.covers.outlines import Outline, arc, border, mirrored, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import masonry, strokes, swell
from generator.drawing.covers.stage import Stage

_HEADSTONES = (
    "vault 0 0 6 10",
    "arch 0 0 5.6 11",
    "blob -3 0!, -3 -7.6!, -2 -7.6!, -2 -10.4, 2 -10.4, 2 -7.6!, 3 -7.6!, 3 0!",
)


def fence(stage: Stage, ground: Crest, start: float, end: float, height: float = 10) -> None:
    x = stage.spaced(int(abs(end - start) / height * 1.7) + 1, start, end)
    feet = xy(x, ground(x) + 2)
    tops = (
        feet + xy(stage.scatter(len(x), -0.14, 0.14), stage.scatter(len(x), -1.3, -1.05)) * height
    )
    rails = [feet + (tops - feet) * share for share in (0.45, 0.8)]
    stage.pen.rods([rails[0], rails[1][1:]], height * 0.07)
    post = np.array([[-0.07, 0], [-0.05, 0.06], [0.06, 0], [0.07, 0]]) * height
    stage.pen.solid(np.stack([feet, tops, tops, feet], axis=1) + post)
    crow(stage.pen.at(tops[1, 0], tops[1, 1], height / 24, flip=start > 0))


def gates(pen: Pen, stage: Stage, reach: float) -> None:
    """Two piers with their gates ajar, and railings out to `reach` on both sides."""
    for flip in (False, True):
        side = pen.at(0, 0, flip=flip)
        x, leaf = np.arange(29, reach, 2.7), np.linspace(12.5, 19, 5)
        tops = -27 + (leaf - 12.5) * 0.8
        bars: Outline = [
            stamped("0 0, 0 -19", x, 0),
            np.stack([xy(leaf, -4 + (leaf - 12.5) * 0.5), xy(leaf, tops)], 1),
        ]
        side.rods(
            [bars, f"26 -16, {reach} -16; 12.5 -23, 20 -18; 12.5 -6, 20 -2.5; 12.5 -14, 20 -10"],
            0.55,
        )
        side.solid(
            stamped("0 -2.4, .8 0, 0 .6, -.8 0", np.r_[x, leaf], np.r_[x * 0 - 19, tops]), 0.3
        )
        side.solid(
            "box 20 -25 27 6; box 19 -27 28 -25; 22 -27, 23.5 -30, 25 -27; oval 23.5 -32 2.7;"
            f"box 26 -5 {reach} 6"
        )
        masonry(side, "box 20 -24.5 27 6", stage.stream, (0, 0.9), (3.4, 2.2))
        masonry(side, f"box 27 -4.6 {reach} 6", stage.stream, (0.3, 0), (4.4, 2.2))
        side.cut("curve 23.5 -33.8, 25.3 -33.2, 25.2 -31; 20 -26, 27 -26", 0.45)


def grave(pen: Pen, stage: Stage, height: float) -> None:
    pen, kind = pen.at(0, 0, height / 10, tilt=stage.about(0, 0.2)), stage.stream.below(5)
    if kind < len(_HEADSTONES):
        pen.solid(stamped(_HEADSTONES[kind], [-1.1, 0], 0))
        pen.pale(_HEADSTONES[kind])
        if height > 11:
            skull(pen.at(0, -7, 0.28))
        else:
            pen.black(stamped(CROSS, 0, -5.4, 0.65))
        pen.line("-1.8 -4.4, 1.8 -4.4; -1.8 -3.2, 1 -3.2; -1.4 -2, 1.6 -2", 0.25)
    else:
        pen.solid([stamped(CROSS, 0, 0, 2.4), "box -2 -1.6 2 0"])
        if kind == 4:
            pen.line("oval 0 -8.3 2.5", 0.6)
        pen.cut(".3 -11, .3 -2.4", 0.2)
    pen.black("blob -8 1.2, -2 -.8, 5 0, 0 1.4")


def gibbet(pen: Pen, stage: Stage) -> None:
    footing(pen, stage, -8, 8)
    pen.solid(
        "-2 0, -1.4 -60, 1.6 -61, 2 0; -5 -57.5, 25 -58.5, 25 -55.5, -5 -54.5;"
        "limb 0 -42 2, 14 -56 2; limb -8 0 1.8, 0 -11 1.8; limb 8 0 1.8, 0 -11 1.8"
    )
    pen.cut(
        ".7 -53, .9 -36; .5 -32, 1 -13; -.4 -42, -.3 -24; 3 -57, 14 -57.4; 17 -57, 23 -57.3", 0.3
    )
    crow(pen.at(9, -58, 0.5))
    cage = pen.at(20.5, -55.5, tilt=stage.about(0, 0.1))
    cage.rods("0 0, 0 7", 0.6)
    cage.solid(
        "blob -2.6 15, 2.6 15, 2.4 22, 3 28, -3 28, -2.4 22;"
        "limb -1.5 27 1.4, -2.2 32 1, -1.4 36 .7; limb 1.5 27 1.4, 2.4 31 1, 2.2 35 .7"
    )
    cage.cut(stamped("curve -1.8 0, 0 -.5, 1.8 0", 0, [17, 18.4, 19.8]), 0.4)
    skull(cage.at(0.3, 12.6, 0.42, tilt=0.3))
    cage.line(
        [
            mirrored("curve 0 7, 5 8, 5.2 16, 4.6 28; curve 0 7, 2.6 9, 2.8 16, 2.4 28"),
            "-5 15.4, 5 15.4; -4.8 22, 4.8 22; -4.6 28, 4.6 28",
        ],
        0.5,
    )


def fingerpost(pen: Pen, stage: Stage) -> None:
    pen.solid("-1 1, -.8 -27, 0 -28.5, .8 -27, 1 1")
    for y, flip in ((-23, False), (-18.5, True), (-14, False)):
        board = pen.at(0, y, flip=flip, tilt=stage.about(0, 0.16))
        board.pale("-2 -1.3, 9 -1.3, 11 0, 9 1.3, -2 1.3", 0.6)
        board.line("1 -.3, 5 -.2; 3 .5, 8 .3; oval 0 0 .15")


def wheel(pen: Pen, radius: float, spokes: int = 12) -> None:
    rim = arc(0, 0, radius, radius, 0, (spokes - 1) / 12, spokes)
    pen.rods(np.stack([rim, rim * 0], axis=1), radius * 0.08)
    pen.rods(arc(0, 0, radius, radius, 0, 1, 28), radius * 0.2)
    pen.cut(arc(0, 0, radius, radius, 0.65, 1.1), radius * 0.04)
    pen.solid(f"oval 0 0 {radius * 0.2}")


def cart(pen: Pen, stage: Stage) -> None:
    footing(pen, stage, -10, 16)
    bed = pen.at(0, -7, tilt=0.26)
    bed.solid("-11 -6, 9 -6, 8 0, -10 0; limb 6 -.5 1.2, 24 .4 .8")
    bed.cut("-10 -4, 8 -4; -9.6 -2, 7.6 -2", 0.3)
    bed.rods(stamped("0 0, 0 -8.4", [-9.5, -3.5, 2.5, 8], 0), 0.6)
    wheel(pen.at(-1, -5.5), 5.5, 10)


def cannon(pen: Pen, stage: Stage) -> None:
    footing(pen, stage, -20, 9)
    pen.solid("limb 3 -11 5, -10 -6 4, -21 -.5 2.6")
    barrel = pen.at(0, -13, tilt=-0.3)
    barrel.solid(
        "-9 -2.9, 17 -1.7, 19.5 -2.5, 19.5 2.5, 17 1.7, -9 2.9; oval -9 0 2 2.9; oval -12 0 1.1"
    )
    barrel.cut("-8 -1.7, 16 -.9; -6 -2.7, -6 2.7; 4 -2.3, 4 2.3; 16.6 -1.7, 16.6 1.7", 0.45)
    wheel(pen.at(0, -7), 7, 11)
    for x, y in ((12, -1), (15.2, -1), (13.6, -3.7)):
        pen.solid(f"oval {x} {y} 1.5")
        pen.white(f"oval {x + 0.5} {y - 0.5} .4")


def banner(pen: Pen, stage: Stage) -> None:
    pen = pen.at(0, 0, tilt=stage.about(0.1, 0.06))
    along, down = np.linspace(0, 1, 26), np.linspace(0, 1, 20)[:, None]
    torn = 1 - np.resize([0, 0.1, 0.3, 0.12], (20, 1)) * stage.scatter(20, 0.4, 1.7)[:, None]
    run = along * torn
    x, y = run * 35, -60 + down * 21 + np.sin(run * 8 + down * 1.5) * 2.4 * run**0.5 + run * 4
    pen.solid(border(x, y))
    swell(pen, x[1:-1], y[1:-1], 0.42 * np.cos(run * 8 + down * 1.5 - 5)[1:-1], "white")
    device = pen.at(10, -48.5, tilt=-0.1)
    crown = "0 -5, 1.4 0, 3 -3.4, 3.8 .4, 6.2 -3, 4.6 2.6, 0 2.6; box 0 3.3 4.6 4.8"
    device.pale(mirrored([crown, "oval 0 -5.4 .8; oval 3 -3.9 .7; oval 6.4 -3.4 .7"]), 0.9)
    pen.solid(
        "box -.6 -62 .6 2; 0 -69, 1.4 -63.5, 0 -61, -1.4 -63.5;"
        "limb 0 -61 .5, -4 -57 .5, -3.5 -50 1.2"
    )


def pike(pen: Pen, stage: Stage, height: float) -> None:
    head = stage.stream.pick(
        (
            "0 -4, .8 -1, 0 0, -.8 -1",
            "0 -5, .5 -1, 2.6 -2.2, 3.2 0, 2.6 2.2, .5 1, -2.4 1.2, -.5 -.6",
            "0 -3.4, .6 -1, 0 0, -.6 -1; 0 .5, 7 2.4, 3.4 2.6, 6 4.6, 0 3.6",
        )
    )
    pen.at(0, 0, height / 30, tilt=stage.about(0, 0.5)).solid(
        ["box -.28 -27 .28 1", stamped(head, 0, -26)]
    )


def helmet(pen: Pen) -> None:
    pen.solid(
        "blob -4 -1!, -4 -6, 0 -8, 4 -6, 4 -1!; limb -8 -3.6 .2, -4 -.4 1.6, 4 -.4 1.6, 8 -3.6 .2"
    )
    pen.cut("curve -3 -2, -2.6 -5, 1 -5.6, 3.2 -2; curve -5 -1.8, 0 -.6, 5 -1.8", 0.4)


def scarecrow(pen: Pen) -> None:
    pen.solid(
        "box -.6 -34 .6 1; limb -15 -28.4 .9, 15 -31.6 .9; oval 1.6 -33.6 2.2 2.7;"
        "limb -4 -37.4 .5, 2 -35.8 1.8, 7.4 -32.6 .5; -.4 -36.6, 1.6 -40.6, 5 -39, 4.8 -34.6;"
        "-12 -29.4, -2 -31.6, 12 -32, 11.6 -26, 10.4 -28.6, 9 -25, 7.8 -28.4, 3.4 -27.6, 2.6 -22,"
        "3.6 -13, 1.4 -16.6, -.4 -10, -1.8 -15, -5.6 -9, -5.2 -14.6, -9.4 -12, -3.4 -22,"
        "-3.8 -26.6, -7 -26, -9.6 -21.4, -9.8 -26, -13 -23.4"
    )
    pen.white("oval 1 -33.8 .42; oval 2.7 -33 .42")
    pen.cut(
        "-.2 -31.4, 2 -30.6; -3 -22, 2.4 -22.4; .4 -29.6, 0 -23; -2 -20.6, -4.6 -15.4;"
        ".8 -20.6, .2 -15; 4 -30, 10 -30.4; -4 -29, -10 -27.8",
        0.25,
    )
    crow(pen.at(10.5, -32.2, 0.32, flip=True))


def sheaf(pen: Pen) -> None:
    pen.solid(
        "-4.6 0, -1.8 -7, -4.4 -11, -2 -10.6, -1.4 -12.6, 0 -11.2, 1.6 -12.6, 2.2 -10.6, 4.4 -11,"
        "1.8 -7, 4.6 0"
    )
    pen.cut(
        "-1.8 -7, 1.8 -7; 1 -6, 3.2 -.6; .2 -6, 1.2 -.6; -.6 -6, -1.2 -.6; .6 -8, 1.8 -10.4", 0.3
    )


def tomb(pen: Pen, stage: Stage) -> None:
    """A chest tomb with its effigy."""
    pen.pale(
        "oval -13 -18 2.3; -13.6 -20, -12.4 -21.2, -11.8 -19.6;"
        "blob -11 -15!, -10 -20, -4 -20, 3 -18, 8 -18.6, 13.4 -17!, 14.4 -21!, 16 -20.4, 16 -15!;"
        "-6.6 -19, -4.6 -23.6, -3.4 -19; box -17 -16.4 -11 -15",
        0.6,
    )
    pen.line("curve -9 -18, -6 -16.6, -4.8 -20; curve -2 -17.6, 5 -16.6, 12 -16.2; 0 -16, 8 -15.6")
    pen.solid("box -18 -13 18 0")
    pen.pale("box -20 -14.6 20 -12.8; box -20 -1.6 20 .4", 0.6)
    pen.cut(stamped("arch 0 -2.6 5.4 9", np.linspace(-14, 14, 5), 0), 0.5)
    for x in (-14, 0, 14):
        skull(pen.at(x, -6.4, 0.36))
    for x in (-24, 24):
        candle(pen.at(x, 0), stage)


def candle(pen: Pen, stage: Stage) -> None:
    """On a stand, 26 units tall."""
    top = stage.about(-21, 1.5)
    pen.solid(
        "-2.6 .5, -.4 -2.4, -.4 -14, -2.2 -15.4, 2.2 -15.4, .4 -14, .4 -2.4, 2.6 .5; oval 0 -8 1"
    )
    pen.pale(
        f"box -.7 {top} .7 -15.6; blob 0 {top - 0.5}!, -1.4 {top - 2}, 0 {top - 5}!, 1.4 {top - 2}"
    )
    glory(pen.at(0, top - 2.4), 3, 6.5, 14)


def glory(pen: Pen, inner: float, outer: float, rays: int) -> None:
    """White rays round a light."""
    angles = np.arange(rays)[:, None] * 2 * np.pi / rays
    radii = inner + (outer - inner) * np.array([0, 0.2, 1]) * np.resize([1, 0.65], (rays, 1))
    strokes(
        pen,
        radii * np.cos(angles),
        radii * np.sin(angles),
        np.array([0, 0.7, 0]) * pen.gap,
        "white",
    )
