"""Two or more columns pasted from a page, so that each line holds several rows."""

import re
from itertools import pairwise

from msgspec.structs import replace

from generator.importing.faces import follows, loose_faces
from generator.importing.found import Entry, Faces
from generator.rolling.dice import parse_dice

_FACE = re.compile(r" ([0-9]{1,10}(?:[-–][0-9]{1,10})?)[.):]? (?=\S)")
_MOST_COLUMNS = 20


def unfolded(entries: list[Entry], die: str) -> list[Entry]:
    """The later columns' faces take up from the first's, down the page or across it."""
    if len(entries) < 2:
        return entries
    if all(not follows(_faces(a), _faces(b)) for a, b in pairwise(entries)):
        return _across(entries)
    sides = parse_dice(die).sides if die else 0
    if sides and _faces(entries[-1])[1] >= sides:
        return entries
    whole: list[Entry] = []
    column = entries
    for _ in range(_MOST_COLUMNS):
        left, right = _down(column)
        whole += left
        if not (column := right):
            break
    return whole + column


def _down(column: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """The column without what stands to its right, and that. The last column may be short."""
    left: list[Entry] = []
    right: list[Entry] = []
    for entry in column:
        if not (pair := _split(entry, _faces(right[-1] if right else column[-1]))):
            break
        left.append(pair[0])
        right.append(pair[1])
    # "Gain 3 Luck" and "Gain 4 Luck" only happen to count up.
    is_varied = len({str(entry.words) for entry in right}) > 1
    if not is_varied or 2 * len(right) < len(column):
        return column, []
    return left + column[len(left) :], right


def _across(entries: list[Entry]) -> list[Entry]:
    rows = []
    for entry in entries:
        for _ in range(_MOST_COLUMNS):
            if not (pair := _split(entry, _faces(entry))):
                break
            rows.append(pair[0])
            entry = pair[1]
        rows.append(entry)
    return rows if all(follows(_faces(a), _faces(b)) for a, b in pairwise(rows)) else entries


def _split(entry: Entry, last: Faces) -> tuple[Entry, Entry] | None:
    """At the face that follows the `last`, if what comes after it opens as the row does."""
    text = str(entry.words)
    for match in _FACE.finditer(text):
        faces, rest = loose_faces(match[1]), text[match.end() :]
        if faces and follows(last, faces) and rest[0].isupper() == text[0].isupper():
            return replace(entry, words=text[: match.start()]), Entry(rest, entry.line, faces)
    return None


def _faces(entry: Entry) -> Faces:
    assert entry.faces
    return entry.faces
