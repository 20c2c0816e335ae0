"""Finds text that has a topic's telltale words, but not its tag."""

from collections.abc import Iterator

from msgspec import Struct

from generator.content.topics import NEVER_PRINTED, Topics
from generator.content.truth_shape import Truth
from generator.rolling.english import slug
from generator.rolling.tables import Row


def untagged_plot(truth: Truth, topics: Topics) -> Iterator[tuple[str, str]]:
    """Topics that every adventure from this truth has, though some may not use the word.

    Passing over one wording of the story would leave the same events told in the other.
    """
    told = [line.text for line in truth.story if not (line.when or line.unless or line.topics)]
    for text in told:
        for topic, words in topics.found_in(text).items():
            if topic not in truth.topics:
                advice = f"Add '{topic}' to the truth's topics, or else to this line's."
                yield text, f"The story has '{words}'. {advice}"


def untagged_text(row: Row, topics: Topics) -> Iterator[tuple[str, str]]:
    """Each text that --avoid will pass over for its words alone, and why."""
    piece = row.value or [row.text, *row.fields.values()]
    for text, tags in _texts(piece, frozenset(map(slug, row.tags))):
        for topic, words in topics.found_in(text).items():
            if slug(topic) not in tags:
                yield text, f"'{words}' counts as {topic}, though it has no such tag."


def _texts(piece: object, tags: frozenset[str]) -> Iterator[tuple[str, frozenset[str]]]:
    """Each text, with the tags of all that holds it."""
    if isinstance(piece, str):
        yield piece, tags
    elif isinstance(piece, Struct):
        tags = tags.union(map(slug, getattr(piece, "topics", ())))
        for name in piece.__struct_fields__:
            if name not in NEVER_PRINTED:
                yield from _texts(getattr(piece, name), tags)
    elif isinstance(piece, list | dict):
        for item in piece.values() if isinstance(piece, dict) else piece:
            yield from _texts(item, tags)
