"""The print options that stay with an adventure, in its folder's record.

The folder may come from a stranger, so it can name no theme outside itself. A user's own theme is
remembered by copying it in.
"""

import os
from collections.abc import Mapping
from pathlib import Path

from generator.adventures.saving import FILE_NAME
from generator.publishing.files.disk import Tell, is_inside
from generator.publishing.files.tracking import Origin, TrackedFolder, read_record
from generator.publishing.print_options import REMEMBERED, THEMES, read_print_options
from generator.rolling.errors import UserError

THEME_COPY = "theme"
_THEME_SUFFIXES = {
    *(".css", ".j2", ".html", ".txt"),
    *(".ttf", ".otf", ".woff", ".woff2"),
    *(".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"),
}
_MOST_THEME_FILES = 200
_MOST_THEME_BYTES = 50_000_000


def recall(saved: Path, given: Mapping[str, str]) -> dict[str, str]:
    """The options that were given, and those that a saved file remembers for the rest."""
    folder = saved.parent
    kept = read_record(folder).options.get(saved.name, {})
    kept = {name: kept[name] for name in REMEMBERED if name in kept and name not in given}
    try:
        if (theme := kept.get("theme")) is not None and theme not in THEMES:
            kept["theme"] = str(_theme_inside(folder, theme))
        return read_print_options(kept) | dict(given)
    except UserError as error:
        raise UserError(
            f"The print options remembered in {folder} can't be used. {error} "
            "Add --forget to clear them."
        ) from None


def remember(folder: TrackedFolder, owner: str, options: Mapping[str, str], tell: Tell) -> None:
    kept = {name: options[name] for name in REMEMBERED if options.get(name)}
    if (theme := kept.pop("theme", "")) in THEMES:
        kept["theme"] = theme
    elif theme and _is_self_contained(folder.path, Path(theme)):
        kept["theme"] = f"./{Path(theme).relative_to(folder.path.resolve()).as_posix()}"
    elif theme and _copy_theme(folder, owner, Path(theme), tell):
        kept["theme"] = f"./{THEME_COPY}"
    folder.record.options[owner] = kept
    folder.save()


def theme_files(theme: str) -> dict[str, Path]:
    """The styles, templates, fonts and pictures of a user's theme. One of ours has none."""
    found = {}
    for here, folders, names in os.walk(theme) if theme not in THEMES else ():
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not Path(here, name, FILE_NAME).exists()
        )
        for path in (Path(here, name) for name in sorted(names) if name[0] != "."):
            if path.suffix.lower() in _THEME_SUFFIXES and path.is_file():
                found[path.relative_to(theme).as_posix()] = path
    return found


def _copy_theme(folder: TrackedFolder, owner: str, theme: Path, tell: Tell) -> bool:
    files = theme_files(str(theme))
    size = sum(path.stat().st_size for path in files.values())
    if len(files) > _MOST_THEME_FILES or size > _MOST_THEME_BYTES:
        tell(f"Warning: {theme} is too big to keep with the adventure. Give --theme each time.")
        return False
    contents = {f"{THEME_COPY}/{name}": path.read_bytes() for name, path in files.items()}
    folder.write(Origin(owner, THEME_COPY), contents)
    return bool(contents)


def _is_self_contained(folder: Path, theme: Path) -> bool:
    inside = [theme, *theme.rglob("*")] if theme.is_relative_to(folder.resolve()) else []
    return bool(inside) and all(is_inside(folder, p.relative_to(folder.resolve())) for p in inside)


def _theme_inside(folder: Path, name: str) -> Path:
    if not (is_inside(folder, name) and _is_self_contained(folder, (folder / name).resolve())):
        raise UserError(f"The theme '{name}' lies or links outside the folder.")
    return (folder / name).resolve()
