"""One cell of a pipe table, read: escapes, links and Dice Roller's rolls."""

import html
import re
from urllib.parse import unquote

from generator.importing.found import Extras, Link, Words, read_extras, rolled_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import Part, parse_phrase

_SPECIAL = re.compile(r"[\\`\[<&]")
_COUNT = r"[-+0-9d ]{0,20}"
_TOKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|`(?:dice[-+]?|dice-mod): *+(?P<dice>[^`]++)`"
    r"|`fallen: ?(?P<phrase>[^`]*+)`"
    rf"|\bdice: *+(?P<link>{_COUNT}\[\[[^\[\]]++\]\](?:\\?\|\w++)?)"
    r"|\[\[(?P<note>[^\[\]]++)\]\]"
    r"|\[(?P<label>[^\[\]]++)\]\([^()\s]*+\)"
    r"|(?P<break><br ?/?>)"
    r"|(?P<entity>&#?\w{1,32};)"
)
_LINK = re.compile(
    rf"(?P<count>{_COUNT})\[\[(?P<note>[^#^|\]]*+)#?\^?(?P<block>[^|\]]*+)[^\]]*+\]\](?P<options>.*)"
)
# What may follow a bar in Dice Roller without being a column's name.
_FLAGS = {"nodice", "render", "norender", "form", "noform", "avg", "none", "line", "paragraph"}
_EXTRAS = "<!--fallen "
_ENTITY = re.compile(r"&#([0-9]{1,5});")


def read_cell(cell: str) -> Words:
    if not _SPECIAL.search(cell):
        return cell
    parts: list[Part | Link] = []
    position = 0
    cell = cell.removesuffix("<br>")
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


def _link(link: re.Match[str]) -> Link:
    name = link["block"] or link["note"]
    options = (option.strip() for option in link["options"].split("|")[1:])
    column = next((option for option in options if option not in _FLAGS), "")
    note = unquote(link["note"].rpartition("/")[2])
    count = link["count"].strip().removesuffix("d")
    return Link((name,), name, note, column=column, count=count)


def _read_token(token: re.Match[str]) -> list[Part | Link]:
    kind = token.lastgroup or ""
    text = token[kind].replace("\\|", "|")
    match kind:
        case "dice" | "link":
            if link := _LINK.fullmatch(text):
                return [_link(link)]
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
