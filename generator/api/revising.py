"""Rerolling parts of a saved adventure, and seeing how it was rolled."""

from pathlib import Path
from typing import TYPE_CHECKING

from generator.api.notices import Made, Tell, ignore
from generator.api.publishing import Source, opened
from generator.api.tables import built_in_tables

if TYPE_CHECKING:
    from generator.adventures.resolved import Adventure
    from generator.rolling.library import Library
    from generator.rolling.recorder import Roll


def reroll(
    adventure: Source,
    *parts: str,
    tables: "Library | None" = None,
    tell: Tell = ignore,
    made: Made = ignore,
) -> "Adventure":
    """The adventure with those parts redone. A saved file is changed, and its earlier text kept."""
    from generator.adventures.editing import rerolling
    from generator.adventures.editing.part_names import parts_named
    from generator.adventures.resolving import resolve
    from generator.adventures.saving import FILE_NAME, load_saved, parse_saved, saved_text
    from generator.publishing.files.disk import locked, replace_keeping_earlier
    from generator.rolling.errors import UserError

    if not parts:
        raise UserError("Name a part to reroll, such as title.")
    tables = tables or built_in_tables()
    if not isinstance(adventure, str | Path):
        saved = parse_saved(Path(FILE_NAME), saved_text(adventure.draft))
        return resolve(rerolling.reroll(tables, saved, parts_named(adventure, parts)).draft)
    path = load_saved(Path(adventure)).path
    with locked(path.parent, tell):
        # Read again, as another run may have changed it while this one waited.
        saved = load_saved(path)
        names = parts_named(resolve(saved.draft), parts)
        rerolled = rerolling.reroll(tables, saved, names)
        earlier = replace_keeping_earlier(path, rerolled.text.encode(), path.suffix)
    made(path)
    tell(f"Rerolled {', '.join(names)}. The earlier file is {earlier}.")
    if lines := rerolling.edits_replaced(tables, saved, rerolled):
        where = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
        tell(f"Warning: This replaced what you had written at {where} of the earlier file.")
    return resolve(rerolled.draft)


def explain(adventure: Source, part: str = "") -> "list[Roll]":
    """The rolls that made one part, or all of them."""
    from generator.adventures.editing.part_names import rolls_behind

    return rolls_behind(opened(adventure)[0], part)
