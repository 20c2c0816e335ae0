"""Scenes of churches, graves and ruins."""

import numpy as np

from generator.drawing.covers import land, monuments, props
from generator.drawing.covers.figures import traveler, wraith
from generator.drawing.covers.sky import haze, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.staging import foreground, horizon, wayfarers, wayside_tree
from generator.drawing.covers.trees import cypress, firs


def woodland_chapel(stage: Stage) -> None:
    x = stage.about(12, 4)
    sky(stage, x + 2, 42, 23, 96)
    firs(stage, stage.spaced(15, stage.left, stage.right), 98, stage.scatter(15, 20, 33))
    haze(stage, 92)
    land.hill(stage, "-80 97, -20 96, 20 94, 80 98", 0.42)
    land.meadow(stage, 106)
    monuments.church(stage.pen.at(x, 102, 1.05), stage)
    way = land.road(stage, f"{x} 102 6, {x + 5} 109 9, -12 119 14, 2 139 28")
    for across, y in ((x - 25, 109), (x + 16, 108), (x + 21, 115)):
        props.grave(stage.pen.at(across, y), stage, 6)
    for side in (-1, 1):
        places = side * (stage.right - stage.spaced(2, -2, 28))
        firs(stage, places, np.array([130, 106]), stage.spaced(2, 138, 50))
    wayfarers(stage, way, 112, afoot=True)
    foreground(stage, tree=False, dressed=False)


def ruined_abbey(stage: Stage) -> None:
    x = stage.about(17, 4)
    sky(stage, x, 48, 27, 104)
    horizon(stage, 97)
    land.hill(stage, "-80 103, -30 98, 30 97, 80 102")
    land.meadow(stage, 108)
    wayside_tree(stage, x + 38, 103, 1.2)
    monuments.abbey(stage.pen.at(x, 104, 1.25), stage)
    way = land.road(stage, f"{x} 104 9, {x + 2} 111 12, -8 121 17, 0 139 30")
    land.boulders(stage, f"{x + 22} 112 4, {x + 29} 114 2.4, {x - 30} 110 2.6")
    for offset, y in ((-14, 122), (2, 128))[stage.stream.below(2) :]:
        traveler(stage.pen.at(way.at(128) + offset, y), stage, (y - 85) / 2, dress="cowl")
    foreground(stage, tree=False)
    props.grave(stage.pen.at(stage.left + 15, 126), stage, 24)
    props.grave(stage.pen.at(stage.left + 30, 133), stage, 14)


def crumbling_ruins(stage: Stage) -> None:
    x, y = stage.about(9, 4), stage.about(85, 3)
    sky(stage, x + 16, y - 42, 24, tree=True)
    horizon(stage, 99)
    land.hill(
        stage,
        f"-80 114, -38 110, {x - 26} {y - 2}, {x + 5} {y - 3}, {x + 42} {y - 2}, 70 102, 85 108",
    )
    land.meadow(stage, y + 12)
    monuments.keep(stage.pen.at(x, y + 3, 1.1), stage)
    way = land.road(
        stage, f"{x - 2} {y + 3} 5, {x - 8} {y + 10} 6, {x + 14} {y + 19} 9, -12 120 15, 4 139 28"
    )
    land.boulders(
        stage,
        f"{x + 22} {y + 9} 3, {x + 29} {y + 12} 4.4, {x + 25} {y + 17} 2.4, {x + 35} {y + 23} 5.4,"
        f"{x - 22} {y + 16} 3",
    )
    wayfarers(stage, way, y + 17)
    foreground(stage)


def cemetery(stage: Stage) -> None:
    x = stage.about(14, 5)
    sky(stage, x + 4, 45, 26, 96, tree=True)
    horizon(stage, 88)
    crest = land.hill(stage, f"-80 99, -34 95, {x} 85, 80 97", 0.46)
    for offset in (-27, 28, 37):
        cypress(stage.pen.at(x + offset, crest.at(x + offset) + 2), stage, stage.about(42, 9))
    monuments.mausoleum(stage.pen.at(x, 93, 1.08), stage)
    way = land.road(stage, f"{x} 94.4 8, {x + 4} 103 10, -6 117 14, 4 139 26")
    for y, count in ((100, 11), (110, 8), (121, 5), (131, 4)):
        for across in stage.spaced(count, stage.left + 16, stage.right - 4):
            if way.clears(across, y):
                props.grave(stage.pen.at(across, stage.about(y, 2)), stage, (y - 82) / 3.2)
    if stage.hour == "night":
        wraith(stage.pen.at(x + 24, 105, flip=True), 21)
    wayfarers(stage, way, 120, afoot=True)
    foreground(stage, dressed=False)


def lone_tower(stage: Stage) -> None:
    sky(stage, 20, 46, tree=True)
    horizon(stage, 98)
    land.hill(stage, "-80 110, -34 106, -12 86, 38 85, 80 106")
    monuments.castle(stage.pen.at(14, 90), stage)
    wayfarers(stage, land.road(stage, "14 92 5, 26 101 8, -10 116 14, 8 139 30"), 102)
    foreground(stage)
