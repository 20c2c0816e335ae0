"""Publishes many adventures side by side, and takes up where an earlier run stopped."""

import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from hashlib import blake2b
from itertools import chain, islice
from pathlib import Path

import msgspec
from msgspec import Struct

from generator.adventures.model import Draft
from generator.adventures.saving import FILE_NAME, load_saved
from generator.publishing.files.disk import make_folder, write_whole
from generator.publishing.files.folders import publish
from generator.publishing.files.revisions import shelve_retitled
from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions
from generator.rolling.errors import UserError

COVER_FILE = "cover.svg"
_JOURNAL = ".batch-journal"
# Each PDF leaves half a megabyte behind in native libraries, so workers are replaced in time.
_PDFS_TO_A_WORKER = 25


class Entry(Struct):
    """One adventure's line in the manifest. `files` are relative to the batch's folder."""

    title: str
    seed: str
    trouble: str
    truth: str
    warnings: list[str]
    command: str
    files: list[str] = []
    notes: list[str] = []
    error: str = ""
    players_warnings: list[str] = []


class Order(Struct, frozen=True):
    """What is wanted of every adventure in a batch."""

    formats: tuple[str, ...]
    options: PrintOptions
    out: Path

    @property
    def has_covers(self) -> bool:
        return not {"html", "pdf"}.isdisjoint(self.formats)


class _Done(Struct):
    """A line of the journal: the last time that an adventure was published.

    `rolled` is a digest of the adventure as its seed gave it. `made` is one of what was published,
    edits and all, and of how.
    """

    rolled: str
    made: str
    entry: Entry


def publish_all(drafts: Iterable[Draft], order: Order, jobs: int) -> Iterator[Entry]:
    """Each adventure's entry, in order. One that fails has an `error`, and stops no other."""
    make_folder(order.out)
    journal = _read_journal(order.out / _JOURNAL)
    tasks = ((draft, journal.get(_digest(draft))) for draft in drafts)
    makes_pdfs = "pdf" in order.formats
    if jobs == 1 and not makes_pdfs:
        yield from (_make(draft, order, earlier) for draft, earlier in tasks)
        return
    shift = _PDFS_TO_A_WORKER * jobs - 1 if makes_pdfs else None
    for first in tasks:
        yield from _work(chain([first], islice(tasks, shift)), order, jobs)


def _work(tasks: Iterable[tuple[Draft, _Done | None]], order: Order, jobs: int) -> Iterator[Entry]:
    pool = _Pool(order, jobs)
    try:
        for draft, earlier in tasks:
            pool.submit(draft, earlier)
            # Enough to keep every worker busy, and few enough that memory stays level.
            if len(pool.running) > 4 * jobs:
                yield pool.take()
        while pool.running:
            yield pool.take()
    finally:
        pool.executor.shutdown(cancel_futures=True)


class _Pool:
    """Worker processes that are replaced if one is killed."""

    def __init__(self, order: Order, jobs: int) -> None:
        self._order = order
        self._jobs = jobs
        self.running: deque[tuple[Draft, _Done | None, Future[Entry]]] = deque()
        self.executor = self._start()

    def submit(self, draft: Draft, earlier: _Done | None) -> None:
        self.running.append((draft, earlier, self._submit(draft, earlier)))

    def take(self) -> Entry:
        draft, earlier, future = self.running.popleft()
        with suppress(BrokenExecutor):
            return future.result()
        # A killed worker takes all unfinished work with it, so each gets a second try, alone.
        with suppress(BrokenExecutor):
            return self._submit(draft, earlier).result()
        entry = _entry(Publication(draft, options=self._order.options))
        entry.error = "Its worker was killed, twice."
        return entry

    def _submit(self, draft: Draft, earlier: _Done | None) -> Future[Entry]:
        try:
            return self.executor.submit(_make, draft, self._order, earlier)
        except BrokenExecutor:
            self.executor = self._start()
            return self.executor.submit(_make, draft, self._order, earlier)

    def _start(self) -> ProcessPoolExecutor:
        # On Ctrl-C a worker finishes its adventure, and the parent does the stopping.
        ignore = (signal.SIGINT, signal.SIG_IGN)
        return ProcessPoolExecutor(self._jobs, initializer=signal.signal, initargs=ignore)


def _make(draft: Draft, order: Order, earlier: _Done | None) -> Entry:
    publication = Publication(draft, options=order.options)
    entry = _entry(publication)
    try:
        home = (order.out / earlier.entry.files[0]).parent if earlier else None
        if home and (home / FILE_NAME).exists():
            saved = load_saved(home)
            publication = Publication(saved.draft, saved.text, order.options)
            entry = _entry(publication)
        made = _digest([sorted(order.formats), order.options, publication.draft])
        if earlier and earlier.made == made:
            _restore(publication, order, [order.out / name for name in earlier.entry.files])
            return earlier.entry
        for path in publish(publication, order.formats, order.out, home):
            entry.files.append(path.relative_to(order.out).as_posix())
        folder = (order.out / entry.files[0]).parent
        for stale in folder.rglob(".*.part"):
            stale.unlink(missing_ok=True)
        shelve_retitled(folder, publication.view)
        if order.has_covers:
            write_whole(folder / _cover_name(order), _cover(publication))
            entry.files.append(f"{folder.name}/{_cover_name(order)}")
        entry.notes = publication.warnings
        with (order.out / _JOURNAL).open("ab") as journal:
            journal.write(msgspec.json.encode(_Done(_digest(draft), made, entry)) + b"\n")
    except UserError as error:
        entry.error = str(error)
    except OSError as error:
        entry.error = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    return entry


def _restore(publication: Publication, order: Order, paths: list[Path]) -> None:
    """Makes only what is missing."""
    missing = [path for path in paths if not path.exists()]
    if not missing:
        return
    contents = {FILE_NAME: publication.saved().encode(), _cover_name(order): _cover(publication)}
    for format in set(order.formats) - {"yaml"}:
        if format != "pdf" or any(path.suffix == ".pdf" for path in missing):
            contents |= publication.files(format)
    for name, content in contents.items():
        if (path := paths[0].parent / name) in missing:
            make_folder(path.parent)
            write_whole(path, content)


def _digest(value: object) -> str:
    return blake2b(msgspec.json.encode(value, order="sorted"), digest_size=12).hexdigest()


def _entry(publication: Publication) -> Entry:
    view, draft = publication.view, publication.draft
    return Entry(
        view.title,
        draft.seed,
        draft.trouble,
        draft.truth.id,
        draft.warnings,
        view.command,
        players_warnings=draft.players_warnings,
    )


def _cover_name(order: Order) -> str:
    return f"players-{COVER_FILE}" if order.options.edition == "players" else COVER_FILE


def _cover(publication: Publication) -> bytes:
    from generator.drawing.vectors import svg

    return svg(publication.pictures.cover()).encode()


def _read_journal(path: Path) -> dict[str, _Done]:
    entries = {}
    for line in path.read_bytes().splitlines() if path.exists() else ():
        # A run that was cut off may have left half a line.
        with suppress(msgspec.DecodeError):
            done = msgspec.json.decode(line, type=_Done)
            if done.entry.files and not any(map(_leaves_the_folder, done.entry.files)):
                entries[done.rolled] = done
    return entries


def _leaves_the_folder(name: str) -> bool:
    return Path(name).is_absolute() or ".." in Path(name).parts
