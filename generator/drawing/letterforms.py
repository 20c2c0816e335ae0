"""EB Garamond's letters as outlines, for a drawing that must look the same without the font."""

from functools import cache
from importlib.resources import files
from io import BytesIO

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from generator.drawing.picture import LabelStyle

UNITS_PER_EM = 1000


@cache
def letter_path(character: str, style: LabelStyle) -> str | None:
    """SVG path data, with y running up. There is none if the font lacks the character."""
    font = _font(style)
    if (name := font.getBestCmap().get(ord(character))) is None:
        return None
    glyphs = font.getGlyphSet()
    pen = SVGPathPen(glyphs, lambda number: str(round(number)))
    glyphs[name].draw(pen)
    return str(pen.getCommands())


@cache
def _font(style: LabelStyle) -> TTFont:
    file = files("generator.templates") / "fonts" / f"EBGaramond-{style.title()}.ttf"
    return TTFont(BytesIO(file.read_bytes()), lazy=True)
