"""The adventure for Foundry VTT: a JournalEntry, a RollTable for each table, and Scenes."""

import json
import re
from base64 import b64encode
from collections.abc import Callable
from html import unescape
from typing import Any

from generator.drawing.picture import Picture
from generator.importing.foundry_writer import CORE_VERSION, document_id, inert, roll_table
from generator.publishing.blocks import Block
from generator.publishing.briefing import Briefing
from generator.publishing.contents import contents
from generator.publishing.exports.battle_maps import BattleMap
from generator.publishing.exports.foundry_scenes import scene
from generator.publishing.exports.random_tables import table_of
from generator.publishing.html.inline_markup import as_plain, linked_view
from generator.publishing.html.themes import html_from
from generator.publishing.pictures import Pictures
from generator.publishing.print_options import PrintOptions
from generator.publishing.view import View, stem_of
from generator.publishing.web.web_fonts import lettered_svg
from generator.rolling.markup import unveiled
from generator.rolling.tables import Row

# Users' text is escaped by now, so these match only the markup of our own macros.
_PAGE_NUMBER = re.compile(r'<span class="page"[^>]*></span>')
_OWN_HEADING = re.compile(r"^(<article[^>]*>\s*)<h3>.*?</h3>")
_LINK = re.compile(r'<a [^>]*href="#([^"]*)">(.*?)</a>')
_DIE = re.compile(r'(?<=class="face">)d\d+(?=</th>)')
_TAG = re.compile(r"<[^>]*>")
_SORT_STEP = 100_000


def foundry_files(
    content: View | Briefing, pictures: Pictures, options: PrintOptions, storeys: list[BattleMap]
) -> dict[str, bytes]:
    """Foundry imports one document from a file."""
    values: dict[str, object] = {"pictures": pictures, "look": options, "embedded": _embedded}
    documents: dict[str, dict[str, Any]] = {}
    if isinstance(content, Briefing):
        # Even as a digest, the seed could be guessed.
        journal = _Journal(as_plain(content.title), f"players/{content.title}")
        values["a"] = content
    else:
        journal = _Journal(as_plain(content.title), f"seed/{content.adventure.seed}")
        view = linked_view(content.adventure.draft)

        def rollable(dice: Block, name: str, file: str, caller: Callable[[Row], str]) -> str:
            """Unless its rows may be read aloud, it posts the block in place of each."""
            in_public = None if dice.style == "aloud" else lambda row: unescape(caller(row)).strip()
            table = table_of(dice, f"{journal.id[:6]}-", with_notes=False)
            stem = f"table-{stem_of(as_plain(file))}"
            stem += f"-{len(documents)}" if stem in documents else ""
            title = f"{journal.name}: {as_plain(name)}"
            documents[stem] = roll_table(table, title, in_public=in_public)
            return ""

        values |= {"view": view, "a": view.adventure, "rollable": rollable}
        values |= {"sections": contents(view), "cards_apart": True}
    html_from("foundry/journal.html.j2", page=journal.page, **values)
    backgrounds = {}
    for storey in storeys:
        # Players can read a picture's address, so it has the title and not the seed.
        picture = f"{stem_of(journal.name)}-{storey.stem}.png"
        backgrounds[picture] = storey.png
        name = f"{journal.name}: {storey.name}"
        documents[f"scene-{storey.stem}"] = scene(storey, journal.id, name, picture)
    return backgrounds | {
        f"{name}.json": (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
        for name, document in {"journal": journal.document(), **documents}.items()
    }


def _embedded(picture: Picture, title: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(lettered_svg(picture, title)).decode()}"


class _Journal:
    """Gathers the pages that the template writes."""

    def __init__(self, name: str, key: str) -> None:
        self.name = name or "?"
        self.id = document_id(key)
        self._pages: list[dict[str, Any]] = []
        self._ids: set[str] = set()

    def page(self, id: str, name: str, caller: Callable[[], str], level: int = 1) -> str:
        self._ids.add(id)
        self._pages.append(
            {
                "_id": self._page_id(id),
                "name": as_plain(name) or "?",
                "type": "text",
                "sort": _SORT_STEP * (len(self._pages) + 1),
                "title": {"show": True, "level": level},
                "text": unveiled(str(caller())),
            }
        )
        return ""

    def document(self) -> dict[str, Any]:
        """Links are made last, when it is known which pages there are."""
        pages = [
            page | {"text": {"format": 1, "content": self._content(page["text"])}}
            for page in self._pages
        ]
        stats = {"coreVersion": CORE_VERSION}
        return {"_id": self.id, "name": self.name, "pages": pages, "_stats": stats}

    def _page_id(self, id: str) -> str:
        return document_id(f"{self.id}/{id}")

    def _content(self, html: str) -> str:
        """Foundry heads each page itself, and lacks the styles that keep our stats apart."""
        html = _OWN_HEADING.sub(r"\1", _PAGE_NUMBER.sub("", html.strip()))
        html = inert(html.replace("</span><span>", "</span> · <span>"))
        # A table's die becomes a roll that only the Spinner sees.
        return _LINK.sub(self._link, _DIE.sub(r"[[/gmr 1\g<0>]]{\g<0>}", html))

    def _link(self, link: re.Match[str]) -> str:
        """A relative link, which holds whatever id the journal is given on import."""
        target, words = f"@UUID[.{self._page_id(link[1])}]", _TAG.sub("", link[2])
        if link[1] not in self._ids:
            return words
        # A link's words can hold no brace.
        return f"{words} {target}{{→}}" if "{" in words or "}" in words else f"{target}{{{words}}}"
