"""Deals the suspects their marks, and the culprit's traces to their holders."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.adventures.forms.mystery.deduction import is_fair
from generator.adventures.forms.mystery.plot import Sign
from generator.content.truth_shape import Clue
from generator.rolling.recorder import DeadEnd
from generator.rolling.streams import Stream

_TABLES = 400
_PLACINGS = 30

# The suspects on each side of one mark.
Split = tuple[list[str], list[str]]


class Deal(NamedTuple):
    """A split for each mark, and the trace that shows it, for those that have one."""

    splits: list[Split]
    traces: dict[int, Clue]


def deal(
    stream: Stream, suspects: Sequence[str], culprit: str, marks: Sequence[Sequence[Sign]]
) -> Deal:
    """The marks are dealt blind, and kept only if they could convict any suspect at all.

    So nobody can pick the culprit from the marks alone, as the most typical or the oddest.
    """
    for _ in range(_TABLES):
        splits = [_split(stream, suspects) for _ in marks]
        if not all(_could_convict(suspects, each, splits) for each in suspects):
            continue
        for _ in range(_PLACINGS):
            traces = _place(stream, culprit, marks, splits)
            held = [(clue.at, _company(culprit, splits[mark])) for mark, clue in traces.items()]
            if is_fair(suspects, culprit, held):
                return Deal(splits, traces)
    raise DeadEnd("The marks' traces have too few different holders to make a fair mystery.")


def _split(stream: Stream, suspects: Sequence[str]) -> Split:
    # Each number between all bits off and all on leaves somebody on either side.
    bits = stream.between(1, 2 ** len(suspects) - 2)
    first = [id for place, id in enumerate(suspects) if bits >> place & 1]
    return first, [id for id in suspects if id not in first]


def _company(suspect: str, split: Split) -> list[str]:
    return split[suspect in split[1]]


def _could_convict(suspects: Sequence[str], suspect: str, splits: Sequence[Split]) -> bool:
    shared = [company for split in splits if len(company := _company(suspect, split)) > 1]
    return is_fair(suspects, suspect, [(str(n), company) for n, company in enumerate(shared)])


def _place(
    stream: Stream, culprit: str, marks: Sequence[Sequence[Sign]], splits: Sequence[Split]
) -> dict[int, Clue]:
    """A trace of each mark that the culprit shares with someone, while holders are left."""
    traces: dict[int, Clue] = {}
    for mark in stream.shuffled(range(len(marks))):
        taken = {clue.at for clue in traces.values()}
        side = marks[mark][culprit in splits[mark][1]]
        free = [clue for clue in side.traces if clue.at not in taken]
        if free and len(_company(culprit, splits[mark])) > 1:
            traces[mark] = free[stream.weighted(clue.weight for clue in free)]
    return traces
