"""Locations and towns as pages and files, with their plans."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.quick.series import Series

PLAN_FORMATS = ("md", "json", "html", "pdf")
MOST_PLANS = 20


def write_locations(
    locations: "Series[Any]",
    out: str | Path,
    format: str = "pdf",
    *,
    paper: str = "a4",
    theme: str | None = None,
    tell: Callable[[str], None] = lambda _: None,
) -> Path:
    """Writes what `location` or `town` gave to one file in `out`. `tell` is given any warnings."""
    from generator.api.rendering import render
    from generator.publishing import plan_pages
    from generator.publishing.print_options import print_options, read_print_options
    from generator.rolling.choices import match_choice

    format = match_choice(format, PLAN_FORMATS, "format")
    options = print_options(read_print_options({"paper": paper, "theme": theme}))
    if format == "pdf":
        content = plan_pages.plans_pdf(_drawable(locations), options, tell)
    else:
        content = (
            location_page(locations) if format == "html" else render(locations, format)
        ).encode()
    return plan_pages.write_plans(locations, format, content, Path(out), tell)


def location_page(locations: "Series[Any]") -> str:
    """What `location` or `town` gave, as a web page with its plans."""
    from generator.publishing.plan_pages import plans_html

    return plans_html(_drawable(locations))


def _drawable(locations: "Series[Any]") -> "Series[Any]":
    if next(iter(locations)).bare:
        raise UserError("The book's rolls alone have no plan to draw. Leave out --bare.")
    counts = (len(each.parts) if each.command == "location" else 1 for each in locations)
    if len(locations) > MOST_PLANS or sum(counts) > MOST_PLANS:
        raise UserError(f"HTML and PDF hold {MOST_PLANS} plans at most. Lower --count.")
    return locations
