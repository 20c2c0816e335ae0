"""Scenes of places where people live, or did."""

import numpy as np

from generator.drawing.covers import fire, houses, land, monuments, props, vessels
from generator.drawing.covers.figures import crow, rider, traveler
from generator.drawing.covers.outlines import stamped
from generator.drawing.covers.shading import masonry
from generator.drawing.covers.sky import haze, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.staging import foreground, horizon, wayfarers, wayside_tree
from generator.drawing.covers.trees import bush, cypress, firs

_COTTAGES: tuple[tuple[houses.Fabric, houses.Roofing], ...] = (
    ("timber", "thatch"),
    ("timber", "tile"),
    ("stone", "thatch"),
)
_COBBLE = "blob -2 -.8!, -1.4 .1, 1.2 .2, 2 -.6!, 1.7 .7, -1.8 .8"


def old_windmill(stage: Stage) -> None:
    x, y = stage.about(16, 4), stage.about(84, 3)
    sky(stage, x + 5, y - 40, 27, tree=True)
    horizon(stage, 98, -32)
    crest = land.hill(
        stage, f"-80 112, -36 106, {x - 28} {y - 2}, {x + 18} {y - 4}, 60 {y + 12}, 85 104"
    )
    wayside_tree(stage, x + 34, crest.at(x + 34) + 1, 0.7)
    land.meadow(stage, y + 10)
    monuments.windmill(stage.pen.at(x, y + 2, 1.1), stage)
    way = land.road(
        stage, f"{x + 2} {y + 2} 4.5, {x} {y + 7} 5, {x + 24} {y + 15} 8, -14 115 14, 12 139 32"
    )
    wayfarers(stage, way, y + 13)
    foreground(stage)


def small_hut(stage: Stage) -> None:
    x = stage.about(14, 4)
    sky(stage, x + 10, 54, 25, tree=True)
    horizon(stage, 90)
    if not stage.city:
        firs(stage, stage.spaced(4, -44, -14), 101, stage.scatter(4, 18, 30))
        firs(stage, stage.spaced(3, 44, 70), 101, stage.scatter(3, 34, 56))
    land.hill(stage, "-80 101, -30 99, 20 96, 80 100")
    land.meadow(stage, 108)
    haze(stage, 100)
    houses.hut(stage.pen.at(x, 104, 1.3), stage)
    way = land.road(stage, f"{x + 9} 104 6.6, {x + 12} 110 9, -8 119 14, 2 139 28")
    land.boulders(stage, f"{x + 28} 116 4, {x + 22} 118 2.4, -30 111 3")
    wayfarers(stage, way, 114, afoot=True)
    foreground(stage)


def modest_estate(stage: Stage) -> None:
    x = stage.about(0, 4)
    sky(stage, x + 16, 36, 24, 92)
    horizon(stage, 84)
    land.hill(stage, "-80 92, -30 85, 30 85, 80 91", 0.36)
    for side in (-1, 1):
        cypress(stage.pen.at(x + side * 43, 92), stage, stage.about(46, 6))
    houses.manor(stage.pen.at(x, 91, 1.18), stage)
    way = land.road(stage, f"{x} 91 7, {x + 5} 100 11, -4 114 21, 0 139 44", 1)
    haze(stage, 101)
    for side in (-1, 1):
        cypress(stage.pen.at(side * 56, 108), stage, stage.about(66, 8))
        bush(stage.pen.at(x + side * 15, 97), stage, 3.5)
    traveler(stage.pen.at(way.at(124), 124, flip=stage.stream.chance(0.5)), stage, 21)
    props.gates(stage.pen.at(0, 132, 1.05), stage, stage.right)
    crow(stage.pen.at(24.7, 95.8, 0.45, flip=True))


def nearby(stage: Stage) -> None:
    x = stage.about(2, 3)
    sky(stage, x + 5, 36, 23, 90)
    horizon(stage, 84)
    land.hill(stage, "-80 96, -24 85, 0 79, 26 85, 80 96")
    wayside_tree(stage, x - 21, 86, 0.9)
    houses.tall_house(stage.pen.at(x, 85, 0.98), stage)
    way = land.road(stage, f"{x} 85 4, {x + 6} 93 8, -3 102 20, 0 116 64, 0 142 130", 1)
    stage.pen.white("-10 106, 10 106, 64 142, -64 142")
    for y in np.geomspace(14, 47, 15) + 90:
        reach, size = (y - 100) * 1.75, (y - 90) / 30
        places = stage.spaced(int(reach / size / 2.2), -reach, reach)
        levels = y + stage.scatter(len(places), -0.5, 0.5) * size
        stage.pen.black(stamped(_COBBLE, places, levels, size * (0.6 + abs(places) / reach * 0.7)))
    haze(stage, 97)
    for across, y, size in ((29, 103, 0.7), (40, 117, 1.2), (stage.right - 1, 137, 2.05)):
        for side in (-1, 1):
            pen = stage.pen.at(side * across, y, size, flip=side > 0, tilt=-side * 0.025)
            wall = stage.stream.pick((22, 25, 29))
            houses.house(pen, stage, (17, 12, wall, 14), "timber" if size == 1.2 else "tarred")
    traveler(stage.pen.at(way.at(128) - 6, 128), stage, 29)


def abandoned_farm(stage: Stage) -> None:
    x = stage.about(16, 4)
    sky(stage, x - 4, 56, 26, tree=True)
    horizon(stage, 88)
    land.hill(stage, "-80 94, -20 90, 30 91, 80 93", foot=106)
    wayside_tree(stage, x + 36, 95, 1.5)
    houses.house(stage.pen.at(-31, 95, 0.9), stage, (13, 13, 9, 10), "stone", "fallen")
    haze(stage, 98)
    houses.barn(stage.pen.at(x, 99, 1.15), stage)
    land.furrows(stage, x, 105, 0.3)
    props.cart(stage.pen.at(x + 2, 122, 1.05), stage)
    props.scarecrow(stage.pen.at(-22, 130, 0.8, tilt=stage.about(0, 0.1)))
    foreground(stage)


def small_village(stage: Stage) -> None:
    x = stage.about(14, 5)
    sky(stage, x + 6, 36, 22, 92, tree=True)
    horizon(stage, 86)
    land.hill(stage, f"-80 98, -34 88, {x - 16} 76, {x + 14} 77, 80 96")
    monuments.church(stage.pen.at(x, 82, 0.88), stage)
    way = land.road(stage, f"{x} 82 4, {x - 2} 92 7, {x - 12} 104 10, {x - 4} 118 16, -8 139 30", 1)
    for y, size, offsets in (
        (91, 0.62, (-36, -16, 24)),
        (102, 0.8, (-40, -17, 18, 42)),
        (116, 1.05, (-24, 24)),
    ):
        for offset in offsets:
            pen = stage.pen.at(
                way.at(y) + stage.about(offset, 2), stage.about(y, 2), size, flip=offset > 0
            )
            bush(pen.at(-19, 0), stage, 6)
            if stage.stream.chance(0.35):
                fire.smoke(pen.at(-7.7, -25), stage, 20, 5)
            fabric, roofing = stage.stream.pick(_COTTAGES)
            houses.house(pen, stage, (14, 11, stage.about(9.5, 1), 11), fabric, roofing)
    wayfarers(stage, way, 112, 130, afoot=True)
    foreground(stage)


def crossroads(stage: Stage) -> None:
    x = stage.about(4, 3)
    sky(stage, x + 22, 46, 26, tree=True)
    horizon(stage, 86, -24)
    crest = land.hill(stage, "-80 93, -20 91, 20 89, 80 93", 0.62)
    land.meadow(stage, 98, 30)
    haze(stage, 94)
    first = land.road(stage, f"-34 {crest.at(-34)} 2, -24 101 7, 4 112 16, 30 123 23, 54 140 32", 0)
    land.road(stage, f"52 {crest.at(52)} 2, 36 101 7, 4 112 16, -20 123 23, -34 140 32", 0)
    stage.pen.white(land.Road(first.course[abs(first.course[:, 1] - 112) < 7]).surface())
    if "hanging" not in stage.avoid:
        props.gibbet(stage.pen.at(x, 103, 1.25), stage)
    props.fingerpost(stage.pen.at(44, 120, 1.05, tilt=0.05), stage)
    if stage.stream.chance(0.6):
        rider(stage.pen.at(-20, 126), stage, 25)
    else:
        traveler(stage.pen.at(-20, 126), stage, 23)
    land.boulders(stage, "5 130 4.5, 11 132 2.6")
    foreground(stage, dressed=False)


def harbor(stage: Stage) -> None:
    x = stage.about(15, 3)
    sky(stage, x + 8, 46, 26)
    horizon(stage, 93)
    land.water(stage, 96, x + 22, (x - 6, -50))
    haze(stage, 100)
    stage.pen.solid("box 42 95 80 99")
    houses.turret(stage.pen.at(53, 96), stage, 6, 22, 6)
    vessels.ship(stage.pen.at(x, 110, 1.08, tilt=stage.about(0, 0.03)), stage)
    ripples = stage.pen.at(x, 111)
    ripples.cut(
        "curve -29 0, -18 1, -8 -.4, 4 1, 14 -.4, 26 .6; -22 2.6, -6 2.8; 6 2.6, 20 2.4", 0.7
    )
    for across, y, size in ((-35, 102, 0.8), (-47, 105, 1.05), (-62, 108, 1.3)):
        houses.house(
            stage.pen.at(across, y, size),
            stage,
            (14, 9, stage.about(22, 3), 13),
            "timber" if size == 1.05 else "tarred",
        )
    quay = "-80 107, -56 107, -26 101.5, -26 107, -56 116, -80 116"
    stage.pen.solid(quay)
    masonry(stage.pen, quay, stage.stream, (0, 0.7))
    vessels.boat(stage.pen.at(stage.about(30, 6), 131, 0.85, flip=True), stage)
    pier = stage.pen.at(-12, 127)
    pier.solid("box -70 0 0 2.4; box -4 -5 -1 12; box -24 -4 -21 12; box -44 -4 -41 12")
    pier.rods("-42 3, -23 11; -22 3, -3 11; curve -2 -3, -12 1, -22 -2.5", 0.7)
    pier.cut("-70 .8, -5 .8; -1.8 -4, -1.8 9; -21.8 -3, -21.8 9", 0.3)
    traveler(pier.at(-13, 0), stage, 23, "lantern")
    crow(pier.at(-42.5, -4, 0.45))
