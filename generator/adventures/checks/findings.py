"""What `tables check` finds in a row, before the line is known."""

from collections.abc import Iterable, Iterator

from generator.rolling.errors import suggestion

# A word that is at fault, and what is wrong with it.
Finding = tuple[str, str]


def strangers(
    words: Iterable[str], known: Iterable[str], what: str, *, exactly: bool = False
) -> Iterator[Finding]:
    """The words that are not among those known."""
    fold = str if exactly else str.lower
    known = list(known)
    for word in words:
        if fold(word) not in map(fold, known):
            message = f"This can never be drawn: there is no {what} '{word}'."
            yield word, message + suggestion(word, known)
