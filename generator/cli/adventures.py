"""Making an adventure, and making its files again."""

import sys
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.cli.adventure_options import (
    Avoid,
    Formats,
    Game,
    Out,
    Pregens,
    Rank,
    RenderOut,
    SavedPath,
    Settings,
    Size,
    Spaces,
    Template,
    read_formats,
    read_request,
)
from generator.cli.options import (
    DEFAULT_OUT,
    STANDARD_OUTPUT,
    Seed,
    TablePaths,
    open_tables,
    settle_seed,
)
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
from generator.cli.terminal import tell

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
    from generator.adventures.build.adventure import build_adventure
    from generator.publishing.formats import Publication

    wanted = read_formats(formats, out, template)
    options = read_look(theme, layout, paper, flip, edition, author, imprint)
    library = open_tables(tables)
    size = size_for(options, size)
    request = read_request(library, settings, size, spaces, rank, avoid, game, pregens)
    built = build_adventure(library, settle_seed(seed, library), request)
    deliver(Publication(built.draft, options=options, template=template), wanted, out)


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
    out: RenderOut = None,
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
    from generator.adventures.checks.hand_edits import slips_in_editing
    from generator.adventures.saving import load_saved
    from generator.publishing.files.revisions import home_of
    from generator.publishing.formats import Publication

    wanted = read_formats(formats, out or DEFAULT_OUT, template)
    options = read_look(theme, layout, paper, flip, edition, author, imprint)
    saved = load_saved(file)
    for slip in slips_in_editing(saved.draft):
        tell(f"Warning: {slip}")
    home = home_of(saved)
    # The files stay beside a saved file that is already where they were asked to go.
    if home and not (
        (out or DEFAULT_OUT).resolve() == home.resolve().parent
        or (out or Path()).resolve() == home.resolve()
    ):
        home = None
    publication = Publication(saved.draft, saved.text, options, template)
    deliver(publication, wanted, out or DEFAULT_OUT, home)


def deliver(
    publication: "Publication", formats: list[str], out: Path, home: Path | None = None
) -> None:
    from generator.publishing.files.folders import publish

    if out == STANDARD_OUTPUT:
        sys.stdout.write(publication.text(formats[0]))
        return
    paths: list[Path] = []
    try:
        # Nothing is listed until the end, so that a closed pipe can't stop the files halfway.
        paths.extend(publish(publication, formats, out, home))
    finally:
        for path in paths:
            print(path, flush=True)
    folder = paths[0].parent
    if home:
        _tell_what_is_behind(home, publication)
    elif folder.name != publication.view.stem:
        tell(f"{out / publication.view.stem} holds a different saved file, so this is in {folder}.")
    for warning in publication.warnings:
        tell(f"Warning: {warning}")
    if publication.briefing:
        tell("Give players only what has 'players' in its name. The rest of the folder is secret.")
    if "pdf" in formats and (advice := printing_advice(publication.options)):
        tell(advice)


def _tell_what_is_behind(home: Path, publication: "Publication") -> None:
    from generator.publishing.files.revisions import EARLIER, outdated_files, shelve_retitled

    if shelved := shelve_retitled(home, publication.view):
        tell(f"The title has changed. Moved to {home / EARLIER}: {_names(shelved)}")
    if outdated := outdated_files(home, publication.view):
        tell(f"Warning: Not remade since the saved file changed: {_names(outdated)}")


def _names(paths: list[Path]) -> str:
    return ", ".join(path.name for path in paths)
