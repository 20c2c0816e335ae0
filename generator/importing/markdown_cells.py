"""One cell of a pipe table, read and written: escapes, links and Dice Roller's rolls."""

import html
import re
from itertools import groupby

import msgspec

from generator.importing.found import Extras, Link, Words, read_extras, rolled_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import Part, Phrase, Reference, parse_phrase, typed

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
_ESCAPED = re.compile(r"[\\`\[\]<|$]|&(?=#?\w{1,32};)|%(?=%)")
_UNSEEN = re.compile(r"[^\S ]|^ | \Z|(?<= ) |[\x00-\x1f\x7f-\x9f]")
_NOT_IN_CODE = re.compile(r"[`&]|[^\S ]|(?<= ) |[\x00-\x1f\x7f-\x9f]")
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


def write_cell(phrase: Phrase) -> str:
    """Dice and plain references are Dice Roller's; any other is quoted for us to read back."""
    texts = []
    # Code spans that touch would run together, so neighboring rolls share one.
    for is_text, parts in groupby(phrase, key=lambda part: isinstance(part, str)):
        match tuple(parts):
            case words if is_text:
                texts.append(escaped("".join(map(str, words))))
            case (Reference() as part,) if part.is_bare:
                texts.append(f"`dice: [[#^{block_id(part.name)}]]`")
            case (Reference() as part,) if part == rolled_dice(part.name):
                texts.append(f"`dice: {part.name}`")
            case rolls:
                code = _NOT_IN_CODE.sub(_entity, typed(rolls)).replace("|", "\\|")
                texts.append(f"`fallen: {code}`")
    # The spaces beside a roll are safe as they are.
    return re.sub("(?<=`)&#32;(?!&#32;|$)|(?<!^)&#32;(?=`)", " ", "".join(texts)) or "`fallen:`"


def escaped(text: str) -> str:
    return _UNSEEN.sub(_entity, _ESCAPED.sub(r"\\\g<0>", text))


def block_id(id: str) -> str:
    return id.replace("_", "-")


def extras_comment(extras: Extras) -> str:
    text = msgspec.json.encode(extras).decode()
    text = re.sub(r"[<>|`]|[^\S ]|(?<= ) ", lambda sign: f"\\u{ord(sign[0]):04x}", text)
    return "" if text == "{}" else f" {_EXTRAS}{text}-->"


def split_extras(line: str) -> tuple[str, Extras | None]:
    """A line without our comment, and what that holds."""
    before, opening, rest = line.partition(" " + _EXTRAS)
    text, closing, after = rest.partition("-->") if opening else ("", "", "")
    return (before + after, read_extras(text)) if closing else (line, None)


def _entity(sign: re.Match[str]) -> str:
    return f"&#{ord(sign[0])};"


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
