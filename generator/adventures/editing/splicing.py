"""Rewrites only those parts of a YAML text whose values have changed, keeping its comments."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from generator.adventures.saving import as_yaml
from generator.rolling.documents import LINE_BREAK, Node

_COMMENT = re.compile(r"#[^\r\n]*")


def splice(text: str, root: Node, old: Any, new: Any) -> str:
    """`root` is the text as parsed, and `old` its value."""
    line_starts = [0, *(match.end() for match in LINE_BREAK.finditer(text))]
    newline = "\r\n" if "\r\n" in text else "\n"

    def offset(mark: Any) -> int:
        return min(len(text), line_starts[min(mark.line, len(line_starts) - 1)] + int(mark.column))

    edits: list[tuple[int, int, str]] = []
    for node, value in _changes(root, old, new):
        start, end = offset(node.start), offset(node.end)
        edges = [start, *(offset(m) for leaf in _leaves(node) for m in (leaf.start, leaf.end)), end]
        between = (text[first:last] for first, last in zip(edges[::2], edges[1::2], strict=True))
        # The comments inside what is replaced move to just above it.
        comments = (comment for gap in between for comment in _COMMENT.findall(gap))
        above = "".join(f"{' ' * node.start.column}{comment}\n" for comment in comments)
        edits.append((line_starts[node.start.line], line_starts[node.start.line], above))
        edits.append((start, end, _written(node, value) + "\n" * (node.end.column == 0)))
    pieces: list[str] = []
    position = 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        pieces += (text[position:start], replacement.replace("\n", newline))
        position = max(position, end)
    return "".join(pieces) + text[position:]


def _changes(node: Node, old: Any, new: Any) -> Iterator[tuple[Node, Any]]:
    if old == new:
        return
    if isinstance(node.value, dict) and isinstance(new, dict) and old.keys() == new.keys():
        given = {key.lower(): child for key, child in node.value.items()} | node.value
        for key in new:
            yield from _changes(given[key], old[key], new[key])
    elif isinstance(node.value, list) and isinstance(new, list) and len(old) == len(new):
        for items in zip(node.value, old, new, strict=True):
            yield from _changes(*items)
    else:
        yield node, new


def _leaves(node: Node) -> Iterator[Node]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield node.keys[key]
            yield from _leaves(child)
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _leaves(child)
    else:
        yield node


def _written(node: Node, value: Any) -> str:
    is_block = not (node.is_flow or isinstance(node.value, str))
    if is_block and value:
        return as_yaml(value).rstrip("\n").replace("\n", "\n" + " " * node.start.column)
    # JSON is YAML too, and can stand anywhere on a line.
    flow = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    return "  " * is_block + " " * (node.value == "") + flow
