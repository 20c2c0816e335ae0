"""Rerolling part of a saved adventure, and seeing how it was rolled."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import generator
from generator.cli.adventure_options import SavedPath
from generator.cli.options import Format, Style, TablePaths, open_tables
from generator.cli.terminal import tell

_PARTS = (
    "title, pitch, operation, town, rumors, cast, journey, site, threat, suffer-fate, handouts or "
    "cover; a person's id or name; a Space, such as space-3; or a Waypoint, such as waypoint-a."
)


def _complete_parts() -> list[str]:
    from generator.adventures.forms.registry import FORMS, procedure_of
    from generator.adventures.outline import FRONT

    sections = (section for form in FORMS for section in (*FRONT, *procedure_of(form).sections))
    names = (name for each in sections if each.path for name in (each.id, *each.names))
    return [*dict.fromkeys(names), "patron", "space-", "waypoint-"]


def reroll(
    file: SavedPath,
    parts: Annotated[
        list[str],
        typer.Argument(metavar="PART...", help=f"Any of: {_PARTS}", autocompletion=_complete_parts),
    ],
    tables: TablePaths = None,
) -> None:
    """Redo parts of a saved adventure. Your other edits stay, and so does the earlier file.

    Example: fallen reroll output/*-owl/adventure.yaml title space-3
    """
    changed: list[Path] = []
    generator.reroll(file, *parts, tables=open_tables(tables), tell=tell, made=changed.append)
    print(changed[0])
    command = f"fallen render {shlex.quote(str(changed[0]))}"
    tell(f"The other files are as they were. To remake them: {command}")


def explain(
    file: SavedPath,
    part: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PART]",
            help=f"One roll, such as theme, or: {_PARTS}",
            autocompletion=_complete_parts,
        ),
    ] = None,
    format: Format = Style.TEXT,
) -> None:
    """Show the table, die and face behind each result of a saved adventure.

    Example: fallen explain output/*-owl/adventure.yaml threat
    """
    from generator.cli.printing import print_json, print_markdown
    from generator.publishing.text.small_pages import filled

    rolls = generator.explain(file, " ".join(part or ()))
    if format is Style.JSON:
        for roll in rolls:
            print_json(roll)
    else:
        print_markdown([filled("rolls", rolls=rolls)], format)
