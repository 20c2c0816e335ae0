"""The Jinja environment that every format shares."""

import traceback
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.rolling import english

TEMPLATES = Path(str(files("generator.templates")))


def environment(
    folders: Sequence[Path],
    kind: type[Environment] = Environment,
    *,
    autoescape: bool = False,
    finalize: Callable[[Any], Any] | None = None,
) -> Environment:
    """A template is taken from the first folder that has it."""
    made = kind(
        loader=FileSystemLoader(folders),
        undefined=StrictUndefined,
        autoescape=autoescape,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters |= {
        "a": english.with_article,
        "capital": english.capital,
        "uncapital": lambda text: text[:1].lower() + text[1:],
        "counted": lambda count, noun: f"{count} {noun if count == 1 else english.plural(noun)}",
        "faces": lambda faces: "–".join(map(str, dict.fromkeys(faces))),
        "unemphasized": lambda text: text.replace("*", ""),
        "split": str.split,
    }
    return made


def place_of(error: BaseException, within: Path) -> str:
    """The last line of a user's templates that ran, if any: Jinja puts these in the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).is_relative_to(within)]
    return places[-1] if places else ""
