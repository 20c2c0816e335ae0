"""People's names, of which one count gives none twice."""

from collections import deque
from collections.abc import Iterator
from itertools import count, product

from generator.rolling.recorder import Recorder
from generator.rolling.row_access import choices
from generator.rolling.streams import Stream
from generator.rolling.tables import Result, Row

_TRIES = 12
# A first name or a surname is seldom given again so soon.
_RECENT = 6

# A full name, and its pronouns.
Name = tuple[str, str]


def roll_name(recorder: Recorder) -> Name:
    """One of the book's names while any is left, and after that one of ours."""
    return recorder.shared(_Names).from_the_book(recorder)


def extra_name(recorder: Recorder) -> Name:
    """A name for someone whom the book does not roll. Taking one moves none of the book's."""
    return recorder.shared(_Names).ours(recorder, lane=1)


class _Names:
    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._recent: deque[str] = deque(maxlen=2 * _RECENT)
        self._pairs: Iterator[tuple[Row, Row]] | None = None
        self._lanes: dict[int, Iterator[Name]] = {}
        self._is_spent = False

    def from_the_book(self, recorder: Recorder) -> Name:
        for first, last in () if self._is_spent else self._offers(recorder):
            if (name := f"{first} {last}") not in self._taken:
                self._taken.add(name)
                self._recent += (first.text, last.text)
                recorder.note(first)
                recorder.note(last)
                return name, first.fields.get("pronouns", "they")
        self._is_spent = True
        return self.ours(recorder, lane=0)

    def ours(self, recorder: Recorder, lane: int) -> Name:
        if lane not in self._lanes:
            self._lanes[lane] = _our_names(recorder, lane)
        name = next(name for name in self._lanes[lane] if name[0] not in self._taken)
        self._taken.add(name[0])
        return name

    def _offers(self, recorder: Recorder) -> Iterator[tuple[Result, Result]]:
        """Some rolls, and then each pair of rows in turn, which finds the last few names."""
        for _ in range(_TRIES):
            yield self._not_recent(recorder, "first-name"), self._not_recent(recorder, "surname")
        if self._pairs is None:
            wheels = (recorder.tables.table(id).weights() for id in ("first-name", "surname"))
            firsts, lasts = ([row for row in weights if weights[row]] for weights in wheels)
            self._pairs = product(firsts, lasts)
        for first, last in self._pairs:
            if f"{first.text} {last.text}" not in self._taken:
                yield (
                    _as_rolled(recorder, "first-name", first),
                    _as_rolled(recorder, "surname", last),
                )

    def _not_recent(self, recorder: Recorder, id: str) -> Result:
        roller = recorder.part(id)
        for _ in range(_TRIES):
            if (result := roller.roll(id)).text not in self._recent:
                break
        return result


def _as_rolled(recorder: Recorder, id: str, row: Row) -> Result:
    return recorder.part(id).roll(id, fits=lambda other: other is row)


def _our_names(recorder: Recorder, lane: int) -> Iterator[Name]:
    """Every second pairing of our two lists, so that the two lanes never meet.

    When the pairings run out they come round again, with a double surname and then a triple.
    """
    tables = recorder.tables
    order = Stream(recorder.stream("").seed, "names")
    givens = order.shuffled(tables.table("given-name").rows)
    families = order.shuffled(choices(tables.table("family-name")))
    firsts, lasts = (set(choices(tables.table(id))) for id in ("first-name", "surname"))
    roller = recorder.part(f"names-{lane}")
    for number in count(lane, 2):
        lap, place = divmod(number, len(givens))
        given, family = givens[place], families[(lap + place) % len(families)]
        rounds = lap // len(families)
        while rounds:
            rounds, digit = divmod(rounds - 1, len(families))
            family += "-" + families[(lap + place + digit + 1) % len(families)]
        if given.text not in firsts or family not in lasts:
            yield roller.phrase(f"{given.text} {family}"), given.fields.get("pronouns", "they")
