"""A list's lines, each with the faces that open it, if any."""

import re
from typing import NamedTuple

from generator.importing.faces import faces_in, without_die
from generator.importing.found import BULLET, Faces, Found, one_line, without_bullet

_RANGE = r"[0-9]{1,10}(?: ?(?:[-‐‑‒–—−]|to) ?[0-9]{1,10}|\+| or (?:less|more))?"
_NUMBERED = re.compile(
    rf"(?:#+ |[-*] (?=\*\*))?[(*]{{0,2}}({_RANGE}(?:(?: ?, ?| or ){_RANGE}){{0,50}})\*{{0,2}}"
    r"(?:([.):])\*{0,2}(?: |$|(?=[^\W\d]))| ([-–—=|:]) | |$)"
)
_RULE = re.compile(r"[-=_*~ ]{3,}")


class Line(NamedTuple):
    """`rest` is what follows the `faces` and their `mark`. Of "1,3,5", 3 and 5 are `more_faces`."""

    number: int
    text: str
    after_gap: bool
    faces: Faces | None
    mark: str
    rest: str
    more_faces: tuple[Faces, ...] = ()


def lines_of(filled: list[tuple[int, str]]) -> list[Line]:
    lines: list[Line] = []
    last, mark = 0, ""
    for number, raw in filled:
        text, after_gap, last = one_line(raw), number > last + 1, number
        if _RULE.fullmatch(text):
            if lines and not after_gap and (len(lines) == 1 or lines[-1].after_gap):
                lines[-1] = lines[-1]._replace(text=f"# {lines[-1].text}", faces=None)
        elif (match := _opening(text, mark)) and (faces := faces_in(match[1])):
            mark = match[2] or match[3] or ""
            rest = text[match.end() :]
            lines.append(Line(number, text, after_gap, faces[0], mark, rest, tuple(faces[1:])))
        else:
            lines.append(Line(number, text, after_gap, None, "", text))
    return lines


def _opening(text: str, last_mark: str) -> re.Match[str] | None:
    """After "1 - rope", the line "2 - 3 torches" is face 2 and no range."""
    match = _NUMBERED.match(text)
    if match and last_mark and not (match[2] or match[3]) and f" {last_mark} " in match[1]:
        return _NUMBERED.match(text, 0, text.index(f" {last_mark} ") + 3)
    return match


def title_in(text: str) -> str:
    return without_die(text.strip("#*_: ")).removeprefix("Roll").strip()


def run_on(found: Found, lines: list[Line]) -> None:
    """Wrapped lines and bullets are the rest of the last row."""
    if not lines:
        return
    entry = found.entries[-1]
    pieces, before_bullet = [str(entry.words)], ": "
    for line in lines:
        if BULLET.match(line.text):
            pieces += (before_bullet, without_bullet(line.text))
            before_bullet = "; "
        else:
            pieces += (" ", line.text)
    entry.words = "".join(pieces if pieces[0] else pieces[2:])
