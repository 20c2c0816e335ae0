"""A folder that knows which files we wrote, so that it never writes over anyone else's work.

A file is replaced only if it is still as we wrote it. Any other, be it edited, a user's own or
from a release that kept no record, is moved into `earlier/` first.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct

from generator.publishing.files.disk import (
    Tell,
    clear_partial_files,
    is_inside,
    locked,
    make_folder_inside,
    unused,
    write_whole,
)

RECORD_FILE = ".fallen.json"
EARLIER = "earlier"


class Origin(Struct, frozen=True, omit_defaults=True):
    """What a set of files was made from.

    `owner` is a saved file's name or a batch's seed, and `kind` is which of its sets this is.
    `draft` is a digest of the adventure, and `settings` of all else that shapes the files.
    """

    owner: str
    kind: str
    title: str = ""
    draft: str = ""
    settings: str = ""


class FileSet(Struct):
    """Files that are made together, each with the digest of what we wrote."""

    origin: Origin
    digests: dict[str, str]


class FolderRecord(Struct):
    """`options` are the print options that each saved file remembers."""

    options: dict[str, dict[str, str]] = {}
    sets: list[FileSet] = []


def digest(content: object) -> str:
    data = content if isinstance(content, bytes) else msgspec.json.encode(content, order="sorted")
    return blake2b(data, digest_size=12).hexdigest()


def read_record(folder: Path) -> FolderRecord:
    """Without a sound record, no file counts as ours."""
    if not ((folder / RECORD_FILE).is_file() and is_inside(folder, RECORD_FILE)):
        return FolderRecord()
    try:
        record = msgspec.json.decode((folder / RECORD_FILE).read_bytes(), type=FolderRecord)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return FolderRecord()
    record.sets = [each for each in record.sets if all(is_inside(folder, n) for n in each.digests)]
    return record


@contextmanager
def tracked(path: Path, tell: Tell) -> Iterator["TrackedFolder"]:
    with locked(path, tell):
        yield TrackedFolder(path, tell)


class TrackedFolder:
    """Get one from `tracked`, which holds the lock."""

    def __init__(self, path: Path, tell: Tell) -> None:
        self.path = path
        self.record = read_record(path)
        self._tell = tell

    def sets_of(self, owner: str) -> list[FileSet]:
        return [each for each in self.record.sets if each.origin.owner == owner]

    def present(self, files: FileSet) -> list[str]:
        return [name for name in files.digests if (self.path / name).is_file()]

    def is_free_for(self, owner: str, name: str) -> bool:
        others = (each for each in self.record.sets if each.origin.owner != owner)
        return not any(name in each.digests for each in others)

    def write(self, origin: Origin, contents: Mapping[str, bytes]) -> list[Path]:
        """Makes one set of files. What the set held before, and no longer does, is moved aside."""
        written = {name: sum for each in self.record.sets for name, sum in each.digests.items()}
        digests = {name: digest(content) for name, content in contents.items()}
        for folder in sorted({Path(name).parent for name in contents}):
            make_folder_inside(self.path, folder)
            clear_partial_files(self.path / folder)
        for name, content in contents.items():
            path = self.path / name
            if os.path.lexists(path) and _digest_of(path) not in (digests[name], written.get(name)):
                why = "had been edited" if name in written else "may hold work of yours"
                self._tell(f"{path} {why}, so it is kept as {self._move_aside(name)}")
            write_whole(path, content)
        for each in self.record.sets:
            each.digests = {name: sum for name, sum in each.digests.items() if name not in digests}
        replaced = [each for each in self.sets_of(origin.owner) if each.origin.kind == origin.kind]
        self.record.sets.append(FileSet(origin, digests))
        # Those of another title wait for the caller, which can then name them all at once.
        replaced = [each for each in replaced if each.origin.title == origin.title]
        self.retire(replaced, "Some files are no longer made.")
        return [self.path / name for name in contents]

    def restore(self, contents: Mapping[str, bytes]) -> None:
        """Makes again those files of a set that have been deleted."""
        for name, content in contents.items():
            if not os.path.lexists(self.path / name):
                make_folder_inside(self.path, Path(name).parent)
                write_whole(self.path / name, content)

    def retire(self, sets: list[FileSet], why: str) -> None:
        """Moves files that are out of date aside, so that nobody opens them instead."""
        names = [name for each in sets for name in self.present(each)]
        for name in names:
            self._move_aside(name)
        folders = {parent for name in names for parent in Path(name).parents[:-1]}
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):
                # Only an empty one goes.
                (self.path / folder).rmdir()
        if names:
            self._tell(f"{why} Moved to {self.path / EARLIER}: {in_brief(names)}")
        for each in sets:
            each.digests = {}
        self.save()

    def save(self) -> None:
        sets = (each for each in self.record.sets if each.digests)
        self.record.sets = sorted(sets, key=lambda each: (each.origin.owner, each.origin.kind))
        write_whole(self.path / RECORD_FILE, msgspec.json.encode(self.record))

    def _move_aside(self, name: str) -> Path:
        within = Path(EARLIER, name)
        make_folder_inside(self.path, within.parent)
        place = unused(self.path / within.parent, within.stem, within.suffix)
        return (self.path / name).rename(place)


def in_brief(names: list[str], most: int = 6) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _digest_of(path: Path) -> str:
    """A link or a folder is never one of our files."""
    return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""
