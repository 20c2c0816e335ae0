"""Locations and towns with their plans, as a web page or a PDF, and their files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from generator.drawing.picture import Picture
from generator.drawing.plans import Key, Plan, draw_plan
from generator.drawing.towns import Address, draw_town
from generator.drawing.vectors import svg
from generator.publishing.files.disk import Tell, stem_for
from generator.publishing.files.tracking import Origin, tracked
from generator.publishing.html.themes import html_from
from generator.publishing.pdf.flowing import flowing_pdf
from generator.publishing.print_options import PrintOptions
from generator.publishing.templating import TEMPLATES
from generator.publishing.web.web_fonts import font_rules
from generator.quick.locations import FullLocation, Part
from generator.quick.series import Rolled
from generator.quick.towns import FullTown
from generator.rolling.fixed_words import worded

Results = Sequence[Rolled[Any]]

# A plan of few rooms fits under the introduction, on the first page.
_FEW_ROOMS = 10
_SMALL_PLAN, _FULL_PLAN = (124, 100), (124, 172)


def plans_html(results: Results) -> str:
    return _page(results, PrintOptions(), style=screen_style(), svg=svg)


def screen_style() -> Markup:
    return Markup(font_rules() + (TEMPLATES / "location" / "screen.css").read_text("utf-8"))


def plans_pdf(results: Results, options: PrintOptions, warn: Tell) -> bytes:
    return flowing_pdf(partial(_page, results, options), options, warn)


def write_plans(results: Results, suffix: str, content: bytes, out: Path, tell: Tell) -> Path:
    """A file of that name that has been edited is kept, under another."""
    first = results[0]
    stem = stem_for(f"{_title(first)} {first.seed}", first.command)
    with tracked(out, tell) as folder:
        (path,) = folder.write(Origin(stem, suffix), {f"{stem}.{suffix}": content})
    return path


def _title(result: Rolled[Any]) -> str:
    return str(result.name if result.command == "town" else result.title)


def _page(results: Results, options: PrintOptions, **values: object) -> str:
    """Without a `style` of its own, the page links to the stylesheets."""
    first = results[0]
    is_town = first.command == "town"
    return html_from(
        "location/town.html.j2" if is_town else "location/page.html.j2",
        options.theme,
        things=[each.thing for each in results],
        title=_title(first),
        seed=first.seed,
        plan=partial(_town_plan if is_town else _location_plan, first.seed),
        look=options,
        **values,
    )


def _town_plan(seed: str, town: FullTown, prefix: str) -> Picture:
    addresses = [
        Address(town.tavern.name, "tavern", f"{prefix}-tavern"),
        Address(town.shop.name, "shop", f"{prefix}-shop"),
        Address(town.ruler.name, "mansion", f"{prefix}-1"),
        Address(worded("maps", "church"), "church"),
    ]
    return draw_town(town.plan, town.name, addresses, f"{seed}/{town.name}")


def _location_plan(seed: str, location: FullLocation, part: Part, prefix: str) -> Picture:
    title = location.title
    keys = [
        Key(
            room.on_plan,
            room.number,
            room.name,
            f"{prefix}-{room.number}",
            [feature.name.lower() for feature in room.features],
        )
        for room in location.key[part.first - 1 : part.last]
    ]
    size = _SMALL_PLAN if len(keys) <= _FEW_ROOMS else _FULL_PLAN
    return draw_plan(Plan(part.plan, title, keys=keys, seed=seed), *size)
