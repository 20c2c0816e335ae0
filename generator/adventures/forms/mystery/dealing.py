"""Deals the suspects their marks, and the culprit's traces to their holders."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.adventures.forms.mystery.deduction import fewest_holders, is_fair
from generator.adventures.forms.mystery.plot import Sign
from generator.content.truth_shape import Clue
from generator.rolling.recorder import DeadEnd
from generator.rolling.streams import Stream

_TRIES = 150
# Each innocent is cleared twice over, so that any one holder can be missed.
_TRACES_OF_A_MARK = 2
_HOLDERS_NEEDED = 3


class Dealt(NamedTuple):
    """The suspects on each side of a mark, and the traces that show the culprit's side."""

    split: list[list[str]]
    traces: list[Clue]


def deal(
    stream: Stream, suspects: Sequence[str], culprit: str, marks: Sequence[Sequence[Sign]]
) -> dict[int, Dealt]:
    """Some of the marks, by number. Each suspect is the odd one out in exactly one of them.

    So a trace clears just one suspect, and the marks alone make nobody typical or odd. A plot with
    too few holders for the ideal gets the fair deal that takes longest to solve.
    """
    ideal = min(_HOLDERS_NEEDED, len(suspects) - 1)
    best, most = {}, 0
    for _ in range(_TRIES):
        dealt = _try_deal(stream, suspects, culprit, marks)
        held = [
            (clue.at, split[culprit in split[1]])
            for split, traces in dealt.values()
            for clue in traces
        ]
        if is_fair(suspects, culprit, held) and (needed := fewest_holders(suspects, held)) > most:
            best, most = dealt, needed
            if most >= ideal:
                break
    if not best:
        raise DeadEnd("The marks' traces have too few different holders to make a fair mystery.")
    return dict(sorted(best.items()))


def _try_deal(
    stream: Stream, suspects: Sequence[str], culprit: str, marks: Sequence[Sequence[Sign]]
) -> dict[int, Dealt]:
    dealt = {}
    load: Counter[str] = Counter()
    numbers = stream.shuffled(range(len(marks)))
    for odd, number in zip(stream.shuffled(suspects), numbers, strict=False):
        usual = stream.below(2)
        split = [[odd], [odd]]
        split[usual] = [id for id in suspects if id != odd]
        traces = [] if odd == culprit else _place(stream, marks[number][usual].traces, load)
        load.update(clue.at for clue in traces)
        dealt[number] = Dealt(split, traces)
    return dealt


def _place(stream: Stream, written: Sequence[Clue], load: Counter[str]) -> list[Clue]:
    """Traces at different holders, and at those that have fewest so far."""
    placed: list[Clue] = []
    while written and len(placed) < _TRACES_OF_A_MARK:
        least = min(load[clue.at] for clue in written)
        free = [clue for clue in written if load[clue.at] == least]
        placed.append(free[stream.weighted(clue.weight for clue in free)])
        written = [clue for clue in written if clue.at != placed[-1].at]
    return placed
