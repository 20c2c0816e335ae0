"""Matching what a user typed to one of the values allowed."""

from collections.abc import Iterable

from generator.rolling.english import slug
from generator.rolling.errors import UserError, suggestion

_MOST_LISTED = 40


def match_choice(typed: str, choices: Iterable[str], what: str) -> str:
    """Forgives case and punctuation, and takes any part that only one choice has."""
    by_slug = {slug(choice): choice for choice in choices}
    wanted = slug(typed)
    if wanted in by_slug:
        return by_slug[wanted]
    partial = [choice for key, choice in by_slug.items() if wanted and f"-{wanted}" in f"-{key}"]
    if len(partial) == 1:
        return partial[0]
    offered = partial or list(by_slug.values())
    listing = ", ".join(offered[:_MOST_LISTED]) + (", ..." if len(offered) > _MOST_LISTED else "")
    if partial:
        raise UserError(f"'{typed}' could be more than one {what}: {listing}.")
    raise UserError(
        f"There is no {what} '{typed}'.{suggestion(typed, offered)} Choose from: {listing}."
    )


def listed_in(typed: Iterable[str]) -> list[str]:
    """The values of an option that may be repeated, or given once with commas."""
    return [part.strip() for text in typed for part in text.split(",") if part.strip()]
