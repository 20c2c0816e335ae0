"""Markdown: pipe tables and lists among prose, as wikis and Obsidian have them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.importing.faces import die_in, without_die
from generator.importing.found import LONGEST_ABOUT, Found, Source, one_line, restore, row_digest
from generator.importing.grid_layout import Line
from generator.importing.grids import Grid
from generator.importing.markdown_cells import read_cell, split_extras
from generator.importing.text_lists import read_lists
from generator.rolling import limits

_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:).*?\n---$", re.DOTALL | re.MULTILINE)
_RULE = re.compile(r"\|? *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
_HEADING = re.compile(r"#{1,6} +(.*)")
_CAPTION = re.compile(r"\*\*(?:Table ?[-:–—] *+)?([^*]++)\*\*:?|Table: *(.+)")
_ITEM = re.compile(r"(?:[-*+]|[0-9]{1,10}(?:[-–][0-9]{1,10})?[.)]) ")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_CELL = re.compile(r"((?:\\.?|[^|\\])*+)\|")
# A row with too many cells may have bare pipes within one of these.
_GUARDED_CELL = re.compile(r"((?:\\.?|`[^`]{0,200}+`|\[\[[^\[\]]*+\]\]|\{[^{}]*+\}|[^|\\])*+)\|")


@dataclass
class _Block:
    """A table or list, with the heading above it and the line of prose just before it."""

    is_table: bool
    heading: tuple[int, str]
    lead: str
    lines: list[tuple[int, str]] = field(default_factory=list)
    id: str = ""


def read_markdown(text: str, source: Source) -> list[Found]:
    source.limit(text.count("|"), limits.FILE_CELLS + limits.TABLE_ROWS, "cell borders in a file")
    blocks = _blocks(list(_visible_lines(text)), source)
    if any(block.is_table for block in blocks):
        # Beside tables, a list is prose unless it is marked as one to roll.
        blocks = [b for b in blocks if b.is_table or b.id or die_in(f"{b.heading[1]} {b.lead}")]
    sharing = Counter(block.heading for block in blocks)
    tables = []
    for block in blocks:
        caption = _CAPTION.fullmatch(block.lead)
        title = (caption[1] or caption[2]) if caption else ""
        heading = without_die(block.heading[1])
        read = (
            _table(block, source) if block.is_table else read_lists(block.lines, source, read_cell)
        )
        for found in read:
            is_alone = sharing[block.heading] == len(read) == 1
            names = [without_die(title), heading * is_alone, *found.names, heading]
            found.names = [block.id, *map(_plain, names)]
            found.line = block.lines[0][0]
            if block.lead and not caption and len(block.lead) <= LONGEST_ABOUT:
                found.about = _plain(block.lead)
            if not found.die and found.entries[0].faces:
                found.die = die_in(title) or die_in(block.heading[1]) * is_alone
                found.die = found.die or die_in(block.lead) * (not block.is_table)
        tables += read
    return tables


def _plain(text: str) -> str:
    words = read_cell(text)
    return "".join(part for part in words if isinstance(part, str))


def _visible_lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """The lines outside front matter and code, out of their quotes, and if each is indented."""
    front = _FRONT_MATTER.match(text)
    skipped = front[0].count("\n") + 1 if front else 0
    fence = ""
    for number, raw in enumerate(text.split("\n")[skipped:], skipped + 1):
        line = raw.lstrip("> \t").rstrip()
        if line.startswith(fence or ("```", "~~~")):
            fence = "" if fence else line[:3]
        elif line and not fence:
            yield number, line, raw[0] in " \t"


def _blocks(lines: list[tuple[int, str, bool]], source: Source) -> list[_Block]:
    blocks: list[_Block] = []
    block: _Block | None = None
    heading, lead = (0, ""), ""
    for index, (number, line, is_indented) in enumerate(lines):
        below = lines[index + 1][1] if index + 1 < len(lines) else ""
        has_pipe = "|" in line
        is_next = bool(index) and lines[index - 1][0] == number - 1
        in_table = block is not None and block.is_table
        if has_pipe and "|" in below and _RULE.fullmatch(below):
            block = _Block(True, heading, lead)
        elif in_table and has_pipe and (is_next or line[0] == "|"):
            pass
        elif line[0] == "|":
            block = _Block(True, heading, lead)
        elif _ITEM.match(line):
            if block is None or in_table:
                block = _Block(False, heading, lead)
        elif match := _HEADING.fullmatch(line):
            block, heading, lead = None, (number, match[1].strip("#*_ ")), ""
        elif match := _BLOCK_ID.fullmatch(line):
            if block:
                block.id = match[1]
            block = None
        elif in_table or not (is_next or is_indented) or block is None:
            block, lead = None, line
        if block:
            if not block.lines:
                blocks.append(block)
                source.limit_tables(len(blocks))
                lead = ""
            block.lines.append((number, line))
            source.limit_rows(len(block.lines) - 2, block.lines[0][0])
    return blocks


def _table(block: _Block, source: Source) -> list[Found]:
    lines: list[Line] = []
    extras, shown = {}, {}
    width = 0
    has_rule = False
    for number, text in block.lines:
        if len(lines) == 1 and not has_rule and _RULE.fullmatch(text):
            has_rule = True
            continue
        text, extras[number] = split_extras(text)
        if lines and (said := extras[number]) and said.filler:
            continue
        shown[number] = text.removeprefix("|").partition("|")[2]
        cells = _cells(text, width)
        width = width or len(cells)
        lines.append((number, cells))
    has_header = has_rule and (any(lines[0][1]) or width > 1)
    tables = Grid(source, read_cell, has_header).tables(lines)
    own = extras[lines[0][0]]
    block.id = own.id if own and own.id else block.id
    for found in tables:
        found.either = bool(own and own.either)
        for entry in found.entries:
            entry.extras = extras[entry.line]
            if entry.extras:
                restore(entry, row_digest(shown[entry.line]))
    return tables


def _cells(line: str, width: int) -> list[str]:
    line = line.removeprefix("|")
    cells = _CELL.findall(line + " |") if "\\" in line else line.split("|")
    if not cells[-1].strip():
        cells.pop()
    if 0 < width < len(cells):
        cells = _GUARDED_CELL.findall(line + " |")
        while len(cells) > width and not cells[-1].strip():
            cells.pop()
        cells[width - 1 :] = ["|".join(cells[width - 1 :])]
    return [one_line(cell) for cell in cells]
