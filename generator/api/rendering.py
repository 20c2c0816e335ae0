"""Turning what was made into text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.adventures.resolved import Adventure
    from generator.quick.series import Rolled


def render(adventure: "Adventure | Rolled[Any] | Iterable[Rolled[Any]]", format: str = "md") -> str:
    """An adventure as md, html, print-html, json or yaml; rolled results as md or json."""
    from generator.publishing.text import small_pages
    from generator.quick.series import Rolled
    from generator.rolling.choices import match_choice

    made = [adventure] if isinstance(adventure, Rolled) else adventure
    if not isinstance(made, Iterable):
        from generator.publishing.formats import TEXT_FORMATS, Publication

        return Publication(made.draft).text(match_choice(format, TEXT_FORMATS, "text format"))
    if match_choice(format, ("md", "json"), "text format") == "json":
        return "".join(map(small_pages.as_json, made))
    return "\n".join(map(small_pages.as_markdown, made))
