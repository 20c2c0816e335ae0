"""A series of adventures: truths dealt like cards, no title twice, and little else."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count

from msgspec.structs import replace

from generator.adventures.build.adventure import Unsound, build_adventure, deal_adventure
from generator.adventures.dealt import DEALT, code_for
from generator.adventures.forms.registry import DEFAULT_FORM
from generator.adventures.model import Request
from generator.adventures.requests import fitting_truths
from generator.adventures.resolved import Adventure
from generator.content.truth_shape import Truth
from generator.rolling.dealing import Dealer
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.streams import Stream

_TRIES_FOR_A_TITLE = 100


def series(tables: Library, seed: str, request: Request) -> Iterator[Adventure]:
    """Endless. Each adventure has a seed and request of its own, which rebuild it alone."""
    titles: set[str] = set()
    spent: Counter[Hashable] = Counter()
    truths = fitting_truths(tables, request)
    unusable: set[str] = set()
    for truth in _deal(seed, truths):
        if truth in unusable:
            continue
        number = len(titles) + 1
        try:
            adventure = _newly_titled(tables, f"{seed}-{number}", request, truth, titles, spent)
        except Unsound:
            # Only building shows that some truths can't keep a topic out.
            unusable.add(truth)
            if request.avoid and unusable != {each.id for _, each in truths}:
                continue
            raise
        titles.add(adventure.title.replace("*", ""))
        yield adventure


def _newly_titled(
    tables: Library,
    seed: str,
    request: Request,
    truth: str,
    titles: set[str],
    spent: Counter[Hashable],
) -> Adventure:
    own_request = _fixing(request, "truth", truth)
    for attempt in range(_TRIES_FOR_A_TITLE):
        own_seed = f"{seed}-{attempt}" if attempt else seed
        adventure, dealer = deal_adventure(tables, own_seed, own_request, spent)
        if adventure.title.replace("*", "") in titles:
            continue
        if alone := _standing_alone(tables, adventure, dealer):
            spent.update(dealer.dealt)
            return alone
    raise UserError(
        "No title may come twice, and these settings have none left for number "
        f"{len(titles) + 1}. Fix less with --set, or lower --count."
    )


def _fixing(request: Request, key: str, value: str) -> Request:
    return replace(request, settings=dict(sorted((request.settings | {key: value}).items())))


def _standing_alone(tables: Library, adventure: Adventure, dealer: Dealer) -> Adventure | None:
    """With the dealer's changes in its request. None, if that would build something else."""
    record = adventure.draft.record
    request = record.request
    if dealer.changes:
        request = _fixing(request, DEALT, code_for(dealer.changes))
    if not record.attempt:
        record = replace(record, request=request)
        return replace(adventure, record=record, draft=replace(adventure.draft, record=record))
    # An attempt that failed in the batch was dealt otherwise, and so might pass alone.
    alone = build_adventure(tables, adventure.seed, request)
    return alone if alone.draft.record.attempt == record.attempt else None


def _deal(seed: str, truths: list[tuple[str, Truth]]) -> Iterator[str]:
    for round in count():
        left = Stream(seed, f"series/{round}").shuffled(truths)
        dealt: Counter[str] = Counter()
        while left:
            trouble, truth = min(left, key=lambda pair: _staleness(dealt, *pair))
            left.remove((trouble, truth))
            dealt.update((truth.form, truth.tone, trouble))
            yield truth.id


def _staleness(dealt: Counter[str], trouble: str, truth: Truth) -> tuple[int, ...]:
    """Forms come round most evenly, then troubles, then tones. A search waits for the others."""
    return dealt[truth.form], truth.form == DEFAULT_FORM, dealt[trouble], dealt[truth.tone]
