"""Our font, for files that have to carry it with them."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from generator.drawing.picture import Picture
from generator.drawing.vectors import svg
from generator.publishing.templating import TEMPLATES

FACES = ("Regular", "Italic", "Bold", "BoldItalic")


def font_rules(faces: Iterable[str] = FACES) -> str:
    return "".join(map(_font_rule, faces))


def lettered_svg(picture: Picture, title: str) -> bytes:
    """A picture whose labels fit their plates on a machine that lacks the font."""
    rules = font_rules(sorted({label.style.title() for label in picture.labels}))
    drawing = svg(picture, title=title).removesuffix("</svg>")
    return f"{drawing}<style>{rules}</style></svg>".encode()


@cache
def _font_rule(face: str) -> str:
    font = (TEMPLATES / "screen" / "fonts" / f"EBGaramond-{face}.woff2").read_bytes()
    return (
        f'@font-face{{font-family:"EB Garamond";font-weight:{700 if "Bold" in face else 400};'
        f"font-style:{'italic' if 'Italic' in face else 'normal'};"
        f"src:url(data:font/woff2;base64,{b64encode(font).decode()})}}\n"
    )
