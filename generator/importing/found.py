"""What every reader gives: tables as a file has them, before ids are given and links joined."""

import re
from collections.abc import Iterable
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
BULLET = re.compile(r"^[-*+•◦▪‣–] ")

Faces: TypeAlias = tuple[int, int]


class Link(Struct, frozen=True):
    """A roll on the table that one of the `names` calls. Where there is none, it is `label`.

    A doubtful link may be to something that is no table at all. `count` is a number or dice.
    """

    names: tuple[str, ...]
    label: str
    file: str = ""
    is_doubtful: bool = False
    column: str = ""
    count: str = ""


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
    """`names` are all that the file calls the table, the best first.

    `column` is the header over its text. A table of parallel lists has them as its `parts`, and
    no entries; one that `may_be_lists` has columns that look like them, with nothing to say so.
    """

    names: list[str]
    line: int
    entries: list[Entry]
    die: str = ""
    about: str = ""
    either: bool = False
    column: str = ""
    parts: "list[Found]" = []
    may_be_lists: bool = False

    def name_apart_from_title(self, stem: str) -> None:
        """Titles tell tables apart; a lone table has the same id with one as without."""
        title, *others = self.names
        if title:
            self.names = [next(filter(None, others), stem), title]


class Source(NamedTuple):
    """The file being read, and where its faults are told."""

    path: str
    stem: str
    report: Report
    sheet: str = ""

    def warn(self, line: int, message: str) -> None:
        self.report.warn(self.path, line, self._placed(message))

    def refusal(self, line: int, message: str) -> UserError:
        return UserError(str(Problem(self.path, line, self._placed(message))))

    def _placed(self, message: str) -> str:
        return f"In the sheet '{self.sheet}': {message}" if self.sheet else message

    def quiet(self) -> "Source":
        """For trying a reading that may not be kept."""
        return self._replace(report=Report())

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
    # Dice Roller writes a d66 as "1d66%".
    text = re.sub(r"(d666?)%", r"\1", text.strip().lower())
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


def run_together(pieces: Iterable[Words], between: str) -> Words:
    """The pieces that are not empty, with `between` between them."""
    parts: list[Part | Link] = []
    for piece in filter(None, pieces):
        parts += [between] * bool(parts)
        parts += [piece] if isinstance(piece, str) else piece
    return parts


def without_bullet(text: str) -> str:
    return BULLET.sub("", text, count=1)


def one_line(text: str) -> str:
    return " ".join(text.split())
