"""Portraits for the players. Who appears can be a secret, so each waits until they meet."""

from collections.abc import Callable

from msgspec.structs import replace

from generator.adventures.model import Draft
from generator.publishing.formats import LATER, Publication
from generator.publishing.print_options import PrintOptions
from generator.publishing.view import stem_of

_NAME = "faces-on-meeting"
# In millimetres: a portrait in a file of its own, and the room round it for a caption.
_HEIGHT, _WIDTH, _CAPTION = 56, 66, 11


def portrait_handout(
    draft: Draft, options: PrintOptions, format: str, warn: Callable[[str], None]
) -> dict[str, bytes]:
    """A PDF to cut apart, or else a picture of each person, to send by itself."""
    options = replace(options, edition="spinner", layout="pages")
    publication = Publication(draft, options=options)
    sitters = publication.pictures.sitters()
    if sitters and format == "pdf":
        from generator.publishing.pdf.zine import zine_pdf

        pdf = zine_pdf(publication.copy, warn, "portrait-handout.html.j2")
        return {f"{LATER}/{_NAME}.pdf": pdf}

    from generator.drawing.faces import paint_portrait
    from generator.drawing.lettering import stacked, wrapped
    from generator.drawing.picture import Picture
    from generator.publishing.portraits import likenesses
    from generator.publishing.web.web_fonts import lettered_svg

    files, faces = {}, likenesses(publication.view)
    for number, (id, name, trade) in enumerate(sitters, 1):
        card, middle = Picture(_WIDTH, _HEIGHT + _CAPTION + 2), _WIDTH / 2
        paint_portrait(card, faces[id], middle, _HEIGHT / 2 + 2, _HEIGHT)
        card.labels += stacked(
            wrapped(name, _WIDTH, 1, 11, "bold"), middle, _HEIGHT + 6, 11, "bold"
        )
        card.labels += stacked(
            wrapped(trade, _WIDTH, 1, 9, "italic"), middle, _HEIGHT + 10, 9, "italic"
        )
        stem = f"{LATER}/{_NAME}/{stem_of(name)}"
        files[f"{stem}-{number}.svg" if f"{stem}.svg" in files else f"{stem}.svg"] = lettered_svg(
            card, name
        )
    return files
