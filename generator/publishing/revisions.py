"""Changing a saved file in place, with the earlier one kept beside it."""

from itertools import count
from pathlib import Path

from generator.publishing.folders import write_whole


def replace_keeping_earlier(path: Path, text: str) -> Path:
    """Returns where the earlier file now is."""
    copies = (path.with_name(f"{path.stem}.before-{number}{path.suffix}") for number in count(1))
    earlier = next(copy for copy in copies if not copy.exists())
    write_whole(earlier, path.read_bytes())
    write_whole(path.resolve(), text.encode())
    return earlier
