"""Where the tables lie in rows of cells: their columns of faces, their titles and headers."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from generator.importing.faces import die_in, loose_faces, without_die
from generator.importing.found import Source, id_for
from generator.importing.weights import is_weight_header

Line: TypeAlias = tuple[int, list[str]]

LOW_HEADERS = {"min", "low", "from", "start", "minimum", "floor"}
HIGH_HEADERS = {"max", "high", "to", "end", "maximum", "ceiling"}
_FACE_HEADERS = {"roll", "rolls", "die", "dice", "range", "face", "faces", "die-roll", "dice-roll"}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d\d?[-. ]+{_MONTH}(?:[- ]\d+)?|{_MONTH}[- ]\d+|\d+([-/.])\d\d?\1\d+.*", re.IGNORECASE
)
# Enough rows to tell what a column holds.
_SAMPLE = 200


class Part(NamedTuple):
    title: str
    header: list[str]
    body: list[Line]


def stacked_parts(lines: list[Line], face: int, source: Source) -> Iterator[Part]:
    """Tables that stand one above another, each under its own title or header."""
    part = Part("", [], [])
    loose: list[Line] = []
    first = None
    for line in lines:
        faces = loose_faces(line[1][face])
        if not faces:
            _refuse_date(line, face, source)
            loose.append(line)
            continue
        if first is None:
            part, first = _headed(loose, face), faces[0]
        elif loose and _opens_table(loose, part, face, faces[0] <= first):
            wrapped = next((i for i, (_, cells) in enumerate(loose) if cells[face]), 0)
            yield part._replace(body=part.body + loose[:wrapped])
            part, first = _headed(loose[wrapped:], face), faces[0]
        else:
            part.body.extend(loose)
        part.body.append(line)
        loose = []
    yield part._replace(body=part.body + loose)


def _refuse_date(line: Line, face: int, source: Source) -> None:
    cell = line[1][face]
    if len(cell) < 30 and _DATE.fullmatch(cell) and sum(map(bool, line[1])) > 1:
        raise source.refusal(
            line[0],
            f"'{cell}' looks like a range that a spreadsheet has turned into a date. "
            "Format the column as text, and type the range again.",
        )


def face_columns(lines: list[Line]) -> list[int]:
    """The column of faces, and any more that open tables set beside the first."""
    sample = [cells for _, cells in lines[:_SAMPLE]]
    named, unnamed, openers = [], [], []
    for index, column in enumerate(zip(*sample, strict=True)):
        faces = [loose_faces(cell) or (_DATE.fullmatch(cell[:30]) and (0, 0)) for cell in column]
        first = next((row for row, found in enumerate(faces) if found), None)
        if first is None or len(sample[0]) == 1:
            continue
        header = next(
            filter(_names_faces, reversed(column[:first])), column[first - 1] if first else ""
        )
        numbers = [found for found in faces if found]
        if is_weight_header(header) or 2 * len(numbers) < sum(map(bool, column[first:])):
            continue
        # "Range" and "From" may be a weapon's or a traveler's.
        if die_in(header) or (_names_faces(header) and (not index or _counts_up(numbers, True))):
            named.append(index)
        elif _counts_up(numbers, is_first=not index):
            unnamed.append(index)
        openers.append((index, header))
    # Beside weights, numbers that merely count up are an index.
    is_weighed = any(is_weight_header(cell) for cells in sample[:3] for cell in cells if cell)
    if not named and (is_weighed or not unnamed):
        return []
    face = (named or unnamed)[0]
    header = dict(openers)[face]
    beside = [
        index
        for index, other in openers
        if face + 1 < index < len(sample[0]) - 1
        and (other == header != "" or (die_in(other) and not without_die(other).strip("*_ ")))
    ]
    return [face, *beside]


def _counts_up(faces: list[tuple[int, int]], is_first: bool) -> bool:
    """Whether numbers under no telling header are faces, and not prices or years."""
    lows = sorted(low for low, _ in faces) if is_first else [low for low, _ in faces]
    ends = {high + 1 for _, high in faces}
    following = sum(low in ends for low in set(lows))
    if is_first:
        return lows[0] <= 11 and 2 * following >= len(faces) - 2
    return lows[0] == 1 and following == len(faces) - 1 > 1 and lows == sorted(lows)


def _names_faces(header: str) -> bool:
    return bool(die_in(header)) or id_for(header) in _FACE_HEADERS | LOW_HEADERS


def _headed(above: list[Line], face: int) -> Part:
    """A table's title and header, and any rows below those that have no face."""
    lines = [cells for _, cells in above]
    wide = [index for index, cells in enumerate(lines) if sum(map(bool, cells)) > 1]
    named = [index for index, cells in enumerate(lines) if _names_faces(cells[face])]
    headers = sorted({*named} & {*wide}) or wide[:1] or named
    if not headers and lines and not lines[-1][face]:
        headers = [len(lines) - 1]
    at = headers[-1] if headers else len(lines)
    title = next((cell for cells in lines[:at] for cell in cells if cell), "")
    return Part(title, lines[at] if headers else [], above[at + 1 :])


def _opens_table(loose: list[Line], part: Part, face: int, starts_again: bool) -> bool:
    is_header = loose[-1][1] == part.header or bool(die_in(loose[-1][1][face]))
    return is_header or (starts_again and len(part.body) > 1)
