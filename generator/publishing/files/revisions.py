"""An adventure's folder as its saved file changes: what is kept, and what falls behind."""

import re
from itertools import count
from pathlib import Path
from typing import get_args

from generator.adventures.saving import FILE_NAME, SavedFile
from generator.publishing.files.disk import write_whole
from generator.publishing.print_options import Layout
from generator.publishing.view import View, stem_of

EARLIER = "earlier"
_LAYOUTS = "|".join(get_args(Layout))
_FORMAT_FILE = re.compile(
    rf"([a-z0-9-]+?)(?:(?:-(?:{_LAYOUTS}))?\.(?:pdf|print\.html)|\.(?:md|html|json))"
)


def replace_keeping_earlier(path: Path, text: str) -> Path:
    """Returns where the earlier file now is."""
    copies = (path.with_name(f"{path.stem}.before-{number}{path.suffix}") for number in count(1))
    earlier = next(copy for copy in copies if not copy.exists())
    write_whole(earlier, path.read_bytes())
    write_whole(path.resolve(), text.encode())
    return earlier


def home_of(saved: SavedFile) -> Path | None:
    """The folder that was made for this adventure, if the saved file is still in it."""
    folder, seed = saved.path.parent, saved.draft.seed
    is_named_for_it = _ending(seed) and re.search(
        rf"{_ending(seed)}(-\d+)?$", folder.resolve().name
    )
    is_home = is_named_for_it or (folder / "map.svg").exists() or _made_in(folder, seed)
    return folder if is_home and saved.path.name == FILE_NAME else None


def shelve_retitled(folder: Path, view: View) -> list[Path]:
    """Moves what was made under another title into `earlier`, so that nobody opens it instead."""
    current = (view.stem, view.players_stem)
    made = _made_in(folder, view.adventure.seed)
    retitled = [path for path in _outdated(folder, list(made)) if made[path] not in current]
    for path in retitled:
        (folder / EARLIER).mkdir(exist_ok=True)
        path.replace(folder / EARLIER / path.name)
    return retitled


def outdated_files(folder: Path, view: View) -> list[Path]:
    """The formats that have not been made since the saved file last changed."""
    return _outdated(folder, list(_made_in(folder, view.adventure.seed)))


def _outdated(folder: Path, paths: list[Path]) -> list[Path]:
    changed = (folder / FILE_NAME).stat().st_mtime_ns
    return [path for path in paths if path.stat().st_mtime_ns < changed]


def _ending(seed: str) -> str:
    """What a seed adds to a title, in a name. One with no Latin letter or digit adds nothing."""
    return stem_of("title", seed).removeprefix("title")


def _made_in(folder: Path, seed: str) -> dict[Path, str]:
    """The files that are named as this seed's formats are, each with its stem."""
    endings = tuple(filter(None, (_ending(seed), "-players")))
    matches = ((path, _FORMAT_FILE.fullmatch(path.name)) for path in sorted(folder.iterdir()))
    return {
        path: match[1]
        for path, match in matches
        if match and path.is_file() and (match[1].endswith(endings) or match[1] == folder.name)
    }
