"""One cell of a pipe table, read: escapes, links and Dice Roller's rolls."""

import html
import re

from generator.importing.found import Extras, Link, Words, read_extras, rolled_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import Part, parse_phrase

_SPECIAL = re.compile(r"[\\`\[<&]")
_TOKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|`(?:dice[-+]?|dice-mod): *+(?P<dice>[^`]++)`"
    r"|`fallen: ?(?P<phrase>[^`]*+)`"
    r"|\[\[(?P<note>[^\[\]]++)\]\]"
    r"|\[(?P<label>[^\[\]]++)\]\([^()\s]*+\)"
    r"|(?P<break><br ?/?>)"
    r"|(?P<entity>&#?\w{1,32};)"
)
_BLOCK = re.compile(r"[0-9]?d?\[\[([^#^|\]]*+)#?\^?([^|\]]*+)[^\]]*+\]\].*")
_EXTRAS = "<!--fallen "
_ENTITY = re.compile(r"&#([0-9]{1,5});")


def read_cell(cell: str) -> Words:
    if not _SPECIAL.search(cell):
        return cell
    parts: list[Part | Link] = []
    position = 0
    for token in _TOKEN.finditer(cell):
        parts += (cell[position : token.start()], *_read_token(token))
        position = token.end()
    return [*parts, cell[position:]]


def split_extras(line: str) -> tuple[str, Extras | None]:
    """A line without our comment, and what that holds."""
    before, opening, rest = line.partition(" " + _EXTRAS)
    text, closing, after = rest.partition("-->") if opening else ("", "", "")
    return (before + after, read_extras(text)) if closing else (line, None)


def _character(entity: re.Match[str]) -> str:
    code = int(entity[1])
    return entity[0] if 0xD800 <= code <= 0xDFFF else chr(code)


def _read_token(token: re.Match[str]) -> list[Part | Link]:
    kind = token.lastgroup or ""
    text = token[kind].replace("\\|", "|")
    match kind:
        case "dice":
            if block := _BLOCK.fullmatch(text):
                name = block[2] or block[1]
                return [Link((name,), name, block[1].rpartition("/")[2])]
            return [rolled_dice(text.partition("|")[0]) or text]
        case "phrase":
            try:
                return list(parse_phrase(_ENTITY.sub(_character, text)))
            except UserError:
                return [token[0]]
        case "note":
            return [text.rpartition("|")[2]]
        case "break":
            return [" "]
        case "entity":
            return [_ENTITY.sub(_character, text) if _ENTITY.match(text) else html.unescape(text)]
    return [text]
