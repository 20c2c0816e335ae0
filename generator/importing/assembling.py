"""What the readers found, made into tables: each row gets its faces, and each table its die."""

from generator.importing.faces import closed_ends
from generator.importing.found import Found
from generator.importing.linking import Linker
from generator.importing.naming import File, Names, field_id
from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.errors import UserError
from generator.rolling.table_files import Contents, check_faces, die_as_meant, die_for
from generator.rolling.tables import Row, Table, die_with


def assembled(names: Names) -> list[Contents]:
    for file in names.files:
        linker = Linker(names, file)
        for id, found in file.found.items():
            try:
                file.contents.tables[id] = _table(id, found, file, linker)
            except UserError as error:
                raise file.source.refusal(found.line, str(error)) from None
    for file in names.files:
        _add_columns(file)
    return [file.contents for file in names.files]


def _table(id: str, found: Found, file: File, linker: Linker) -> Table:
    is_numbered = all(entry.faces for entry in found.entries)
    if is_numbered:
        closed = closed_ends([entry.faces for entry in found.entries if entry.faces], found.die)
        for entry, faces in zip(found.entries, closed, strict=True):
            entry.faces = faces
    last = _give_faces(found)
    fields: dict[str, str] = {}
    rows = []
    for entry in found.entries:
        assert entry.faces
        text = linker.text(entry.words, entry.line)
        row = Row(text, *entry.faces, source=file.source.path, line=entry.line)
        for name, words in entry.fields.items():
            if name not in fields:
                if len(fields) == limits.TABLE_COLUMNS:
                    raise UserError(f"A table may have at most {len(fields)} fields.")
                fields[name] = field_id(name, fields.values())
            row.fields[fields[name]] = linker.text(words, entry.line)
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


def _add_columns(file: File) -> None:
    """Makes the tables that links to a single column have asked for."""
    tables = file.contents.tables
    for id, columns in file.columns.items():
        tables[id].columns = columns
        for name, alone in columns.items():
            if alone not in tables:
                tables[alone] = tables[id].column(name, alone)
        if file.found[id].may_be_lists:
            file.contents.doubtful.add(id)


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
    evident = die_for([face for row in rows for face in (row.low, row.high)])
    # "Roll 2d6" over rows from 11 to 66 means two digits.
    if not stated or (stated, evident) in (("2d6", "d66"), ("3d6", "d666")):
        return evident
    stated = die_as_meant(stated, rows[0].low, rows[-1].high)
    sides = parse_dice(stated).sides
    # Some books count a d10 or a d100 from 0.
    return f"d{sides}-1" if sides and (rows[0].low, rows[-1].high) == (0, sides - 1) else stated
