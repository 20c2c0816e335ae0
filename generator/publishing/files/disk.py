"""Making and locking folders, and writing a file whole or not at all."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from generator.rolling.english import slug
from generator.rolling.errors import UserError

# Takes each thing that the user should be told.
Tell = Callable[[str], None]

_LONGEST_STEM = 80
_LOCK = ".fallen.lock"
_PARTIAL = ".fallen-{}.part"


def stem_for(title: str, otherwise: str) -> str:
    """A file's name without its suffix. `otherwise` is for a title with no letters to use."""
    return slug(title)[:_LONGEST_STEM] or otherwise


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        file = next((path for path in (folder, *folder.parents) if path.is_file()), folder)
        raise OSError(errno.ENOTDIR, "This is a file, not a folder", str(file)) from None


@contextmanager
def locked(folder: Path, tell: Tell, name: str = _LOCK) -> Iterator[None]:
    """Makes the folder, and keeps other runs out of it. The lock ends with its process."""
    from filelock import FileLock, Timeout

    make_folder(folder)
    lock = FileLock(folder / name)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        tell(f"Waiting for another run to finish in {folder}.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_inside(folder: Path, name: str | Path) -> bool:
    """Whether a name, which a stranger may have written, stays in the folder, links and all."""
    if "\0" in str(name) or Path(name).is_absolute():
        return False
    return Path(os.path.realpath(folder / name)).is_relative_to(folder.resolve())


def make_folder_inside(folder: Path, name: Path) -> None:
    if not is_inside(folder, name):
        raise UserError(f"{folder / name} is a link that leads out of its folder. Remove it.")
    make_folder(folder / name)


def numbered(name: str) -> Iterator[str]:
    """`name`, `name-2`, `name-3` and so on."""
    return (name if number == 1 else f"{name}-{number}" for number in count(1))


def unused(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{name}{suffix}" for name in numbered(stem))
    return next(path for path in paths if not os.path.lexists(path))


def replace_keeping_earlier(path: Path, content: bytes, suffix: str) -> Path:
    """For a file that the user asked to have changed. Returns where its earlier content is."""
    copies = (path.with_name(f"{path.stem}.before-{number}{suffix}") for number in count(1))
    earlier = next(copy for copy in copies if not os.path.lexists(copy))
    write_whole(earlier, path.read_bytes())
    write_whole(path.resolve(), content)
    return earlier


def clear_partial_files(folder: Path) -> None:
    """Those of a run that was killed. Only for a folder that is locked."""
    for path in folder.glob(_PARTIAL.format("*")):
        path.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_name(_PARTIAL.format(os.getpid()))
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    except UnicodeEncodeError:
        advice = "This locale has no letters for this name. Set PYTHONUTF8=1"
        raise OSError(errno.EILSEQ, advice, str(path)) from None
    finally:
        with suppress(OSError, UnicodeEncodeError):
            partial.unlink()
