"""Whole pictures: the cover, and the headpiece that echoes it."""

from importlib import import_module

from generator.drawing.covers import land
from generator.drawing.covers.figures import rider, traveler
from generator.drawing.covers.houses import skyline
from generator.drawing.covers.landmarks import landmark_named
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.scene import Scene
from generator.drawing.covers.sky import downfall, haze, sky
from generator.drawing.covers.stage import FOOT, Stage
from generator.drawing.covers.staging import wayside_tree
from generator.drawing.picture import Ink, Picture

# The least that each picture shows, across and down, in stage units.
_COVER_VIEW = (112, FOOT)
_HEADPIECE_VIEW = (200, 60)
# The frame's three bands, innermost first: how deep each reaches, in rules.
_FRAME: tuple[tuple[float, Ink], ...] = ((2.1, "black"), (1.75, "white"), (1, "black"))


def draw_cover(scene: Scene, width: float = 128, height: float = 137) -> Picture:
    picture = Picture(width, height)
    stage = Stage.over(picture, scene, _COVER_VIEW)
    # By name, as some compositions use the creatures, which are themselves drawn with this package.
    import_module(f"{__package__}.compositions.{scene.composition}").paint(stage, scene)
    frame(picture)
    return picture


def draw_headpiece(scene: Scene, width: float = 124, height: float = 30) -> Picture:
    """Travelers on their way to the cover's landmark, under the cover's sky."""
    picture = Picture(width, height)
    stage, landmark = Stage.over(picture, scene, _HEADPIECE_VIEW), landmark_named(scene.landmark)
    x = stage.right - 44
    sky(stage, x + 6, 102, 19, 126, tree=True)
    if stage.city:
        skyline(stage, 123, 0.6)
    else:
        land.far_hills(stage, 121, 9, 0.25)
    haze(stage, 121)
    if landmark.afloat:
        land.water(stage, 122, x - 24)
    else:
        land.hill(stage, f"{stage.left} 127, 0 125, {x - 30} 122, {x + 30} 122, {stage.right} 124")
    landmark.emblem(stage.pen.at(x, 127, landmark.size), stage)
    wayside_tree(stage, stage.left + 20, 130, 1.55)
    end = f"{x - 52} 128, {x - 36} 142" if landmark.afloat else f"{x - 40} 131, {stage.right} 134"
    ground = land.bank(stage, f"{stage.left} 128, {stage.left + 60} 131, {end}")
    places = stage.spaced(stage.stream.between(3, 5), stage.left + 38, x - 48)
    for index, across in enumerate(places):
        pen = stage.pen.at(across, ground.at(across) - 0.5)
        if index == 0 and len(places) == 3:
            rider(pen, stage, 38)
        else:
            traveler(pen, stage, 33 - index * 3)
    downfall(stage)
    frame(picture)
    return picture


def frame(picture: Picture) -> None:
    right, bottom = picture.width + 1, picture.height + 1
    for depth, ink in _FRAME:
        inset = depth * min(0.9, 0.45 + picture.height / 250)
        Pen.over(picture).fill(
            f"box -1 -1 {right} {inset}; box -1 {picture.height - inset} {right} {bottom};"
            f"box -1 -1 {inset} {bottom}; box {picture.width - inset} -1 {right} {bottom}",
            ink,
        )
