"""The options that say how to print an adventure, and what to tell whoever prints it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from generator.cli.options import whole_text
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.publishing.print_options import PrintOptions

_PANEL = "The zine"
_LONGEST_CREDIT = 80
_CHOICES = {
    "layout": ("pages", "booklet", "mini", "trifold", "press"),
    "paper": ("a4", "letter"),
    "flip": ("short", "long"),
    "edition": ("spinner", "players"),
}
_ADVICE = {
    "pages": "",
    "booklet": "Print on both sides of {paper} at actual size, flipping on the {flip} edge. "
    "Keep the sheets in order, fold the stack in half and staple the fold.",
    "mini": "Print on one side of {paper} at actual size. Fold it into eight panels and open it. "
    "Slit the long fold between the middle four panels, fold it lengthwise, push the ends "
    "together and close it with the cover outside.",
    "trifold": "Print on both sides of {paper} at actual size, flipping on the {flip} edge. "
    "With the map facing you, fold the right panel in and the left panel over it.",
    "press": "For the print shop: single pages in reading order, trimmed to {page}, with a "
    "{bleed:g} mm bleed and the trim box set. Black ink, saddle stitch. Ask if they need PDF/X.",
}


def _choice(name: str, help: str) -> Any:
    return typer.Option(
        # The help names a longer list, which would be cut in the middle of a word here.
        metavar="|".join(_CHOICES[name]) if len(_CHOICES[name]) == 2 else "NAME",
        help=help,
        rich_help_panel=_PANEL,
        autocompletion=lambda: list(_CHOICES[name]),
    )


def _credit(help: str) -> Any:
    return typer.Option(metavar="NAME", help=help, rich_help_panel=_PANEL, callback=whole_text)


def _complete_themes() -> list[str]:
    from generator.publishing.print_options import THEMES

    return list(THEMES)


Theme: TypeAlias = Annotated[
    str,
    typer.Option(
        metavar="NAME|DIR",
        help="chapbook, stark (modern), plain (large print, little ink), or a folder of your own.",
        rich_help_panel=_PANEL,
        autocompletion=_complete_themes,
    ),
]
Layout: TypeAlias = Annotated[
    str,
    _choice(
        "layout",
        "pages (for a screen), booklet (to print at home), mini (one sheet folded in eight), "
        "trifold (one folded in three) or press (for a print shop).",
    ),
]
Paper: TypeAlias = Annotated[str, _choice("paper", "A page is half of this sheet.")]
Flip: TypeAlias = Annotated[str, _choice("flip", "The edge on which your printer turns a sheet.")]
Edition: TypeAlias = Annotated[
    str, _choice("edition", "The players' edition has the pitch, handouts and a map: no secrets.")
]
Author: TypeAlias = Annotated[str, _credit("Your name, for the cover and the PDF's metadata.")]
Imprint: TypeAlias = Annotated[str, _credit("Your press or series, for the cover and colophon.")]


def read_look(
    theme: str = "chapbook",
    layout: str = "pages",
    paper: str = "a4",
    flip: str = "short",
    edition: str = "spinner",
    author: str = "",
    imprint: str = "",
) -> "PrintOptions":
    import msgspec

    from generator.publishing.print_options import PrintOptions
    from generator.rolling.choices import match_choice

    typed = {"layout": layout, "paper": paper, "flip": flip, "edition": edition}
    fields = {name: match_choice(text, _CHOICES[name], name) for name, text in typed.items()}
    for name, text in {"author": author, "imprint": imprint}.items():
        fields[name] = " ".join(text.split())
        if len(fields[name]) > _LONGEST_CREDIT:
            raise UserError(f"--{name} may be at most {_LONGEST_CREDIT} characters.")
    return msgspec.convert({**fields, "theme": _read_theme(theme)}, PrintOptions)


def _read_theme(typed: str) -> str:
    from generator.publishing.print_options import THEMES
    from generator.rolling.errors import suggestion

    if typed.lower() in THEMES:
        return typed.lower()
    if typed and Path(typed).is_dir():
        return str(Path(typed).resolve())
    raise UserError(
        f"There is no theme or folder '{typed}'.{suggestion(typed, THEMES)} "
        f"Choose from: {', '.join(THEMES)}, or give a folder of your own."
    )


def size_for(options: "PrintOptions", size: str | None) -> str:
    """The size that was asked for, or else the one that suits the layout."""
    from generator.publishing.print_options import SHEET_SIZES

    return SHEET_SIZES.get(options.layout, "standard") if size is None else size


def printing_advice(options: "PrintOptions") -> str:
    """How to print and fold the PDF. Pages for a screen need no advice."""
    is_a4 = options.paper == "a4"
    return _ADVICE[options.layout].format(
        paper="A4" if is_a4 else "US Letter",
        page="A5 (148 x 210 mm)" if is_a4 else "half-letter (5.5 x 8.5 in)",
        flip=options.flip,
        bleed=options.bleed,
    )
