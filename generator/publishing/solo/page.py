"""The solo edition's web page. All that the player has yet to see is packed, and so unreadable."""

import zlib
from base64 import b64encode
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec.structs import replace

from generator.drawing.picture import UNITS_PER_MM
from generator.drawing.vectors import svg
from generator.publishing.briefing import Briefing, open_ground
from generator.publishing.html.inline_markup import as_html, as_plain
from generator.publishing.html.themes import html_from
from generator.publishing.pictures import Pictures
from generator.publishing.print_options import PrintOptions
from generator.publishing.solo.plan import solo_plan
from generator.publishing.view import View
from generator.publishing.web.web_page import page_frame, page_script
from generator.rolling.fixed_words import fixed_words
from generator.rolling.markup import unveiled
from generator.solo.model import Book

_STYLES = ("screen/frame.css", "screen/parts.css", "screen/table.css", "solo/page.css")
_SCRIPTS = (
    "screen/scripts/markup.js",
    "screen/scripts/memory.js",
    *(f"solo/scripts/{name}.js" for name in ("interpreter", "story", "panels", "start")),
)
# The keys whose values are set as HTML. The page sets all others as plain text.
_MARKED_UP = ("text", "label", "about")
_PLAIN = ("title", "note", "group")


def solo_page(
    book: Book, view: View, briefing: Briefing, pictures: Pictures, options: PrintOptions
) -> str:
    game = _typeset(msgspec.to_builtins(replace(book, secrets=())))
    game["clues"] = [(as_plain(holder), _html(text)) for holder, text in book.clues]
    # Progress is a list of choices, and suits only the very game that they were made in.
    identity = blake2b(msgspec.json.encode(game), digest_size=8).hexdigest()
    game |= {"map": _map(view), "words": fixed_words("words/solo-page")}
    return html_from(
        "solo/page.html.j2",
        **page_frame(briefing.title, page_script(_SCRIPTS), _STYLES),
        a=briefing,
        pictures=pictures,
        look=options,
        memory=f"fallen-solo-{identity}",
        packed=b64encode(zlib.compress(msgspec.json.encode(game))).decode(),
    )


def _typeset(data: Any, key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _typeset(value, name) for name, value in data.items()}
    if isinstance(data, list | tuple):
        return [_typeset(each) for each in data]
    if isinstance(data, str) and key in _MARKED_UP:
        return _html(data)
    return as_plain(data) if isinstance(data, str) and key in _PLAIN else data


def _html(text: str) -> str:
    return unveiled(str(as_html(text)))


def _map(view: View) -> dict[str, object] | None:
    """The whole plan, and the outlines through which the page shows each room."""
    picture = solo_plan(view)
    if not picture:
        return None
    rooms: dict[str, list[list[list[int]]]] = {}
    for id, outline in picture.areas:
        rooms.setdefault(id, []).append((outline * UNITS_PER_MM).round().astype(int).tolist())
    reached, _ = open_ground(view.adventure.site)
    return {
        "drawing": svg(picture),
        "rooms": rooms,
        "sketched": [id for id in rooms if id in reached],
    }
