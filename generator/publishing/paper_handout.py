"""Letters and other papers that would give something away if players read them beforehand."""

from collections.abc import Callable

from msgspec.structs import replace

from generator.adventures.model import Draft
from generator.publishing.formats import LATER, Publication
from generator.publishing.print_options import PrintOptions

_NAME = "papers-in-play"


def paper_handout(
    draft: Draft, options: PrintOptions, format: str, warn: Callable[[str], None]
) -> dict[str, bytes]:
    """A PDF with a page for each, or else a note of each, to send by itself."""
    publication = Publication(draft, options=replace(options, edition="spinner", layout="pages"))
    adventure = publication.view.adventure
    waiting = [handout for handout in adventure.handouts if handout.given]
    if waiting and format == "pdf":
        from generator.publishing.pdf.zine import zine_pdf

        return {f"{LATER}/{_NAME}.pdf": zine_pdf(publication.copy, warn, "paper-handout.html.j2")}

    from generator.publishing.text.markdown_page import markdown_from

    template = "markdown/paper-handout.md.j2"
    return {
        f"{LATER}/{_NAME}/{number}.md": markdown_from(template, a=adventure, handout=each).encode()
        for number, each in enumerate(waiting, 1)
    }
