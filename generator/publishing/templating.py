"""The Jinja environment that every format shares."""

import traceback
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.rolling import english
from generator.rolling.fixed_words import fixed_words
from generator.rolling.markup import veiled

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
        # Folding constants takes longer than it saves on a template that is rendered once.
        optimized=False,
    )
    made.filters |= {
        **english.FILTERS,
        "faces": lambda faces: "–".join(map(str, dict.fromkeys(faces))),
        "unemphasized": lambda text: text.replace("*", ""),
        "as_typed": veiled,
        "split": str.split,
        "term": _term,
    }
    return made


def _term(adventure: Any, key: str) -> Any:
    """How the adventure's own game says something."""
    term = fixed_words(f"games/{adventure.game}")[key]
    return term.format(rank=adventure.rank) if isinstance(term, str) else term


def place_of(error: BaseException, within: Path) -> str:
    """The last line of a user's templates that ran, if any: Jinja puts these in the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).is_relative_to(within)]
    return places[-1] if places else ""
