"""Numbered and plain lists, as typed or as pasted from a book."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from generator.importing.faces import die_in, loose_faces, without_die
from generator.importing.found import Entry, Faces, Found, Source, Words, id_for, one_line
from generator.importing.spreadsheets import read_tab_separated
from generator.rolling.dice import parse_dice

_NUMBERED = re.compile(
    r"[(*]{0,2}([0-9]{1,10}(?: ?(?:[-‐‑‒–—−,]|to) ?[0-9]{1,10}|\+| or (?:less|more))?)\*{0,2}"
    r"(?:([.):])\*{0,2}(?: |$|(?=[^\W\d]))| ([-–—=|:]) | |$)"
)
_BULLET = re.compile(r"[-*+•◦▪‣–] ")
_RULE = re.compile(r"[-=_*~ ]{3,}")


class _Line(NamedTuple):
    """`rest` is what follows the `faces` and their `mark`, if it opens with any."""

    number: int
    text: str
    after_gap: bool
    faces: Faces | None
    mark: str
    rest: str


def read_text_list(text: str, source: Source) -> list[Found]:
    lines = text.split("\n")
    sample = [line.strip() for line in lines[:100] if line.strip()]
    if 2 * sum(line.count("\t") > 1 for line in sample) > len(sample):
        return read_tab_separated(text, source)
    return read_lists(enumerate(lines, 1), source, str)


def read_lists(
    texts: Iterable[tuple[int, str]], source: Source, words: Callable[[str], Words]
) -> list[Found]:
    filled = [(number, text) for number, text in texts if text.strip()]
    source.limit_rows(len(filled) - 1)
    lines = _lines(filled)
    tables = _numbered(lines, source) if _is_numbered(lines) else _plain(lines, source)
    for found in tables:
        for entry in found.entries:
            entry.words = words(str(entry.words))
    return [found for found in tables if found.entries]


def _lines(filled: list[tuple[int, str]]) -> list[_Line]:
    lines: list[_Line] = []
    last, mark = 0, ""
    for number, raw in filled:
        text, after_gap, last = one_line(raw), number > last + 1, number
        if _RULE.fullmatch(text):
            if lines and not after_gap and (len(lines) == 1 or lines[-1].after_gap):
                lines[-1] = lines[-1]._replace(text=f"# {lines[-1].text}", faces=None)
        elif (match := _opening(text, mark)) and (faces := loose_faces(match[1])):
            mark = match[2] or match[3] or ""
            lines.append(_Line(number, text, after_gap, faces, mark, text[match.end() :]))
        else:
            lines.append(_Line(number, text, after_gap, None, "", text))
    return lines


def _opening(text: str, last_mark: str) -> re.Match[str] | None:
    """After "1 - rope", the line "2 - 3 torches" is face 2 and no range."""
    match = _NUMBERED.match(text)
    if match and last_mark and not (match[2] or match[3]) and f" {last_mark} " in match[1]:
        return _NUMBERED.match(text, 0, text.index(f" {last_mark} ") + 3)
    return match


def _follows(before: Faces, after: Faces) -> bool:
    is_d66_step = before[1] % 10 == 6 and after[0] == before[1] + 5
    return after[0] == before[1] + 1 or is_d66_step or (after == (0, 0) and before[1] % 10 == 9)


def _is_numbered(lines: list[_Line]) -> bool:
    """Whether the numbers are faces, and not the start of rows such as "3 rats"."""
    numbered = [line for line in lines if line.faces]
    faces = [line.faces for line in numbered if line.faces]
    if not faces:
        return False
    top = lines.index(numbered[0])
    if (
        any(_is_die_heading(line.text) for line in lines[:top])
        and 4 * len(faces) > len(lines) - top
    ):
        return True
    in_turn = sum(_follows(*pair) for pair in pairwise(sorted(faces)))
    marked = sum(bool(line.mark) for line in numbered)
    rising = faces[0][0] <= 1 and all(a <= b for a, b in pairwise(faces))
    if 2 * len(faces) > len(lines) - top and (rising or 2 * marked > len(faces)):
        return True
    return faces[0][0] <= 11 and 2 * in_turn >= len(faces) and 8 * len(faces) > len(lines) - top


def _is_die_heading(text: str) -> bool:
    return len(text) < 80 and bool(die_in(text))


def _title(text: str) -> str:
    return without_die(text.strip("#*_: ")).removeprefix("Roll").strip()


def _headed(above: list[_Line], line: _Line) -> Found:
    headings = [each.text for each in above if len(each.text) < 80]
    die = next(filter(None, map(die_in, reversed(headings))), "")
    names = [_title(text) for text in headings[-3:] if not text.endswith(".")]
    return Found(names, line.number, [], die)


def _numbered(lines: list[_Line], source: Source) -> list[Found]:
    numbered = [line for line in lines if line.faces]
    if len({line.faces for line in numbered}) == 1:
        # Markdown lets every item be numbered 1.
        lines = [line._replace(faces=line.faces and (n, n)) for n, line in _counted(lines)]
    following = {a.number: b.faces for a, b in pairwise(numbered)}
    edges = {face for line in numbered for face in line.faces or ()}
    tables: list[Found] = []
    headings: set[str] = set()
    rows: list[_Line] = []
    loose: list[_Line] = []
    for line in lines:
        if not line.faces:
            loose.append(line)
            continue
        if not rows or _starts_again(rows, loose, line):
            if rows:
                titles = _first_title(loose)
                _run_on(tables[-1], loose[:titles])
                loose = loose[titles:]
            tables.append(_headed(loose, line))
            headings = {each.text for each in loose}
            source.limit_tables(len(tables))
            rows, loose = [], []
        elif _is_wrapped(rows, line, following.get(line.number), tables[-1].die, edges):
            if not tables[-1].die and line.mark == rows[0].mark:
                source.warn(line.number, "This number is out of turn, so it joins the row above.")
            loose.append(line)
            continue
        # A heading may be repeated where a page turns.
        _run_on(tables[-1], [each for each in loose if each.text not in headings])
        tables[-1].entries.append(Entry(line.rest, line.number, line.faces))
        rows.append(line)
        loose = []
    is_spaced = all(row.after_gap for row in rows[1:]) and len(rows) > 1
    end = next((i for i, line in enumerate(loose) if line.after_gap and not is_spaced), len(loose))
    _run_on(tables[-1], loose[:end])
    for line in loose[end : end + 1]:
        source.warn(line.number, "From here on the lines have no number, and are left out.")
    for found in tables:
        for entry in (entry for entry in found.entries if not entry.words):
            source.warn(entry.line, "This row is empty.")
        found.entries = [entry for entry in found.entries if entry.words]
    return tables


def _counted(lines: list[_Line]) -> Iterable[tuple[int, _Line]]:
    count = 0
    for line in lines:
        count += bool(line.faces)
        yield count, line


def _starts_again(rows: list[_Line], loose: list[_Line], line: _Line) -> bool:
    assert line.faces and rows[0].faces and rows[-1].faces
    if _follows(rows[-1].faces, line.faces):
        return False
    if loose and _is_die_heading(loose[-1].text):
        is_after_gap = any(each.after_gap for each in loose[-3:])
        return is_after_gap or line.faces[0] <= min(3, rows[-1].faces[0] - 1)
    is_set_apart = line.after_gap or bool(loose)
    return is_set_apart and line.faces[0] <= min(rows[0].faces[0], rows[-1].faces[0] - 1)


def _first_title(loose: list[_Line]) -> int:
    """Where the last row of one table ends and the heading of the next begins."""
    return next((i for i, line in enumerate(loose) if line.after_gap), max(len(loose) - 1, 0))


def _is_wrapped(
    rows: list[_Line], line: _Line, following: Faces | None, die: str, edges: set[int]
) -> bool:
    """Whether a line that opens with a number is really the rest of the row above."""
    last = rows[-1]
    assert last.faces and line.faces
    is_unlike = (bool(last.mark) and not line.mark) or (
        line.rest[:1].islower() and last.rest[:1].isupper() and not line.mark
    )
    is_skipped = following is not None and _follows(last.faces, following)
    if _follows(last.faces, line.faces):
        return is_unlike and is_skipped
    if line.mark and line.mark == last.mark:
        return False
    sides = parse_dice(die).sides if die else 0
    is_stray = edges.isdisjoint((line.faces[0] - 1, line.faces[1] + 1))
    is_far = line.faces[0] > last.faces[1] + 1
    return is_unlike or (is_far and is_stray and (is_skipped or 0 < sides < line.faces[0]))


def _run_on(found: Found, lines: list[_Line]) -> None:
    if lines:
        entry = found.entries[-1]
        entry.words = " ".join([str(entry.words), *(line.text for line in lines)]).strip()


def _plain(lines: list[_Line], source: Source) -> list[Found]:
    has_bullets = 2 * sum(bool(_BULLET.match(line.text)) for line in lines) >= len(lines)
    tables = [Found([], 1, [])]
    wrapped: list[_Line] = []
    for index, line in enumerate(lines):
        bullet = _BULLET.match(line.text)
        entries = tables[-1].entries
        if has_bullets and not bullet and entries and not (line.after_gap or _is_marked(line)):
            wrapped.append(line)
            continue
        _run_on(tables[-1], wrapped)
        wrapped = []
        if not bullet and (has_bullets or _is_title(lines, index, source)):
            if entries:
                tables.append(Found([], line.number, []))
                source.limit_tables(len(tables))
            tables[-1].names.append(_title(line.text))
        else:
            entries.append(Entry(line.text[bullet.end() if bullet else 0 :], line.number))
    _run_on(tables[-1], wrapped)
    if not tables[-1].entries and tables[-1].names:
        source.warn(lines[-1].number, "This looks like a title, but no rows follow it.")
    return tables


def _is_marked(line: _Line) -> bool:
    return line.text.endswith(":") or line.text.lstrip("#").startswith(" ")


def _is_title(lines: list[_Line], index: int, source: Source) -> bool:
    line = lines[index]
    if index + 1 == len(lines):
        return False
    if _is_marked(line) and (not index or line.after_gap or line.text[0] == "#"):
        return True
    if index > 1:
        return False
    # "d4 wolves" is a row, but not if the die has a face for each line below.
    die = die_in(line.text) if len(line.text) < 80 else ""
    if die and parse_dice(die).sides == len(lines) - index - 1:
        return True
    if index or len(lines) < 3:
        return False
    if id_for(line.text) == id_for(source.stem):
        return True
    if lines[1].after_gap and not any(other.after_gap for other in lines[2:]):
        source.warn(
            line.number, "This line is taken for a title, as a blank line follows it alone."
        )
        return True
    return False
