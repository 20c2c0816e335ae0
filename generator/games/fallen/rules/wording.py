"""Puts what the rules decide into sentences from a table."""

from collections import Counter

from generator.games.fallen.rules.row_shapes import Wording
from generator.rolling.english import counted
from generator.rolling.roller import Roller
from generator.rolling.row_access import table_of_kind
from generator.rolling.tables import NO_ROW, Result


class Voice:
    """Goes through every way of saying a thing before it repeats one."""

    def __init__(self, roller: Roller, id: str) -> None:
        self._roller = roller
        self._table = table_of_kind(roller.tables, id, "wording")
        self._wordings = {row.text: row.value for row in self._table.rows}
        self._turns: Counter[str] = Counter()

    def wording(self, key: str) -> Wording:
        if key not in self._wordings:
            table = self._table
            raise table.error(f"'{table.id}' needs a row '{key}'.")
        wording: Wording = self._wordings[key]
        return wording

    def say(self, key: str, **blanks: object) -> str:
        ways = self.wording(key).says
        if key not in self._turns:
            self._turns[key] = self._roller.stream.below(len(ways))
        self._turns[key] += 1
        return self.fill(ways[self._turns[key] % len(ways)], **blanks)

    def fill(self, phrase: str, **blanks: object) -> str:
        self._roller.names = {
            name: Result(str(value), "", "", 0, {}, NO_ROW) for name, value in blanks.items()
        }
        return self._roller.phrase(phrase)

    def counted(self, count: int, key: str) -> str:
        """The noun that the table has under this key, with its number."""
        return counted(count, self.say(key))
