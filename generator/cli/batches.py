"""Making a series of adventures at once."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from generator.cli.adventure_options import (
    Avoid,
    Formats,
    Game,
    Out,
    Pregens,
    Rank,
    Settings,
    Size,
    Spaces,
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
    whole_text,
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
from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.adventures.model import Draft
    from generator.publishing.batch.running import Entry, Order

T = TypeVar("T")

MOST_ADVENTURES = 10_000
MOST_IN_A_BOOK = 100


def batch(
    count: Annotated[
        int,
        typer.Option("--count", "-n", min=1, max=MOST_ADVENTURES, metavar="N", help="How many."),
    ] = 12,
    seed: Seed = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", "-j", min=1, max=60, metavar="N", help="The default is one a core."),
    ] = None,
    anthology: Annotated[
        bool, typer.Option("--anthology", help="Also bind them as one book.")
    ] = False,
    title: Annotated[
        str, typer.Option(metavar="TEXT", help="The anthology's title.", callback=whole_text)
    ] = "",
    formats: Formats = None,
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
    """Make a series: no truth twice until they run out, and no title twice.

    Run it again with the same seed, and it makes only what is missing or has been edited.

    Example: fallen batch --count 12 --seed winter --layout booklet
    """
    from generator.adventures.series import series
    from generator.publishing.batch.running import Order
    from generator.publishing.formats import Publication

    wanted = read_formats(formats, out)
    options = read_look(theme, layout, paper, flip, edition, author, imprint)
    if anthology and (out == STANDARD_OUTPUT or options.is_one_sheet or count > MOST_IN_A_BOOK):
        raise UserError(
            f"An anthology is a PDF of up to {MOST_IN_A_BOOK} adventures. It needs a folder for "
            "--out, and the layout pages, booklet or press."
        )
    if title and not anthology:
        raise UserError("--title names the anthology. Add --anthology, or leave it out.")
    library = open_tables(tables)
    size = size_for(options, size)
    request = read_request(library, settings, size, spaces, rank, avoid, game, pregens)
    is_fresh, seed = seed is None, settle_seed(seed, library)
    drafts: Iterable[Draft] = (each.draft for each in islice(series(library, seed, request), count))
    if out == STANDARD_OUTPUT:
        for draft in drafts:
            sys.stdout.write(Publication(draft, options=options).text(wanted[0]))
        return
    order = Order(tuple(wanted), options, out)
    again = f"run this again with --seed {seed}" if is_fresh else "run this again"
    try:
        entries = _publish(drafts, count, seed, order, min(count, jobs or _cores()))
        failures = sum(bool(entry.error) for entry in entries)
        if anthology and not failures:
            _bind(entries, seed, order, title)
    except KeyboardInterrupt:
        tell(f"Stopped. To make the rest, {again}.")
        raise
    if failures:
        unbound = ", so no anthology was bound" if anthology else ""
        tell(f"{failures} of {count} could not be finished{unbound}. To retry them, {again}.")
        raise typer.Exit(1)
    if (anthology or "pdf" in wanted) and (advice := printing_advice(options)):
        tell(advice)
    if anthology and options.layout != "pages":
        tell("An anthology of more than about 64 pages is too thick to staple: have it glued.")


def _publish(
    drafts: "Iterable[Draft]", count: int, seed: str, order: "Order", jobs: int
) -> "list[Entry]":
    from generator.publishing.batch.listings import write_catalogs
    from generator.publishing.batch.running import publish_all

    entries = list(_with_progress(publish_all(drafts, order, jobs), count))
    catalogs = list(write_catalogs(seed, entries, order))
    for entry in entries:
        for note in entry.notes:
            tell(f"Warning: {entry.title}: {note}")
        if entry.error:
            tell(f"Error: {entry.title} (seed {entry.seed}): {entry.error}")
        else:
            print((order.out / entry.files[0]).parent)
    for path in catalogs:
        print(path, flush=True)
    return entries


def _bind(entries: "list[Entry]", seed: str, order: "Order", title: str) -> None:
    """From the saved files, so that the book has their edits."""
    from generator.adventures.saving import load_saved
    from generator.publishing.files.disk import write_whole
    from generator.publishing.pdf.anthology import bind_anthology
    from generator.publishing.view import stem_of

    options = order.options
    drafts = [load_saved(order.out / entry.files[0]).draft for entry in entries]
    # The players' edition keeps the seed out of its name, as every file of theirs does.
    names = (title, "players") if options.edition == "players" else (seed,)
    layout = "" if options.layout == "pages" else options.layout
    path = order.out / f"{stem_of('anthology', *names, layout)}.pdf"
    write_whole(path, bind_anthology(drafts, options, title, lambda note: tell(f"Warning: {note}")))
    print(path)


def _with_progress(items: Iterator[T], count: int) -> Iterator[T]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    # No refreshing thread, as the workers may be forked while it holds a lock.
    console = Console(stderr=True)
    return iter(track(items, "Making", count, auto_refresh=False, console=console, transient=True))


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
