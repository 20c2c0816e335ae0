"""Faces and dice as books, notes and spreadsheets write them."""

import re

from generator.importing.found import Entry, Faces, rolled_dice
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
    r"(?<![^\W_])[0-9]{0,3}d(?:[0-9]{1,10}|%)(?:k[hl]?[0-9]{0,3})?"
    r"(?: ?[-+*×−/] ?(?:[0-9]{0,3}d)?[0-9]{1,10})*(?![^\W_])",
    re.IGNORECASE,
)
_DICE_ROLLER = re.compile(r"`?dice: *([^`]{1,200})`?", re.IGNORECASE)


def loose_faces(text: str) -> Faces | None:
    """A face or range. `00` is 100 when it ends one; alone it is 0, which `close_ends` settles."""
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


def close_ends(entries: list[Entry], die: str) -> None:
    """Settles what only the whole table shows: open ranges, and whether a 0 is the top face."""
    ends = [face for entry in entries for face in entry.faces or () if abs(face) < OPEN]
    first, last = min(ends, default=1), max(ends, default=1)
    if entries[0].faces != (0, 0) and entries[-1].faces == (0, 0) and last in (9, 99, 999):
        entries[-1].faces = last + 1, last + 1
    if die and any(abs(face) == OPEN for entry in entries for face in entry.faces or ()):
        dice = parse_dice(die)
        faces = (1, dice.sides) if dice.sides else dice.odds()
        first, last = min(faces), max(faces)
    else:
        first = min(first, 1)
    for entry in entries:
        low, high = entry.faces or (0, 0)
        low = min(first, high) if low == -OPEN else low
        entry.faces = low, max(low, last) if high == OPEN else high
