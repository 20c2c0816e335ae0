"""Rooms, each with a window on the weather and the landmark."""

from collections.abc import Callable

import numpy as np

from generator.drawing.covers import monuments, props
from generator.drawing.covers.compositions.rooms import FLOOR, Room
from generator.drawing.covers.compositions.subjects import BACKLIGHT, model
from generator.drawing.covers.outlines import arc, mirrored, paths, xy
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.shading import masonry, shade
from generator.drawing.covers.stage import Stage

_CHAIR = (
    "box -4.4 -25 -3.3 0; box 3.3 -25 4.4 0; box -4.4 -11 4.4 -9; box -4 -4 4 -3.3;"
    "blob -4 -23!, 0 -27, 4 -23!, 1.2 -21, 2.2 -16, 1 -11!, -1 -11!, -2.2 -16, -1.2 -21;"
    "oval -3.85 -25.6 .9; oval 3.85 -25.6 .9"
)


def paint(stage: Stage, scene: Scene) -> None:
    _ROOMS[scene.subject](stage, scene)


def _visitor(room: Room, x: float, near: float, height: float = 34, y: float = FLOOR) -> None:
    who = room.stage.stream.pick(("watchman", "lady"))
    model(room.pen(x, near, y).at(0, 0, height / 100), room.stage, f"watchers/{who}", BACKLIGHT)


def _sashes(x: float, top: float, sill: float, half: float) -> str:
    uprights = [f"{x + side * half / 3} {top}, {x + side * half / 3} {sill}" for side in (-1, 1)]
    rails = [f"{x - half} {y}, {x + half} {y}" for y in np.linspace(top, sill, 5)[1:-1]]
    return ";".join(uprights + rails)


def _nave(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 30, stage.top)
    tracery = "arch -8.5 84 17 46; arch 8.5 84 17 46; oval 0 33 6.4"
    room.window(scene, "arch 0 84 34 64", tracery)
    room.floor(-12, 12, tiled=True)
    props.tomb(room.pen(0, 1.08).at(0, 0, 0.62), stage)
    for near in (1.12, 1.42, 1.86, 2.5):
        _arcade(room.pen(0, near), stage)
    _visitor(room, -4, 2.05, 21)


def _arcade(pen: Pen, stage: Stage) -> None:
    """One arch across the nave, on clustered piers."""
    (opening,) = paths("arch 0 0 46 82")
    (outer,) = paths("arch 0 0 55 87.5")
    pen.solid(np.vstack([opening, outer[::-1]]), 0.3)
    for width, height, weight in ((47, 82.6, 0.8), (49.8, 84.3, 0.5), (52.4, 86, 0.25)):
        pen.cut(f"arch 0 0 {width} {height}", weight)
    pen.pale(mirrored("22.6 -40, 27.4 -40, 28.4 -44, 21.4 -44; box 22 -4 28 0"), 0.6)
    for side in (-1, 1):
        foot = f"box {side * 22} -4 {side * 28} 0; box {side * 22.4} -43 {side * 27.6} -40"
        shade(pen, foot, lambda x, _: (abs(x) - 22) / 6, np.pi / 2)
        props.candle(pen.at(side * 19.5, 0, 0.6), stage)


def _bedchamber(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 40, 18)
    room.window(scene, "vault 17 84 32 56", _sashes(17, 29, 84, 15.5))
    room.walls()
    room.floor(2, 24)
    room.beams()
    model(stage.pen.at(41, 24), stage, "furnishings/curtain")
    model(room.pen(-19, 1.7).at(0, 0, 0.56), stage, "furnishings/bed")
    props.candle(room.pen(22, 2.3).at(0, 0, 0.6), stage)


def _library(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 26, 12)
    room.window(scene, "vault 0 86 34 66", _sashes(0, 21, 86, 16.5))
    room.floor(-11, 11)
    room.beams()
    for side in (-1, 1):
        _shelves(room, side * room.half)
    ladder = room.at([[25, 17]], [[26, FLOOR]], [[1.3], [1.52]])
    rungs = np.linspace(ladder[:, 0], ladder[:, 1], 13)[1:-1]
    stage.pen.line([ladder, rungs], 2.6)
    stage.pen.cut([ladder, rungs], 1.2)
    _visitor(room, -7, 2.1, 31)


def _shelves(room: Room, x: float) -> None:
    stage, nears = room.stage, 1 / np.linspace(1, 0.3, 44)
    for shelf in np.arange(FLOOR - 3, room.ceiling + 5, -9.4):
        heights, gaps = stage.scatter(43, 5, 7.8), stage.scatter(43, 0, 1)
        spines = [
            room.upright(x, shelf - height, shelf - 0.8, far, far + (near - far) * (0.25 + gap / 2))
            for height, gap, far, near in zip(heights, gaps, nears, nears[1:], strict=False)
            if gap > 0.14
        ]
        stage.pen.white(spines)
        stage.pen.line(room.at(x, [[shelf - 2], [shelf - 4.4]], [1, 3.4]), 0.45)
        stage.pen.white(room.upright(x, shelf - 0.3, shelf + 0.4, 1, 3.4))
    for near in (1, 1.36, 1.9, 2.8):
        stage.pen.solid(room.upright(x, room.ceiling, FLOOR, near, near * 1.045), 0.5)


def _dining_room(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 36, 12)
    room.window(scene, "vault 0 84 36 60", _sashes(0, 25, 84, 17.5))
    room.walls()
    room.floor(-16, 16, tiled=True)
    room.beams()
    for side in (-1, 1):
        model(stage.pen.at(side * 21, 20, flip=side < 0), stage, "furnishings/curtain")
        for near in (1.3, 1.8):
            _mirror(room, side * room.half, near)
    room.pen(0, 1.15).solid(_CHAIR)
    for near in (1.35, 1.7, 2.25):
        for side in (-1, 1):
            room.pen(side * 16, near).solid(_CHAIR)
    cloth = room.level(-12, 12, 89, 1.2, 3)
    stage.pen.pale(cloth)
    shade(stage.pen, cloth, lambda x, y: abs(x) / (y - 76) * 0.3 - 0.04)
    model(room.pen(0, 3, 89), stage, "furnishings/tablecloth")
    for near in (1.4, 1.8, 2.5):
        plates = room.pen(0, near, 89)
        plates.pale(mirrored("oval 8 0 2.7 .75"), 0.5)
        plates.line(mirrored("oval 8 0 1.6 .4"), 0.12)
    model(room.pen(0, 2.1, 89).at(0, 0, 0.36), stage, "furnishings/candelabrum")
    for x, near in ((-5, 1.6), (5.4, 2.75)):
        model(room.pen(x, near, 89).at(0, -2.8, 0.095), stage, "devices/cup")


def _mirror(room: Room, x: float, near: float) -> None:
    pen, oval = room.stage.pen, arc(0, 56, 0.1, 13, 0, 1, 32)
    frame = room.at(x, oval[:, 1], near * (1 + oval[:, 0]))
    pen.line(frame, 3.4)
    pen.black(frame)
    pen.cut(frame, 1.5)
    shade(pen, frame, lambda u, v: 0.3 + 0.4 * room.stage.noise(u / 4, v / 7), -0.8, "white")


def _staircase(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 42, stage.top - 6)
    room.window(scene, "arch 0 62 34 56", "0 8, 0 62; -17 40, 17 40")
    room.walls()
    room.floor(-14, 14, tiled=True)
    nears, levels = np.linspace(1, 1.75, 14), np.linspace(70, FLOOR, 14)
    stage.pen.solid("box -42 68 42 72")
    for near, y in zip(nears, levels, strict=True):
        step = room.pen(0, near, y)
        step.black("box -19 -2.4 19 0")
        shade(step, "box -19 -2.4 19 0", lambda x, _: 0.55 - abs(x) / 26, np.pi / 2, "white")
        step.pale("box -19.4 -2.7 19.4 -2", 0.4)
    for side in (-1, 1):
        rail = room.at(side * 19.4, levels - 14, nears)
        feet = room.at(side * 19.4, levels - 2, nears)
        balusters = [np.stack([rail, feet], axis=1), rail]
        balusters.append(np.stack([xy(side * np.arange(22, 43, 3), y) for y in (56, 68)], axis=1))
        balusters.append(xy([side * 19.4, side * 42], 56))
        stage.pen.line(balusters, 2.4)
        stage.pen.cut(balusters, 1)
        newel = room.pen(side * 20, 1.82)
        newel.solid("box -2 -17 2 0; box -2.8 -18.4 2.8 -17; box -2.6 -3 2.6 0", 0.7)
        newel.cut("box -1 -15 1 -5", 0.25)
        props.candle(newel.at(0, -18.4, 0.7), stage)
    _visitor(room, -3, 1.42, 33, 84.6)


def _cellar(stage: Stage, scene: Scene) -> None:
    room = Room(stage, 40, 10)
    room.window(scene, "vault 0 80 26 46", "-13 80, 13 80")
    room.floor(-9, 9)
    for step in range(8):
        tread = room.pen(0, 1 + step * 0.03, 82 + step * 2.5)
        tread.black("box -15 -1 15 2.4")
        tread.white("box -14 -1 14 .1")
    for near in (1.2, 1.62):
        pen = room.pen(0, near)
        vault = pen.pierced("box -90 -120 90 0", "vault 0 0 56 66")
        masonry(pen, vault, stage.stream, (0.3, 0.3), (6, 2.8))
        monuments.voussoirs(pen.at(0, -38), 28, 5, 21, 1)
    for x, near, y in ((25, 1.75, 0), (-26, 1.75, 0), (26, 1.75, -15), (22, 2.3, 0)):
        model(room.pen(x, near, FLOOR + y).at(0, -8, 0.4), stage, "furnishings/cask")
    _visitor(room, -9, 2.1, 30)


_ROOMS: dict[str, Callable[[Stage, Scene], None]] = {
    "nave": _nave,
    "bedchamber": _bedchamber,
    "library": _library,
    "dining-room": _dining_room,
    "staircase": _staircase,
    "cellar": _cellar,
}
