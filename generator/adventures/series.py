"""A series of adventures: truths dealt like cards, and no title twice."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from generator.adventures.build.adventure import Unsound, build_adventure
from generator.adventures.model import Request
from generator.adventures.requests import fitting_truths
from generator.adventures.resolved import Adventure
from generator.content.truth_shape import Truth
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.streams import Stream

_TRIES_FOR_A_TITLE = 100


def series(tables: Library, seed: str, request: Request) -> Iterator[Adventure]:
    """Endless. Each adventure has a seed and request of its own, which rebuild it alone."""
    titles: set[str] = set()
    truths = fitting_truths(tables, request)
    unusable: set[str] = set()
    for truth in _deal(seed, truths):
        if truth in unusable:
            continue
        number = len(titles) + 1
        try:
            adventure = _newly_titled(tables, f"{seed}-{number}", request, truth, titles)
        except Unsound:
            # Only building shows that some truths can't keep a topic out.
            unusable.add(truth)
            if request.avoid and unusable != {each.id for _, each in truths}:
                continue
            raise
        titles.add(adventure.title.replace("*", ""))
        yield adventure


def _newly_titled(
    tables: Library, seed: str, request: Request, truth: str, titles: set[str]
) -> Adventure:
    settings = dict(sorted((request.settings | {"truth": truth}).items()))
    for attempt in range(_TRIES_FOR_A_TITLE):
        own_seed = f"{seed}-{attempt}" if attempt else seed
        adventure = build_adventure(tables, own_seed, replace(request, settings=settings))
        if adventure.title.replace("*", "") not in titles:
            return adventure
    raise UserError(
        "No title may come twice, and these settings have none left for number "
        f"{len(titles) + 1}. Fix less with --set, or lower --count."
    )


def _deal(seed: str, truths: list[tuple[str, Truth]]) -> Iterator[str]:
    for round in count():
        # Every trouble comes up once before any comes up again.
        dealt: Counter[str] = Counter()
        turns = []
        for trouble, truth in Stream(seed, f"series/{round}").shuffled(truths):
            turns.append((dealt[trouble], truth.id))
            dealt[trouble] += 1
        yield from (id for _, id in sorted(turns, key=lambda turn: turn[0]))
