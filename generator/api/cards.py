"""Creatures and people as cards with pictures."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.rolling.errors import UserError

if TYPE_CHECKING:
    from generator.publishing.cards import Card
    from generator.quick.series import Series

CARD_FORMATS = ("md", "json", "html", "pdf", "svg")
MOST_CARDS = 60
_PEOPLE = ("npc", "rival", "wanderer", "hireling")


def card_page(results: "Series[Any]") -> str:
    """Creatures or people, as a web page of cards."""
    from generator.publishing.cards import cards_html

    return cards_html(_cards(results))


def card_drawings(results: "Series[Any]") -> list[str]:
    """Creatures or people, as the SVG text of a card for each."""
    from generator.publishing import cards

    return list(cards.card_drawings(_cards(results)))


def write_cards(
    results: "Series[Any]",
    out: str | Path,
    format: str = "pdf",
    *,
    paper: str = "a4",
    tell: Callable[[str], None] = lambda _: None,
) -> list[Path]:
    """Writes creatures or people in the folder `out`. `tell` is given any warnings."""
    from generator.api.rendering import render
    from generator.publishing.files.disk import numbered, stem_for
    from generator.publishing.files.tracking import Origin, tracked
    from generator.publishing.print_options import print_options, read_print_options
    from generator.rolling.choices import match_choice

    format = match_choice(format, CARD_FORMATS, "format")
    options = print_options(read_print_options({"paper": paper}))
    if format == "pdf":
        from generator.publishing.cards import cards_pdf

        contents = [cards_pdf(_cards(results), options, tell)]
    elif format == "svg":
        contents = [drawing.encode() for drawing in card_drawings(results)]
    else:
        text = card_page(results) if format == "html" else render(results, format)
        contents = [text.encode()]
    first = results[0]
    title = f"{first.name} {first.seed}"
    if len(results) > 1:
        title = f"{len(results)} {first.command}s {title}"
    stem = stem_for(title, first.command)
    files = {f"{name}.{format}": each for name, each in zip(numbered(stem), contents, strict=False)}
    with tracked(Path(out), tell) as folder:
        return folder.write(Origin(stem, format), files)


def _cards(results: "Series[Any]") -> "list[Card]":
    if len(results) > MOST_CARDS:
        raise UserError(f"HTML, PDF and SVG hold {MOST_CARDS} cards at most. Lower --count.")
    command = results[0].command
    if command in _PEOPLE:
        from generator.publishing.person_cards import person_card

        return [person_card(rolled) for rolled in results]
    if command != "creature":
        raise UserError(f"Only these have cards: creature, {', '.join(_PEOPLE)}.")
    from generator.publishing.creature_cards import creature_card

    return [creature_card(rolled, number) for number, rolled in enumerate(results)]
