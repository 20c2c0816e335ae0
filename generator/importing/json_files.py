"""JSON: which tool's it is, if any."""

import json
import re
from typing import Any

from generator.importing.found import Entry, Found, Source
from generator.importing.foundry import read_foundry, roll_tables
from generator.importing.json_rows import read_rows
from generator.importing.tracery import is_grammar, read_tracery
from generator.rolling import limits

_SPACE = re.compile(r"\s*")
_ESCAPE = re.compile(
    r"\\(?:\\|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(?P<half>u[dD][89a-fA-F][0-9a-fA-F]{2}))"
)


def read_json(text: str, source: Source) -> list[Found]:
    source.limit(sum(map(text.count, ",[{")), limits.JSON_VALUES, "values in a JSON file")
    if "\\ud" in text or "\\uD" in text:
        # Half of a surrogate pair could be neither printed nor saved.
        text = _ESCAPE.sub(lambda escape: "\\ufffd" if escape["half"] else escape[0], text)
    documents = _documents(text, source)
    if tables := roll_tables(documents):
        return read_foundry(tables, source)
    if listed := read_rows(documents, source):
        return listed
    match documents:
        case [dict(grammar)] if is_grammar(grammar):
            return read_tracery(grammar, text, source)
        case [list(rows)] if rows and all(isinstance(row, str) for row in rows):
            source.limit_rows(len(rows))
            return [Found([], 1, [Entry(row, 1) for row in rows])]
    return []


def _documents(text: str, source: Source) -> list[Any]:
    """One, or one to a line as in Foundry's older compendiums."""
    # Files made by scripts often have raw line breaks within their strings.
    decoder = json.JSONDecoder(strict=False)
    documents = []
    position = 0
    try:
        while (space := _SPACE.match(text, position)) and space.end() < len(text):
            document, position = decoder.raw_decode(text, space.end())
            documents.append(document)
            source.limit_tables(len(documents))
    except json.JSONDecodeError as error:
        raise source.refusal(error.lineno, f"This is not valid JSON: {error.msg}.") from None
    except RecursionError:
        raise source.refusal(1, "This JSON is nested too deeply.") from None
    except ValueError:
        raise source.refusal(1, "This JSON holds a number that is too long.") from None
    return documents
