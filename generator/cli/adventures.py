"""Making an adventure, and making its files again."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import generator
from generator.api.notices import Made
from generator.api.publishing import DEFAULT_OUT, Source, options_for
from generator.cli.adventure_options import (
    AdventureFlags,
    Formats,
    Out,
    RenderOut,
    SavedPath,
    Template,
    check_formats,
)
from generator.cli.option_groups import with_option_groups
from generator.cli.options import STANDARD_OUTPUT, Seed, TablePaths, open_tables, settle_seed
from generator.cli.print_options import Forget, PrintFlags
from generator.cli.terminal import tell


def _adventure(
    *,
    seed: Seed = None,
    formats: Formats = None,
    template: Template = None,
    out: Out = DEFAULT_OUT,
    tables: TablePaths = None,
    wishes: AdventureFlags,
    printing: PrintFlags,
    forget: Forget = False,
) -> None:
    """Make a whole adventure: a saved file, Markdown, a web page and a PDF zine.

    Example: fallen adventure --seed owl --set where=swamp --avoid spiders
    """
    formats = check_formats(formats, out, template)
    arguments = wishes.arguments(options_for(None, printing._asdict()))
    library = open_tables(tables)
    built = generator.adventure(settle_seed(seed, library), tables=library, **arguments)
    _deliver(built, formats, template, out, printing, forget)


adventure = with_option_groups(_adventure)
albion_adventure = with_option_groups(_adventure, game="albion", pregens=0)
albion_adventure.__doc__ = """\
Dame Aggorath's job: the tunnels under Rope Crown Hill, and the vanished scholars.

Example: fallen albion adventure --seed cheese --level 2
"""


@with_option_groups
def render(
    file: SavedPath,
    *,
    formats: Formats = None,
    template: Template = None,
    out: RenderOut = None,
    printing: PrintFlags,
    forget: Forget = False,
) -> None:
    """Make the files again from a saved adventure, with your edits.

    Example: fallen render output/*-owl/adventure.yaml --format md
    """
    _deliver(file, check_formats(formats, out, template), template, out, printing, forget)


@contextmanager
def listing_afterward() -> Iterator[Made]:
    """Nothing is listed until the end, so that a closed pipe can't stop the files halfway."""
    paths: list[Path] = []
    try:
        yield paths.append
    finally:
        for path in paths:
            print(path, flush=True)


def _deliver(
    source: Source,
    formats: list[str],
    template: Path | None,
    out: Path | None,
    printing: PrintFlags,
    forget: bool,
) -> None:
    options = {"template": template, "forget": forget, "tell": tell, **printing._asdict()}
    if out == STANDARD_OUTPUT:
        sys.stdout.write(generator.render(source, *formats, **options))
        return
    with listing_afterward() as made:
        generator.write(source, out, formats=formats, made=made, **options)
