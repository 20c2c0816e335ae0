"""Printing what the small commands roll: as JSON, as Markdown, or styled for a terminal."""

import sys
from collections.abc import Callable, Iterable
from typing import Any

from generator.cli.options import Style
from generator.publishing.text import small_pages
from generator.quick.series import Report, Rolled, Series

_WIDEST = 100


def print_result(result: Series[Any] | Report[Any], style: Style) -> None:
    print_series([result] if isinstance(result, Report) else result, style)


def print_series(results: Iterable[Rolled[Any] | Report[Any]], style: Style) -> None:
    if style is Style.JSON:
        sys.stdout.writelines(map(small_pages.as_json, results))
    else:
        print_markdown(map(small_pages.as_markdown, results), style)


def print_report(style: Style, as_json: object, template: str, /, **values: Any) -> None:
    """One thing: as JSON, or else through its template."""
    if style is Style.JSON:
        print_json(as_json)
    else:
        print_markdown([small_pages.filled(template, **values)], style)


def print_json(value: object) -> None:
    sys.stdout.write(small_pages.json_line(value))


def print_markdown(blocks: Iterable[str], style: Style) -> None:
    show = _styled_printer() if is_styled(style) else sys.stdout.write
    for index, block in enumerate(blocks):
        if index:
            sys.stdout.write("\n")
        show(block)


def is_styled(style: Style) -> bool:
    return style is Style.TEXT and sys.stdout.isatty()


def _styled_printer() -> Callable[[str], object]:
    from rich.console import Console
    from rich.markdown import Markdown
    from rich.theme import Theme

    theme = {
        "markdown.h2": "bold red",
        "markdown.h3": "bold",
        "markdown.block_quote": "dim",
        "markdown.item.bullet": "red",
        "markdown.item.number": "red",
        "markdown.table.border": "dim",
        "markdown.table.header": "bold",
    }
    console = Console(theme=Theme(theme))
    return lambda block: console.print(Markdown(block), width=min(console.width, _WIDEST))
