"""The topics that can be kept out of a result."""

from collections.abc import Iterable

from generator.rolling.choices import match_choice
from generator.rolling.library import Library
from generator.rolling.row_access import choices


def topics_named(tables: Library, typed: Iterable[str]) -> list[str]:
    """Topics as the table spells them. Each text may hold several, with commas between."""
    texts = [typed] if isinstance(typed, str) else typed
    words = (word for text in texts for word in text.split(",") if word.strip())
    return sorted({match_choice(word, choices(tables.table("topic")), "topic") for word in words})
