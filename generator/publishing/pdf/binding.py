"""From a zine's copy to its finished pages, in reading order."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from generator.drawing.picture import Picture
from generator.publishing.pdf import layout_boxes
from generator.publishing.pdf.layout_boxes import PX_PER_MM, Box
from generator.publishing.pdf.makeup import Leaf, TooLongError, make_up, number_pages
from generator.publishing.pdf.print_page import Copy, PrintPage
from generator.publishing.pdf.typesetting import Ornament, Typeset, Warn

# Millimetres.
_CLEARANCE = 9
_USUAL_TAILPIECE = 28
_RULING = 7.5
_TAILPIECE_TRIES = 20


class Signature:
    """Pages that are numbered together. Spare ones go near the back, and show no number."""

    def __init__(self, copy: Copy, page: PrintPage | None = None, panels: int = 0) -> None:
        self._copy = copy
        page = page or copy.page()
        try:
            self._typeset = Typeset(page, galley=True)
            self.leaves = make_up(self._typeset.boxes, panels)
        except TooLongError:
            if panels:
                raise
            # Something is taller than a page, so WeasyPrint must split it and turn the pages.
            self._typeset = Typeset(page)
            self.leaves = [Leaf(box) for box in self._typeset.boxes]
        self._tailpieces = cycle(self._each_tailpiece())

    def __len__(self) -> int:
        return len(self.leaves)

    def add_spares(self, count: int, *, of_book: bool = False, at_end: bool = False) -> None:
        if count:
            page = self._copy.page("spares.html.j2", count=count, of_book=of_book)
            spares = [Leaf(box) for box in Typeset(page).boxes]
            # Whatever a theme makes of them, the count must come right.
            place = len(self) if at_end else self._last_section()
            self.leaves[place:place] = (spares * count)[:count]

    def pdf(self, warn: Warn, first: int = 1, elsewhere: dict[str, int] | None = None) -> bytes:
        """`elsewhere` gives the pages of ids that lie in other signatures of the same book."""
        number_pages(self.leaves, first, elsewhere or {})
        pages = [self._page(leaf) for leaf in self.leaves]
        pages[0].anchors |= dict.fromkeys(elsewhere or (), (0, 0, 0, 0))
        for number, leaf in enumerate(self.leaves, first):
            if layout_boxes.overflows(leaf.box):
                warn(f"Some text on page {number} runs outside its margins.")
        return self._typeset.write(pages, warn)

    def _last_section(self) -> int:
        """Where the back page's section begins, so that nothing comes between its pages."""
        place, section = len(self) - 1, self.leaves[-1].section
        while place > 1 and (
            self.leaves[place].runs_on or (section and self.leaves[place - 1].section == section)
        ):
            place -= 1
        return place

    def _page(self, leaf: Leaf) -> Any:
        return self._typeset.page(leaf.box, leaf.gap and self._ornament(leaf.box, *leaf.gap))

    def _ornament(self, page: Box, top: float, room: float) -> Ornament:
        width, height = page.width / PX_PER_MM, room / PX_PER_MM
        filler = layout_boxes.attribute(layout_boxes.body_of(page), "data-filler")
        # Lines on a back cover would invite the Spinner to write secrets there.
        if filler != "tailpiece" and page.page_type.name != "back":
            return Ornament(_ruled(width, height), top)
        picture = next(self._tailpieces)
        height = min(height - _CLEARANCE, max(_USUAL_TAILPIECE, height * 0.55), width * 0.35)
        return Ornament(picture, top + (room - height * PX_PER_MM) / 2, height / picture.height)

    def _each_tailpiece(self) -> Iterator[Picture]:
        """No two alike: the designs are told apart by how many layers they have."""
        seen = set()
        for variant in range(_TAILPIECE_TRIES):
            picture = self._copy.pictures.tailpiece(variant=variant)
            if len(picture.layers) not in seen:
                seen.add(len(picture.layers))
                yield picture


def _ruled(width: float, room: float) -> Picture:
    """Dotted lines for the Spinner's notes."""
    picture = Picture(width, room - 1)
    rows = np.arange(room - 1.5, _RULING, -_RULING)
    picture.stroke([np.array([(0.2, y), (width, y)]) for y in rows], 0.25, dash=(0.02, 1.2))
    return picture
