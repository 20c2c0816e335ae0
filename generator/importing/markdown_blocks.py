"""A Markdown note as its headings, prose, lists and pipe tables, found by markdown-it."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal, TypeAlias

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.importing.found import Source, without_bullet
from generator.rolling import limits

Kind: TypeAlias = Literal["heading", "prose", "list", "table"]

RULE = re.compile(r"(?=.*\|)\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:).*?\n---$", re.DOTALL | re.MULTILINE)
_BLOCK_ID = re.compile(r"(?:^| )\^([\w-]+)$")
# Markdown has no ranges or bold numbers in its lists, but people type them.
_RANGED_ITEM = re.compile(r"(?:\*\*)?[0-9]{1,10}(?: ?[-–,] ?[0-9]{1,10})*(?:[.):]|\*\*)[.):*]* ")
# People indent tables and wrap them in HTML, and expect them to stay tables.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table")
_PARSER.disable(["code", "html_block", "reference"])


@dataclass
class Block:
    """`level` is a heading's, `id` is Obsidian's, and a list `is_rolled` if known to be a table."""

    kind: Kind
    lines: list[tuple[int, str]] = field(default_factory=list)
    level: int = 0
    id: str = ""
    is_rolled: bool = False

    @property
    def line(self) -> int:
        return self.lines[0][0]

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.lines)


class _Outline(list[Token]):
    """Keeps no token for a table's rows and cells, which would take most of the memory."""

    is_in_table = False

    def append(self, token: Token) -> None:
        if token.tag == "table":
            self.is_in_table = token.nesting == 1
        if token.tag == "table" or not self.is_in_table:
            super().append(token)


def blocks_of(text: str, source: Source) -> list[Block]:
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = [line.lstrip("> \t").rstrip() for line in text.split("\n")]
    _refuse_too_much(text, lines, source)
    tokens = _Outline()
    _PARSER.block.parse(text, _PARSER, {}, tokens)
    note = _Note(source)
    depth = 0
    for token, following in pairwise(tokens):
        depth += token.nesting * (token.tag == "li")
        start, end = token.map or (0, 0)
        if token.type == "heading_open":
            title = following.content.strip("*_ ")
            note.blocks.append(Block("heading", [(start + 1, title)], int(token.tag[1])))
        elif token.type in ("table_open", "paragraph_open"):
            note.read(list(enumerate(lines[start:end], start + 1)), token.tag == "table", depth)
    return note.blocks


def _refuse_too_much(text: str, lines: list[str], source: Source) -> None:
    """Before the parser starts, as it can't be stopped."""
    source.limit(text.count("|"), limits.FILE_CELLS + limits.TABLE_ROWS, "cell borders in a file")
    source.limit_tables(sum(bool(RULE.fullmatch(line)) for line in lines if "-" in line))
    source.limit_rows(max(len(list(run)) * is_text for is_text, run in groupby(lines, bool)) - 3)


class _Note:
    """Gathers the lines of the parser's blocks, and Obsidian's block ids, which it doesn't know."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.blocks: list[Block] = []

    def read(self, lines: list[tuple[int, str]], is_table: bool, depth: int) -> None:
        """`depth` is how many list items the lines lie within."""
        for index, (number, text) in enumerate(lines):
            id = _BLOCK_ID.search(text[-200:]) if "^" in text else None
            text = text.removesuffix(id[0]).rstrip() if id else text
            below = lines[index + 1][1] if index + 1 < len(lines) else ""
            if text.startswith("|") or (is_table and "|" in text):
                self._add("table", number, text, is_new=bool(RULE.fullmatch(below)))
            elif text and depth > 1 and self._open("list"):
                self._nest(text)
            elif text and (depth or _RANGED_ITEM.match(text) or (index and self._open("list"))):
                self._add("list", number, text)
            elif text:
                self._add("prose", number, text, is_new=not index)
            if id and self.blocks:
                self.blocks[-1].id = id[1]

    def _open(self, kind: Kind) -> bool:
        return bool(self.blocks) and self.blocks[-1].kind == kind and not self.blocks[-1].id

    def _add(self, kind: Kind, number: int, text: str, is_new: bool = False) -> None:
        if is_new or not self._open(kind):
            self.blocks.append(Block(kind))
        self.blocks[-1].lines.append((number, text))

    def _nest(self, text: str) -> None:
        """An item within an item is part of its row."""
        lines = self.blocks[-1].lines
        self.source.limit(
            len(lines[-1][1]), limits.CELL_LENGTH, "characters in a row", lines[-1][0]
        )
        lines[-1] = lines[-1][0], f"{lines[-1][1]} ({without_bullet(text)})"
