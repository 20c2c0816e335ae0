"""What the three games' characters share: names, a party's memory, and reading typed choices."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from generator.rolling.choices import listed_in, match_choice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Tables
from generator.rolling.row_access import choices
from generator.rolling.tables import Result, Row

Fits = Callable[[Row], bool]

PRONOUNS = ("she", "he", "they")
NAME_LENGTH = 40
LINE_LENGTH = 160


class Character(Struct, frozen=True, kw_only=True):
    name: str
    pronouns: str
    look: str


class Persona(NamedTuple):
    """What every game leaves to the player. Whatever is empty is rolled."""

    name: str = ""
    pronouns: str = ""
    look: str = ""


class Rule(Struct, frozen=True):
    name: str
    text: str


class Party:
    """Remembers what its members were given, so that none repeats another while a table has more.

    `strangers` are names that no member may have.
    """

    def __init__(self, strangers: Iterable[str] = ()) -> None:
        self._strangers = frozenset(strangers)
        self._given: dict[str, set[str]] = {}

    def unused(self, kind: str, texts: Iterable[str]) -> set[str]:
        """Those of the texts not given out yet. When all have been, they come round again."""
        offered, given = set(texts) - self._strangers, self._given.setdefault(kind, set())
        if offered <= given:
            given -= offered
        return offered - given

    def note(self, kind: str, text: str) -> None:
        self._given.setdefault(kind, set()).add(text)

    def roll(self, recorder: Recorder, id: str, *prefer: Fits) -> Result:
        """Each test in `prefer` narrows the roll, if any row passes it."""
        rows = narrowed(recorder.tables.table(id).rows, prefer)
        unused = self.unused(id, (row.text for row in rows))
        result = recorder.roll(id, fits=lambda row: row in rows and row.text in unused)
        self.note(id, result.row.text)
        return result

    def line_for(self, recorder: Recorder, id: str, key: str) -> str:
        """A row whose field `of` is the key: nothing, if the key is of a user's own making."""
        if not any(map(of(key), recorder.tables.table(id).rows)):
            return ""
        return self.roll(recorder, id, of(key)).text

    def name(
        self, recorder: Recorder, persona: Persona, given: str, family: str
    ) -> tuple[str, str]:
        """A full name from the two tables, and its pronouns."""
        typed = persona.pronouns.partition("/")[0]
        pronouns = typed and match_choice(typed, PRONOUNS, "pronoun")
        if name := checked_line(persona.name, "name", NAME_LENGTH):
            rows = recorder.tables.table(given).rows
            known = (row.fields.get("pronouns") for row in rows if row.text == name.split()[0])
            return name, pronouns or next(known, None) or "they"
        first = self.roll(recorder, given, lambda row: row.fields.get("pronouns") == pronouns)
        name = f"{first} {self.roll(recorder, family)}"
        return name, pronouns or first.fields.get("pronouns") or "they"

    def look(self, recorder: Recorder, persona: Persona, id: str) -> str:
        return checked_line(persona.look, "look") or self.roll(recorder, id).text


def of(key: str) -> Fits:
    return lambda row: row.fields.get("of") == key


def narrowed(rows: Iterable[Row], prefer: Iterable[Fits]) -> set[Row]:
    kept = set(rows)
    for test in prefer:
        kept = set(filter(test, kept)) or kept
    return kept


def roll_suited(recorder: Recorder, id: str, chosen: str, what: str, *prefer: Fits) -> Result:
    """The chosen row, or else a roll that each test narrows if any row passes it."""
    rows = narrowed(recorder.tables.table(id).rows, prefer)
    return recorder.roll(id, chosen, what=what, fits=rows.__contains__)


def roll_different(
    recorder: Recorder, id: str, count: int, chosen: Sequence[str], what: str
) -> list[Result]:
    """The chosen rows, and as many others as make up the count."""
    names = spelled(recorder, id, chosen, what, count)
    results = [recorder.roll(id, name) for name in names]
    while len(results) < min(count, len(choices(recorder.tables.table(id)))):
        results.append(recorder.roll(id, fits=lambda row: all(r.row != row for r in results)))
    return results


def spelled(recorder: Recorder, id: str, typed: Sequence[str], what: str, most: int) -> list[str]:
    """Different rows that the user named, as the table spells them."""
    offered = choices(recorder.tables.table(id))
    names = list(dict.fromkeys(match_choice(text, offered, what) for text in listed_in(typed)))
    if len(names) > most:
        raise UserError(f"Too many choices of {what}: this character has {most}, not {len(names)}.")
    return names


def read_scores(
    typed: Iterable[str], names: Sequence[str], what: str, least: int, most: int
) -> dict[str, int]:
    """Pairs such as `str=3,wil=0`."""
    scores: dict[str, int] = {}
    for pair in listed_in(typed):
        key, _, value = (part.strip() for part in pair.partition("="))
        name = match_choice(key, names, what)
        if value.removeprefix("+") not in map(str, range(least, most + 1)):
            raise UserError(f"Write {key}=N, with N from {least} to {most}, not '{pair}'.")
        if scores.setdefault(name, int(value)) != int(value):
            raise UserError(f"{name} is given twice. Keep one.")
    return scores


def checked_line(typed: str, what: str, most: int = LINE_LENGTH) -> str:
    text = " ".join(typed.split())
    if len(text) > most or not text.isprintable():
        raise UserError(f"Give the {what} in at most {most} printable characters.")
    return text


def signed(result: Result, name: str) -> int:
    """A field that holds a small whole number, perhaps below zero. Left out, it is 0."""
    text = result.fields.get(name) or "0"
    if text.removeprefix("+") not in map(str, range(-99, 100)):
        raise result.row.error(f"'{name}' must be a whole number, not '{text}'.")
    return int(text)


def names_in(row: Row, name: str) -> list[str]:
    """A field that lists things, with commas between."""
    return listed_in([row.fields.get(name, "")])


def rules_in(tables: Tables, id: str) -> list[Rule]:
    """Every row of a table that is read whole, not rolled."""
    return [Rule(row.text, row.fields.get("rule", "")) for row in tables.table(id).rows]
