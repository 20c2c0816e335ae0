"""A row as another program can show it: what it can roll is rolled, and the rest is spelled out."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from generator.rolling import english, pronouns
from generator.rolling.markup import full_form
from generator.rolling.phrases import REPLACE, TRANSFORMS, Choice, Phrase, Reference, parse_phrase
from generator.rolling.tables import Row, Table

_PLURALS = {"plural", "first-plural"}


class Wording(NamedTuple):
    """How one program writes plain text, dice, and `count` rolls on one of the `ids`."""

    text: Callable[[str], str]
    dice: Callable[[str], str]
    rolls: Callable[[str, str], str]
    ids: Collection[str]

    def row(self, table: Table, row: Row) -> str:
        """Fields follow the text, since these programs give one text for a roll."""
        # The names in a row with a kind are an adventure's, even where a table shares one.
        wording = self._replace(ids=()) if table.kind else self

        def worded(text: str) -> str:
            return wording._phrase(parse_phrase(full_form(text) if table.kind else text))

        fields = [f"{self.text(name)}: {worded(text)}" for name, text in row.fields.items()]
        return f"{worded(row.text)} ({'; '.join(fields)})" if fields else worded(row.text)

    def _phrase(self, phrase: Phrase) -> str:
        texts = []
        for part in phrase:
            if isinstance(part, str):
                texts.append(self.text(part))
            elif isinstance(part, Choice):
                texts.append(f"({' / '.join(self._phrase(each) or '—' for each in part.options)})")
            elif part.verb != "forget":
                texts.append(self._reference(part))
        return "".join(texts)

    def _reference(self, reference: Reference) -> str:
        """A named result shows its name where it is rolled, and that name alone thereafter."""
        name = reference.name
        if reference.dice:
            roll = self.dice(name)
        elif name in self.ids:
            roll = self.rolls(name, reference.count)
        else:
            roll = f"({self.text(name)})"
        if reference.silent:
            return f"({self.text(reference.binding)}: {roll}) "
        words = self._in_form(roll, reference)
        return f"{words} ({self.text(reference.binding)})" if reference.binding else words

    def _in_form(self, words: str, reference: Reference) -> str:
        if reference.forms:
            return f"({self.text(' / '.join(reference.forms))})"
        for step in reference.steps:
            if step in pronouns.CASES:
                words = pronouns.PRONOUNS["they"][pronouns.CASES.index(step)]
                words = english.capital(words) if reference.capital else words
            elif step in _PLURALS:
                words += "(s)"
            elif step not in TRANSFORMS and not step.startswith(REPLACE):
                words = f"the {self.text(step)} of {words}"
        if reference.article or "article" in reference.steps:
            return f"{'A' if reference.capital else 'a'}(n) {words}"
        return words
