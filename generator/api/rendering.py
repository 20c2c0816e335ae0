"""Turning what was made into text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from generator.api.publishing import Source, adventure_text

if TYPE_CHECKING:
    from generator.quick.series import Report, Rolled


def render(
    adventure: "Source | Rolled[Any] | Report[Any] | Iterable[Rolled[Any] | Report[Any]]",
    format: str = "md",
    **options: Any,
) -> str:
    """An adventure as md, html, print-html, json or yaml; rolled results as md or json.

    `options` are for an adventure: a template, and the print options.
    """
    from generator.publishing.text import small_pages
    from generator.quick.series import Report, Rolled
    from generator.rolling.choices import match_choice

    made = [adventure] if isinstance(adventure, Rolled | Report) else adventure
    if isinstance(made, str) or not isinstance(made, Iterable):
        return adventure_text(made, format, **options)
    if options:
        raise TypeError(f"Only an adventure takes '{min(options)}'.")
    if match_choice(format, ("md", "json"), "text format") == "json":
        return "".join(map(small_pages.as_json, made))
    return "\n".join(map(small_pages.as_markdown, made))
