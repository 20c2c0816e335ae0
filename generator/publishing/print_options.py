"""How an adventure is to be printed, and the sheets that this comes to. Lengths are millimetres."""

from typing import Literal

from msgspec import Struct

Layout = Literal["pages", "booklet", "mini", "trifold", "press"]
Paper = Literal["a4", "letter"]
Flip = Literal["short", "long"]
Edition = Literal["spinner", "players"]

THEMES = ("chapbook", "stark", "plain")
# The layouts of one sheet, and the size of adventure that each is made for.
SHEET_SIZES = {"mini": "one-page", "trifold": "short"}

_SHEETS = {"a4": (297, 210), "letter": (279.4, 215.9)}
_BLEEDS = {"a4": 3, "letter": 3.175}


class PrintOptions(Struct, frozen=True, kw_only=True):
    """`theme` is one of THEMES, or the path of a user's folder."""

    theme: str = THEMES[0]
    layout: Layout = "pages"
    paper: Paper = "a4"
    flip: Flip = "short"
    edition: Edition = "spinner"
    author: str = ""
    imprint: str = ""

    @property
    def sheet(self) -> tuple[float, float]:
        """The paper, lying on its long side."""
        return _SHEETS[self.paper]

    @property
    def page(self) -> tuple[float, float]:
        """A page of the zine as it is read. On a folded sheet, that is one panel."""
        width, height = self.sheet
        if self.layout == "mini":
            return width / 4, height / 2
        if self.layout == "trifold":
            return self.folds[0], height
        # A5 is half a millimetre narrower than half of A4.
        return (148 if self.paper == "a4" else width / 2), height

    @property
    def folds(self) -> tuple[float, float, float]:
        """The widths of a trifold's outer panels: the flap that tucks in, the back, the cover."""
        return (97, 100, 100) if self.paper == "a4" else (92.075, 93.6625, 93.6625)

    @property
    def bleed(self) -> float:
        return _BLEEDS[self.paper] if self.layout == "press" else 0

    @property
    def is_one_sheet(self) -> bool:
        return self.layout in SHEET_SIZES
