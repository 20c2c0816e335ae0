"""Standard output and error, made safe for any text and any terminal."""

import codecs
import io
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = str.maketrans("‘’“”–—−·•×▌", "''\"\"-----x|")


def prepare_streams() -> None:
    """Files and pipes get UTF-8; a terminal without it gets the nearest plain characters."""
    codecs.register_error("nearest", _nearest)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="nearest")


def drop_unwritten() -> None:
    """On the way out, Python would try a closed pipe or a full disk again, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def tell(message: str) -> None:
    """A notice for the user, kept out of the results."""
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def printable(text: str) -> str:
    """Without the control characters by which a table's text could command a terminal."""
    return _CONTROL.sub("", text)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    letters = "".join(char for char in text if not unicodedata.combining(char))
    return letters.translate(_PLAIN_SIGNS).encode("ascii", "replace").decode(), error.end
