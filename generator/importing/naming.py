"""Gives each table that was found an id, and remembers every name that it goes by."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache

from generator.importing.found import Entry, Found, Link, Source, Words, id_for, run_together
from generator.rolling.phrases import Reference, references
from generator.rolling.table_files import ROW_KEYS, Contents

_NOT_FIELDS = ("text", *ROW_KEYS)
cached_id = lru_cache(maxsize=4096)(id_for)


class File:
    """`by_name` has the id for each thing that the file calls a table or a named result."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.contents = Contents(source.path)
        self.found: dict[str, Found] = {}
        self.by_name: dict[str, str] = {}
        self.stem = id_for(source.stem) or "table"
        # For each table, the ids of the tables that its columns make.
        self.columns: dict[str, dict[str, str]] = {}
        self._fields: dict[str, list[str]] = {}

    def fields_of(self, id: str) -> list[str]:
        if id not in self._fields:
            names = dict.fromkeys(name for entry in self.found[id].entries for name in entry.fields)
            self._fields[id] = [field_id(name, ()) for name in names]
        return self._fields[id]

    def id_of(self, name: str) -> str | None:
        return self.by_name.get(name) or self.by_name.get(cached_id(name))


class Names:
    """No table takes a `taken` id; a `reserved` one goes only to a file that is named after it."""

    def __init__(self, taken: Collection[str], reserved: Collection[str]) -> None:
        self.files: list[File] = []
        self.homes: dict[str, File] = {}
        self._others = frozenset(taken)
        self._taken = set(taken)
        self._reserved = reserved
        self._by_stem: dict[str, File] = {}
        self._by_name: dict[str, str] = {}
        self._bindings: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def add(self, source: Source, tables: list[Found]) -> None:
        source.limit_tables(sum(1 + len(found.parts) for found in tables))
        file = File(source)
        for found in tables:
            found.names = [name for name in found.names if name]
            self._register(found, file, is_alone=len(tables) == 1)
        for id, names in file.contents.titles.items():
            for name in (id, *names, *map(id_for, names)):
                file.by_name.setdefault(name, id)
                self._by_name.setdefault(name, id)
        self.files.append(file)
        self._by_stem.setdefault(file.stem, file)

    def target(self, link: Link, file: File) -> str | None:
        home = self._by_stem.get(id_for(link.file)) if link.file else file
        ids = [home.id_of(name) for name in link.names] if home else []
        if home is file:
            ids += (self._by_name.get(name) for name in link.names if name)
            ids += (name for name in link.names if name in self._others or name in self._reserved)
            # Our own Markdown writes a named result as it writes a table.
            ids += (name for name in map(cached_id, link.names) if name in self._bindings)
        return next(filter(None, ids), None)

    def free_id(self, wanted: str, file: File, found: Found) -> str:
        base, stem = wanted, file.stem
        is_elsewhere = wanted in self._taken and wanted not in file.found
        if wanted != stem and (is_elsewhere or wanted in self._reserved):
            base = f"{stem}-{wanted}"
        id = base
        while id in self._taken or (id != stem and id in self._reserved):
            self._repeats[base] += 1
            id = f"{base}-{self._repeats[base] + 1}"
        if wanted != stem and wanted in self._reserved:
            file.source.warn(found.line, f"'{wanted}' is a built-in table, so this one is '{id}'.")
        self._taken.add(id)
        return id

    def _register(self, found: Found, file: File, is_alone: bool) -> None:
        wanted = next(filter(None, map(id_for, found.names)), file.stem)
        if is_alone and file.stem in self._reserved:
            wanted = file.stem
        elif not found.names and wanted in (id_for(part.column) for part in found.parts):
            wanted += "-all"
        # A file of one table goes by its own name too.
        id = self._claim(wanted, found, file, [*found.names, *[file.source.stem] * is_alone])
        file.columns[id] = {field_id(found.column, ()): id} if found.column else {}
        for part in found.parts:
            alone = self._claim(id_for(part.column) or id, part, file, part.names)
            file.columns[id][field_id(part.column, file.columns[id])] = alone
        if found.parts:
            each: list[Words] = [[Reference(alone)] for alone in file.columns[id].values()]
            found.entries, found.die = [Entry(run_together(each, " · "), found.line)], ""

    def _claim(self, wanted: str, found: Found, file: File, names: list[str]) -> str:
        id = self.free_id(wanted, file, found)
        self._bindings.update(_bindings(found))
        self.homes[id] = file
        file.found[id], file.contents.titles[id] = found, names
        file.by_name.setdefault(found.names[0] if found.names else id, id)
        return id


def _bindings(found: Found) -> Iterator[str]:
    for entry in found.entries:
        for words in (entry.words, *entry.fields.values()):
            if not isinstance(words, str):
                phrase = tuple(part for part in words if not isinstance(part, Link))
                yield from (cached_id(each.binding) for each in references(phrase) if each.binding)


def field_id(name: str, others: Collection[str]) -> str:
    id = id_for(name) or "column"
    while id in _NOT_FIELDS or id in others:
        id += "-column"
    return id
