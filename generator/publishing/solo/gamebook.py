"""A game as numbered passages, in shuffled order.

Whatever a reader might not come to, such as the result of a choice, is moved to a passage of its
own, so that no passage holds more than whoever turns to it has earned.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from generator.publishing.html.inline_markup import mentioned
from generator.publishing.solo.record import Record
from generator.rolling.english import listed, uncapital
from generator.rolling.fixed_words import worded
from generator.rolling.streams import Stream
from generator.solo.model import (
    Ask,
    Book,
    Change,
    Choice,
    Die,
    Do,
    End,
    Go,
    If,
    Say,
    Step,
    Steps,
    Test,
    Visit,
)
from generator.solo.soundness import goes_on

# In letters. An upside-down passage can't run over a page, so a longer one is cut in two.
_LONGEST_VEILED = 1100
_POINTER = re.compile("\ue010(.*?)\ue011")

_say = partial(worded, "solo-gamebook")


class Line(NamedTuple):
    style: str
    text: str


class Entry(NamedTuple):
    lines: list[Line]
    title: str = ""
    is_veiled: bool = False


class Gamebook:
    """`entries` are in order, from number 1. `numbers` has the number of each by its id."""

    def __init__(self, book: Book, seed: str) -> None:
        self.record = Record(book, seed)
        self._book = book
        self._entries: dict[str, Entry] = {}
        for id, passage in book.passages.items():
            self._enter(id, passage.steps, passage.title, passage.is_veiled, _say("return"))
        # The start only leads to the opening, which takes its place as passage 1.
        (first,) = (step.to for step in book.passages[book.start].steps if isinstance(step, Go))
        others = [id for id in self._entries if id not in (book.start, first)]
        order = [first, *Stream(seed, "gamebook").shuffled(others)]
        self.numbers = {id: number for number, id in enumerate(order, 1)}
        self.entries = [self._numbered(self._entries[id]) for id in order]

    def link(self, id: str) -> str:
        return mentioned(f"p{self.numbers[id]}", self.numbers[id])

    def _numbered(self, entry: Entry) -> Entry:
        lines = [
            Line(style, _POINTER.sub(lambda pointer: self.link(pointer[1]), text))
            for style, text in entry.lines
        ]
        return entry._replace(lines=lines)

    def _enter(self, id: str, steps: Steps, title: str, is_veiled: bool, back: str) -> None:
        self._entries[id] = Entry([], title, is_veiled)
        lines: list[Line] = []
        for index, step in enumerate(steps):
            is_again = isinstance(step, Ask) and step in steps[:index]
            lines += [Line("rule", _say("again"))] if is_again else self._lines(id, step)
        lines += [] if goes_on(self._book, steps) else [Line("rule", back)]
        told = " ".join(line.text for line in lines)
        is_veiled = is_veiled or any(secret in told for secret in self._book.secrets)
        entry = self._entries[id] = Entry([], title, is_veiled)
        length = 0
        for line in lines:
            if is_veiled and length > _LONGEST_VEILED and line.style not in ("rule", "choice"):
                rest = f"{id}+{len(self._entries)}"
                entry.lines.append(Line("rule", _say("turn", to=_pointer(rest))))
                entry, length = self._entries.setdefault(rest, Entry([], "", True)), 0
            if line.style == "rule" and entry.lines and entry.lines[-1].style == "rule":
                line = Line("rule", f"{entry.lines.pop().text} {line.text}")
            entry.lines.append(line)
            length += len(line.text)

    def _lines(self, id: str, step: Step) -> Iterator[Line]:
        match step:
            case Say(style="noted"):
                pass
            case Say():
                yield Line(step.style, step.text)
            case Ask():
                yield Line("rule", _say("choose-any" if step.repeats else "choose-one"))
                yield from (Line("choice", self._choice(id, step, each)) for each in step.choices)
            case Test():
                yield Line("rule", self._test(step))
                bands = self._book.rules.testing.bands
                for (_, band), outcome in zip(bands, step.outcomes, strict=True):
                    yield Line("choice", f"*{band}:* {self._told(id, outcome) or _say('nothing')}")
            case Die():
                yield Line(
                    "rule", _say("roll", sides=step.sides) if step.sides else _say("roll-it")
                )
                for row in step.rows:
                    faces = "–".join(map(str, dict.fromkeys((row.low, row.high))))
                    yield Line(
                        "choice", f"*{faces}:* {self._told(id, row.then) or _say('nothing')}"
                    )
            case End():
                yield Line("heading", _say("clues"))
                yield from (Line("prose", f"**{at}:** {text}") for at, text in self._book.clues)
                yield Line("law", _say("end"))
            case _ if sentence := self._sentence(id, step):
                yield Line("condition" if isinstance(step, If) else "rule", sentence)

    def _sentence(self, id: str, step: Step) -> str:
        match step:
            case Say() | Do():
                return step.text
            case Change():
                return self.record.change(step)
            case Go() | Visit() if step.to in self._book.passages:
                is_gone = isinstance(step, Go) or goes_on(self._book, [step])
                return _say("turn" if is_gone else "read", to=_pointer(step.to))
            case If():
                then, otherwise = self._told(id, step.then), self._told(id, step.otherwise)
                if not (then or otherwise):
                    return ""
                when = self.record.condition(step.when)
                told = _say("if", when=when, then=_continued(then or _say("nothing")))
                return (
                    f"{told} {_say('otherwise', then=_continued(otherwise))}" if otherwise else told
                )
        return ""

    def _told(self, id: str, steps: Steps) -> str:
        """In a sentence or two, or else by sending the reader to a new passage."""
        if all(map(_is_brief, steps)):
            return " ".join(filter(None, (self._sentence(id, step) for step in steps)))
        apart = f"{id}+{len(self._entries)}"
        self._enter(apart, steps, "", self._entries[id].is_veiled, _say("back", to=_pointer(id)))
        return _say("turn" if goes_on(self._book, steps) else "read", to=_pointer(apart))

    def _choice(self, id: str, ask: Ask, choice: Choice) -> str:
        label, steps = choice.label, choice.then
        if choice.is_secret:
            offer = Say(_say("offer", label=label.rstrip("."), to=_pointer(id)))
            label, steps = _say("another-choice"), [offer, *steps]
        told = self._told(id, steps)
        if not goes_on(self._book, steps) and (choice.leaves or not (told or ask.repeats)):
            told = f"{told} {_say('read-on')}".strip()
        when = _say("only-if", when=self.record.condition(choice.when)) if choice.when else ""
        return f"{'□ ' * choice.once}{label.rstrip('.')}{when}. {told}".strip()

    def _test(self, test: Test) -> str:
        skills = listed([skill.title() for skill in test.skills], "or")
        told = [_say("test", skills=skills)]
        told += [_say("modifier", by=test.modifier)] if test.modifier else []
        told += [_say("advantage" if test.edge > 0 else "disadvantage")] if test.edge else []
        if test.helped:
            helps = [self.record.condition([when]) for when in test.helped]
            told.append(_say("helped", when=listed(helps, "or")))
        return " ".join(told)


def _is_brief(step: Step) -> bool:
    if isinstance(step, If):
        inner: Sequence[Step] = [*step.then, *step.otherwise]
        return all(isinstance(each, Go) for each in inner)
    return (
        step.style == "rule"
        if isinstance(step, Say)
        else isinstance(step, Change | Do | Go | Visit)
    )


def _continued(sentences: str) -> str:
    """So that it can follow a comma. The name of a track keeps its capital."""
    return sentences if sentences.partition(" ")[0].endswith(":") else uncapital(sentences)


def _pointer(id: str) -> str:
    return f"\ue010{id}\ue011"
