"""Lists whose rows open with their faces, and may wrap onto lines that open with numbers too."""

from collections.abc import Iterable
from itertools import chain, pairwise

from msgspec.structs import replace

from generator.importing.faces import die_in, follows, is_stat_line
from generator.importing.found import Entry, Faces, Found, Source
from generator.importing.lists.folded import unfolded
from generator.importing.lists.lines import Line, run_on, title_in
from generator.rolling.dice import parse_dice


def is_numbered(lines: list[Line]) -> bool:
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
    more = [each for line in numbered for each in line.more_faces]
    in_turn = sum(follows(*pair) for pair in pairwise(sorted(faces + more)))
    marked = sum(bool(line.mark) for line in numbered)
    rising = faces[0][0] <= 1 and all(a <= b for a, b in pairwise(faces))
    if 2 * len(faces) > len(lines) - top and (rising or 2 * marked > len(faces)):
        return True
    starts_well = faces[0][0] <= 11 or faces[0][0] == 111
    return starts_well and 2 * in_turn >= len(faces) and 8 * len(faces) > len(lines) - top


def _is_die_heading(text: str) -> bool:
    return len(text) < 80 and bool(die_in(text)) and not is_stat_line(text)


def _headed(above: list[Line], line: Line) -> Found:
    headings = [each.text for each in above if len(each.text) < 80 and not is_stat_line(each.text)]
    die = next(filter(None, map(die_in, reversed(headings))), "")
    names = [title_in(text) for text in headings[-3:] if not text.endswith(".")]
    return Found(names, line.number, [], die)


def numbered_lists(lines: list[Line], source: Source) -> list[Found]:
    numbered = [line for line in lines if line.faces]
    if len({line.faces for line in numbered}) == 1 < len(numbered):
        # Markdown lets every item be numbered 1.
        lines = [line._replace(faces=line.faces and (n, n)) for n, line in _counted(lines)]
    following = {a.number: b.faces for a, b in pairwise(numbered)}
    edges = {face for line in numbered for face in chain(line.faces or (), *line.more_faces)}
    tables: list[Found] = []
    headings: set[str] = set()
    rows: list[Line] = []
    loose: list[Line] = []
    for line in lines:
        if not line.faces:
            loose.append(line)
            continue
        if not rows or _starts_again(rows, loose, line):
            if rows:
                titles = _first_title(loose)
                run_on(tables[-1], loose[:titles])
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
        run_on(tables[-1], [each for each in loose if not _heads_page(each, headings)])
        tables[-1].entries.append(Entry(line.rest, line.number, line.faces))
        rows.append(line)
        loose = []
    is_spaced = all(row.after_gap for row in rows[1:]) and len(rows) > 1
    end = next((i for i, line in enumerate(loose) if line.after_gap and not is_spaced), len(loose))
    run_on(tables[-1], loose[:end])
    for line in loose[end : end + 1]:
        source.warn(line.number, "From here on the lines have no number, and are left out.")
    more_faces = {line.number: line.more_faces for line in numbered}
    for found in tables:
        for entry in (entry for entry in found.entries if not entry.words):
            source.warn(entry.line, "This row is empty.")
        found.entries = unfolded([entry for entry in found.entries if entry.words], found.die)
        found.entries += [
            replace(entry, faces=faces)
            for entry in found.entries
            for faces in more_faces[entry.line]
        ]
    return tables


def _heads_page(line: Line, headings: set[str]) -> bool:
    text = line.text.lower().rstrip(".):")
    return line.text in headings or text.endswith(("(continued", "(cont", ", continued"))


def _counted(lines: list[Line]) -> Iterable[tuple[int, Line]]:
    count = 0
    for line in lines:
        count += bool(line.faces)
        yield count, line


def _starts_again(rows: list[Line], loose: list[Line], line: Line) -> bool:
    assert line.faces and rows[0].faces and rows[-1].faces
    if follows(rows[-1].faces, line.faces):
        return False
    if loose and _is_die_heading(loose[-1].text):
        is_after_gap = any(each.after_gap for each in loose[-3:])
        return is_after_gap or line.faces[0] <= min(3, rows[-1].faces[0] - 1)
    is_set_apart = line.after_gap or bool(loose)
    return is_set_apart and line.faces[0] <= min(rows[0].faces[0], rows[-1].faces[0] - 1)


def _first_title(loose: list[Line]) -> int:
    """Where the last row of one table ends and the heading of the next begins."""
    return next((i for i, line in enumerate(loose) if line.after_gap), max(len(loose) - 1, 0))


def _is_wrapped(
    rows: list[Line], line: Line, following: Faces | None, die: str, edges: set[int]
) -> bool:
    """Whether a line that opens with a number is really the rest of the row above."""
    last = rows[-1]
    assert last.faces and line.faces
    is_unlike = (bool(last.mark) and not line.mark) or (
        line.rest[:1].islower() and last.rest[:1].isupper() and not line.mark
    )
    is_skipped = following is not None and follows(last.faces, following)
    if follows(last.faces, line.faces):
        return is_unlike and is_skipped
    if line.mark and line.mark == last.mark:
        return False
    sides = parse_dice(die).sides if die else 0
    is_stray = edges.isdisjoint((line.faces[0] - 1, line.faces[1] + 1))
    is_far = line.faces[0] > last.faces[1] + 1
    return is_unlike or (is_far and is_stray and (is_skipped or 0 < sides < line.faces[0]))
