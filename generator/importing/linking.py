"""A row's words as a phrase, with each link pointed at the table or column that it names."""

from msgspec.structs import replace

from generator.importing.found import Link, Words
from generator.importing.naming import File, Names, cached_id, field_id
from generator.rolling import limits
from generator.rolling.dice import parse_dice
from generator.rolling.errors import UserError
from generator.rolling.phrases import Choice, Part, Phrase, Reference, literal, typed
from generator.rolling.table_files import Text


class Linker:
    def __init__(self, names: Names, file: File) -> None:
        self._names = names
        self._file = file
        self._rolls = 0

    def text(self, words: Words, line: int) -> str:
        if isinstance(words, str):
            return literal(words)
        parts = tuple(each for part in words for each in self._linked(part, line))
        text = typed(parts)
        if not all(isinstance(part, str) for part in parts):
            self._file.contents.texts.append(Text(text, self._file.source.path, line))
        return text

    def _linked(self, part: Part | Link, line: int) -> Phrase:
        if isinstance(part, Link):
            return self._followed(part, line)
        if isinstance(part, Choice):
            options = (
                tuple(each for inner in option for each in self._linked(inner, line))
                for option in part.options
            )
            return (Choice(tuple(options)),)
        if isinstance(part, str):
            return (part,)
        binding = part.binding and (
            self._file.id_of(part.binding) or cached_id(part.binding) or "_"
        )
        if part.dice:
            return (replace(part, binding=binding),)
        name = self._file.id_of(part.name) or cached_id(part.name) or "_"
        return (replace(part, name=name, binding=binding),)

    def _followed(self, link: Link, line: int) -> Phrase:
        id = self._names.target(link, self._file)
        if not id:
            if not link.is_doubtful:
                message = f"The table '{link.label}' is not among your files, so its name is given."
                self._file.source.warn(line, message)
            return (link.label,)
        roll: Part = Reference(id)
        if link.column and (column := self._column(id, link.column)):
            roll = column
        elif link.column:
            self._file.source.warn(
                line, f"'{id}' has no column '{link.column}', so it is rolled whole."
            )
        if not link.count:
            return (roll,)
        counts = _counts(link.count)
        self._rolls += sum(counts)
        if self._rolls > limits.FILE_PHRASES:
            raise UserError(f"A file may hold at most {limits.FILE_PHRASES:,} rolls.")
        options = tuple(((", ", roll) * count)[1:] for count in counts)
        return (Choice(options),) if options[1:] else options[0]

    def _column(self, id: str, name: str) -> Part | None:
        """A roll on one column. To Dice Roller, the column `xy` is any cell."""
        home, wanted = self._names.homes.get(id), field_id(name, ())
        if not home or id not in home.columns:
            return None
        columns, fields = home.columns[id], home.fields_of(id)
        if wanted not in columns and wanted in fields:
            columns[wanted] = self._names.free_id(f"{id}-{wanted}", home, home.found[id])
        if wanted in columns:
            return Reference(columns[wanted])
        if wanted == "xy":
            every = [self._column(id, each) for each in dict.fromkeys([*columns, *fields])]
            options = tuple((roll,) for roll in every if roll)
            return Choice(options) if options[1:] else Reference(id)
        # A column of ranges is a table beside the first.
        beside = home.id_of(name)
        return Reference(beside) if beside else None


def _counts(dice: str) -> list[int]:
    """Each number that a link's count may come to, once for each way that it can."""
    odds = parse_dice(dice).odds()
    if sum(max(count, 1) * ways for count, ways in odds.items()) > limits.LINK_ROLLS:
        raise UserError(f"'{dice}' is too large a count for a link.")
    return [max(count, 0) for count, ways in odds.items() for _ in range(ways)]
