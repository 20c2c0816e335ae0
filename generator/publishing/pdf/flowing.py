"""A page that WeasyPrint turns into leaves by itself, with no make-up of ours."""

from collections.abc import Callable

from generator.drawing.lettering import label_box
from generator.publishing.files.disk import Tell
from generator.publishing.print_options import PrintOptions


def flowing_pdf(page: Callable[..., str], options: PrintOptions, warn: Tell) -> bytes:
    """`page` gives the HTML, from the `style`, `address` and `label_box` that templates read."""
    from generator.publishing.pdf.zine import require_pango

    require_pango()
    from generator.publishing.pdf.print_page import Addresses, PrintPage
    from generator.publishing.pdf.typesetting import Typeset, at_the_press

    pictures = Addresses()
    html = page(style="", address=pictures.add, label_box=label_box)
    with at_the_press(warn):
        typeset = Typeset(PrintPage(html, pictures, options))
        return typeset.write(list(map(typeset.page, typeset.boxes)), warn)
