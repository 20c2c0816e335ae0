"""Scenes of mountains, woods and waters."""

import numpy as np

from generator.drawing.covers import houses, land, monuments, trees, vessels
from generator.drawing.covers.figures import chalk_giant, heron, rider, traveler
from generator.drawing.covers.outlines import arc, stamped
from generator.drawing.covers.sky import haze, mist, sky
from generator.drawing.covers.stage import Stage
from generator.drawing.covers.staging import foreground, horizon, wayside_tree


def mountain_pass(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(2, 4)
    sky(stage, x + 4, 32, 17, 70)
    for across, height in ((x - 2, 40), (-34, 74), (42, 66)):
        land.peak(pen.at(stage.about(across, 4), 92), stage, 44, stage.about(height, 5))
    land.hill(stage, f"-80 70, {x - 20} 86, {x} 96, {x + 20} 88, 80 70", 0.95, rough=1)
    land.road(stage, f"{x} 94 3, {x + 5} 100 4, {x - 4} 108 6, {x + 3} 116 8, {x} 130 12", 1)
    traveler(pen.at(x - 3, 79.5), stage, 11, "pole")
    monuments.bridge(pen.at(x, 97, 0.8), stage)
    houses.turret(pen.at(x + 33, 84), stage, 9, 24, 12)
    land.crag(
        pen,
        stage,
        f"-84 140, -84 40, -62 44, -56 58, -47 61, -42 78, {x - 24} 84, {x - 13} 95, {x - 15} 108,"
        f"{x - 9} 120, -8 140",
        0.55,
    )
    land.crag(
        pen,
        stage,
        f"84 140, 84 56, 62 60, 54 76, {x + 40} 82, {x + 24} 82, {x + 13} 96, {x + 17} 110,"
        f"{x + 11} 122, 10 140",
        0.45,
    )
    trees.firs(stage, np.array([-53, -45]), np.array([66, 76]), stage.scatter(2, 17, 24))
    haze(stage, 112)
    land.hill(stage, "-80 112, -34 115, 0 121, 30 126, 80 130", 0.3, rough=1.5)
    land.boulders(stage, "-44 122 5, -37 124 2.6, 14 129 3.4")
    trees.firs(stage, stage.right - stage.spaced(2, 0, 26), 136, stage.spaced(2, 74, 26))
    rider(pen.at(-14, 131), stage, 24)
    land.bank(stage, "-80 124, -48 130, -20 136, 20 135, 80 128")


def ancient_forest(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(8, 6)
    sky(stage, x + 18, 44, 30, 104, tree=True)
    trees.firs(
        stage,
        np.r_[stage.spaced(5, stage.left, x - 20), stage.spaced(4, x + 20, stage.right)],
        106,
        stage.scatter(9, 16, 32),
    )
    for across in stage.spaced(8, stage.left, stage.right):
        if abs(across - x) > 22:
            trees.trunk(pen.at(across, 106), stage, stage.about(2, 0.6), 112 - stage.top)
    haze(stage, 100)
    land.hill(stage, f"-80 106, -30 105, {x} 101, 80 107", 0.46)
    land.meadow(stage, 112)
    oak = pen.at(x, 110)
    trees.bare_tree(oak, stage, trees.ANCIENT)
    trees.roots(oak, stage, 21)
    houses.doorway(oak.at(0, 3), 0, 7.4)
    houses.windows(oak, 2, -20, 2.6, pointed=True)
    way = land.road(stage, f"{x} 113 7.4, {x - 3} 119 12, {x - 18} 127 18, {x - 12} 139 26", 1)
    traveler(pen.at(way.at(128), 128), stage, 17)
    for across in (stage.left + 5, stage.right - 2):
        trees.trunk(pen.at(across, 130), stage, 8, 140 - stage.top)
    foreground(stage, tree=False, dressed=False)


def strange_valley(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(6, 4)
    sky(stage, x, 42, 17, 92, eclipsed=True)
    land.far_hills(stage, 88, 8, 0.25)
    for across, height in ((-64, 62), (68, 56), (-44, 34), (50, 30)):
        land.peak(pen.at(across, 96), stage, 38, stage.about(height, 4))
    land.hill(stage, f"-80 78, -40 90, {x} 91, 44 89, 80 78", 0.36, rough=1.5)
    way = land.road(
        stage,
        f"{x} 90 1.5, {x - 9} 95 4, {x + 12} 102 7, {x - 10} 111 10, {x + 26} 122 17,"
        f"{x + 14} 139 28",
    )
    monuments.needles(pen.at(x, 97, 1.05), stage)
    haze(stage, 104)
    for place, y, height in ((x + 34, 114, 8), (x + 43, 119, 14), (x - 26, 118, 10)):
        monuments.standing_stone(pen.at(place, y), stage, height)
    traveler(pen.at(way.at(128), 128, flip=True), stage, 19, "staff")
    monuments.horn(pen.at(stage.left + 9, 132, 1.45, tilt=-0.1), stage)
    land.bank(stage, "-80 132, -20 135, 20 139, 50 130, 80 122")


def distant_hillside(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(14, 5)
    sky(stage, x + 3, 36, 20, 80, tree=True)
    land.far_hills(stage, 78, 10, 0.25)
    crest = land.hill(stage, f"-80 90, -40 80, {x - 18} 50, {x + 14} 48, 62 72, 85 80", 0.7, 102)
    monuments.dolmen(pen.at(x - 1, crest.at(x) + 2.5, 0.42), stage)
    chalk_giant(pen.at(x - 2, 88, 0.8, tilt=0.04))
    haze(stage, 95)
    for corners, size in (
        ("-80 88, -30 92, 20 99, 80 90", 2.4),
        ("-80 108, -20 102, 30 108, 80 104", 3.6),
    ):
        hedge = land.hill(stage, corners, 0.24)
        trees.hedgerow(stage, hedge, size)
    way = land.road(stage, f"12 {hedge.at(12) - 0.5} 4, 22 112 7, -8 120 13, 2 139 30")
    traveler(pen.at(way.at(130) - 6, 130), stage, 27, "staff")
    foreground(stage)


def two_valleys_distant(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(24, 5)
    sky(stage, x, 34, 18, 72, tree=True)
    for across in (-10, 58):
        land.peak(pen.at(across, 72), stage, 30, stage.about(30, 6))
    land.hill(stage, f"-80 70, -16 68, {x - 12} 52, {x + 12} 52, 80 70", 0.5, 86, misty=True)
    monuments.castle(pen.at(x, 56, 0.48), stage)
    land.road(
        stage,
        f"{x} 56 1.5, {x + 9} 62 2.4, {x - 10} 68 3, {x} 78 4, {x - 14} 85 4.5, {x - 8} 94 5",
        1,
    )
    haze(stage, 76)
    middle = land.hill(stage, "-80 72, -44 73, -10 82, 24 90, 80 82", 0.85, 114, misty=True)
    land.road(stage, f"-8 {middle.at(-8)} 2.5, -26 88 4, 4 97 6, -8 108 8, 2 122 9", 2)
    for places in (stage.spaced(8, -64, -26), stage.spaced(7, 30, 66)):
        trees.firs(stage, places, middle(places) + 2, stage.scatter(len(places), 6, 11))
    houses.hamlet(pen.at(32, 112, 0.8))
    near = land.hill(stage, "-80 104, -40 108, 0 116, 34 113, 80 104", 0.7)
    way = land.road(stage, f"10 {near.at(10)} 7, 4 121 14, -16 128 22, -10 139 32", 1)
    rider(pen.at(way.at(131) - 4, 131), stage, 25)
    monuments.standing_stone(pen.at(20, 127), stage, 10)
    foreground(stage)


def peaceful_creek(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(14, 4)
    sky(stage, x + 8, 48, 22, 96, tree=True)
    horizon(stage, 86)
    for across in stage.spaced(9, stage.left, stage.right):
        if abs(across - x) > 20:
            trees.bush(pen.at(across, 93), stage, stage.about(9, 2.5))
    land.water(stage, 92, x, (x - 30, x + 32))
    traveler(pen.at(x + 2, 83), stage, 15)
    monuments.bridge(pen.at(x, 103), stage)
    land.shore(stage, f"-84 92, {x - 36} 93, {x - 18} 104, {x - 34} 112, -30 122, -44 142, -84 142")
    land.shore(stage, f"84 92, {x + 36} 93, {x + 18} 104, {x + 32} 111, 50 124, 84 134")
    land.boulders(stage, f"{x - 14} 117 3.4, {x - 8} 120 2.2")
    haze(stage, 104)
    heron(pen.at(x + 14, 131, 0.95, flip=True))
    trees.bare_tree(pen.at(stage.left + 15, 122, 1.25), stage, trees.DROWNED, hanging=38)
    land.bank(stage, "-80 118, -46 120, -26 134, 0 142, 40 140, 80 126")
    trees.reeds(pen.at(stage.right - 9, 137), stage, 12, 27)
    trees.reeds(pen.at(-24, 138), stage, 8, 16)


def swamp(stage: Stage) -> None:
    pen, x = stage.pen, stage.about(16, 4)
    sky(stage, x + 4, 54, 25, 100, tree=True)
    land.far_hills(stage, 94, 4, 0.5)
    for across in stage.spaced(5, stage.left, stage.right):
        wayside_tree(stage, across, 96, stage.about(0.8, 0.2))
    land.water(stage, 95, x - 14, (x + 6, -50))
    mist(stage, 99, 3)
    trees.bare_tree(
        pen.at(stage.right - 11, 108, 0.95, flip=True), stage, trees.DROWNED, hanging=15
    )
    houses.stilt_hut(pen.at(x, 107, 1.1), stage)
    for across, y in ((-26, 105), (x + 27, 113), (x - 22, 109)):
        pen.solid(arc(across, y, 9, 1.6, 0, 1))
        trees.reeds(pen.at(across, y), stage, 6, 9)
    haze(stage, 114)
    vessels.boat(pen.at(stage.about(-4, 5), 125), stage)
    pads = stage.spaced(7, 14, 50), stage.scatter(7, 119, 134)
    pen.pale(stamped("blob 0 0!, 2.6 -.9, -2 -1.2, -3.4 .4, 0 1.3, 3.2 .4!", *pads), 0.6)
    knees = pen.at(stage.left + 12, 128, 1.45)
    trees.bare_tree(knees, stage, trees.DROWNED, hanging=17)
    trees.roots(knees, stage, 6)
    land.bank(stage, "-80 128, -46 131, -20 139, 30 141, 80 131")
    trees.reeds(pen.at(stage.right - 8, 138), stage, 13, 28)
