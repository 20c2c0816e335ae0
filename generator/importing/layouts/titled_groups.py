"""Lists parted by blank lines, each with a title on its first line and nothing to mark it."""

from collections.abc import Callable

from generator.importing.faces import die_in
from generator.importing.found import Source


def is_plural(text: str) -> bool:
    return text.endswith("s") and not text.endswith(("ss", "us", "is"))


# Whatever holds for every title and for few rows, or the other way round, tells them apart.
_TRAITS: tuple[Callable[[str], bool], ...] = (
    lambda text: text.rstrip("\"'”’)").endswith((".", "!", "?")),
    lambda text: text[0].isspace(),
    lambda text: text.lstrip()[0].islower(),
    lambda text: text.isupper(),
    lambda text: text.endswith(":"),
    is_plural,
    lambda text: bool(die_in(text)),
    lambda text: len(text.split()) > 3,
)


def are_titled(groups: list[list[tuple[int, str]]], source: Source) -> bool:
    """Where first lines look just like the rest they stay rows, and the user is told."""
    if len(groups) < 2 or any(len(group) < 3 for group in groups):
        return False
    titles = [group[0][1] for group in groups]
    rows = [text for group in groups for _, text in group[1:]]
    for trait in _TRAITS:
        first = trait(titles[0])
        is_shared = all(trait(title) == first for title in titles)
        if is_shared and 5 * sum(trait(row) == first for row in rows) <= len(rows):
            return True
    source.warn(
        groups[0][0][0],
        "Blank lines part this list into groups, whose first lines could be titles or rows. "
        "They are read as rows. End each title with ':', or take out the blank lines.",
    )
    return False
