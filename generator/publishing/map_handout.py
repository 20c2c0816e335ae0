"""The players' map. It shows which place is the site, so it waits until they get there."""

from collections.abc import Callable

from msgspec.structs import replace

from generator.adventures.model import Draft
from generator.publishing.formats import LATER, ROAD_MAP, Publication
from generator.publishing.print_options import PrintOptions

_NAME = "map-on-reaching-the-site"


def map_handout(
    draft: Draft, options: PrintOptions, format: str, warn: Callable[[str], None]
) -> dict[str, bytes]:
    """A PDF of one page, or else a note and its picture. Each says when to hand it over.

    A form's own map for the players comes with it.
    """
    options = replace(options, edition="spinner", layout="pages")
    publication = Publication(draft, options=options)
    diagram = publication.pictures.players_diagram()
    if format == "pdf":
        from generator.publishing.pdf.zine import zine_pdf

        pages = {_NAME: "map-handout"} | ({ROAD_MAP: "journey-handout"} if diagram else {})
        return {
            f"{LATER}/{name}.pdf": zine_pdf(publication.copy, warn, f"{template}.html.j2")
            for name, template in pages.items()
        }

    from generator.publishing.text.markdown_page import markdown_from
    from generator.publishing.web.web_fonts import lettered_svg

    note = markdown_from("markdown/map-handout.md.j2", a=publication.view.adventure, name=_NAME)
    drawing = lettered_svg(publication.pictures.players_map(), "A map")
    files = {f"{_NAME}.md": note.encode(), f"{_NAME}.svg": drawing}
    if diagram:
        files[f"{ROAD_MAP}.svg"] = lettered_svg(diagram, "A map")
    return {f"{LATER}/{name}": content for name, content in files.items()}
