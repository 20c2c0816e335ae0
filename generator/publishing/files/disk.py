"""Making folders, and writing a file whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        file = next((path for path in (folder, *folder.parents) if path.is_file()), folder)
        raise OSError(errno.ENOTDIR, "This is a file, not a folder", str(file)) from None


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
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
