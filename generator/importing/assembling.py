"""What the readers found, made into tables: each gets an id and a die, and links are joined."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache

from msgspec.structs import replace

from generator.importing.faces import close_ends
from generator.importing.found import Found, Link, Source, Words, id_for
from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import Choice, Part, Reference, literal, references, typed
from generator.rolling.table_files import (
    ROW_KEYS,
    Contents,
    Text,
    check_faces,
    die_as_meant,
    die_for,
)
from generator.rolling.tables import Row, Table, die_with

_NOT_FIELDS = ("text", *ROW_KEYS)
_id_for = lru_cache(maxsize=4096)(id_for)


class _File:
    """`by_name` has the id for each thing that the file calls a table or a named result."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.contents = Contents(source.path)
        self.found: dict[str, Found] = {}
        self.by_name: dict[str, str] = {}

    def id_of(self, name: str) -> str | None:
        return self.by_name.get(name) or self.by_name.get(_id_for(name))


class Assembly:
    """No table takes a `taken` id; a `reserved` one goes only to a file that is named after it."""

    def __init__(self, taken: Collection[str], reserved: Collection[str]) -> None:
        self._others = frozenset(taken)
        self._taken = set(taken)
        self._reserved = reserved
        self._files: list[_File] = []
        self._by_stem: dict[str, _File] = {}
        self._by_name: dict[str, str] = {}
        self._bindings: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def add(self, source: Source, tables: list[Found]) -> None:
        source.limit_tables(len(tables))
        file = _File(source)
        stem = id_for(source.stem) or "table"
        for found in tables:
            found.names = [name for name in found.names if name]
            wanted = next(filter(None, map(id_for, found.names)), stem)
            # A file of one table goes by its own name too.
            names = [*found.names, *[source.stem] * (len(tables) == 1)]
            if len(tables) == 1 and stem in self._reserved:
                wanted = stem
            id = self._free_id(wanted, stem, file, found)
            self._bindings.update(_bindings(found))
            file.found[id], file.contents.titles[id] = found, names
            file.by_name.setdefault(found.names[0] if found.names else id, id)
        for id, names in file.contents.titles.items():
            for name in (id, *names, *map(id_for, names)):
                file.by_name.setdefault(name, id)
                self._by_name.setdefault(name, id)
        self._files.append(file)
        self._by_stem.setdefault(stem, file)

    def finish(self) -> list[Contents]:
        for file in self._files:
            for id, found in file.found.items():
                try:
                    file.contents.tables[id] = self._table(id, found, file)
                except UserError as error:
                    raise file.source.refusal(found.line, str(error)) from None
        return [file.contents for file in self._files]

    def _free_id(self, wanted: str, stem: str, file: _File, found: Found) -> str:
        base = wanted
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

    def _table(self, id: str, found: Found, file: _File) -> Table:
        is_numbered = all(entry.faces for entry in found.entries)
        if is_numbered:
            close_ends(found.entries, found.die)
        last = _give_faces(found)
        fields: dict[str, str] = {}
        rows = []
        for entry in found.entries:
            assert entry.faces
            text = self._text(entry.words, entry.line, file)
            row = Row(text, *entry.faces, source=file.source.path, line=entry.line)
            for name, words in entry.fields.items():
                if name not in fields:
                    if len(fields) == limits.TABLE_COLUMNS:
                        raise UserError(f"A table may have at most {len(fields)} fields.")
                    fields[name] = _field_id(name, fields.values())
                row.fields[fields[name]] = self._text(words, entry.line, file)
            if extras := entry.extras:
                row.tags, row.when, row.unless = extras.tags, extras.when, extras.unless
            rows.append(row)
        rows.sort(key=lambda row: (row.low, row.high))
        title = found.names[0] if found.names else ""
        table = Table(
            id,
            rows,
            _die(found.die, rows) if is_numbered else die_with(last),
            about=found.about or (title if " " in title and title.replace(" ", "-") != id else ""),
            fields=list(fields.values()),
            either=found.either,
            source=file.source.path,
            line=found.line,
        )
        check_faces(table, file.source.report)
        return table

    def _text(self, words: Words, line: int, file: _File) -> str:
        if isinstance(words, str):
            return literal(words)
        parts = tuple(self._linked(part, line, file) for part in words)
        text = typed(parts)
        if not all(isinstance(part, str) for part in parts):
            file.contents.texts.append(Text(text, file.source.path, line))
        return text

    def _linked(self, part: Part | Link, line: int, file: _File) -> Part:
        if isinstance(part, Link):
            if id := self._target(part, file):
                return Reference(id)
            if not part.is_doubtful:
                message = f"The table '{part.label}' is not among your files, so its name is given."
                file.source.warn(line, message)
            return part.label
        if isinstance(part, Choice):
            return Choice(
                tuple(tuple(self._linked(p, line, file) for p in option) for option in part.options)
            )
        if isinstance(part, str):
            return part
        binding = part.binding and (file.id_of(part.binding) or _id_for(part.binding) or "_")
        if part.dice:
            return replace(part, binding=binding)
        name = file.id_of(part.name) or _id_for(part.name) or "_"
        return replace(part, name=name, binding=binding)

    def _target(self, link: Link, file: _File) -> str | None:
        home = self._by_stem.get(id_for(link.file)) if link.file else file
        ids = [home.id_of(name) for name in link.names] if home else []
        if not link.file:
            ids += (self._by_name.get(name) for name in link.names if name)
            ids += (name for name in link.names if name in self._others or name in self._reserved)
            # Our own Markdown writes a named result as it writes a table.
            ids += (name for name in map(_id_for, link.names) if name in self._bindings)
        return next(filter(None, ids), None)


def _bindings(found: Found) -> Iterator[str]:
    for entry in found.entries:
        for words in (entry.words, *entry.fields.values()):
            if not isinstance(words, str):
                phrase = tuple(part for part in words if not isinstance(part, Link))
                yield from (_id_for(each.binding) for each in references(phrase) if each.binding)


def _give_faces(found: Found) -> int:
    """Rows without faces follow the rest, and those of no weight lie past the last face."""
    last = max((entry.faces[1] for entry in found.entries if entry.faces), default=0)
    for entry in found.entries:
        if not entry.faces and entry.weight:
            entry.faces = last + 1, last + entry.weight
            last += entry.weight
    unweighted = (entry for entry in found.entries if not entry.faces)
    for face, entry in enumerate(unweighted, max(last, 1) + 1):
        entry.faces = face, face
    return last


def _die(stated: str, rows: list[Row]) -> str:
    if not stated:
        return die_for([face for row in rows for face in (row.low, row.high)])
    stated = die_as_meant(stated, rows[0].low, rows[-1].high)
    sides = parse_dice(stated).sides
    # Some books count a d10 or a d100 from 0.
    return f"d{sides}-1" if sides and (rows[0].low, rows[-1].high) == (0, sides - 1) else stated


def _field_id(name: str, others: Collection[str]) -> str:
    id = id_for(name) or "column"
    while id in _NOT_FIELDS or id in others:
        id += "-column"
    return id
