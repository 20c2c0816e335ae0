"""The signs that mean something in an adventure's text, and how a name keeps them as typed.

In a saved file, a backslash makes a sign plain. On the way to a page, each plain sign is veiled:
a private-use character stands in for it, so that no later step takes it for markup.
"""

import re

from generator.rolling.phrases import literal

_ASIDE = re.compile(r"\[\[.*?\]\]", re.DOTALL)
_NEW_OPENING = re.compile(r'(^|[.?!]["*]*) ?\0 ?([{*"]*[a-z])')
# Emphasis, the border of a ledger's cells, and asides.
_VEILS = {"*": "\ue003", "_": "\ue004", "|": "\ue005", "[": "\ue006", "]": "\ue007"}
_SIGN = re.compile(r"[*_|\[\]]")
_ESCAPE = re.compile(r"\\[\\*_|\[\]]")
_VEIL = re.compile("[\ue003-\ue007]")
_SIGNS = {veil: sign for sign, veil in _VEILS.items()}


def short_form(text: str) -> str:
    """The text without the parts that its author put in [[double brackets]]."""
    if "[[" not in text:
        return text
    # What followed an aside may now open its sentence.
    text = _NEW_OPENING.sub(lambda cut: f"{cut[1]} {cut[2].upper()}", _ASIDE.sub("\0", text))
    return " ".join(text.replace("\0", "").split())


def full_form(text: str) -> str:
    return text.replace("[[", "").replace("]]", "")


def verbatim(name: str) -> str:
    """A name as a saved file holds it, so that every format shows it as it was typed."""
    return _SIGN.sub(r"\\\g<0>", literal(name))


def veiled(text: str) -> str:
    """Text that holds no markup, whatever signs it has."""
    return _SIGN.sub(lambda sign: _VEILS[sign[0]], text)


def with_escapes_veiled(phrase: str) -> str:
    return _ESCAPE.sub(lambda escape: _VEILS.get(escape[0][1], escape[0]), phrase)


def unveiled(text: str, escape: str = "") -> str:
    """With each sign back in its place, after the `escape` that the format needs."""
    return text if text.isascii() else _VEIL.sub(lambda veil: escape + _SIGNS[veil[0]], text)
