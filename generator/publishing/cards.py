"""Cards, each with a picture above its text: as a web page, a PDF or SVG drawings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from generator.drawing.letterforms import UNITS_PER_EM, letter_path
from generator.drawing.lettering import text_width
from generator.drawing.picture import LabelStyle, Picture
from generator.drawing.vectors import MM_PER_POINT, svg
from generator.publishing.files.disk import Tell
from generator.publishing.html.themes import html_from
from generator.publishing.pdf.flowing import flowing_pdf
from generator.publishing.print_options import PrintOptions
from generator.publishing.templating import TEMPLATES
from generator.publishing.web.web_fonts import font_rules

# In millimetres. Four cards fit on A4 or Letter, and one with a great deal to say grows taller.
_WIDTH, _HEIGHT, _PADDING = 92, 126, 4
_MEASURE = _WIDTH - 2 * _PADDING
_LEAST_PLATE = 40
_SPACE_ABOVE = 1.1
_LEADING = 1.14
# The size and style of each kind of paragraph.
_TYPE: dict[str, tuple[float, LabelStyle]] = {
    "name": (14, "bold"),
    "stats": (9, "bold"),
    "verse": (8.5, "italic"),
    "text": (8.5, "regular"),
}


class Line(NamedTuple):
    """`label` runs in, in bold. `y` is the foot of the line, from that of the plate."""

    kind: str
    label: str
    text: str
    y: float = 0


class _Row(NamedTuple):
    """A line in a drawing. Each letter has its style, and its place in the font's units."""

    x: float
    y: float
    scale: float
    letters: list[tuple[str, LabelStyle, int]]


@dataclass(frozen=True, slots=True)
class Card:
    """A page flows the `paragraphs` for itself. A drawing needs them broken into `lines`."""

    name: str
    paragraphs: list[Line]
    lines: list[Line]
    plate: Picture | None
    height: float


def card_of(
    name: str, paragraphs: list[Line], draw: Callable[[float, float], Picture | None]
) -> Card:
    """`draw` is given the width and height that the text leaves for a picture."""
    lines = list(_broken(paragraphs))
    text_height = lines[-1].y + 2 * _PADDING + _SPACE_ABOVE
    picture = draw(_MEASURE, min(max(int(_HEIGHT - text_height) - 1, _LEAST_PLATE), _MEASURE))
    height = max(_HEIGHT, text_height + (picture.height if picture else 0))
    return Card(name, paragraphs, lines, picture, height)


def cards_html(cards: Sequence[Card]) -> str:
    style = font_rules() + (TEMPLATES / "cards" / "cards.css").read_text("utf-8")
    return _page(
        cards,
        PrintOptions(),
        lambda plate, name: Markup(svg(plate, title=name)),
        Markup(style),
    )


def cards_pdf(cards: Sequence[Card], options: PrintOptions, warn: Tell) -> bytes:
    def page(address: Callable[[Picture], str], **_: object) -> str:
        image = Markup('<img alt="{}" src="{}">')
        return _page(cards, options, lambda plate, name: image.format(name, address(plate)))

    return flowing_pdf(page, options, warn)


def card_drawings(cards: Sequence[Card]) -> Iterator[str]:
    """An SVG file's text for each."""
    for card in cards:
        # Inside another drawing, a plate is measured in that one's units.
        plate = svg(card.plate).replace('mm"', '"', 2) if card.plate else ""
        rows = list(map(_spelled, card.lines))
        yield html_from(
            "cards/card.svg.j2",
            card=card,
            plate=Markup(plate),
            rows=rows,
            outlines={each[:2]: letter_path(*each[:2]) for row in rows for each in row.letters},
            code=ord,
            em=UNITS_PER_EM,
            width=_WIDTH,
            padding=_PADDING,
        )


def _spelled(line: Line) -> _Row:
    points, style = _TYPE[line.kind]
    scale = points * MM_PER_POINT / UNITS_PER_EM
    runs: list[tuple[str, LabelStyle]] = [
        (line.label and f"{line.label} ", "bold"),
        (line.text, style),
    ]
    letters, width = [], 0.0
    for text, face in runs:
        for character in text:
            letters.append((character, face, round(width / scale)))
            width += text_width(character, points, face)
    left = _PADDING if line.kind == "text" else (_WIDTH - width) / 2
    return _Row(left, line.y - points * MM_PER_POINT / 4, scale, letters)


def _page(
    cards: Sequence[Card],
    options: PrintOptions,
    drawn: Callable[[Picture, str], Markup],
    style: str = "",
) -> str:
    """Without a `style` of its own, the page links to the stylesheets."""
    return html_from(
        "cards/page.html.j2",
        cards=cards,
        drawn=drawn,
        style=style,
        sheet=options.sheet[::-1],
        size=(_WIDTH, _HEIGHT, _PADDING, _SPACE_ABOVE, _LEADING),
        type=_TYPE,
    )


def _broken(paragraphs: list[Line]) -> Iterator[Line]:
    y = 0.0
    for kind, label, text, _ in paragraphs:
        size, style = _TYPE[kind]
        bold = label.split()
        rows: list[tuple[list[str], list[str]]] = []
        used = float(_MEASURE)
        for index, word in enumerate([*bold, *text.split()]):
            is_label = index < len(bold)
            width = text_width(f" {word}", size, "bold" if is_label else style)
            if used + width > _MEASURE:
                rows.append(([], []))
                used = 0
            rows[-1][not is_label].append(word)
            used += width
        y += _SPACE_ABOVE
        for label_words, words in rows:
            y += size * MM_PER_POINT * _LEADING
            yield Line(kind, " ".join(label_words), " ".join(words), y)
