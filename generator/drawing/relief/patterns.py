"""A pattern book: a folder of YAML files whose pieces are lists of steps, drawn back to front.

`wolves/head` is the piece `head` in wolves.yaml. A name with no slash is a slot, which `with`
fills for all the pieces below; an empty slot draws nothing. A slot may also stand for a stuff,
an angle or another piece. stuffs.yaml has the `stuffs`, the `markings` and the first `slots`.
"""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
import yaml
from msgspec import Struct, field

from generator.drawing.relief.bones import Bone
from generator.drawing.relief.curves import read_points
from generator.drawing.relief.figure_model import Marking, Part, Shape, Stuff
from generator.rolling.streams import Stream

Slots: TypeAlias = Mapping[str, str | float]


class Step(Shape, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A shape to draw, a piece to `use`, or both, on a bone of its own.

    `mirror` repeats a piece across x = 0. Several pieces joined by `|` are picked among.
    """

    stuff: str = "ink"
    use: str = ""
    slots: dict[str, str | float] = field(default_factory=dict, name="with")
    # The step is taken only if, or unless, this slot is filled.
    needs: str = field(default="", name="if")
    unless: str = ""
    at: str = "0 0"
    size: float = 1
    tall: float = 1
    flip: bool = False
    # In degrees clockwise. The seed adds up to `sway` either way.
    tilt: float | str = 0
    sway: float = 0
    # See Bone.turned, Bone.jointed and Bone.curved. With the last two, `size` is the girth.
    turn: float = 0
    joints: str = ""
    spine: str = ""
    bend: float = 0
    # Not bent with the limb that holds it.
    stiff: bool = False


class _Stock(Struct, frozen=True, forbid_unknown_fields=True):
    stuffs: dict[str, Stuff]
    markings: dict[str, Marking] = {}
    slots: dict[str, str | float] = {}


class PatternBook:
    """A file is read when one of its pieces is first wanted."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> Any:
        return _document(self._folder / f"{name}.yaml")

    def piece(self, name: str) -> list[Step]:
        family, _, piece = name.partition("/")
        return msgspec.convert(self.read(family)[piece], list[Step])

    def parts(
        self, piece: str, bone: Bone, stream: Stream, slots: Slots, forced: Slots | None = None
    ) -> list[Part]:
        """A `with` overrules the `slots`, but not those that are `forced`."""
        forced = forced or {}
        slots = {**self._stock.slots, **slots, **forced}
        return list(self._drawn([Step(use=piece)], bone, stream, slots, forced))

    @cached_property
    def _stock(self) -> _Stock:
        return msgspec.convert(self.read("stuffs"), _Stock)

    def _drawn(
        self, steps: list[Step], parent: Bone, stream: Stream, outer: Slots, forced: Slots
    ) -> Iterator[Part]:
        for step in steps:
            slots = {**outer, **step.slots, **forced} if step.slots else outer
            if slots.get(step.unless) or (step.needs and not slots.get(step.needs)):
                continue
            if step.mass or step.limb or step.black or step.white or step.lines or step.cuts:
                yield self.part(step, _bone(step, parent, stream, slots), slots)
            piece = step.use and str(_filled(stream.pick(step.use.split("|")), slots))
            if "/" in piece:
                for side in (parent, parent.at(0, 0, -1)) if step.mirror else (parent,):
                    bone = _bone(step, side, stream, slots)
                    yield from self._drawn(self.piece(piece), bone, stream, slots, forced)

    def part(self, step: Step, bone: Bone, slots: Slots) -> Part:
        """A marking may be a slot too, holding any number of names."""
        stuff = self._stock.stuffs[str(_filled(step.stuff, slots))]
        names = (name for each in stuff.markings for name in str(slots.get(each, each)).split())
        return Part(step, bone, stuff, tuple(self._stock.markings[name] for name in names))


@cache
def _document(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def _filled(name: str | float, slots: Slots) -> str | float:
    while isinstance(name, str) and name in slots:
        name = slots[name]
    return name


def _bone(step: Step, parent: Bone, stream: Stream, slots: Slots) -> Bone:
    x, y = map(float, step.at.split())
    tilt = float(_filled(step.tilt, slots)) + stream.uniform(-step.sway, step.sway)
    size = -step.size if step.flip else step.size
    if step.joints:
        return parent.at(x, y, tilt=tilt).jointed(read_points(step.joints), size, step.bend)
    if step.spine:
        return parent.at(x, y, tilt=tilt).curved(step.spine, size, step.bend)
    bone = parent.at(x, y, size, step.size * step.tall, tilt)
    if step.stiff:
        return bone.stiffened()
    return bone.turned(step.turn) if step.turn else bone
