"""The adventure as a folder of linked notes for Obsidian.

The folder is flat: a link prefers a note beside it, so one vault can hold many adventures.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import count
from urllib.parse import quote

import yaml

from generator.drawing.picture import Picture
from generator.importing.markdown_writer import table_markdown
from generator.publishing.blocks import Block
from generator.publishing.briefing import Briefing
from generator.publishing.contents import contents
from generator.publishing.exports.random_tables import table_of
from generator.publishing.html.inline_markup import (
    as_plain,
    linked_view,
    mentioned,
    unmarked,
    with_links,
)
from generator.publishing.pictures import Pictures
from generator.publishing.print_options import PrintOptions
from generator.publishing.text.markdown_escaping import within_a_line
from generator.publishing.text.markdown_page import Written, markdown_from, tidied
from generator.publishing.view import View
from generator.publishing.web.web_fonts import lettered_svg
from generator.rolling.markup import unveiled

_UNSAFE_IN_A_NAME = re.compile(r"[^\w '’,.()-]|_")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(?=\.|$)", re.IGNORECASE)
_NAME_BYTES = 100
# An exclamation mark before a link would embed the note. Our pictures are meant to be embedded.
_EMBEDDING = re.compile(r"!(?=\[)(?!\[[^\[\]]+\]\(\./)")


def obsidian_files(
    content: View | Briefing, pictures: Pictures, options: PrintOptions
) -> dict[str, bytes]:
    vault = _Vault()
    tools: dict[str, object] = {"note": vault.note, "picture": vault.picture, "link": mentioned}
    tools |= {"pictures": pictures, "look": options}
    if isinstance(content, Briefing):
        markdown_from("obsidian/players.md.j2", a=content, **tools)
    else:
        view = linked_view(content.adventure.draft)
        tools |= {"sections": contents(view), "rollable": _rollable}
        markdown_from("obsidian/adventure.md.j2", view=view, **tools)
    return vault.files()


def _rollable(dice: Block) -> Written:
    return Written(table_markdown(table_of(dice, with_notes=True), unmarked(dice.label)))


class _Vault:
    """Gathers what the template writes. Links are made last, when every note has its name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._titles: dict[str, str] = {}
        self._notes: dict[str, tuple[dict[str, object], str]] = {}
        self._pictures: dict[str, bytes] = {}

    def note(self, id: str, title: str, caller: Callable[[], str], **properties: object) -> str:
        taken = {name.casefold() for name in self._names.values()}
        name = _safe_name(title)
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        self._names[id] = next(name for name in names if name.casefold() not in taken)
        heading = ""
        if name != as_plain(title):
            # The note's name has lost something, so its heading and links give the title whole.
            self._titles[id] = within_a_line(unmarked(title))
            heading = f"# {self._titles[id]}\n\n"
        self._notes[self._names[id]] = properties, heading + caller()
        return ""

    def picture(self, name: str, picture: Picture, caption: str) -> Written:
        self._pictures[f"{name}.svg"] = lettered_svg(picture, caption)
        return Written(f"![{within_a_line(caption)}](./{name}.svg)")

    def files(self) -> dict[str, bytes]:
        notes = {f"{name}.md": self._text(*note).encode() for name, note in self._notes.items()}
        return notes | self._pictures

    def _text(self, properties: dict[str, object], body: str) -> str:
        written = {key: self._property(value) for key, value in properties.items()}
        given = {key: value for key, value in written.items() if value}
        head = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=1000)
        linked = with_links(body, self._link)
        linked = _EMBEDDING.sub(r"\\!", linked)
        return f"---\n{head}---\n{tidied(linked)}"

    def _property(self, value: object) -> object:
        """A tuple holds ids, and links to the first that has a note."""
        if isinstance(value, list):
            return [self._property(item) for item in value]
        if isinstance(value, tuple):
            return next((f"[[{self._names[id]}]]" for id in value if id in self._names), "")
        return as_plain(value).replace("[[", "[ [") if isinstance(value, str) else value

    def _link(self, id: str, words: str) -> str:
        if id not in self._names:
            return words
        name, words = self._names[id], words.replace("*", "") or self._titles.get(id, "")
        if "\\" in unveiled(words, escape="\\"):
            # A wikilink's words can hold no escape.
            return f"[{words}]({quote(name)}.md)"
        return f"[[{name}]]" if words in ("", name) else f"[[{name}|{words}]]"


def _safe_name(title: str) -> str:
    """Fit for Obsidian's links and for every file system."""
    words = _UNSAFE_IN_A_NAME.sub(" ", unicodedata.normalize("NFC", as_plain(title))).split()
    name = " ".join(words).encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ")
    return f"Note {name}".strip() if not name or _WINDOWS_DEVICE.match(name) else name
