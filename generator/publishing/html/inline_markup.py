"""Table text as HTML: emphasis, curled quotes and links to what it mentions, and nothing else."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from html import escape
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.adventures.model import Draft
from generator.publishing.view import View
from generator.rolling.markup import unveiled

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# A mention is its words, then its kind and id in hex, between private-use characters.
_MENTION = re.compile("\ue000([^\ue000-\ue002<>]*)\ue001(space|person):((?:[0-9a-f]{2})*)\ue002")
_MENTION_MARKS = re.compile("\ue001(?:space|person):[0-9a-f]*\ue002|[\ue000-\ue002]")
_CONTROLS_AND_SPACES = re.compile(r"[ \x00-\x1f\x7f-\x9f]+")
_OPENING = r"(^|[\s(\[—–/“])([*_\ue000]*)"
_OPENING_DOUBLE = re.compile(_OPENING + '"')
_OPENING_SINGLE = re.compile(_OPENING + r"'(?!(?:[Tt]is|[Tt]was|em|\d\d)\b)")
_MINUS = re.compile(r"(?<=[ (])-(?=\d)")
# Emphasis can nest as deep as it has marks, so a text with more is left as typed.
_MOST_MARKS = 100


def linked_view(draft: Draft, *, abridged: bool = False) -> View:
    """A view in which `as_html` can tell each mention of a person or a Space."""
    spaces = {space.id for space in draft.site.every_space}

    def mention(id: str, words: str) -> str:
        return mentioned(id, words, "space" if id in spaces else "person")

    return View(draft, abridged=abridged, mention=mention)


def mentioned(id: str, words: object, kind: str = "person") -> str:
    return f"\ue000{words}\ue001{kind}:{id.encode().hex()}\ue002"


def with_links(text: str, link: Callable[[str, str], str]) -> str:
    """Each mention as `link(id, words)` writes it."""

    def linked(mention: re.Match[str]) -> str:
        return link(bytes.fromhex(mention[3]).decode(errors="replace"), mention[1])

    return _MENTION_MARKS.sub("", _MENTION.sub(linked, text))


def as_html(text: str) -> Markup:
    html = _MENTION.sub(_link, _emphasized(_typeset(text)))
    return Markup(_MENTION_MARKS.sub("", html))


def as_plain(text: str) -> str:
    """Without emphasis or links: for labels, file names and metadata."""
    return unveiled(unmarked(text))


def unmarked(text: str) -> str:
    """The same within a template, where plain signs must stay veiled until the page is whole."""
    return _MENTION_MARKS.sub("", _typeset(text)).replace("*", "")


def _typeset(text: str) -> str:
    text = _CONTROLS_AND_SPACES.sub(" ", text).strip()
    if '"' in text:
        text = _OPENING_DOUBLE.sub(r"\1\2“", text).replace('"', "”")
    if "'" in text:
        text = _OPENING_SINGLE.sub(r"\1\2‘", text).replace("'", "’")
    return _MINUS.sub("−", text)


def _link(mention: re.Match[str]) -> str:
    words, kind = mention[1], mention[2]
    to = "#" + escape(bytes.fromhex(mention[3]).decode(errors="replace"))
    if kind == "space":
        # In print, the page number joins the Space's own inside its brackets.
        opened = words.removesuffix(")")
        words = f'{opened}<span class="page" data-to="{to}"></span>{words[len(opened) :]}'
    return f'<a class="to-{kind}" href="{to}">{words}</a>'


@lru_cache(maxsize=512)
def _emphasized(text: str) -> str:
    if not 2 <= text.count("*") + text.count("_") <= _MOST_MARKS:
        return escape(text, quote=False)
    return str(_markdown().renderInline(text))


@cache
def _markdown() -> "MarkdownIt":
    """A converter that knows emphasis alone."""
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("emphasis")
