"""The process in which a user's template runs: a job on standard input, its outcome on output."""

import faulthandler
import json
import signal
import sys
import threading
from _thread import interrupt_main
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import cast

from jinja2 import Environment, TemplateNotFound
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.publishing.html import inline_markup
from generator.publishing.templating import environment, place_of
from generator.publishing.text import markdown_page

MOST_SECONDS = 1
MOST_MEMORY = 250_000_000
MOST_CHARACTERS = 5_000_000

_MARKUP_SUFFIXES = (".html", ".htm", ".xhtml", ".xml", ".svg")
_REASONS: dict[type[Exception], str] = {
    MemoryError: f"The template needs more than {MOST_MEMORY // 10**6} MB of memory.",
    RecursionError: "The template nests too deeply.",
    TemplateNotFound: "A template can't include, import or extend another file.",
}


def main() -> None:
    job = json.loads(sys.stdin.buffer.read())
    sandbox, adventure = _sandbox(job["suffix"]), json.loads(job["adventure"])
    try:
        clock = _set_limits()
        outcome = {"text": _render(sandbox, job["source"], job["path"], adventure)}
        clock.cancel()
    except Exception as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        reason = _REASONS.get(type(error)) or str(error)[:500]
        outcome = {"error": f"{place_of(error, Path(job['path'])) or job['path']}: {reason}"}
    faulthandler.cancel_dump_traceback_later()
    sys.stdout.write(json.dumps(outcome))


def _sandbox(suffix: str) -> Environment:
    """With no folder to load from, and nothing that would vary between runs."""
    made = environment(
        [],
        ImmutableSandboxedEnvironment,
        autoescape=suffix in _MARKUP_SUFFIXES,
        finalize=markdown_page.as_text if suffix == ".md" else None,
    )
    made.keep_trailing_newline = True
    made.filters |= {
        "text": inline_markup.as_html,
        "plain": inline_markup.as_plain,
        "written": markdown_page.Written,
    }
    del made.filters["random"], made.filters["as_typed"], made.globals["lipsum"]
    return made


def _set_limits() -> threading.Timer:
    # An interruption tells the line; the watchdog ends whatever is too busy to heed one.
    signal.signal(signal.SIGINT, _time_up)
    clock = threading.Timer(MOST_SECONDS, interrupt_main)
    clock.daemon = True
    clock.start()
    faulthandler.dump_traceback_later(MOST_SECONDS * 1.3, exit=True)
    # Windows has no such limit, and macOS may refuse it.
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    return clock


def _time_up(*_: object) -> None:
    raise TimeoutError(f"The template ran for more than {MOST_SECONDS} second, and was stopped.")


def _render(sandbox: Environment, source: str, path: str, adventure: object) -> str:
    try:
        code = sandbox.compile(source, filename=path)
    except SyntaxError:
        # Python's own limit, on the code that Jinja writes.
        raise RecursionError from None
    template = sandbox.template_class.from_code(sandbox, code, sandbox.make_globals(None))
    pieces, length = [], 0
    rendering = template.generate(a=adventure)
    for piece in rendering:
        pieces.append(piece)
        length += len(piece)
        if length > MOST_CHARACTERS:
            # Thrown into the template, so that the error has its line.
            too_long = OverflowError(f"The output is over {MOST_CHARACTERS:,} characters long.")
            cast(Generator[str, None, None], rendering).throw(too_long)
    return "".join(pieces).encode(errors="replace").decode()


if __name__ == "__main__":
    main()
