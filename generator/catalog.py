"""The built-in tables, the shapes that their rows can have, and how a user's lie over them."""

import re
from collections.abc import Collection, Iterable
from copy import copy
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Self, cast

from msgspec.structs import replace

from generator.rolling import limits
from generator.rolling.documents import read_text
from generator.rolling.errors import Problem, UserError, suggestion
from generator.rolling.library import YAML_SUFFIXES, Library, files_in, joined
from generator.rolling.table_files import Contents, Kind
from generator.rolling.tables import Table

# Each has a `KINDS`. They are imported in turn, so that a small command never pays for the last.
_MODULES_WITH_KINDS = (
    "content.people_shapes",
    "content.stock_shapes",
    "content.situation_shapes",
    "content.haunt_shapes",
    "games.fallen.tables.esoterica",
    "games.fallen.creatures.stat_blocks",
    "games.fallen.creatures.making",
    "games.fallen.rules.row_shapes",
    "games.albion.creatures",
    "content.room_use_shape",
    "adventures.forms.registry",
    "content.campaign_shapes",
)
# No table of ours can be a single word or number.
_DATASWORN = re.compile(r"^(?:datasworn_version|package_type): *[\"']?\w", re.MULTILINE)
# Adventures ask these for a row by name, or for more different rows than a short table has.
_ASKED_BY_NAME = frozenset([
    "what", "where", "action", "operation-motivation", "from-or-for", "nature", "theme",
    "room-type", "detail", "in-the-wild", "in-the-city", "place-of-peace", "position", "trait",
    "motive", "esoterica-noun", "esoterica-adjective", "esoterica-verb", "given-name",
    "family-name", "topic",
])  # fmt: skip
_OPTIONAL_FIELDS = ("pronouns", "plural", "broadly", "words")


class Catalog(Library):
    """With `keep_ids`, tables in other formats replace built-in ones as YAML's do."""

    def __init__(self, paths: Iterable[Path], keep_ids: bool = False) -> None:
        self._keep_ids = keep_ids
        super().__init__(Path(str(files("generator.tables"))), paths, _kind)
        if not keep_ids:
            self.warnings += [
                Problem(table.source, table.line, f"{lack} Adventures keep the built-in table.")
                for table, original in self._replacements()
                if (lack := _lack(table, original))
            ]

    def preferring(self, prefix: str, borrowed: Collection[str] | None = None) -> Self:
        """The tables as an adventure sees them, which no replacement can leave short of a row."""
        view = super().preferring(prefix, borrowed)
        if self._for_adventures and not view._stand_ins:
            view = copy(view)
            view._stand_ins = view._for_adventures = self._for_adventures
        return view

    @cached_property
    def _for_adventures(self) -> dict[str, Table]:
        return {
            table.id: original if _lack(table, original) else _with_reserve(table, original)
            for table, original in self._replacements()
        }

    def _replacements(self) -> list[tuple[Table, Table]]:
        ids = dict.fromkeys(id for file in self.own_files for id in file.tables)
        return [
            (self._assemble(id), self._layered(id, self._built_in[id]))
            for id in ids
            if id in self._built_in
        ]

    def _read_own(self) -> list[Contents]:
        named = set(self.paths)
        paths = [file for path in self.paths for file in files_in(path)]
        ours = {path for path in paths if _is_ours(path, path in named)}
        own = self._read_yaml(path for path in paths if path in ours)
        if others := {path: path in named for path in paths if path not in ours}:
            from generator.importing.readers import read_foreign

            taken = {id for file in own for id in file.tables}
            read = read_foreign(
                others, taken, () if self._keep_ids else self._built_in, self._report
            )
            for file, text in read:
                self._files[file.source], self._texts[file.source] = file, text
            # These come first, so that a YAML file can add rows to them.
            own = [*(file for file, _ in read), *own]
        for folder in (path for path in self.paths if path.is_dir()):
            if not any(Path(file.source).is_relative_to(folder) for file in own):
                raise UserError(f"There are no table files in {folder}.")
        return own


def load_tables(*paths: str | Path, keep_ids: bool = False) -> Library:
    """The built-in tables, with those in the given files and folders laid over them."""
    return Catalog(map(Path, paths), keep_ids)


def all_kinds() -> dict[str, Kind]:
    modules = (import_module(f"generator.{module}") for module in _MODULES_WITH_KINDS)
    return {name: kind for module in modules for name, kind in module.KINDS.items()}


def _is_ours(path: Path, is_named: bool) -> bool:
    if path.suffix.lower() in YAML_SUFFIXES:
        return not _DATASWORN.search(read_text(path))
    return is_named and not path.suffix


def _kind(name: str) -> Kind:
    for module in _MODULES_WITH_KINDS:
        if kind := import_module(f"generator.{module}").KINDS.get(name):
            return cast(Kind, kind)
    raise UserError(f"There is no kind '{name}'.{suggestion(name, all_kinds())}")


def _lack(table: Table, original: Table) -> str:
    """Why a table can't do the work of the built-in one whose id it has taken."""
    if table.kind != original.kind:
        return f"'{table.id}' is not of the built-in table's kind: '{original.kind or 'none'}'."
    for field in (field for field in original.fields if field not in _OPTIONAL_FIELDS):
        if all(field in row.fields for row in original.rows) and not all(
            row.fields.get(field) for row in table.rows
        ):
            return f"'{table.id}' needs a '{field}' in every row, as the built-in table has."
    return ""


def _with_reserve(table: Table, original: Table) -> Table:
    """The built-in rows weigh so little that they come up only where none of the user's fits."""
    is_asked = table.kind or any(f"-{table.id}".endswith(f"-{id}") for id in _ASKED_BY_NAME)
    if not is_asked or table.kind == "truth":
        return table
    have = {text.lower() for row in table.rows for text in table.alternatives(row)}
    reserve = [
        (replace(row, text=text), 1)
        for row in original.rows
        for text in original.alternatives(row)
        # A topic keeps its telltale words, whatever a pack calls it by.
        if text.lower() not in have or "words" in row.fields
    ]
    if not reserve:
        return table
    weights = table.weights()
    scale = max(1, (limits.DICE_SIDES - len(reserve)) // max(1, sum(weights.values())))
    return joined([table], [*((row, weight * scale) for row, weight in weights.items()), *reserve])
