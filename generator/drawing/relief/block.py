"""The block: parts are modelled back to front, lit together, and then cut."""

from collections.abc import Sequence

from generator.drawing.covers.pen import Pen
from generator.drawing.geometry import Noise
from generator.drawing.relief.bodies import Body
from generator.drawing.relief.coats import pelt, stamp
from generator.drawing.relief.figure_model import Light, Part
from generator.drawing.relief.graver import Graver
from generator.drawing.relief.hatching import hatch
from generator.drawing.relief.modelling import Raster
from generator.rolling.streams import Stream


def engrave(
    pen: Pen, parts: Sequence[Part], light: Light, stream: Stream, halo: float = 0.6
) -> None:
    """Cuts the parts into the pen's picture, with lines a pitch apart.

    A white `halo`, in pitches, parts the whole figure from whatever is behind it.
    """
    noise, graver = Noise(stream), Graver()
    raster = Raster(pen, light, noise)
    bodies = [Body.of(part, noise) for part in parts]
    reliefs = [
        raster.add(index, part, body) if body.groups else None
        for index, (part, body) in enumerate(zip(parts, bodies, strict=True), 1)
    ]
    raster.cast_shadows()
    for part, body, relief in zip(parts, bodies, reliefs, strict=True):
        if halo and relief and part.stuff.tone:
            for rings in body.groups:
                graver.stroke(rings, 2 * halo * pen.pitch, "white")
    for part, body, relief in zip(parts, bodies, reliefs, strict=True):
        if relief:
            _lay_ground(graver, part, body, pen.pitch)
            if part.stuff.lock:
                pelt(graver, raster, stream, part, relief)
            elif part.stuff.tone:
                hatch(graver, raster, noise, part, relief)
            for marking in part.markings:
                stamp(graver, raster, noise, marking, relief)
        if relief or not body.groups:
            _draw_marks(graver, part)
    graver.print_on(pen.picture)


def _lay_ground(graver: Graver, part: Part, body: Body, pitch: float) -> None:
    pale = part.stuff.pale
    for rings in body.outline() if part.stuff.edge else ():
        graver.stroke(rings, 2 * part.stuff.edge * pitch, "black" if pale else "white")
    for rings in body.groups:
        graver.fill(rings, "white" if pale else "black")


def _draw_marks(graver: Graver, part: Part) -> None:
    shape = part.shape
    if shape.black:
        graver.fill(part.curves(shape.black, closed=True), "black")
    if shape.white:
        graver.fill(part.curves(shape.white, closed=True), "white")
    if shape.lines:
        graver.lines(part.curves(shape.lines), "black")
    if shape.cuts:
        graver.lines(part.curves(shape.cuts), "white")
