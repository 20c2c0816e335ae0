"""The players' map. It shows which place is the site, so it waits until they get there."""

from collections.abc import Callable

from msgspec.structs import replace

from generator.adventures.model import Draft
from generator.publishing.formats import LATER, Publication
from generator.publishing.print_options import PrintOptions

_NAME = "map-on-reaching-the-site"


def map_handout(
    draft: Draft, options: PrintOptions, format: str, warn: Callable[[str], None]
) -> dict[str, bytes]:
    """A PDF of one page, or else a note and its picture. Each says when to hand it over."""
    options = replace(options, edition="spinner", layout="pages")
    publication = Publication(draft, options=options)
    if format == "pdf":
        from generator.publishing.pdf.zine import zine_pdf

        return {f"{LATER}/{_NAME}.pdf": zine_pdf(publication.copy, warn, "map-handout.html.j2")}

    from generator.drawing.vectors import svg
    from generator.publishing.text.markdown_page import markdown_from

    note = markdown_from("markdown/map-handout.md.j2", a=publication.view.adventure, name=_NAME)
    drawing = svg(publication.pictures.players_map(), title="A map")
    return {f"{LATER}/{_NAME}.md": note.encode(), f"{LATER}/{_NAME}.svg": drawing.encode()}
