"""A whole portrait: the sitter dressed, lit and cut, in an oval."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from generator.drawing.covers.pen import Pen
from generator.drawing.faces.heads import features, profile, shaped
from generator.drawing.faces.oval import frame_in_oval, rule_ground
from generator.drawing.picture import UNITS_PER_MM, Picture
from generator.drawing.relief import Bone, Light, PatternBook, engrave
from generator.drawing.relief.curves import read_curves
from generator.games.likeness import Likeness
from generator.rolling.streams import Stream

BOOK = PatternBook(Path(__file__).with_name("patterns"))
# The width of a portrait, in heights.
ASPECT = 0.8
# Each slot of a likeness, and the file of its pieces.
FILES = {
    "tool": "tools",
    "mark": "marks",
    "coat": "coats",
    "collar": "collars",
    "attribute": "attributes",
    "beard": "beards",
    "hair": "hair",
    "eyewear": "eyewear",
    "hat": "hats",
    "token": "attributes",
    "trim": "trimmings",
    "earring": "earrings",
}
_OVER_THE_HEAD = ("mark", "coat", "collar", "attribute", "beard", "hair", "eyewear", "hat", "token")
_LIGHT = Light(key=(0.5, -0.42, 0.76), rim=(-0.9, -0.4))
# In millimetres: the pitch of the lines on a portrait of each height.
_HEIGHTS, _PITCHES = (24, 60), (0.4, 0.56)
# In the head's units: the top of a bare head, the air above it, and the foot of the oval.
_CROWN, _HEADROOM, _FOOT = -24, 8, 48


@lru_cache(maxsize=64)
def draw_portrait(who: Likeness, height: float = 24) -> Picture:
    picture = Picture(round(height * ASPECT, 2), height)
    stream = Stream(who.name, "portrait")
    facing = stream.pick((-1, 1))
    pieces = {slot: f"{FILES[slot]}/{name}" for slot, name in who.traits.items() if slot in FILES}
    top = _top_of(pieces.get("hat") or pieces["hair"]) - _HEADROOM
    scale = height / (_FOOT - top)
    pen = replace(Pen.over(picture), pitch=float(np.interp(height, _HEIGHTS, _PITCHES)))
    rule_ground(pen, facing, who.is_dark)
    pen = pen.at(picture.width / 2 + facing * 2.5 * scale, -top * scale, scale, flip=facing < 0)

    bone = shaped(Bone.under(pen), who)
    slots = {"earring": "", "trim": "", **_stuffs(who), **pieces}
    behind = BOOK.parts("tool", Bone.under(pen), stream, slots)
    parts = [*behind, BOOK.part(profile(BOOK, who), bone, slots)]
    for piece in (*features(who), *_OVER_THE_HEAD):
        parts += BOOK.parts(piece, bone, stream, slots)
    engrave(pen, parts, _LIGHT, stream, halo=0.9 if who.is_dark else 0)
    frame_in_oval(picture)
    return picture


def paint_portrait(picture: Picture, who: Likeness, x: float, y: float, height: float) -> None:
    """Over whatever the picture holds, with its middle at (x, y)."""
    portrait = draw_portrait(who, height)
    corner = np.array([x - portrait.width / 2, y - height / 2])
    shift = np.rint(corner * UNITS_PER_MM).astype(np.int64)
    picture.layers += [replace(layer, points=layer.points + shift) for layer in portrait.layers]


def _top_of(piece: str) -> float:
    masses = (step.mass for step in BOOK.piece(piece) if step.mass)
    tops = [read_curves(mass, 1, True, False).points[:, 1].min() for mass in masses]
    return float(min([_CROWN, *tops]))


def _stuffs(who: Likeness) -> dict[str, str]:
    stream, color = Stream(who.name, "cloth"), who.traits["color"]
    cloth = stream.pick(("black-cloth", "dark-cloth", "dark-cloth", "drab-cloth"))
    skin = f"{who.traits['skin']}-skin"
    return {
        "skin": skin,
        "plain-skin": skin if who.is_dark else "ivory",
        "locks": f"{color}-hair",
        "whiskers": f"{color}-hair",
        "wool": "white-wool" if color == "white" else "black-wool",
        "cloth": f"{who.traits['cloth']}-cloth" if "cloth" in who.traits else cloth,
        "wrap": stream.pick(("linen", "dark-cloth", "drab-cloth")),
        "bonnet-stuff": stream.pick(("linen", "dark-cloth")),
    }
