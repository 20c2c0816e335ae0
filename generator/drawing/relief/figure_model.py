"""What a figure is made of: shapes, the stuff that they are cut as, and the light on them."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from generator.drawing.relief.bones import Bone
from generator.drawing.relief.curves import Curves


class Marking(Struct, frozen=True, forbid_unknown_fields=True):
    """A small drawing stamped over a part every `gap` units, or along its upper or lower edges.

    `lines` are black and `cuts` white. The cuts fade in shadow unless they `glow`.
    """

    gap: float
    lines: str = ""
    cuts: str = ""
    where: Literal["all", "over", "under"] = "all"
    scatter: float = 0
    wander: float = 0
    glow: bool = False


class Stuff(Struct, frozen=True, forbid_unknown_fields=True):
    """How a surface takes the light, and how it is cut.

    `pale` stuff is black line on white, and the rest white line on black. With a `lock` length
    it is fur, and with no `tone` it is left flat.
    """

    pale: bool = False
    tone: float = 0.7
    ambient: float = 0.08
    gloss: float = 2
    rim: float = 0.6
    # How deeply other parts shade it.
    shadow: float = 0.85
    rough: float = 0
    # How much the lines flicker, bend with the relief, and stand apart.
    broken: float = 0.15
    bend: float = 0.3
    pitch: float = 1
    lock: float = 0
    # The width of its outline, in pitches: black round pale stuff, and white round dark.
    edge: float = 0.35
    markings: tuple[str, ...] = ()


class Shape(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One part as it is drawn. Each text is in the shorthand of `curves.py`."""

    # The body: closed outlines, and spines with a radius. `ragged` roughens their edges.
    mass: str = ""
    limb: str = ""
    ragged: float = 0
    mirror: bool = False
    # Its modelling, along curves with a radius.
    ridges: str = ""
    hollows: str = ""
    dark: str = ""
    light: str = ""
    puff: float = 1
    tone: float = 1
    # The lines run with the `grain`, or `across` it. Fur grows toward the grain's far end.
    grain: str = ""
    across: bool = False
    # "x y radius": the part melts into what lies behind it here.
    joint: str = ""
    # Drawn over the shading, in this order: filled outlines, then black and white lines.
    black: str = ""
    white: str = ""
    lines: str = ""
    cuts: str = ""


@dataclass(frozen=True, slots=True)
class Part:
    shape: Shape
    bone: Bone
    stuff: Stuff
    markings: tuple[Marking, ...] = ()

    def curves(self, text: str, *, closed: bool = False) -> Curves:
        return self.bone.curves(text, closed=closed, mirrored=self.shape.mirror)


class Light(Struct, frozen=True, forbid_unknown_fields=True):
    """Directions toward the lamps: x right, y down and z out of the page, in the pen's space.

    `gloom` is the y where darkness begins, the y where it is deepest, and how deep that is.
    """

    key: tuple[float, float, float] = (-0.6, -0.6, 0.5)
    rim: tuple[float, float] = (0.8, -0.6)
    gloom: tuple[float, float, float] = (0, 1, 0)
