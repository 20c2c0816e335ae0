"""Every landmark: its full scene, and the emblem that stands for it in a headpiece."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.drawing.covers import (
    fields,
    fire,
    hallowed,
    houses,
    land,
    monuments,
    props,
    settled,
    trees,
    underground,
    vessels,
    wilds,
)
from generator.drawing.covers.pen import Pen
from generator.drawing.covers.stage import Stage


@dataclass(frozen=True, slots=True)
class Landmark:
    """`size` fits the emblem to a headpiece, where it stands in water if `afloat`.

    No rain or snow falls in front of a `roofed` scene.
    """

    scene: Callable[[Stage], None]
    emblem: Callable[[Pen, Stage], None]
    size: float
    afloat: bool = False
    roofed: bool = False


def _peaks(pen: Pen, stage: Stage) -> None:
    for x, height in ((-22, 46), (22, 56)):
        land.peak(pen.at(x, 0), stage, 34, height)


def _oak(pen: Pen, stage: Stage) -> None:
    trees.bare_tree(pen, stage, trees.SPREADING)


def _colors(pen: Pen, stage: Stage) -> None:
    props.banner(pen.at(-4, 0), stage)
    props.cannon(pen.at(-8, 1, 1.1, flip=True), stage)


def _blaze(pen: Pen, stage: Stage) -> None:
    fire.flames(pen, stage, 38, 42)
    props.scarecrow(pen.at(0, 2))


def _wayside(pen: Pen, stage: Stage) -> None:
    (props.fingerpost if "hanging" in stage.avoid else props.gibbet)(pen, stage)


def _village(pen: Pen, stage: Stage) -> None:
    monuments.church(pen.at(6, 0), stage)
    for x in (-30, 26):
        houses.house(pen.at(x, 2, 1.2, flip=x > 0), stage, (14, 11, 10, 11), roofing="thatch")


_PLAIN = Landmark(hallowed.lone_tower, monuments.castle, 0.75)
_BY_NAME = {
    "old-windmill": Landmark(settled.old_windmill, monuments.windmill, 0.66),
    "mountain-pass": Landmark(wilds.mountain_pass, _peaks, 0.8),
    "woodland-chapel": Landmark(hallowed.woodland_chapel, monuments.church, 0.62),
    "ancient-forest": Landmark(wilds.ancient_forest, _oak, 1),
    "small-hut": Landmark(settled.small_hut, houses.hut, 0.85),
    "strange-valley": Landmark(wilds.strange_valley, monuments.needles, 0.64),
    "modest-estate": Landmark(settled.modest_estate, houses.manor, 0.76),
    "cursed-meadow": Landmark(fields.cursed_meadow, monuments.dolmen, 1),
    "crumbling-ruins": Landmark(hallowed.crumbling_ruins, monuments.keep, 0.7),
    "distant-hillside": Landmark(wilds.distant_hillside, monuments.dolmen, 0.65),
    "crossroads": Landmark(settled.crossroads, _wayside, 0.66),
    "nearby": Landmark(settled.nearby, houses.tall_house, 0.76),
    "battlefield": Landmark(fields.battlefield, _colors, 0.64),
    "field-of-fire": Landmark(fields.field_of_fire, _blaze, 0.85),
    "abandoned-farm": Landmark(settled.abandoned_farm, houses.barn, 0.9),
    "two-valleys-distant": Landmark(wilds.two_valleys_distant, monuments.castle, 0.7),
    "sewers": Landmark(underground.sewers, underground.culvert, 0.95, afloat=True, roofed=True),
    "beneath-hallowed-halls": Landmark(
        underground.beneath_hallowed_halls, props.tomb, 1.1, roofed=True
    ),
    "ruined-abbey": Landmark(hallowed.ruined_abbey, monuments.abbey, 0.62),
    "peaceful-creek": Landmark(wilds.peaceful_creek, monuments.bridge, 0.9, afloat=True),
    "swamp": Landmark(wilds.swamp, houses.stilt_hut, 0.95, afloat=True),
    "cemetery": Landmark(hallowed.cemetery, monuments.mausoleum, 0.8),
    "small-village": Landmark(settled.small_village, _village, 0.62),
    "harbor": Landmark(settled.harbor, vessels.ship, 0.66, afloat=True),
}
LANDMARKS = tuple(_BY_NAME)


def landmark_named(name: str) -> Landmark:
    return _BY_NAME.get(name, _PLAIN)
