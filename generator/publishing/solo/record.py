"""A gamebook's record sheet: the code words that stand for flags, and how to speak of its boxes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from generator.rolling.english import listed, uncapital
from generator.rolling.fixed_words import fixed_words, worded
from generator.rolling.streams import Stream
from generator.solo.model import MOST, Ask, Book, Change, Do, If, Step, Steps, Test, When, branches
from generator.solo.rules import FOE, HURT

_say = partial(worded, "solo-gamebook")


class Record:
    """`codes` has a word for each name that a passage asks about and the sheet has no place for."""

    def __init__(self, book: Book, seed: str) -> None:
        self.tracks = {track.name: track for track in book.tracks}
        self._labels = {field.name: field.label for field in book.rules.sheet}
        self._labels |= {track.name: track.label for track in book.tracks} | {FOE: _say("foe")}
        # The reader can see whether they are hurt, so that needs no code word.
        self._labels[HURT] = ""
        steps = [step for passage in book.passages.values() for step in _printed(passage.steps)]
        asked = [when for step in steps for when in _conditions(step)]
        names = dict.fromkeys(when.name for when in asked if when.name not in self._labels)
        self.codes = dict(zip(names, _code_words(seed), strict=False))
        # These have a number written beside them, in place of a tick.
        self._counted = {
            step.name
            for step in steps
            if isinstance(step, Change) and (step.how == "add" or step.amount > 1 or step.of)
        }

    def box(self, name: str, value: int) -> str:
        """What a track's box is called."""
        steps = self.tracks[name].steps[value : value + 1] if name in self.tracks else ()
        return steps[0] if steps and not steps[0][:1].isdigit() else str(value)

    def condition(self, conditions: Sequence[When]) -> str:
        return listed(list(map(self._condition, conditions))) if conditions else _say("always")

    def _condition(self, when: When) -> str:
        if when.name == HURT:
            return _say("hurt")
        if self._is_flag(when.name):
            is_wanted = when.least > 0 or any(when.among)
            return _say("ticked" if is_wanted else "unticked", code=self.codes[when.name])
        label, box = self._label(when.name), partial(self.box, when.name)
        label = uncapital(label) if label.startswith("The ") else label
        if when.among:
            return _say("is", label=label, value=listed(list(map(box, when.among)), "or"))
        if when.least == when.most:
            return _say("is", label=label, value=box(when.least))
        key = "at-least" if when.most == MOST else "between" if when.least else "at-most"
        return _say(key, label=label, least=box(when.least), most=box(when.most))

    def change(self, change: Change) -> str:
        """Nothing, if no passage asks about it."""
        if self._is_flag(change.name):
            return _say("tick" if change.amount else "erase", code=self.codes[change.name])
        if not (label := self._label(change.name)):
            return ""
        key = "set" if change.how == "set" else "add" if change.amount > 0 else "subtract"
        amount = self.box(change.name, change.amount) if key == "set" else abs(change.amount)
        return _say(key, label=label, amount=self._label(change.of) or amount)

    def _is_flag(self, name: str) -> bool:
        return name in self.codes and name not in self._counted

    def _label(self, name: str) -> str:
        return self._labels.get(name) or self.codes.get(name, "")


def _printed(steps: Steps) -> Iterator[Step]:
    for step in steps:
        yield step
        for branch in () if isinstance(step, Do) else branches(step):
            yield from _printed(branch)


def _conditions(step: Step) -> Sequence[When]:
    match step:
        case If():
            return step.when
        case Ask():
            return [when for choice in step.choices for when in choice.when]
        case Test():
            return step.helped
    return ()


def _code_words(seed: str) -> Iterator[str]:
    words = Stream(seed, "code-words").shuffled(fixed_words("words/solo-gamebook")["codes"].split())
    yield from words
    yield from (f"{word}-{round}" for round in count(2) for word in words)
