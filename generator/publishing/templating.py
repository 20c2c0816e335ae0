"""The Jinja environment that every format shares."""

import traceback
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import (
    BytecodeCache,
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
)

from generator.rolling import english
from generator.rolling.english import slug
from generator.rolling.fixed_words import fixed_words
from generator.rolling.markup import veiled
from generator.version import VERSION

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
        bytecode_cache=_bytecode(autoescape, finalize) if kind is Environment else None,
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


def _bytecode(autoescape: bool, finalize: Callable[[Any], Any] | None) -> BytecodeCache:
    """Compiling our templates takes longer than building an adventure, so Jinja keeps the result.

    It knows a template by its path and text, but not by the settings that it was compiled with.
    """
    settings = f"{VERSION}-{jinja2.__version__}-{autoescape}-{getattr(finalize, '__name__', '')}"
    return FileSystemBytecodeCache(pattern=f"fallen-{slug(settings)}-%s.cache")


def _term(adventure: Any, key: str) -> Any:
    """How the adventure's own game says something."""
    term = fixed_words(f"games/{adventure.game}")[key]
    return term.format(rank=adventure.rank) if isinstance(term, str) else term


def place_of(error: BaseException, within: Path) -> str:
    """The last line of a user's templates that ran, if any: Jinja puts these in the traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).is_relative_to(within)]
    return places[-1] if places else ""
