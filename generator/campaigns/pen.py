"""Writes a campaign's sentences from its tables, with its own people and places in them."""

import re
from collections.abc import Collection
from copy import copy
from typing import Self, TypeVar

from generator.adventures.people_settings import called
from generator.campaigns.model import Person
from generator.content.topics import screen_for
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.rolling.library import Library
from generator.rolling.markup import unveiled, verbatim, with_escapes_veiled
from generator.rolling.roller import Roller
from generator.rolling.streams import Stream
from generator.rolling.tables import NO_ROW, Result

T = TypeVar("T")

_ESCAPE = re.compile(r"\\(.)")


class Pen:
    """It writes text as an adventure saves it, so a user's words stay as they were typed."""

    def __init__(self, tables: Library, seed: str, avoid: Collection[str] = ()) -> None:
        self.tables = tables.preferring("")
        self.stream = Stream(seed, "campaign")
        self.passes = screen_for(tables, avoid).passes
        self._names: dict[str, Result] = {}

    def knowing(self, **names: str | Person) -> Self:
        """A pen whose phrases can also refer to these."""
        pen = copy(self)
        pen._names = self._names | {name: _result(value) for name, value in names.items()}
        return pen

    def defining(self, **phrases: str) -> Self:
        """Likewise, for phrases from the tables."""
        return self.repeating(**{name: self.say(phrase) for name, phrase in phrases.items()})

    def repeating(self, **texts: str) -> Self:
        """Likewise, for text that is ready to be saved."""
        pen = copy(self)
        said = {name: Result(text, "", "", 0, {}, NO_ROW) for name, text in texts.items()}
        pen._names = self._names | said
        return pen

    def say(self, phrase: str) -> str:
        roller = Roller(self.tables, self.stream.at("phrase", phrase))
        roller.names |= self._names
        return roller.phrase(phrase)

    def deck(self, id: str, shape: type[T]) -> list[T]:
        """A typed table's rows, less those with an avoided topic, in this season's own order."""
        rows = (row.value for row in self.tables.table(id).rows)
        fitting = [row for row in rows if isinstance(row, shape) and self.passes(row)]
        if not fitting:
            raise UserError(f"Nothing in '{id}' is left once the avoided topics are taken out.")
        return self.stream.at(id).shuffled(fitting)

    def nth(self, id: str, shape: type[T], turn: int) -> T:
        """No row comes again until the season has had them all."""
        deck = self.deck(id, shape)
        return deck[turn % len(deck)]

    def words(self, id: str, **fields: str) -> list[str]:
        """A plain table's rows that have these fields, likewise shuffled."""
        rows = (row for row in self.tables.table(id).rows if fields.items() <= row.fields.items())
        return self.stream.at(id).shuffled(row.text for row in rows if self.passes(row.text))


def fixed(key: str, **blanks: object) -> str:
    """A campaign's fixed wording. The blanks are filled as they are given."""
    return worded("campaign", key, **blanks)


def told(key: str, **blanks: object) -> str:
    """The same for an adventure to save, with plain text in the blanks."""
    return fixed(key, **{name: verbatim(str(text)) for name, text in blanks.items()})


def plain(text: str) -> str:
    """An adventure's saved text, if it refers to nothing by id, as campaign.yaml holds text."""
    return unveiled(_ESCAPE.sub(r"\1", with_escapes_veiled(text).replace("*", "")))


def first_name(person: Person) -> str:
    return called(person.name.split())


def _result(value: str | Person) -> Result:
    if isinstance(value, str):
        return Result(verbatim(value), "", "", 0, {}, NO_ROW)
    fields = {"full": verbatim(value.name), "trade": verbatim(value.trade)}
    fields["pronouns"] = value.pronouns
    return Result(verbatim(first_name(value)), "", "", 0, fields, NO_ROW)


def within_a_sentence(name: str) -> str:
    return "the " + name.removeprefix("The ") if name.startswith("The ") else name
