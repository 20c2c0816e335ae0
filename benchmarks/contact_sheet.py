"""Pictures side by side with captions, as one PNG. It needs rsvg-convert."""

import subprocess
from html import escape

from generator.drawing.vectors import svg

GUTTER = 2


def write_sheet(captioned, out, columns, pixels, type_size=3.6):
    """`captioned` is a list of (picture, caption). The pictures are all of one size."""
    width, height = captioned[0][0].width + GUTTER, captioned[0][0].height + type_size * 1.4
    cells = []
    for index, (picture, caption) in enumerate(captioned):
        drawing = svg(picture).replace('mm"', '"', 2)
        cells.append(
            f'<g transform="translate({index % columns * width} {index // columns * height})">'
            f'{drawing}<text y="{picture.height + type_size}" font-size="{type_size}">'
            f"{escape(caption)}</text></g>"
        )
    box = f"0 0 {columns * width} {-(-len(captioned) // columns) * height}"
    page = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(cells)}</svg>'
    command = ["rsvg-convert", "-b", "white", "-w", str(pixels), "-o", out]
    subprocess.run(command, input=page.encode(), check=True)
