"""What every reader gives: tables as a file has them, before ids are given and links joined."""

import re
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Struct

from generator.rolling import limits
from generator.rolling.dice import is_dice, parse_dice
from generator.rolling.errors import Problem, Report, UserError
from generator.rolling.phrases import Part, Reference, parse_phrase
from generator.rolling.tables import Conditions

LONGEST_ABOUT = 200

Faces: TypeAlias = tuple[int, int]


class Link(Struct, frozen=True):
    """A roll on the table that one of the `names` calls. Where there is none, it is `label`.

    A doubtful link may be to something that is no table at all.
    """

    names: tuple[str, ...]
    label: str
    file: str = ""
    is_doubtful: bool = False


# Text as it stands, or text among rolls.
Words: TypeAlias = str | list[Part | Link]


class Extras(Struct, omit_defaults=True, rename={"when": "if"}):
    """What other formats have no place for, and our exports carry along.

    `text` and `fields` are the row as it was written, and hold while it still reads as `shown`.
    A `filler` is a row that only the other program needs.
    """

    tags: tuple[str, ...] = ()
    when: Conditions = {}
    unless: Conditions = {}
    either: bool = False
    id: str = ""
    shown: str = ""
    text: str = ""
    fields: dict[str, str] = {}
    filler: bool = False


class Entry(Struct):
    """A row. Without `faces` it follows the row before, and takes `weight` faces."""

    words: Words
    line: int
    faces: Faces | None = None
    weight: int = 1
    fields: dict[str, Words] = {}
    extras: Extras | None = None


class Found(Struct):
    """`names` are all that the file calls the table, the best first."""

    names: list[str]
    line: int
    entries: list[Entry]
    die: str = ""
    about: str = ""
    either: bool = False


class Source(NamedTuple):
    """The file being read, and where its faults are told."""

    path: str
    stem: str
    report: Report

    def warn(self, line: int, message: str) -> None:
        self.report.warn(self.path, line, message)

    def refusal(self, line: int, message: str) -> UserError:
        return UserError(str(Problem(self.path, line, message)))

    def limit(self, count: int, most: int, what: str, line: int = 1) -> None:
        if count > most:
            raise self.refusal(line, f"There may be at most {most:,} {what}.")

    def limit_rows(self, count: int, line: int = 1) -> None:
        self.limit(count, limits.TABLE_ROWS, "rows in a table", line)

    def limit_tables(self, count: int) -> None:
        self.limit(count, limits.FILE_TABLES, "tables in a file")


def id_for(name: str) -> str:
    """Letters, digits and hyphens, in any alphabet."""
    id = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name[:80].lower())))
    return f"table-{id}" if is_dice(id) else id


def rolled_dice(text: str) -> Reference | None:
    """Dice in a row's text, if they are dice that we can roll."""
    text = text.strip().lower()
    if not is_dice(text):
        return None
    try:
        return Reference(text, dice=parse_dice(text))
    except UserError:
        return None


def read_extras(value: object) -> Extras | None:
    """From JSON, parsed or not. Someone may have edited it, and then it is passed over."""
    try:
        if isinstance(value, str):
            return msgspec.json.decode(value, type=Extras)
        return msgspec.convert(value, Extras)
    except (msgspec.DecodeError, RecursionError):
        return None


def restore(entry: Entry, shown: str) -> bool:
    """Our own export holds each row as it was written, which stands unless it has been edited."""
    extras = entry.extras
    if not extras or not shown or extras.shown != shown:
        return False
    try:
        words = parse_phrase(extras.text)
        entry.fields = {name: list(parse_phrase(text)) for name, text in extras.fields.items()}
    except UserError:
        return False
    entry.words = list(words)
    return True


def row_digest(cells: str) -> str:
    """Of a Markdown row after its faces. An editor may change its padding, but nothing else."""
    return blake2b(re.sub(r"[\s|]", "", cells).encode(), digest_size=4).hexdigest()


def one_line(text: str) -> str:
    return " ".join(text.split())
