"""Rolls tables and expands their phrases, drawing on one stream."""

from collections.abc import Callable
from typing import Protocol

from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.english import listed
from generator.rolling.errors import Problem, UserError
from generator.rolling.phrases import (
    Choice,
    Phrase,
    Reference,
    parse_phrase,
    references,
    too_long,
    too_long_together,
)
from generator.rolling.pronouns import Agreement
from generator.rolling.streams import Stream
from generator.rolling.tables import NO_ROW, Result, Row, Table, Wheel, applies

# Past this depth or this many rolls, a table that calls itself takes its shortest way out.
_PATIENT_DEPTH = 30
_PATIENT_ROLLS = 1000
# In place of a row, this marks a name that stands for a table and not for one result.
_ANY_ROW = Row("")


class Tables(Protocol):
    def __contains__(self, id: str) -> bool: ...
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
        self._hidden: dict[str, list[Result]] = {}
        self._even_rows: dict[str, list[Row]] = {}
        self._random = stream.random
        self._rolls = 0
        self._length = 0
        self._steps = 0

    def at(self, *steps: str | int) -> "Roller":
        """A roller for a part below this one, with its own stream and no named results."""
        return Roller(self.tables, self.stream.at(*steps))

    def roll(self, id: str, *, die: str = "", fits: Callable[[Row], bool] | None = None) -> Result:
        """One roll: on another die if one is given, and among the rows that fit."""
        self._rolls = self._length = self._steps = 0
        table = self.tables.table(id)
        wheel = table.wheel_on(die) if die else table.wheel
        result = self._roll(table, wheel.only(fits) if fits else wheel, 0)
        result.die = die or result.die
        return result

    def afresh(self, table: Table, wheel: Wheel) -> tuple[Result, int]:
        """A roll that shares no named results with the last, and how many rolls it took."""
        self.names.clear()
        self._hidden.clear()
        self._rolls = self._length = self._steps = 0
        return self._roll(table, wheel, 0), self._rolls + self._steps

    def separately(self, id: str, count: int) -> list[Result]:
        """Rolls that share no named results."""
        table = self.tables.table(id)
        results = []
        length = 0
        for _ in range(count):
            if self.names:
                self.names.clear()
                self._hidden.clear()
            self._rolls = self._length = self._steps = 0
            results.append(result := self._result(table, 0))
            length += len(result.text)
            if length > limits.ALL_RESULTS_LENGTH:
                raise too_long_together()
        return results

    def dice(self, expression: str) -> int:
        return parse_dice(expression).roll(self._random)

    def dice_results(self, expression: str, count: int) -> list[Result]:
        roll, random = parse_dice(expression).roll, self._random
        totals = [roll(random) for _ in range(count)]
        return [Result(str(total), "", expression, total, {}, NO_ROW) for total in totals]

    def phrase(self, text: str | Phrase) -> str:
        self._rolls = self._length = self._steps = 0
        return self._expand(parse_phrase(text) if isinstance(text, str) else text, 0)

    def _roll(self, table: Table, wheel: Wheel, depth: int) -> Result:
        face, rows = self._spin(table, wheel, depth)
        row = rows[0]
        text = self._text(table, rows, depth)
        fields = row.fields and {
            name: self._kept(self._expand_row(row, value, depth))
            for name, value in row.fields.items()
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
            self._spend(len(table.rows) + len(facts))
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

    def _even_row(self, id: str, depth: int) -> Row | None:
        """The short way to a row, which most rolls can take. It draws just as the wheel would."""
        rows = self._even_rows.get(id)
        if rows is None:
            rows = self._even_rows[id] = self.tables.table(id).even_rows
        if not rows or depth > _PATIENT_DEPTH or self._rolls >= _PATIENT_ROLLS:
            return None
        self._rolls += 1
        return rows[int(self._random() * len(rows))]

    def _result(self, table: Table, depth: int) -> Result:
        row = self._even_row(table.id, depth)
        if row is None:
            return self._roll(table, table.wheel, depth)
        text = self._expand_row(row, row.text, depth) if "{" in row.text else row.text
        return Result(text, table.id, table.die, row.low, row.fields, row)

    def _expand(self, phrase: Phrase, depth: int) -> str:
        text, names = "", self.names
        agreement: Agreement | None = None
        for part in phrase:
            if type(part) is str:
                text += agreement.applied(part) if agreement else part
                continue
            if type(part) is not Reference:
                text += self._choose(part, depth)  # type: ignore[arg-type]
            elif (
                part.is_simple
                and part.name not in names
                and (row := self._even_row(part.name, depth))
            ):
                word = self._expand_row(row, row.text, depth) if "{" in row.text else row.text
                text += word if part.is_bare else part.worded(word, NO_ROW.fields)
            else:
                word = self._refer(part, depth)
                text += word
                if agreement or (part.steps and part.is_they(word)):
                    agreement = agreement or Agreement()
                    agreement.note(word, is_they=part.is_they(word))
            if len(text) > limits.RESULT_LENGTH:
                raise too_long()
        return text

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
            self._spend(reference.dice.count)
            result = self.dice_results(name, 1)[0]
        elif reference.count:
            several = self._different(self.tables.table(name), self.dice(reference.count), depth)
            text = listed([reference.worded(each.text, each.fields) for each in several])
            result = Result(text, name, "", 0, {}, NO_ROW)
        elif reference.verb:
            self._rename(reference)
            return ""
        elif name in self.names and not reference.binding:
            result = self.names[name]
            if result.row is _ANY_ROW:
                table = self.tables.table(result.table)
                result = self._roll(table, table.wheel, depth)
            return (
                result.text if reference.is_bare else reference.worded(result.text, result.fields)
            )
        else:
            table = self.tables.table(name)
            if reference.is_bare:
                return self._text(table, self._spin(table, table.wheel, depth)[1], depth)
            result = self._result(table, depth)
        if reference.binding:
            self._bind(reference.binding, result)
        if reference.silent:
            return ""
        return result.text if reference.count else reference.worded(result.text, result.fields)

    def _bind(self, name: str, result: Result) -> None:
        self._kept(result.text)
        if name in self.names:
            self._hidden.setdefault(name, []).append(self.names[name])
        self.names[name] = result

    def _rename(self, reference: Reference) -> None:
        name = reference.binding
        if reference.verb == "from":
            self._bind(name, Result("", reference.name, "", 0, {}, _ANY_ROW))
        elif self._hidden.get(name):
            self.names[name] = self._hidden[name].pop()
        elif name in self.tables:
            self.names.pop(name, None)

    def _kept(self, text: str) -> str:
        """Counts text that is held apart from the result: in names, fields and lists."""
        self._length += len(text)
        if self._length > limits.RESULT_LENGTH:
            raise too_long()
        return text

    def _different(self, table: Table, count: int, depth: int) -> list[Result]:
        available = table.different_texts
        if count > available:
            raise UserError(
                f"Can't draw {count} different results from '{table.id}', which has {available}."
            )
        results: dict[str, Result] = {}
        wheel = table.wheel
        repeats = 0
        while len(results) < count:
            result = self._roll(table, wheel, depth)
            if result.row.text not in results:
                self._kept(result.text)
                results[result.row.text] = result
            elif wheel.is_worth_narrowing(repeats := repeats + 1):
                wheel, repeats = wheel.only(lambda row: row.text not in results), 0
        return list(results.values())

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > limits.STEPS_IN_A_RESULT:
            most = f"{limits.STEPS_IN_A_RESULT:,} dice and rows"
            raise UserError(f"One result may roll or test at most {most}.")

    def _check_effort(self, depth: int) -> None:
        if depth > limits.ROLL_DEPTH:
            raise UserError(f"Tables may call one another at most {limits.ROLL_DEPTH} deep.")
        if self._rolls > limits.ROLLS_IN_A_RESULT:
            raise UserError(f"One result may take at most {limits.ROLLS_IN_A_RESULT:,} rolls.")
