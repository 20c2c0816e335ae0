"""A series of adventures: truths dealt like cards, and no title twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from generator.adventures.build.adventure import build_adventure
from generator.adventures.model import Request
from generator.adventures.requests import fitting_truths
from generator.adventures.resolved import Adventure
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.streams import Stream

_TRIES_FOR_A_TITLE = 100


def series(tables: Library, seed: str, request: Request) -> Iterator[Adventure]:
    """Endless. Each adventure has a seed and request of its own, which rebuild it alone."""
    titles: set[str] = set()
    for number, truth in enumerate(_deal(tables, seed, request), 1):
        settings = dict(sorted((request.settings | {"truth": truth}).items()))
        for attempt in range(_TRIES_FOR_A_TITLE):
            own_seed = f"{seed}-{number}" + (f"-{attempt}" if attempt else "")
            adventure = build_adventure(tables, own_seed, replace(request, settings=settings))
            if (title := adventure.title.replace("*", "")) not in titles:
                break
        else:
            raise UserError(
                f"No title may come twice, and these settings have none left for number {number}. "
                "Fix less with --set, or lower --count."
            )
        titles.add(title)
        yield adventure


def _deal(tables: Library, seed: str, request: Request) -> Iterator[str]:
    truths = fitting_truths(tables, request)
    for round in count():
        # Every trouble comes up once before any comes up again.
        dealt: Counter[str] = Counter()
        turns = []
        for trouble, truth in Stream(seed, f"series/{round}").shuffled(truths):
            turns.append((dealt[trouble], truth.id))
            dealt[trouble] += 1
        yield from (id for _, id in sorted(turns, key=lambda turn: turn[0]))
