"""Plays a game by script, as the page's own interpreter would."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from generator.rolling.streams import Stream
from generator.solo.closing import FINALE, WON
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
    Test,
    Visit,
    When,
)

_MOST_STEPS = 100_000


class Stranded(Exception):
    """The game stopped, or went round, short of an ending."""


class Player:
    """It chooses at random. Afterward, `moves` has each choice's id and each roll's faces."""

    def __init__(self, book: Book, stream: Stream) -> None:
        self.book, self.stream = book, stream
        self.values = defaultdict(int, book.rules.rogues[0].values)
        self.read: list[str] = []
        self.passages: set[str] = set()
        self.moves: list[str | list[int]] = []
        self._taken: set[str] = set()

    def choose(self, choices: Sequence[Choice]) -> Choice:
        return self.stream.pick(choices)

    def boosts(self, test: Test) -> Sequence[Choice]:
        return ()

    def play(self) -> bool:
        """Whether it won."""
        ahead: list[Step] = [Go(self.book.start)]
        for _ in range(_MOST_STEPS):
            if not ahead:
                break
            step = ahead.pop()
            if isinstance(step, End):
                return bool(self.values[WON])
            if isinstance(step, Go):
                ahead.clear()
            ahead += reversed(self._follow(step))
        raise Stranded(self.read[-3:])

    def holds(self, conditions: Iterable[When]) -> bool:
        return all(
            when.least <= value <= when.most and (not when.among or value in when.among)
            for when in conditions
            for value in [self.values[when.name]]
        )

    def _follow(self, step: Step) -> Sequence[Step]:
        values = self.values
        match step:
            case Say() if step.style != "noted":
                shown = [self._shown(name) for name in step.values]
                self.read.append(step.text.format(*shown) if shown else step.text)
            case Change():
                value = step.amount * (values[step.of] if step.of else 1)
                value = max(0, value + (values[step.name] if step.how == "add" else 0))
                values[step.name] = min(value, values[step.cap]) if step.cap else value
            case Do():
                return step.then
            case If():
                return step.then if self.holds(step.when) else step.otherwise
            case Go() | Visit():
                self.passages.add(step.to)
                return self.book.passage(step.to).steps
            case Ask():
                return self._ask(step)
            case Test():
                return self._test(step)
            case Die():
                (face,) = self._roll(1, step.sides or values[step.of])
                if step.into:
                    values[step.into] = face
                return next((row.then for row in step.rows if row.low <= face <= row.high), ())
        return ()

    def _shown(self, name: str) -> str:
        value = self.values[name]
        boxes = next((track.steps for track in self.book.tracks if track.name == name), ())
        return boxes[min(value, len(boxes) - 1)] if boxes else str(value)

    def _ask(self, ask: Ask) -> Sequence[Step]:
        offered = [c for c in ask.choices if c.id not in self._taken and self.holds(c.when)]
        if not offered:
            return ()
        choice = self.choose(offered)
        self.moves.append(choice.id)
        if choice.once:
            self._taken.add(choice.id)
        return [*choice.then, ask] if ask.repeats and not choice.leaves else choice.then

    def _test(self, test: Test) -> Sequence[Step]:
        testing, values = self.book.rules.testing, self.values
        edge = test.edge + any(self.holds([when]) for when in test.helped)
        edge -= values.pop(testing.hindrance, 0)
        boosts, count = self.boosts(test), testing.dice + bool(edge)
        faces = self._roll(count + len(boosts), testing.sides)
        kept = sorted(faces[:count], reverse=edge > 0)[: testing.dice]
        total = sum([*kept, *faces[count:], self.modifier(test)])
        band = next(index for index, (least, _) in enumerate(testing.bands) if total >= least)
        return [*(step for boost in boosts for step in boost.then), *test.outcomes[band]]

    def modifier(self, test: Test) -> int:
        best = max(self.values[skill] for skill in test.skills)
        return best + test.modifier - sum(self.values[n] for n in self.book.rules.testing.less)

    def _roll(self, count: int, sides: int) -> list[int]:
        faces = [self.stream.between(1, sides) for _ in range(count)]
        self.moves.append(faces)
        return faces


class InformedPlayer(Player):
    """It follows a walkthrough, takes its best test elsewhere, and saves Luck for the finale."""

    def __init__(self, book: Book, stream: Stream, walkthrough: Iterable[str]) -> None:
        super().__init__(book, stream)
        self._ahead = list(walkthrough)

    def choose(self, choices: Sequence[Choice]) -> Choice:
        offered = {choice.id: choice for choice in choices}
        if planned := next((id for id in self._ahead if id in offered), None):
            self._ahead.remove(planned)
            return offered[planned]
        return max(self.stream.shuffled(choices), key=self._promise)

    def boosts(self, test: Test) -> Sequence[Choice]:
        spare = [b for b in self.book.rules.testing.boosts if self.holds(b.when)]
        spare = [boost for boost in spare if boost.id not in test.skills]
        return (
            sorted(spare, key=lambda b: self.values[b.id])[:-1][:1] if self.values[FINALE] else ()
        )

    def _promise(self, choice: Choice) -> int:
        first = choice.then[0] if choice.then else None
        if isinstance(first, Visit):
            first = next(iter(self.book.passage(first.to).steps), None)
        if not isinstance(first, Test):
            return 0
        return self.modifier(first) + 2 * any(self.holds([when]) for when in first.helped)
