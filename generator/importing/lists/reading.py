"""Lines of text, read as numbered or as plain lists."""

from collections.abc import Callable, Iterable

from generator.importing.found import Found, Source, Words
from generator.importing.layouts.titled_groups import are_titled
from generator.importing.lists.lines import Line, lines_of
from generator.importing.lists.numbered import is_numbered, numbered_lists
from generator.importing.lists.plain import is_bulleted, is_marked, plain_lists


def read_lists(
    texts: Iterable[tuple[int, str]], source: Source, words: Callable[[str], Words]
) -> list[Found]:
    filled = {number: text.rstrip() for number, text in texts if text.strip()}
    source.limit_rows(len(filled) - 1)
    lines = lines_of(list(filled.items()))
    if is_numbered(lines):
        tables = numbered_lists(lines, source)
    else:
        tables = plain_lists(lines, _group_titles(lines, filled, source), source)
    for found in tables:
        for entry in found.entries:
            entry.words = words(str(entry.words))
    return [found for found in tables if found.entries]


def _group_titles(lines: list[Line], typed: dict[int, str], source: Source) -> set[int]:
    if is_bulleted(lines) or any(is_marked(line) for line in lines[1:] if line.after_gap):
        return set()
    groups: list[list[tuple[int, str]]] = []
    for line in lines:
        if line.after_gap or not groups:
            groups.append([])
        groups[-1].append((line.number, typed[line.number]))
    # A line alone at the top is the title of them all.
    titled = groups[1:] if len(groups[0]) == 1 else groups
    return {group[0][0] for group in groups} if are_titled(titled, source) else set()
