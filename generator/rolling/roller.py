"""Rolls tables and expands their phrases, drawing on one stream."""

from collections.abc import Callable
from typing import Protocol

from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.english import listed
from generator.rolling.errors import Problem, UserError
from generator.rolling.phrases import Choice, Phrase, Reference, parse_phrase, references
from generator.rolling.streams import Stream
from generator.rolling.tables import Result, Row, Table, Wheel, applies

# Past this depth or this many rolls, a table that calls itself takes its shortest way out.
_PATIENT_DEPTH = 30
_PATIENT_ROLLS = 1000
_NO_ROW = Row("")


class Tables(Protocol):
    def table(self, id: str) -> Table: ...
    def way_out(self, id: str) -> Wheel: ...


class _Located(UserError):
    """An error that already names its row."""


class Roller:
    """`names` holds the named results, which later rolls on this roller can use and test."""

    def __init__(self, tables: Tables, stream: Stream) -> None:
        self.tables = tables
        self.stream = stream
        self.names: dict[str, Result] = {}
        self._random = stream.random
        self._rolls = 0
        self._length = 0

    def at(self, *steps: str | int) -> "Roller":
        """A roller for a part below this one, with its own stream and no named results."""
        return Roller(self.tables, self.stream.at(*steps))

    def roll(self, id: str, *, die: str = "", fits: Callable[[Row], bool] | None = None) -> Result:
        """One roll: on another die if one is given, and among the rows that fit."""
        self._rolls = self._length = 0
        table = self.tables.table(id)
        wheel = table.wheel_on(die) if die else table.wheel
        result = self._roll(table, wheel.only(fits) if fits else wheel, 0)
        result.die = die or result.die
        return result

    def separately(self, id: str, count: int) -> list[Result]:
        """Rolls that share no named results."""
        table = self.tables.table(id)
        results = []
        for _ in range(count):
            self.names.clear()
            self._rolls = self._length = 0
            results.append(self._roll(table, table.wheel, 0))
        return results

    def different(self, id: str, count: int) -> list[Result]:
        """Rolls in which no row's text comes twice."""
        self._rolls = self._length = 0
        return self._different(self.tables.table(id), count, 0)

    def dice(self, expression: str) -> int:
        return parse_dice(expression).roll(self._random)

    def dice_results(self, expression: str, count: int) -> list[Result]:
        roll, random = parse_dice(expression).roll, self._random
        totals = [roll(random) for _ in range(count)]
        return [Result(str(total), "", expression, total, {}, _NO_ROW) for total in totals]

    def phrase(self, text: str | Phrase) -> str:
        self._rolls = self._length = 0
        return self._expand(parse_phrase(text) if isinstance(text, str) else text, 0)

    def _roll(self, table: Table, wheel: Wheel, depth: int) -> Result:
        face, rows = self._spin(table, wheel, depth)
        row = rows[0]
        text = self._text(table, rows, depth)
        fields = row.fields and {
            name: self._expand_row(row, value, depth) for name, value in row.fields.items()
        }
        return Result(text, table.id, table.die, face, fields, row)

    def _spin(self, table: Table, wheel: Wheel, depth: int) -> tuple[int, tuple[Row, ...]]:
        self._rolls += 1
        if depth > _PATIENT_DEPTH or self._rolls > _PATIENT_ROLLS:
            self._check_effort(depth)
            if wheel is table.wheel:
                wheel = self.tables.way_out(table.id)
        if table.has_conditions:
            facts = {name: (r.text.lower(), *r.row.tags) for name, r in self.names.items()}
            wheel = wheel.only(lambda row: applies(row.when, row.unless, facts))
        if not wheel.total:
            raise UserError(f"No row of '{table.id}' applies here.")
        return wheel.spin(self._random)

    def _text(self, table: Table, rows: tuple[Row, ...], depth: int) -> str:
        if len(rows) > 1:
            return "; ".join([self._text(table, (row,), depth) for row in rows])
        row = rows[0]
        text = self.stream.pick(table.alternatives(row)) if table.either else row.text
        if "{" in text or "\\" in text:
            return self._expand_row(row, text, depth)
        return text

    def _expand_row(self, row: Row, text: str, depth: int) -> str:
        try:
            return self._expand(parse_phrase(text), depth + 1)
        except _Located:
            raise
        except UserError as error:
            raise _Located(str(Problem(row.source, row.line, str(error)))) from None

    def _expand(self, phrase: Phrase, depth: int) -> str:
        texts = []
        for part in phrase:
            if isinstance(part, str):
                text = part
            elif isinstance(part, Choice):
                text = self._choose(part, depth)
            elif part.is_bare and part.name not in self.names:
                table = self.tables.table(part.name)
                text = self._text(table, self._spin(table, table.wheel, depth)[1], depth)
            else:
                text = self._refer(part, depth)
            texts.append(text)
            self._length += len(text)
            if self._length > limits.RESULT_LENGTH:
                raise UserError(f"A result may be at most {limits.RESULT_LENGTH:,} characters.")
        joined = "".join(texts)
        # The caller counts this text again, as one of its own parts.
        self._length -= len(joined)
        return joined

    def _choose(self, choice: Choice, depth: int) -> str:
        self._rolls += 1
        self._check_effort(depth)
        option = self.stream.pick(choice.options)
        if depth > _PATIENT_DEPTH:
            option = min(choice.options, key=lambda phrase: len(list(references(phrase))))
        return self._expand(option, depth + 1)

    def _refer(self, reference: Reference, depth: int) -> str:
        name = reference.name
        if reference.dice:
            self._rolls += 1
            self._check_effort(depth)
            result = self.dice_results(name, 1)[0]
        elif reference.count:
            several = self._different(self.tables.table(name), self.dice(reference.count), depth)
            text = listed([reference.worded(each.text, each.fields) for each in several])
            result = Result(text, name, "", 0, {}, _NO_ROW)
        elif name in self.names and not reference.binding:
            result = self.names[name]
        else:
            table = self.tables.table(name)
            result = self._roll(table, table.wheel, depth)
        if reference.binding:
            self.names[reference.binding] = result
        if reference.silent:
            return ""
        return result.text if reference.count else reference.worded(result.text, result.fields)

    def _different(self, table: Table, count: int, depth: int) -> list[Result]:
        available = len({row.text for span in table.wheel.spans for row in span.rows})
        if count > available:
            raise UserError(
                f"Can't draw {count} different results from '{table.id}', which has {available}."
            )
        results: dict[str, Result] = {}
        wheel = table.wheel
        while len(results) < count:
            result = self._roll(table, wheel, depth)
            if result.row.text in results:
                wheel = wheel.only(lambda row: row.text not in results)
            else:
                results[result.row.text] = result
        return list(results.values())

    def _check_effort(self, depth: int) -> None:
        if depth > limits.ROLL_DEPTH:
            raise UserError(f"Tables may call one another at most {limits.ROLL_DEPTH} deep.")
        if self._rolls > limits.ROLLS_IN_A_RESULT:
            raise UserError(f"One result may take at most {limits.ROLLS_IN_A_RESULT:,} rolls.")
