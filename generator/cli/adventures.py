"""Making an adventure, and making its files again."""

import sys
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.cli.adventure_options import (
    DEFAULT_OUT,
    STANDARD_OUTPUT,
    Avoid,
    Formats,
    Game,
    Out,
    Pregens,
    Rank,
    SavedPath,
    Settings,
    Size,
    Spaces,
    Template,
    read_formats,
    read_request,
)
from generator.cli.options import Seed, TablePaths, open_tables, settle_seed
from generator.cli.print_options import (
    Author,
    Edition,
    Flip,
    Imprint,
    Layout,
    Paper,
    Theme,
    printing_advice,
    read_look,
    size_for,
)
from generator.cli.streams import tell

if TYPE_CHECKING:
    from generator.publishing.formats import Publication


def adventure(
    seed: Seed = None,
    formats: Formats = None,
    template: Template = None,
    out: Out = DEFAULT_OUT,
    tables: TablePaths = None,
    settings: Settings = None,
    size: Size = None,
    spaces: Spaces = None,
    rank: Rank = None,
    avoid: Avoid = None,
    pregens: Pregens = 0,
    game: Game = "fallen",
    layout: Layout = "pages",
    paper: Paper = "a4",
    flip: Flip = "short",
    theme: Theme = "chapbook",
    edition: Edition = "spinner",
    author: Author = "",
    imprint: Imprint = "",
) -> None:
    """Make a whole adventure: a saved file, Markdown, a web page and a PDF zine.

    Example: fallen adventure --seed owl --set where=swamp --avoid spiders
    """
    from generator.adventures.building import build_adventure
    from generator.publishing.formats import Publication

    wanted = read_formats(formats, out, template)
    look = read_look(theme, layout, paper, flip, edition, author, imprint)
    library = open_tables(tables)
    size = size_for(look, size)
    request = read_request(library, settings, size, spaces, rank, avoid, game, pregens)
    built = build_adventure(library, settle_seed(seed, library), request)
    deliver(Publication(built.draft, look=look, template=template), wanted, out)


def albion_adventure(**options: Any) -> None:
    """Dame Aggorath's job: the tunnels under Rope Crown Hill, and the vanished scholars.

    Example: fallen albion adventure --seed cheese --level 2
    """
    adventure(game="albion", **options)


# Typer reads its options from here: all of `adventure`'s, but for the game and its Rogues.
_OPTIONS = signature(adventure).parameters
albion_adventure.__annotations__ = adventure.__annotations__
albion_adventure.__dict__["__signature__"] = Signature(
    [option for name, option in _OPTIONS.items() if name not in ("game", "pregens")]
)


def render(
    file: SavedPath,
    formats: Formats = None,
    template: Template = None,
    out: Out = DEFAULT_OUT,
    layout: Layout = "pages",
    paper: Paper = "a4",
    flip: Flip = "short",
    theme: Theme = "chapbook",
    edition: Edition = "spinner",
    author: Author = "",
    imprint: Imprint = "",
) -> None:
    """Make the files again from a saved adventure, with your edits.

    Example: fallen render output/*-owl/adventure.yaml --format md
    """
    from generator.adventures.saving import load_saved
    from generator.publishing.formats import Publication

    wanted = read_formats(formats, out, template)
    look = read_look(theme, layout, paper, flip, edition, author, imprint)
    saved = load_saved(file)
    deliver(Publication(saved.draft, saved.text, look, template), wanted, out, saved.path)


def deliver(
    publication: "Publication", formats: list[str], out: Path, source: Path | None = None
) -> None:
    from generator.publishing.folders import publish

    if out == STANDARD_OUTPUT:
        sys.stdout.write(publication.text(formats[0]))
        return
    for path in publish(publication, formats, out, source):
        print(path, flush=True)
    for warning in publication.warnings:
        tell(f"Warning: {warning}")
    if "pdf" in formats and (advice := printing_advice(publication.look)):
        tell(advice)
