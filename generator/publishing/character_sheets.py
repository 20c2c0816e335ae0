"""Character sheets: Markdown, a web page, and a PDF with one page to each character."""

import os
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import call
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.games.characters import Character, rules_in
from generator.publishing.print_options import Paper, PrintOptions
from generator.publishing.templating import TEMPLATES
from generator.publishing.text.markdown_page import markdown_from
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.rolling.roller import Tables

if TYPE_CHECKING:
    from generator.drawing.picture import Picture
    from generator.publishing.pdf.typesetting import Typeset

_MARGIN = 12
_GALLEY = 2000
# The sizes of type that are tried in turn, until a sheet fits its page.
_SCALES = (1, 0.95, 0.9, 0.85, 0.8, 0.74, 0.68)
_FONT_FILE = re.compile(r"url\(([\w-]+\.ttf)\)")


class Design(NamedTuple):
    """`name` is that of its template and stylesheet; `prefix` starts the ids of its tables."""

    name: str
    prefix: str
    fonts: str


DESIGNS = {
    design.name: design
    for design in (
        Design("rogue", "rogue", "garamond.css"),
        Design("bdp", "bdp", "barlow.css"),
        Design("albion", "albion-pc", "garamond.css"),
    )
}


class Fit(NamedTuple):
    """The size of a sheet's type, and the millimetres that this leaves for notes."""

    scale: float = 1
    spare: float = 0


@dataclass
class Sheets:
    """With `secrets`, a sheet tells what only the referee should know."""

    design: Design
    tables: Tables
    seed: str
    paper: Paper = "a4"
    secrets: bool = False
    characters: Sequence[Character] = ()
    warnings: list[str] = field(default_factory=list)

    @cached_property
    def credit(self) -> str:
        return " ".join(row.text for row in self.tables.table(f"{self.design.prefix}-credit").rows)

    @property
    def title(self) -> str:
        first, *others = self.characters
        return worded("sheets", "party", name=first.name) if others else first.name

    def markdown(self, character: Character) -> str:
        return markdown_from(f"sheets/{self.design.name}.md.j2", c=character, sheets=self)

    def html(self) -> str:
        from markupsafe import Markup

        from generator.drawing.vectors import svg

        names = ("sheet.css", f"{self.design.name}.css", "screen.css")
        style = "".join((TEMPLATES / "sheets" / name).read_text("utf-8") for name in names)
        return self._page(
            [(index, Fit()) for index in range(len(self.characters))],
            lambda picture: Markup(svg(picture)),
            self._size[1],
            Markup(_embedded(self.design.fonts) + style),
        )

    def pdf(self) -> bytes:
        from generator.publishing.pdf.zine import require_pango

        require_pango()
        from generator.publishing.pdf.typesetting import at_the_press

        with at_the_press(self.warnings.append):
            typeset = self._typeset(self._fits(), self._size[1])
            return typeset.write(list(map(typeset.page, typeset.boxes)), self.warnings.append)

    def write(self, files: dict[str, bytes], out: Path) -> Iterator[Path]:
        """Takes contents by suffix. They take the first name that replaces nothing else."""
        from generator.publishing.files.disk import make_folder, numbered, stem_for, write_whole

        stem = stem_for(f"{self.title} {self.seed}", self.design.name)
        for name in numbered(stem):
            paths = {out / f"{name}.{suffix}": content for suffix, content in files.items()}
            if all(_is_free(path, content) for path, content in paths.items()):
                break
        make_folder(out)
        for path, content in paths.items():
            write_whole(path, content)
            yield path

    @property
    def _size(self) -> tuple[float, float]:
        height, width = PrintOptions(paper=self.paper).sheet
        return width, height

    def _fits(self) -> list[tuple[int, Fit]]:
        """Each sheet is measured on a page too long to fill, in smaller type until it would fit."""
        from generator.publishing.pdf.layout_boxes import PX_PER_MM, blocks_on

        room = self._size[1] - 2 * _MARGIN - 1
        fits: dict[int, Fit] = {}
        for scale in _SCALES:
            left = [index for index in range(len(self.characters)) if index not in fits]
            galley = self._typeset([(index, Fit(scale)) for index in left], _GALLEY)
            for index, page in zip(left, galley.boxes, strict=False):
                if (spare := room - blocks_on(page)[0].margin_height() / PX_PER_MM) >= 0:
                    fits[index] = Fit(scale, spare)
            if len(fits) == len(self.characters):
                return sorted(fits.items())
        raise UserError("These tables give a character too much text for one page. Shorten them.")

    def _typeset(self, fits: list[tuple[int, Fit]], height: float) -> "Typeset":
        from markupsafe import Markup

        from generator.publishing.pdf.print_page import Addresses, PrintPage
        from generator.publishing.pdf.typesetting import Typeset

        pictures = Addresses()

        def drawn(picture: "Picture") -> Markup:
            return Markup('<img alt="" src="{}">').format(pictures.add(picture))

        return Typeset(PrintPage(self._page(fits, drawn, height), pictures, PrintOptions()))

    def _page(
        self,
        fits: list[tuple[int, Fit]],
        drawn: Callable[["Picture"], str],
        height: float,
        style: str = "",
    ) -> str:
        """Without a `style` of its own, the page links to the stylesheets."""
        from generator.publishing.html.themes import html_from

        return html_from(
            f"sheets/{self.design.name}.html.j2",
            sheets=self,
            members=[(index, self.characters[index], fit) for index, fit in fits],
            page=(self._size[0], height, _MARGIN),
            style=style,
            drawn=drawn,
            art=self._art,
            rules=lambda name: rules_in(self.tables, f"{self.design.prefix}-{name}"),
        )

    @cached_property
    def _art(self) -> "_Art":
        return _Art(self.seed, self._size[0] - 2 * _MARGIN)


class _Art:
    """Each character's engravings, drawn once however often the sheet is set."""

    def __init__(self, seed: str, measure: float) -> None:
        from generator.drawing import covers

        self._covers = covers
        self._seed = seed
        self._measure = measure
        self._once: Callable[..., Picture] = cache(call)

    def headpiece(self, index: int, height: float) -> "Picture":
        from generator.rolling.streams import Stream

        covers, seed = self._covers, f"{self._seed}/{index}"
        pick = Stream(seed).at("scene").pick
        scene = covers.Scene(pick(covers.LANDMARKS), pick(("clear", "cloud")), "night", seed)
        return self._once(covers.draw_headpiece, scene, self._measure, height)

    def device(self, index: int, width: float, height: float) -> "Picture":
        return self._once(self._covers.draw_tailpiece, f"{self._seed}/{index}", width, height)


def _embedded(fonts: str) -> str:
    """The rules of a font stylesheet, with each font inside them."""
    from generator.publishing.web.web_fonts import font_rules

    def inside(url: re.Match[str]) -> str:
        font = (TEMPLATES / "fonts" / url[1]).read_bytes()
        return f"url(data:font/ttf;base64,{b64encode(font).decode()})"

    if fonts == "garamond.css":
        return font_rules()
    return _FONT_FILE.sub(inside, (TEMPLATES / "fonts" / fonts).read_text("utf-8"))


def _is_free(path: Path, content: bytes) -> bool:
    return not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)
