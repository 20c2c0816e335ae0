"""Putting an adventure's files on disk, over nobody's edits."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.adventures.saving import FILE_NAME
from generator.publishing.files.disk import make_folder, write_whole
from generator.publishing.formats import TEMPLATE, Publication


def publish(
    publication: Publication, formats: Iterable[str], out: Path, home: Path | None = None
) -> Iterator[Path]:
    """Writes the saved file and then each format, yielding each path as it is finished.

    They go in a folder under `out`, or in `home`, if the saved file already lives there.
    """
    formats = set(formats) - {"yaml"}
    if "pdf" in formats and publication.options.is_one_sheet:
        # An adventure too long for its sheet is refused before anything is written.
        with suppress(OSError):
            publication.files("pdf")
    if TEMPLATE in formats:
        # So is a template with a mistake in it.
        publication.files(TEMPLATE)
    folder = home or folder_for(publication, out)
    make_folder(folder)
    if not (folder / FILE_NAME).exists():
        write_whole(folder / FILE_NAME, publication.saved().encode())
    yield folder / FILE_NAME
    # The PDF comes last, so that a machine that can't make one still gets the rest.
    for format in sorted(formats, key=lambda name: (name == "pdf", name)):
        for name, content in publication.files(format).items():
            (folder / name).parent.mkdir(exist_ok=True)
            write_whole(folder / name, content)
            yield folder / name


def folder_for(publication: Publication, out: Path) -> Path:
    """The first of `stem`, `stem-2`... that holds no saved file but this adventure's own."""
    stem, saved = publication.view.stem, publication.saved().encode()
    for number in count(1):
        folder = out / (stem if number == 1 else f"{stem}-{number}")
        there = folder / FILE_NAME
        if not there.exists() or there.read_bytes() == saved:
            break
    return folder
