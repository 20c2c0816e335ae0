"""What an adventure warns of: exactly for the Spinner, and broadly for the players."""

from collections.abc import Collection
from functools import lru_cache

from generator.adventures.model import Draft
from generator.content.topics import Topics
from generator.content.truth_shape import Truth
from generator.rolling.structs import texts_in

_NOT_THE_ADVENTURE = ("seed", "warnings", "players_warnings", "record", "draft", "solo")


def topics_in(draft: Draft, topics: Topics) -> dict[str, str]:
    """The topics that its words give away, wherever they came from, each with its telltale."""
    parts = [getattr(draft, n) for n in draft.__struct_fields__ if n not in _NOT_THE_ADVENTURE]
    if draft.solo and draft.record.request.solo:
        parts.append(draft.solo.beats)
    return topics.found_in("\n".join(texts_in(parts)))


def faults_of_content(draft: Draft, topics: Topics) -> list[str]:
    avoid = draft.record.request.avoid
    found = topics_in(draft, topics) if avoid else {}
    return [f"It would have {topic} ('{found[topic]}')." for topic in avoid if topic in found]


def players_warnings(truth: Truth, topics: Topics, avoid: Collection[str]) -> list[str]:
    """Headings for all that the truth can turn out to be, so that they say nothing of the draw."""
    return topics.broadly(_possible(truth, topics).difference(avoid))


@lru_cache(maxsize=64)
def _possible(truth: Truth, topics: Topics) -> frozenset[str]:
    plots = truth.variants()
    stories = [
        *(line.text for line in truth.story),
        *(getattr(plot, "story", "") for plot in plots),
    ]
    stories += (step.text for step in truth.history)
    tags = (*truth.topics, *(topic for plot in plots for topic in plot.topics))
    return frozenset([*tags, *topics.found_in("\n".join(stories))])
