"""How much room text takes in EB Garamond, so that pictures can leave it clear ground."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from fontTools.ttLib import TTFont

from generator.drawing.picture import Label, LabelStyle
from generator.drawing.vectors import MM_PER_POINT

Box = tuple[float, float, float, float]

# From one line of a label to the next, in ems.
_LEADING = 1.06


@cache
def _advances(style: LabelStyle) -> dict[str, float]:
    """Each character's width in ems."""
    file = files("generator.templates") / "fonts" / f"EBGaramond-{style.title()}.ttf"
    font = TTFont(BytesIO(file.read_bytes()), lazy=True)
    # Numbering the glyphs spares reading their names, which is most of the cost of loading.
    font.setGlyphOrder([str(index) for index in range(font["maxp"].numGlyphs)])
    em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def text_width(text: str, points: float = 8, style: LabelStyle = "regular") -> float:
    """Millimetres, without kerning. A character that the font lacks counts as a whole em."""
    advances = _advances(style)
    return sum(advances.get(character, 1) for character in text) * points * MM_PER_POINT


def line_height(points: float = 8) -> float:
    return points * MM_PER_POINT * _LEADING


def label_box(label: Label) -> Box:
    """Left, top, right and bottom of the ground that a label covers."""
    across = text_width(label.text, label.points, label.style) / 2
    down = label.points * MM_PER_POINT / 2
    return label.x - across, label.y - down, label.x + across, label.y + down


@lru_cache(maxsize=512)
def balanced(
    text: str, count: int, points: float = 8, style: LabelStyle = "regular"
) -> tuple[str, ...]:
    """The words in at most `count` lines, with the longest line as short as it can be."""
    words = text.split()
    if count == 1 or len(words) < 2:
        return (" ".join(words),) if words else ()
    splits = (
        (" ".join(words[:cut]), *balanced(" ".join(words[cut:]), count - 1, points, style))
        for cut in range(1, len(words))
    )
    return min(splits, key=lambda lines: widest(lines, points, style))


def widest(lines: tuple[str, ...], points: float = 8, style: LabelStyle = "regular") -> float:
    return max((text_width(line, points, style) for line in lines), default=0)


def wrapped(
    text: str, width: float, most: int = 2, points: float = 8, style: LabelStyle = "regular"
) -> tuple[str, ...]:
    """The fewest even lines that fit a width. What `most` lines cannot hold is cut short."""
    # No line holds more characters than this, which keeps a pasted paragraph quick to refuse.
    text = text[: int(width * 2 * most) + 1]
    lines: tuple[str, ...] = ()
    for count in range(1, most + 1):
        lines = balanced(text, count, points, style)
        if widest(lines, points, style) <= width:
            break
    return tuple(_shortened(line, width, points, style) for line in lines)


def _shortened(line: str, width: float, points: float, style: LabelStyle) -> str:
    while len(line) > 1 and text_width(line, points, style) > width:
        line = line.removesuffix("…")[:-1].rstrip() + "…"
    return line


def stacked(
    lines: tuple[str, ...],
    x: float,
    y: float,
    points: float = 8,
    style: LabelStyle = "regular",
    target: str = "",
) -> list[Label]:
    """Lines one under another, centred together on (x, y)."""
    step = line_height(points)
    top = y - step * (len(lines) - 1) / 2
    return [
        Label(line, float(x), float(top + step * row), points, style, target=target)
        for row, line in enumerate(lines)
    ]
