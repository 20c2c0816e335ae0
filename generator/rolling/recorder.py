"""Rolls that are written down as they are made, and that the user may fix instead."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from generator.rolling.choices import match_choice
from generator.rolling.roller import Roller, Tables
from generator.rolling.tables import Result, Row, Table

_TRIES_FOR_A_NEW_SIGHT = 12


class NotedRoll(Struct, frozen=True):
    """`table` is empty for plain dice; `chosen` is set if the user fixed the result."""

    table: str
    die: str
    face: int
    text: str
    chosen: bool = False


class Ledger:
    """Each roll has a stream of its own, so fixing one result moves none of the others."""

    def __init__(self, roller: Roller) -> None:
        self.roller = roller
        self.rolls: list[NotedRoll] = []
        self._uses: Counter[str] = Counter()
        self._sights: set[str] = set()

    def part(self, name: str) -> Roller:
        """A roller for the next use of this name. What it rolls is not written down."""
        self._uses[name] += 1
        return self.roller.at(name, self._uses[name])

    def roll(
        self,
        id: str,
        chosen: str = "",
        *,
        what: str = "",
        fits: Callable[[Row], bool] | None = None,
    ) -> Result:
        """`what` names the choice in an error, where the table's id would not do."""
        roller = self.part(id)
        if chosen:
            table = roller.tables.table(id)
            wanted = match_choice(chosen, choices(table), what or id.replace("-", " "))
            result = roller.roll(id, fits=lambda row: wanted in table.alternatives(row))
            if table.either and "{" not in wanted:
                result.text = wanted
        else:
            result = roller.roll(id, fits=fits)
        self._note(result, chosen=bool(chosen))
        for named in roller.names.values():
            self._note(named)
        return result

    def dice(self, expression: str) -> int:
        (result,) = self.part("dice").dice_results(expression, 1)
        self._note(result)
        return result.face

    def gloss(self, id: str, word: str) -> dict[str, str]:
        """What a table of ours says of a word in the book's: nothing, if a user added the word."""
        if not any(row.text == word for row in self.roller.tables.table(id).rows):
            return {}
        return self.part(id).roll(id, fits=lambda row: row.text == word).fields

    def sight(self, id: str, word: str) -> str:
        """A gloss's line of description, unless every wording of it has been used already."""
        for _ in range(_TRIES_FOR_A_NEW_SIGHT):
            sight = self.gloss(id, word).get("sight", "")
            if sight not in self._sights:
                self._sights.add(sight)
                return sight
        return ""

    def _note(self, result: Result, chosen: bool = False) -> None:
        self.rolls.append(NotedRoll(result.table, result.die, result.face, result.text, chosen))


def choices(table: Table) -> list[str]:
    """Every result that can be asked for by name."""
    return list(dict.fromkeys(text for row in table.rows for text in table.alternatives(row)))


def table_of_kind(tables: Tables, id: str, kind: str) -> Table:
    """Guards against a user's table that has taken the id, but not the shape."""
    table = tables.table(id)
    if table.kind != kind:
        raise table.error(f"'{id}' needs the line 'kind: {kind}'.")
    if not table.rows:
        raise table.error(f"'{id}' has no rows.")
    return table


def field(result: Result, name: str) -> str:
    """A field that the rules can't do without, but that a user's row may lack."""
    if not result.fields.get(name):
        raise result.row.error(f"A row of '{result.table}' needs the field '{name}'.")
    return result.fields[name]


def number(result: Result, name: str) -> int | None:
    text = result.fields.get(name)
    if text and not (text.isdecimal() and len(text) < 10):
        raise result.row.error(f"'{name}' must be a whole number, not '{text}'.")
    return int(text) if text else None
