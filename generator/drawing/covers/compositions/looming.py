"""A creature, far larger than life, rises behind the roofs."""

from typing import NamedTuple

from generator.drawing.covers import houses, land
from generator.drawing.covers.figures import traveler
from generator.drawing.covers.landmarks import landmark_named
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.sky import downfall, haze, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.trees import firs
from generator.drawing.creatures import Subject, paint_figure


class _Apparition(NamedTuple):
    """A plate's figure, and where the top of its square is put."""

    figure: str
    pose: int
    x: float = 0
    y: float = 3
    size: float = 1.2
    features: tuple[str, ...] = ()


_APPARITIONS = {
    "giant": _Apparition("Aesche Giant", 0, y=-14, size=1.7, features=("Heat",)),
    "wolf": _Apparition("Wolf", 1, size=1.15),
    "werewolf": _Apparition("Wirwalf", 0, y=-2, size=1.15),
    "herald": _Apparition("Reegant", 0),
    "rat": _Apparition("Giant Rat", 1),
    "shroud": _Apparition("Wraith", 0, size=1.4),
    "spider": _Apparition("Giant Flay Spider", 1, y=-2, size=1.1),
    "moth": _Apparition("Blood Sack Moth", 0, size=1.1),
    "boar": _Apparition("Demon Boar", 1),
    "rider": _Apparition("Headless Rider & Demon Steed", 0),
    "highwayman": _Apparition("Rogue", 0, y=-6, size=1.35),
    "guiser": _Apparition("Galdr", 0, size=1.3),
}
_COARSENESS = 1.12


def paint(stage: Stage, scene: Scene) -> None:
    apparition = _APPARITIONS[scene.subject]
    sky(stage, 0, 42, 36, 124)
    pen = stage.pen.at(apparition.x, apparition.y, apparition.size)
    paint_figure(
        pen,
        Subject(apparition.figure, scene.seed, apparition.features, apparition.pose),
        _COARSENESS,
    )
    if stage.city:
        houses.skyline(stage, 110, 0.9)
    else:
        for side in (-1, 1):
            x = side * stage.spaced(int(stage.right / 12), 34, stage.right + 2)
            firs(stage, x, 116, abs(x) * stage.scatter(len(x), 0.3, 0.48))
    land.hill(stage, f"{stage.left} 113, -30 111, 0 116, 30 113, {stage.right} 115", 0.22)
    haze(stage, 114)
    _street(stage, scene)
    downfall(stage)


def _street(stage: Stage, scene: Scene) -> None:
    way = land.road(stage, "2 116 3, -5 122 9, 4 129 18, 0 139 36", 1)
    landmark = landmark_named(scene.landmark)
    if not landmark.afloat:
        landmark.emblem(stage.pen.at(-35, 126, landmark.size * 0.85), stage)
    for x, y, size in ((22, 121, 0.5), (37, 123, 0.6))[stage.stream.below(2) :]:
        _cottage(stage, x, y, size)
    for x in stage.spaced(int(stage.right / 26), 38, stage.right + 6):
        _cottage(stage, x, 133, 0.8)
    land.bank(stage, f"{stage.left - 9} 129, -26 136, 0 141, 26 136, {stage.right + 9} 131")
    traveler(stage.pen.at(way.at(132) - 2, 132), stage, 15, "lantern")


def _cottage(stage: Stage, x: float, y: float, size: float) -> None:
    pen = stage.pen.at(stage.about(x, 2), y, size, flip=x > 0)
    wall = stage.about(17 if stage.city else 10, 1)
    houses.house(pen, stage, (14, 11, wall, 11), "timber", "tile" if stage.city else "thatch")
