"""Faces and dice as books, notes and spreadsheets write them."""

import re
from itertools import pairwise

from generator.importing.found import Faces, rolled_dice
from generator.rolling.dice import parse_dice

# The far end of "11+" or "3 or less", until the die is known.
OPEN = 10**12

_NUMBER = r"(?:[-−]?[0-9]{1,10})"
_FACES = re.compile(
    rf"(?P<under>≤|<=)? ?(?P<over>≥|>=)? ?(?P<low>{_NUMBER})(?:[.,]0+)?"
    rf"(?: ?(?:[-‐‑‒–—−~]|--|\.\.|to|(?P<pair>or|,|/|&)) ?(?P<high>{_NUMBER})"
    r"|(?P<more> ?\+| (?:or|and) (?:more|higher|over|above|up))"
    r"|(?P<less> or (?:less|lower|under|below|fewer)))?[.):]?"
)
_DIE = re.compile(
    r"(?<![^\W_])(?:[0-9]{0,3}d(?:666?%|[0-9]{1,10}|%)|[0-9]{1,3}df)"
    r"(?:(?:k[hl]?|d[hl])[0-9]{0,3})?"
    r"(?: ?[-+*×−/] ?(?:[0-9]{0,3}d)?[0-9]{1,10})*(?![^\W_])",
    re.IGNORECASE,
)
_BETWEEN_FACES = re.compile(r"[,;&]|\b(?:or|and)\b")
_THOUSANDS = re.compile(r"[0-9]{1,2},[0-9]{3}")
_STAT = re.compile(
    r"[0-9]\** ?\**(?:HP|HD|STR|DEX|WIL)\b|\b(?:HP|HD|AC|STR|DEX|WIL|hit points)\b[:* ]*[0-9]",
    re.IGNORECASE,
)
_DICE_ROLLER = re.compile(r"`?dice: *([^`]{1,200})`?", re.IGNORECASE)


def loose_faces(text: str) -> Faces | None:
    """A face or range. `00` is 100 when it ends one; alone it is 0, which `closed_ends` settles."""
    if text.isdigit() and text.isascii() and len(text) <= 10:
        return int(text), int(text)
    match = len(text) < 40 and _FACES.fullmatch(text.strip("*_`='\"()[] ").lower())
    if not match:
        return None
    low = high = int(match["low"].replace("−", "-"))
    if match["high"]:
        high = int(match["high"].replace("−", "-"))
        if high == 0 < low:
            high = 10 ** len(match["high"])
    if match["pair"] and high != low + 1:
        return None
    if match["more"] or match["over"]:
        return low, OPEN
    return (-OPEN, high) if match["less"] or match["under"] else (min(low, high), max(low, high))


def faces_in(text: str) -> list[Faces]:
    """A face, a range, or a rising list of them such as `1, 3, 5-6`."""
    if faces := loose_faces(text):
        return [faces]
    if len(text) > 200 or not text.lstrip("*_(")[:1].isdigit() or _THOUSANDS.fullmatch(text):
        return []
    pieces = [piece.strip() for piece in _BETWEEN_FACES.split(text) if piece.strip()]
    listed = [faces for piece in pieces if (faces := loose_faces(piece))]
    is_rising = all(before[1] < after[0] for before, after in pairwise(listed))
    return listed if len(listed) == len(pieces) > 1 and is_rising else []


def follows(before: Faces, after: Faces) -> bool:
    """On a d66, 21 follows 16; on a d100, 00 follows 99."""
    last = before[1]
    if after[0] == last + 1 or (after == (0, 0) and last % 10 == 9):
        return True
    head = str(last).rstrip("6")
    return 11 < last < 666 and head != "" and str(after[0]) == _carried(head, len(str(last)))


def _carried(head: str, digits: int) -> str:
    return str(int(head) + 1).ljust(digits, "1")


def is_face_run(faces: list[Faces], slips: int = 0, after: int = 0, highest_start: int = 4) -> bool:
    """Whether, in some order, they could be one die's faces, or those that come `after` one."""
    if not faces:
        return False
    ordered = sorted(faces)
    if ordered[0] == (0, 0) != faces[0]:
        ordered.append(ordered.pop(0))
    start = ordered[0][0]
    starts_well = start <= highest_start or start in (11, 111)
    if not (starts_well or (after and follows((after, after), ordered[0]))):
        return False
    return sum(not follows(*pair) for pair in pairwise(ordered)) <= slips


def faces_in_turn(cells: list[str], from_any: bool = False) -> list[Faces]:
    """Each cell's faces, if each follows the last. They start as a die does, or `from_any`."""
    faces = [each for cell in cells if (each := loose_faces(cell))]
    is_in_turn = len(faces) == len(cells) and all(follows(*pair) for pair in pairwise(faces))
    return faces if is_in_turn and (from_any or is_face_run(faces)) else []


def is_stat_line(text: str) -> bool:
    """A creature's numbers, whose dice are its weapons': "5 HP, 11 STR, sickle (d6)"."""
    return len(_STAT.findall(text[:400])) + bool(die_in(text)) > 1


def die_in(heading: str) -> str:
    """The die that a heading names, as in `d20`, `Roll 2d6` or `dice: 1d8`."""
    whole = _DICE_ROLLER.fullmatch(heading)
    match = _DIE.search(heading[:200])
    for text in (whole and whole[1], match and match[0]):
        if text and (dice := rolled_dice(text)):
            return dice.name
    return ""


def without_die(heading: str) -> str:
    return _DIE.sub("", heading[:200]).replace("()", "").strip(" :-–—,")


def closed_ends(faces: list[Faces], die: str) -> list[Faces]:
    """Settles what only the whole table shows: open ranges, and whether a 0 is the top face."""
    ends = [face for pair in faces for face in pair if abs(face) < OPEN]
    first, last = min(ends, default=1), max(ends, default=1)
    if faces[0] != (0, 0) and faces[-1] == (0, 0) and last in (9, 99, 999):
        faces = [*faces[:-1], (last + 1, last + 1)]
    if len(ends) == 2 * len(faces):
        return faces
    if die:
        dice = parse_dice(die)
        possible = (1, dice.sides) if dice.sides else dice.odds()
        first, last = min(possible), max(possible)
    else:
        first = min(first, 1)
    return [
        (min(first, high) if low == -OPEN else low, max(low, last) if high == OPEN else high)
        for low, high in faces
    ]
