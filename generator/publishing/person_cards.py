"""A rolled person's card: their portrait, above all that their command prints."""

from collections.abc import Iterator
from typing import Any

from markdown_it import MarkdownIt

from generator.drawing.faces import paint_portrait
from generator.drawing.picture import Picture
from generator.games.likeness import Sitter, likeness_of
from generator.publishing.cards import Card, Line, card_of
from generator.publishing.text.small_pages import as_markdown
from generator.quick.series import Rolled

# In millimetres.
_TALLEST = 56
_KINDS = {"heading_open": "name", "blockquote_open": "verse", "list_item_open": "item"}


def person_card(rolled: Rolled[Any]) -> Card:
    # A bare roll has no more than a name, pronouns and the book's word for what they are.
    known = {field: getattr(rolled, field) for field in Sitter._fields if hasattr(rolled, field)}
    likeness = likeness_of(Sitter(**{"position": getattr(rolled, "type", ""), **known}))

    def draw(width: float, height: float) -> Picture | None:
        if likeness is None:
            return None
        picture = Picture(width, min(height, _TALLEST))
        paint_portrait(picture, likeness, width / 2, picture.height / 2, picture.height)
        return picture

    return card_of(rolled.name, list(_paragraphs(as_markdown(rolled))), draw)


def _paragraphs(markdown: str) -> Iterator[Line]:
    kind = "text"
    for token in MarkdownIt().parse(markdown):
        kind = _KINDS.get(token.type, kind)
        if token.children:
            texts = [each.content for each in token.children if each.content]
            label = texts.pop(0) if kind == "item" else ""
            yield Line("text" if label else kind, label, "".join(texts).strip())
            kind = "text"
