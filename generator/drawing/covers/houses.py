"""Dwellings, and the roofs and windows they share. Each stands on its pen's origin."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from generator.drawing.covers.fire import smoke
from generator.drawing.covers.land import footing
from generator.drawing.covers.outlines import Outline, blades, border, mirrored, paths, stamped, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.shading import masonry, shade, strokes, swell
from generator.drawing.covers.stage import Stage
from generator.drawing.picture import Points

Fabric = Literal["timber", "tarred", "stone", "plank"]
Roofing = Literal["tile", "thatch", "fallen"]


def windows(pen: Pen, x: ArrayLike, y: ArrayLike, size: float, *, pointed: bool = False) -> None:
    """Lit, with their sills at each place."""
    frame = "arch 0 0 1 2.4" if pointed else "box -.5 -1.4 .5 0"
    panes = stamped(frame, x, y, size)
    pen.line(panes, 1.3 * pen.gap)
    pen.white(panes)
    if size > 2 * pen.gap:
        bars = "0 0, 0 -2.4; -.5 -1.3, .5 -1.3" if pointed else "0 0, 0 -1.4; -.5 -.8, .5 -.8"
        pen.line(stamped(bars, x, y, size), size * 0.11)


def doorway(pen: Pen, x: float, width: float, kind: str = "vault") -> None:
    """Open, with light behind it."""
    pen.black(f"{kind} {x} 0 {width * 1.7} {width * 2.1}")
    pen.cut(f"{kind} {x} 0 {width * 1.35} {width * 1.9}", 0.22)
    pen.white(f"{kind} {x} .3 {width} {width * 1.75}")


def roof(pen: Pen, stage: Stage, outline: Outline, slope: float = 0) -> None:
    pen.solid(outline)
    if stage.weather == "snow":
        pen.pale(outline, 0.5)
        shade(pen, outline, lambda x, y: 0.3 * stage.noise(x / 4, y / 2), slope)
    elif slope:
        shade(pen, outline, lambda x, y: 0.2 + 0.3 * stage.noise(x / 1.3, y / 5), slope, "white")
    else:
        masonry(pen, outline, stage.stream, (0.05, 0.45), (1.6, 1.2))


def house(
    pen: Pen,
    stage: Stage,
    size: tuple[float, float, float, float],
    fabric: Fabric = "timber",
    roofing: Roofing = "tile",
) -> None:
    """`size` is gable width, length, wall height and roof height. The lit gable is centered."""
    width, length, wall, rise = size
    half, ridge, pane = width / 2, -wall - rise, min(width * 0.17, 3.2)
    end, eaves = -half - length, half + 1.2
    gable = f"{-half} 0, {-half} {-wall}, 0 {ridge}, {half} {-wall}, {half} 0"
    stack = pen.at(-length * 0.7, ridge, width / 16)
    if roofing != "fallen":
        stack.solid("box -1.3 -5 1.3 4; box -1.8 -5.6 1.8 -4.4")
        stack.cut(".6 -3.8, .6 0", 0.3)
    pen.solid([gable, f"box {end} {-wall} 0 0"])
    footing(pen, stage, end, half)
    floors = -np.arange(pane * 1.1, wall - pane * 1.7, pane * 3)[:, None]
    if fabric == "timber":
        pen.pale(gable, 0.5)
        shade(pen, gable, lambda x, y: 0.12 - x / width * 0.3 - y / wall * 0.08)
        pen.line(_beams(half, wall, rise, pane * 3), half * 0.085)
    elif fabric == "tarred":
        pen.cut(_beams(half, wall, rise, pane * 3), half * 0.028)
    elif fabric == "stone":
        masonry(pen, gable, stage.stream, (0.15, 0.95), (2.4, 1.3))
    else:
        shade(
            pen,
            gable,
            lambda x, y: 0.3 + x / width * 0.4 + 0.4 * stage.noise(x * 1.3, y / 9),
            np.pi / 2,
            "white",
        )
    masonry(pen, f"box {end} {-wall} {-half} 0", stage.stream, (0, 0.2))
    if roofing != "fallen":
        bays = max(1, int(length / pane / 2.4))
        windows(pen, end + (np.arange(bays) + 0.5) * length / bays, floors, pane)
        windows(pen, [-half / 2, half / 2], floors[1:], pane)
        windows(pen, 0, -wall - rise * 0.15, pane * 0.85)
        doorway(pen, 0, min(width * 0.22, wall * 0.42))
    _pitch(pen, stage, (eaves, length, -wall + 1, ridge - 0.6), roofing)
    verge = f"{-eaves} {1 - wall}, 0 {ridge - 0.6}, {eaves} {1 - wall}"
    pen.rods(verge, width * (0.1 if roofing == "thatch" else 0.06))


def hut(pen: Pen, stage: Stage) -> None:
    """Low and crooked, under far too much thatch."""
    pen = pen.at(0, 0, tilt=stage.about(0, 0.015))
    smoke(pen.at(-15.4, -37), stage, 32, 8)
    chimney = (
        "-23 0, -21 -14, -17.4 -22, -18.6 -30, -17.6 -37, -13 -36.4, -13.6 -29, -11 -20, -12 0"
    )
    wall = "-17 0, -18 -16, 19 -16, 17 0"
    pen.solid([chimney, wall])
    masonry(pen, chimney, stage.stream, (0.1, 0.9), (1.9, 1.4))
    shade(
        pen, wall, lambda x, y: 0.2 + x / 45 + y / 40 + 0.4 * stage.noise(x, y / 8), 1.53, "white"
    )
    footing(pen, stage, -22, 18)
    doorway(pen, 7, 5.2)
    windows(pen.at(-6, -4, tilt=-0.06), 0, 0, 3.8)
    share, straws = np.linspace(0, 1, 16), np.linspace(-1, 1, int(38 / pen.gap))[:, None]
    ridge = -32 - straws * 2 - straws**2 * 1.4
    eaves = (
        -11.5
        - 3.4 * np.exp(-((straws - 0.3) ** 2) * 22)
        + stage.scatter(len(straws), -0.6, 0.6)[:, None]
    )
    x, y = 1 + straws * (9 + 13 * share**0.9), ridge + (eaves - ridge) * share
    pen.solid(border(x, y))
    courses = (share * 3 + 0.3 * stage.noise(straws * 9)) % 1
    lit = 0.12 + straws * 0.25 + courses * 0.45 + 0.2 * stage.noise(straws * 30, share * 4)
    swell(pen, x[1:-1], y[1:-1], (lit + (0.9 - share) * (stage.weather == "snow"))[1:-1], "white")
    pen.line(border(x, y), 0.4)
    pen.solid("vault 1 -19 8 6")
    windows(pen, 1, -19.8, 2.6)
    pen.rods("8 -34, 12 -40; 11.4 -34, 8 -40", 0.7)
    for row in range(3):
        x = 19.4 + row * 1.2 + np.arange(3 - row) * 2.4
        pen.pale(stamped("oval 0 0 1", x, -1 - row * 2.1), 0.7)
        pen.black(stamped("oval 0 0 .3", x, -1 - row * 2.1))


def stilt_hut(pen: Pen, stage: Stage) -> None:
    pen.rods("-19 0, -17 -12, -7 -2; -8 1, -7 -12, -18 -3; 3 1, 2 -12; 13 0, 12 -12, 3 -3", 1)
    pen.rods(["16 1, 12 -11; 20 1, 16 -11", stamped("0 0, 4 0", [15, 14, 13], [-2, -5, -8])], 0.5)
    house(pen.at(3, -12, tilt=0.04), stage, (17, 13, 10, 15), "plank", "thatch")
    pen.rods("-22 -12.4, 18 -10.8", 1.3)


def tall_house(pen: Pen, stage: Stage) -> None:
    turret(pen.at(13, 0), stage, 8, 37, 17)
    house(pen.at(0, 0, tilt=stage.about(0, 0.02)), stage, (19, 10, 30, 17), "stone")


def barn(pen: Pen, stage: Stage) -> None:
    pen = pen.at(13, 0)
    house(pen, stage, (27, 27, 16, 20), "plank", "fallen")
    pen.solid("box -6 -13 6 0; box -2.4 -25 2.4 -19")
    door = pen.at(6, 0, tilt=0.16)
    door.pale("box 0 -12.5 6 0", 0.6)
    door.line("0 -11, 6 -11, 0 -1.5, 6 -1.5; 2 0, 2 -12.5; 4 0, 4 -12.5", 0.45)
    pen.white(mirrored("oval 1 -8 .45 .3"))


def turret(pen: Pen, stage: Stage, width: float, wall: float, spire: float) -> None:
    half = width / 2
    shaft = f"box {-half} {-wall} {half} 0"
    pen.solid(shaft)
    masonry(pen, shaft, stage.stream, (-0.3, 1), (2.2, 1.4))
    windows(pen, 0, -wall + width * 0.95, width * 0.25, pointed=True)
    cone = (
        f"{-half - 1.3} {-wall}, {-half * 0.55} {-wall - spire * 0.2}, 0 {-wall - spire},"
        f"{half * 0.55} {-wall - spire * 0.2}, {half + 1.3} {-wall}"
    )
    pen.solid([cone, f"box -.2 {-wall - spire - 3} .2 {-wall}"])
    lit = np.array([0.1, 0.32, 0.55])[:, None] * half * [1, 0.6, 0]
    strokes(pen, lit, -wall - spire * np.array([0.02, 0.35, 0.9]), [0.4, 0.25, 0], "white")


def manor(pen: Pen, stage: Stage) -> None:
    pen.solid(mirrored("box 9 -41 10.6 -30; box 11.4 -41 13 -30; box 8.5 -39.6 13.5 -38.6"))
    turret(pen.at(0, -28), stage, 7, 14, stage.about(11, 3))
    pen.solid("box -28 -22 28 0")
    masonry(pen, "box -16 -22 16 0", stage.stream, (0, 0.2))
    roof(pen, stage, "-22 -22, -14 -33, 14 -33, 22 -22", 1.57)
    footing(pen, stage, -29, 29)
    gable = stage.stream.pick(
        (
            "-7 0, -7 -26, -5 -26, -5 -30, -3.2 -30, -3.2 -34, -1.3 -34, -1.3 -38, 1.3 -38,"
            "1.3 -34, 3.2 -34, 3.2 -30, 5 -30, 5 -26, 7 -26, 7 0",
            "blob -7 0!, -7 -25!, -7 -29, -3.4 -29.6!, -3.4 -35, 0 -36, 0 -41!, 0 -36, 3.4 -35,"
            "3.4 -29.6!, 7 -29, 7 -25!, 7 0!",
        )
    )
    for x in (-22, 22):
        wing = pen.at(x, 0.8)
        wing.solid(gable)
        masonry(wing, gable, stage.stream, (-0.15, 0.9), (2.4, 1.3))
        windows(wing, [-3, 3], [[-4], [-15]], 3)
        windows(wing, 0, -25, 2.2)
    windows(pen, [-11, -5.5, 0, 5.5, 11], -14.5, 2.8)
    windows(pen, [-11, 11], -4, 2.8)
    windows(pen, [-8, 0, 8], -25, 1.9)
    doorway(pen, 0, 5)
    pen.cut("-6 -10.5, 0 -13, 6 -10.5, -6 -10.5; -5 -10, -5 0; 5 -10, 5 0", 0.5)


def skyline(stage: Stage, level: float, size: float = 1) -> None:
    """A city's roofs and spires from edge to edge: a gray rank behind two black ones."""
    pen = stage.pen.at(0, level, size)
    edges = stage.left / size - 3, stage.right / size + 3
    behind = _roofs(stage, *edges) * [1.2, 1] - [0, 5]
    pen.pale(behind, 0.45)
    shade(pen, behind, 0.46)
    for rank in (pen, pen.at(3, 11)):
        rank.solid(_roofs(stage, *edges))
        x = stage.spaced(int(edges[1] / 2), *edges)
        rank.white(stamped("box 0 0 .7 1.2", x, np.floor(stage.scatter(len(x), -2, 0)) * 2))


def hamlet(pen: Pen) -> None:
    """A steeple and a few roofs, far off."""
    pen.solid(
        "-11 2, -11 -3, -8.5 -6, -6 -3, -6 -2, -2 -2, -2 -9, -.5 -17, 1 -9, 1 -6, 6 -6, 7.5 -3,"
        "9 -3, 11 -5.5, 13.5 -2.6, 13.5 2"
    )
    pen.white(stamped("box 0 0 .8 1.3", [-9, -0.9, 2.6, 4.6, 10.7], [-2.6, -8, -3, -3, -2.4]))


def _roofs(stage: Stage, left: float, right: float) -> Points:
    kinds = paths(
        "0 -5, 2.5 -9, 5 -5; 0 -7, 2 -11, 4 -7; 0 -5, 1 -8, 2 -8, 2 -10, 3 -10, 3 -8, 6 -8, 7 -5;"
        "0 -4, 1.4 -6.4, 1.4 -9, 2 -9, 2 -7.4, 3 -9, 6 -4; 0 -5, 3 -8, 6 -5;"
        "0 -5, .3 -12, -.2 -12, 1 -14, 1.8 -22, 1.8 -23, 1 -23, 1 -23.4, 1.7 -23.4, 1.9 -25,"
        "2.1 -23.4, 2.8 -23.4, 2.8 -23, 2 -23, 2 -22, 2.8 -14, 4 -12, 3.5 -12, 3.8 -5;"
        "0 -6, 1 -9, 5 -9, 6 -6;"
        "0 -10, .6 -13, 2 -14.6, 3 -15, 3.5 -19, 4 -15, 5 -14.6, 6.4 -13, 7 -10"
    )
    parts, x = [xy([left], 14)], left
    while x < right:
        for kind in stage.stream.shuffled(kinds):
            parts.append(kind * [1.25, stage.about(0.95, 0.15)] + [x, 0])
            x += kind[-1, 0] * 1.25
    return np.vstack([*parts, parts[0] + [x - left, 0]])


def _beams(half: float, wall: float, rise: float, storey: float) -> Outline:
    levels = [*np.arange(0, -wall + storey * 0.5, -storey), -wall]
    beams = [f"{-half} {y}, {half} {y}" for y in levels]
    beams += [f"{x * half} 0, {x * half} {-wall - rise * (1 - abs(x))}" for x in (-0.55, 0, 0.55)]
    braces = [f"{half} {y}, {half * 0.55} {y + storey * 0.6}" for y in levels[1:]]
    braces.append(f"0 {-wall - rise * 0.6}, {half * 0.4} {-wall - rise * 0.6}")
    return [beams, mirrored(braces)]


def _pitch(pen: Pen, stage: Stage, size: tuple[float, ...], roofing: Roofing) -> None:
    eaves, length, low, ridge = size
    slope = float(np.arctan2(ridge - low, eaves))
    back, far = f"{-length - eaves} {low}", f"{-length - eaves * 0.2} {ridge + 0.6}"
    if roofing == "fallen":
        x = np.linspace(-length * 0.85, -length * 0.15, 7)
        pen.rods(
            [
                stamped(f"0 {ridge + 2}, {-eaves} {low}", x, 0),
                f"0 {ridge + 1}, {-length / 2} {ridge + 2.6}, {far}",
            ],
            0.7,
        )
        hole = xy(
            [-0.2, -0.42, -0.4, -0.66, -0.72, -0.95, -0.93, -1.06, -0.9],
            [0, 0.25, 0.4, 0.5, 0.74, 0.66, 0.45, 0.4, 0.04],
        )
        hole = hole * [length, low - ridge] + [0, ridge]
        edge = np.vstack([paths(f"{far}, {back}, {-eaves} {low}, 0 {ridge}")[0], hole])
        roof(pen, stage, edge, slope)
        return
    sag = f"{-length * 0.45} {ridge + length * 0.05}"
    roof(
        pen,
        stage,
        f"0 {ridge}, {sag}, {far}, {back}, {-eaves} {low}",
        slope if roofing == "thatch" else 0,
    )
    if roofing == "thatch":
        x = stage.spaced(int(length * 1.2), -length - eaves, -eaves)
        pen.solid(blades(x, low - 0.6, 0.4, -stage.scatter(len(x), 1.2, 2.6), 0.8), 0.2)
