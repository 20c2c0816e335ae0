"""Wording that is never rolled, from the TOML files under templates/."""

from functools import cache
from importlib.resources import files
from typing import Any


@cache
def fixed_words(name: str) -> dict[str, Any]:
    """`name` is the file's path without its suffix, such as `words/maps`."""
    import tomllib

    return tomllib.loads((files("generator.templates") / f"{name}.toml").read_text("utf-8"))


def worded(subject: str, key: str, /, **blanks: object) -> str:
    """A phrase from templates/words/, with its blanks filled."""
    phrase: str = fixed_words(f"words/{subject}")[key]
    return phrase.format(**blanks)
