"""The formats that an adventure comes in, and the files that each one makes."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from generator.adventures.model import Draft
from generator.adventures.saving import saved_text
from generator.publishing.look import Look
from generator.publishing.view import View

if TYPE_CHECKING:
    from generator.publishing.pictures import Pictures

MAP_FILE = "map.svg"
DEFAULT_FORMATS = ("md", "html", "pdf")


class Publication:
    """One adventure on its way out. Each format imports only what it uses.

    `saved` is the saved file's own text, when the adventure was read from one.
    """

    def __init__(self, draft: Draft, saved: str = "", look: Look | None = None) -> None:
        self.draft = draft
        self.look = look or Look()
        self.view = View(draft)
        self._saved = saved

    @cached_property
    def pictures(self) -> "Pictures":
        from generator.publishing.pictures import Pictures

        return Pictures(self.draft)

    def text(self, format: str) -> str:
        """A format that stands alone as one text."""
        return TEXT_FORMATS[format](self)

    def files(self, format: str) -> dict[str, bytes]:
        stem = self.view.stem
        if format == "md":
            from generator.drawing.vectors import svg

            drawing = svg(self.pictures.site_map, title=self.pictures.plan.title)
            return {f"{stem}.md": self.markdown(MAP_FILE).encode(), MAP_FILE: drawing.encode()}
        return {f"{stem}.{format}": self.text(format).encode()}

    def saved(self) -> str:
        return self._saved or saved_text(self.draft)

    def markdown(self, map_file: str = "") -> str:
        from generator.publishing.markdown_page import markdown_from

        return markdown_from("markdown/adventure.md.j2", view=self.view, map=map_file)

    def json(self) -> str:
        from generator.publishing.json_export import adventure_json

        return adventure_json(self.view)


TEXT_FORMATS: dict[str, Callable[[Publication], str]] = {
    "md": Publication.markdown,
    "json": Publication.json,
    "yaml": Publication.saved,
}
FORMATS = (*TEXT_FORMATS,)
