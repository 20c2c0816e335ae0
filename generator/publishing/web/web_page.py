"""The adventure as one self-contained web page."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b, sha256

import msgspec
from markupsafe import Markup

from generator.adventures.model import Draft
from generator.drawing.lettering import text_width
from generator.drawing.picture import Picture
from generator.drawing.vectors import MM_PER_POINT, svg
from generator.publishing.briefing import Briefing
from generator.publishing.contents import contents
from generator.publishing.html.display_type import title_lines
from generator.publishing.html.inline_markup import linked_view
from generator.publishing.html.links import ids_in, linking_only_to
from generator.publishing.html.themes import html_from
from generator.publishing.pictures import Pictures
from generator.publishing.print_options import PrintOptions
from generator.publishing.templating import TEMPLATES
from generator.publishing.web.web_fonts import font_rules

# In the order that they are loaded.
_TOOLS = ("markup", "memory", "ticks", "trackers", "dice", "place", "cards")
_SCRIPTS = (*(f"screen/scripts/{tool}.js" for tool in _TOOLS), "screen/table.js")
_STYLES = tuple(f"screen/{name}.css" for name in ("frame", "parts", "table", "paper"))


def screen_page(draft: Draft, pictures: Pictures, options: PrintOptions) -> str:
    view = linked_view(draft)
    values = {"view": view, "a": view.adventure, "pictures": pictures, "look": options}
    frame = page_frame(view.adventure.title, page_script(_SCRIPTS))
    values |= {"sections": contents(view), "memory": _memory(draft)}
    page = html_from("screen/adventure.html.j2", **frame, **values)
    return linking_only_to(ids_in(page), page)


def players_screen_page(briefing: Briefing, pictures: Pictures, options: PrintOptions) -> str:
    values = {"a": briefing, "pictures": pictures, "look": options}
    return html_from("screen/players.html.j2", **page_frame(briefing.title), **values)


def page_frame(title: str, script: str = "", styles: Iterable[str] = _STYLES) -> dict[str, object]:
    """The page's own style and script, and a policy that lets nothing else run or load."""
    chief_ems = text_width(title_lines(title).chief.upper(), 1) / MM_PER_POINT
    sheets = "".join(map(_asset, styles))
    style = f"{font_rules()}{sheets}h1{{--chief-ems:{max(chief_ems, 1):.2f}}}"
    policy = (
        "default-src 'none'; base-uri 'none'; form-action 'none'; font-src data:; img-src data:; "
        f"style-src {_source(style)}; script-src {_source(script)}"
    )
    return {"style": Markup(style), "script": Markup(script), "policy": policy, "drawn": _drawn}


def page_script(names: Iterable[str]) -> str:
    return '"use strict";\n{\n' + "\n".join(map(_asset, names)) + "}\n"


def _source(code: str) -> str:
    return f"'sha256-{b64encode(sha256(code.encode()).digest()).decode()}'" if code else "'none'"


def _memory(draft: Draft) -> str:
    """Where a browser keeps the ticks. It outlasts edits to the text, made between two games."""
    identity = msgspec.json.encode([draft.seed, draft.truth.id, draft.record.request])
    return f"fallen-{blake2b(identity, digest_size=8).hexdigest()}"


def _drawn(picture: Picture, *, links: bool = False) -> Markup:
    return Markup(svg(picture, links=links))


@cache
def _asset(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")
