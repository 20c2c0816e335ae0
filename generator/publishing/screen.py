"""The adventure as one self-contained web page."""

from markupsafe import Markup

from generator.adventures.model import Draft
from generator.drawing.picture import Picture
from generator.drawing.vectors import svg
from generator.publishing.briefing import Briefing
from generator.publishing.html_page import html_from
from generator.publishing.inline import linked_view
from generator.publishing.look import Look
from generator.publishing.pictures import Pictures


def screen_page(draft: Draft, pictures: Pictures, look: Look) -> str:
    view = linked_view(draft)
    values = {"view": view, "a": view.adventure, "pictures": pictures, "look": look}
    return html_from("screen/adventure.html.j2", drawn=_inline, **values)


def players_screen_page(briefing: Briefing, pictures: Pictures, look: Look) -> str:
    values = {"a": briefing, "pictures": pictures, "look": look}
    return html_from("screen/players.html.j2", drawn=_inline, **values)


def _inline(picture: Picture, title: str = "") -> Markup:
    return Markup(svg(picture, links=True, title=title))
