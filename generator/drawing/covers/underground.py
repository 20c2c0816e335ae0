"""Scenes below the street, cut away so that the sky and roofs show above them."""

import numpy as np

from generator.drawing.covers import houses, land, monuments, props
from generator.drawing.covers.figures import rat, skull, traveler, wraith
from generator.drawing.covers.outlines import arc, mirrored, paths, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import masonry, shade, strokes
from generator.drawing.covers.sky import downfall, haze, sky
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.covers.staging import horizon
from generator.drawing.covers.trees import cypress

_STREET = 44


def sewers(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(6, 6)
    sky(stage, 24, 17, 11, _STREET)
    houses.skyline(stage, _STREET - 5)
    haze(stage, _STREET)
    _cut_away(stage)
    pen.black(f"vault {x} {FOOT} 100 86")
    for radius, light in ((43, 1), (33, 0.35), (25.5, 0.5), (19.5, 0.7), (15, 1)):
        ring = pen.at(x + (43 - radius) * 0.2, 101)
        monuments.voussoirs(ring, radius, radius * 0.16, 25, light)
        for side in (-1, 1):
            courses = np.arange(0.01, 0.75 - (43 - radius) / 190, 0.125) * radius
            block = f"box {side * 1.01} 0 {side * (1 + 0.15 * light)} .105"
            ring.white(stamped(block, 0, courses, radius))
    _grating(pen.at(x + 5.8, 110))
    channel = f"{x - 6} 110, {x + 18} 110, {x + 44} 138, {x - 24} 138"
    shade(
        pen,
        channel,
        lambda u, v: 0.85 - abs(u - x - 7) / 30 + 0.5 * stage.noise(u / 4, v * 1.2),
        0,
        "white",
    )
    ledge = f"{x - 9} 109.5, {x - 6} 109.5, {x - 24} 138, {x - 56} 138"
    pen.pale(ledge)
    shade(pen, ledge, lambda u, v: 0.16 + 0.5 * (np.sin(np.log(v - 100) * 26) > 0.75))
    pen.pale(f"oval {x + 35} 104 3.4 4.4")
    pen.black(f"oval {x + 35} 104 2.4 3.4")
    fall = np.linspace(0, 1, 9)
    strokes(
        pen,
        x + 35 + np.arange(-1.5, 2)[:, None] * (0.9 + fall) - fall**0.5 * 6,
        106 + fall * 23,
        0.55 - fall * 0.2,
        "white",
    )
    pen.cut([arc(x + 29, 129.5, radius, radius * 0.22, 0, 1) for radius in (4, 7)], 0.4)
    props.glory(pen.at(x - 15, 101), 4, 15, 28)
    traveler(pen.at(x - 26, 130), stage, 30, "torch", stage.stream.pick(("cloak", "coat", "beak")))
    if "rats" not in stage.avoid:
        for across, y, flip in ((x - 40, 133.5, False), (x + 47, 133.5, True)):
            rat(pen.at(across, y, (y - 100) / 36, flip=flip))


def _grating(pen: Pen) -> None:
    """The barred mouth of a drain, with daylight behind it."""
    pen.white("vault 0 0 27 22.6")
    x = np.arange(-10.5, 11, 3)
    x = x[x != 4.5]
    pen.line(
        [
            np.stack([xy(x, 0), xy(x, -9 - (13.5**2 - x**2) ** 0.5)], axis=1),
            "-13.5 -6, 13.5 -6; -12.5 -14, 12.5 -14; curve 4.5 -21.6, 4.5 -12, 6.4 -8",
        ],
        0.8,
    )


def culvert(pen: Pen, stage: Stage) -> None:
    wall = "-32 0, -28 -22, -20 -31, 20 -31, 28 -22, 32 0"
    pen.solid(wall)
    masonry(pen, wall, stage.stream, (0.1, 0.8))
    monuments.voussoirs(pen.at(0, -9), 14, 5, 15)
    _grating(pen)


def beneath_hallowed_halls(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(14, 8)
    sky(stage, x + 6, 19, 13, _STREET + 4)
    horizon(stage, _STREET)
    monuments.church(pen.at(x, _STREET, 0.56), stage)
    for offset in (-26, 14, 20):
        cypress(pen.at(x + offset, _STREET), stage, stage.about(17, 3))
    _cut_away(stage)
    for across in (-44, 0, 44):
        _bay(pen.at(across, 120), stage, 38 if across else 42, 54 if across else 66)
    for size in (0.8, 0.6):
        pen.cut(f"arch 0 120 {42 * size} {66 * size}", 1.3 - size)
    if stage.hour == "night":
        wraith(pen.at(0, 112), 36)
    else:
        props.glory(pen.at(0, 91), 5, 14, 32)
        pen.pale(stamped(monuments.CROSS, 0, 106, 4.4), 0.8)
    _ossuary(pen.at(44, 120))
    for step in range(12):
        pen.white(
            f"box {-63 + step * 2.7} {87 + step * 2.8} {-53 + step * 2.5} {88.3 + step * 2.8}"
        )
    props.glory(pen.at(-42, 90), 3, 11, 22)
    traveler(pen.at(-48, 98), stage, 19, "lantern")
    _flagstones(stage, 120)
    for side in (-1, 1):
        _column(pen.at(side * 23.5, 123))
    props.tomb(pen.at(stage.about(0, 2), 131, 1.15), stage)
    if "rats" not in stage.avoid:
        rat(pen.at(46, 132, 0.8, flip=True))


def _cut_away(stage: Stage) -> None:
    downfall(stage)
    ground = land.Crest.through(stage, f"-80 {_STREET}, 80 {_STREET}", 0.3)
    stage.pen.solid(ground.down_to(FOOT + 2))
    left, right = stage.left - 3, stage.right + 3
    masonry(
        stage.pen, f"box {left} {_STREET} {right} {_STREET + 3}", stage.stream, (1, 1), (3, 2.4)
    )
    masonry(
        stage.pen, f"box {left} {_STREET + 5} {right} 128", stage.stream, (0.12, 0.45), (6, 2.8)
    )


def _bay(pen: Pen, stage: Stage, width: float, height: float) -> None:
    rib = paths(f"arch 0 0 {width} {height}")[0]
    pen.line(rib, 5.4)
    pen.cut(rib, 4)
    pen.black(rib)
    pen.line(rib * [1 + 2 / width, 1 + 1.2 / height], 0.3)
    shade(
        pen, rib, lambda x, y: 0.12 + 0.2 * stage.noise(x / 3, y / 9) + y / 500, np.pi / 2, "white"
    )


def _ossuary(pen: Pen) -> None:
    for row, count in enumerate((4, 4, 4, 3)):
        y = -6 - row * 9.5
        pen.black(f"box {-count * 3.8} {y - 4} {count * 3.8} {y + 4}")
        pen.cut(f"{-count * 3.8} {y + 4.2}, {count * 3.8} {y + 4.2}", 0.8)
        for place in range(count):
            skull(
                pen.at(
                    (place - (count - 1) / 2) * 7, y, 0.62, tilt=np.sin(place * 5 + row * 3) * 0.25
                )
            )


def _column(pen: Pen) -> None:
    pen.pale(
        ["box -3 -36 3 0", mirrored("0 -35, 3.2 -35, 5.4 -40, 5.4 -41.6, 0 -41.6; box 0 -3 4.6 1")],
        0.8,
    )
    shade(pen, "box -3 -35 3 -3", lambda x, _: 0.35 - x / 6, np.pi / 2)
    pen.line(
        [
            "-3.2 -35, 3.2 -35; -5.4 -40, 5.4 -40; -4.6 -3, 4.6 -3",
            stamped("arch 0 -35.6 1.6 3.4", [-2.2, 0, 2.2], 0),
        ],
        0.4,
    )


def _flagstones(stage: Stage, level: float) -> None:
    floor = f"box {stage.left - 1} {level} {stage.right + 1} {FOOT + 1}"
    stage.pen.pale(floor)
    shade(stage.pen, floor, lambda x, y: 0.15 + (abs(x) / 62) ** 2 * 0.7)
    x = np.arange(-72, 73, 8)
    joints = np.stack([xy(x, level), xy(x * 1.8, FOOT + 1)], axis=1)
    stage.pen.line([joints, stamped("-90 0, 90 0", 0, level + np.array([3, 7.4, 13]))], 0.6)
