"""Every table that can be rolled: ours, read only when needed, and the user's over them."""

import re
from collections.abc import Iterable
from copy import copy
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from msgspec.structs import replace

from generator.rolling import limits
from generator.rolling.dice import is_dice
from generator.rolling.documents import parse_document, read_text
from generator.rolling.errors import Problem, Report, UserError, suggestion
from generator.rolling.links import Links, check_references
from generator.rolling.roller import Roller
from generator.rolling.streams import Stream
from generator.rolling.table_files import Kinds, TableFile
from generator.rolling.tables import Result, Table, Wheel

_TOP_LEVEL_KEY = re.compile(r"\n([a-z][\w-]*):")
_SUFFIXES = (".yaml", ".yml")


class Library:
    """`warnings` holds the slips found in the user's files; errors in them are raised."""

    def __init__(self, built_in: Path, paths: Iterable[Path], kinds: Kinds) -> None:
        self.paths = list(paths)
        self._kinds = kinds
        self._prefix = ""
        self._report = Report()
        self._texts: dict[str, str] = {}
        self._sources: dict[str, list[str]] = {}
        self._files: dict[str, TableFile] = {}
        self._tables: dict[str, Table] = {}
        self._ways_out: dict[str, Wheel] = {}
        for path in _files_in(built_in):
            text = self._texts[str(path)] = path.read_text(encoding="utf-8")
            for id in _TOP_LEVEL_KEY.findall("\n" + text):
                self._sources.setdefault(id, []).append(str(path))
        own = [self._add(file) for path in self.paths for file in _files_in(path)]
        self.own_ids = [id for file in own for id in (*file.tables, *file.additions)]
        self.warnings = self._check(own)

    def __contains__(self, id: str) -> bool:
        return id in self._sources or self._prefix + id in self._sources

    @property
    def ids(self) -> list[str]:
        return sorted(self._sources)

    @cached_property
    def digest(self) -> str:
        """Changes when any table does, wherever its file lies."""
        texts = "\0".join(self._texts.values()).replace("\r\n", "\n")
        return blake2b(texts.encode(), digest_size=4).hexdigest()

    def preferring(self, prefix: str) -> "Library":
        """The same tables, but one whose id has this prefix stands in for the one without."""
        if prefix == self._prefix:
            return self
        preferring = copy(self)
        preferring._prefix, preferring.digest = prefix, self.digest
        return preferring

    def table(self, id: str) -> Table:
        if self._prefix and self._prefix + id in self._sources:
            id = self._prefix + id
        table = self._tables.get(id)
        if table is None:
            if id not in self._sources:
                raise UserError(f"There is no table '{id}'.{suggestion(id, self._sources)}")
            table = self._assemble(id)
            self._report.raise_errors()
        return table

    def roll(self, name: str, seed: str = "", count: int = 1) -> list[Result]:
        """Rolls a table or dice. The first results are the same whatever the count."""
        if not 0 <= count <= limits.RESULT_COUNT:
            raise UserError(f"The count must be from 0 to {limits.RESULT_COUNT:,}.")
        roller = self.roller(seed)
        if name.lower() not in self and is_dice(name):
            return roller.dice_results(name, count)
        return roller.separately(name.lower(), count)

    def roller(self, seed: str, *path: str | int) -> Roller:
        return Roller(self, Stream(str(seed)).at(*path))

    def check(self) -> list[Problem]:
        """Reads every table, ours too. Raises all errors together, and returns the warnings."""
        return self._check([self._file(source) for source in self._texts])

    def way_out(self, id: str) -> Wheel:
        """For a table that calls itself, only the rows that bring the calling to an end."""
        if id not in self._ways_out:
            links, wheel = Links([id], self._sources, self.table), self.table(id).wheel
            if links.returns_to(id):
                wheel = wheel.only(lambda row: links.leads_out(id, row))
            self._ways_out[id] = wheel
        return self._ways_out[id]

    def _add(self, path: Path) -> TableFile:
        source = str(path)
        is_new = source not in self._texts
        self._texts[source] = read_text(path)
        errors = len(self._report.errors)
        file = self._file(source)
        if not (file.tables or file.additions or len(self._report.errors) > errors):
            self._report.error(source, 1, "No tables found.")
        for id in (*file.tables, *file.additions) if is_new else ():
            self._sources.setdefault(id, []).append(source)
        return file

    def _file(self, source: str) -> TableFile:
        if source not in self._files:
            root = parse_document(self._texts[source], source, self._report)
            self._files[source] = TableFile(root, source, self._kinds, self._report)
        return self._files[source]

    def _assemble(self, id: str) -> Table:
        if id in self._tables:
            return self._tables[id]
        files = [self._file(source) for source in self._sources[id]]
        bases = [file.tables[id] for file in files if id in file.tables]
        additions = [file.additions[id] for file in files if id in file.additions]
        if len(bases) > 1:
            # A replaced table loses the rows that were added before the replacement.
            later = files[[file.source for file in files].index(bases[-1].source) :]
            additions = [file.additions[id] for file in later if id in file.additions]
        table = bases[-1] if bases else Table(id, [])
        for addition in additions:
            if not bases:
                hint = suggestion(id, (other for other in self._sources if other != id))
                message = f"There is no table '{id}' to add to.{hint}"
                self._report.error(addition.source, addition.line, message)
            elif addition.kind != table.kind:
                message = f"Rows added to '{id}' need its kind: '{table.kind or 'none'}'."
                self._report.error(addition.source, addition.line, message)
        self._tables[id] = _extended(table, additions) if additions else table
        return self._tables[id]

    def _check(self, files: list[TableFile]) -> list[Problem]:
        report = self._report
        texts = (text for file in files for text in file.texts)
        named = check_references(texts, self._sources, self._assemble, report)
        ids = [id for file in files for id in (*file.tables, *file.additions)]
        for circle in Links(reversed(ids), self._sources.keys() - named, self._assemble).circles():
            table = self._assemble(circle[0])
            message = f"These tables only ever give one another: {' -> '.join(circle[:20])}."
            report.error(table.source, table.line, f"{message} Give one of them a plain row.")
        for table in (t for f in files for t in (*f.tables.values(), *f.additions.values())):
            for row in table.rows if table.has_conditions else ():
                for name in (name for name in row.when if name.lower() not in named):
                    message = f"This row can never be drawn: no result is named '{name}'."
                    report.warn(row.source, row.line, message + suggestion(name, named))
        report.raise_errors()
        return sorted(set(report.warnings))


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in path.rglob("*")
        if file.suffix.lower() in _SUFFIXES and not file.name.startswith(".") and file.is_file()
    ]
    if not files:
        raise UserError(f"There are no table files in {path}.")
    return sorted(files, key=lambda file: file.parts)


def _extended(table: Table, additions: list[Table]) -> Table:
    """All the rows on one plain die, each with the weight that it had."""
    rows = []
    last = 0
    for part in (table, *additions):
        for row, weight in part.weights().items():
            if weight:
                rows.append(replace(row, low=last + 1, high=last + weight))
                last += weight
    return Table(
        table.id,
        rows,
        about=table.about,
        fields=[field for part in (table, *additions) for field in part.fields],
        either=table.either,
        kind=table.kind,
        source=table.source,
        line=table.line,
    )
