"""Printing what the small commands roll: as JSON, as Markdown, or styled for a terminal."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from generator.cli.options import Style, open_tables, settle_seed
from generator.publishing.text.markdown_escaping import within_a_line
from generator.rolling import english
from generator.rolling.recorder import Recorder

if TYPE_CHECKING:
    from jinja2 import Environment

_WIDEST = 100


def print_rolled(
    name: str,
    roll: Callable[[Recorder], msgspec.Struct],
    seed: str | None,
    count: int,
    style: Style,
    paths: list[Path] | None,
) -> None:
    """`name` is the command's, its template's, and that of the thing within the template."""
    tables = open_tables(paths)
    seed = settle_seed(seed, tables)

    def rolled() -> Iterator[tuple[Recorder, msgspec.Struct]]:
        for number in range(1, count + 1):
            recorder = Recorder.below(tables.roller(seed, name, number))
            yield recorder, roll(recorder)

    if style is Style.JSON:
        for recorder, thing in rolled():
            print_json(
                {**msgspec.structs.asdict(thing), "seed": seed, "rolls": recorder.shown_rolls()}
            )
    else:
        print_markdown((filled(name, **{name: thing}) for _, thing in rolled()), style)


def print_report(style: Style, as_json: object, template: str, /, **values: Any) -> None:
    """One thing: as JSON, or else through its template."""
    if style is Style.JSON:
        print_json(as_json)
    else:
        print_markdown([filled(template, **values)], style)


def print_json(value: object) -> None:
    sys.stdout.write(msgspec.json.encode(value).decode() + "\n")


def print_markdown(blocks: Iterable[str], style: Style) -> None:
    show = _styled_printer() if is_styled(style) else sys.stdout.write
    for index, block in enumerate(blocks):
        if index:
            sys.stdout.write("\n")
        show(block)


def is_styled(style: Style) -> bool:
    return style is Style.TEXT and sys.stdout.isatty()


def filled(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.md.j2").render(values).strip() + "\n"


@cache
def _environment() -> "Environment":
    """Apart from publishing's, so that a small command imports none of that package."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(str(files("generator.templates") / "small")),
        undefined=StrictUndefined,
        finalize=within_a_line,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= english.FILTERS
    return environment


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
