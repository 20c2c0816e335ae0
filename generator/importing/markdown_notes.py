"""Markdown: which of a note's blocks are tables, and what they are called."""

import re
from dataclasses import dataclass, field

from generator.importing.faces import die_in, is_stat_line, without_die
from generator.importing.found import LONGEST_ABOUT, Entry, Found, Source
from generator.importing.layouts.columns import table_of
from generator.importing.layouts.continued import continues
from generator.importing.layouts.grid import Upright
from generator.importing.lists.lines import lines_of
from generator.importing.lists.reading import read_lists
from generator.importing.markdown_blocks import Block, blocks_of
from generator.importing.markdown_cells import read_cell
from generator.importing.markdown_headings import DIE_SIZES, with_headings_as_lists
from generator.importing.pipe_tables import PipeTables
from generator.rolling.dice import parse_dice

_CAPTION = re.compile(r"\*\*(?:Table ?[-:–—] *+)?([^*]++)\*\*:?|Table: *(.+)")
# A die that is to be rolled opens its line, or comes with a word that says so.
_TO_ROLL = re.compile(r"^[*_(`]*(?:dice: *)?[0-9]*d[0-9%]|\b(?:roll|throw|table)|:[*_]*$", re.I)
_STEPS = re.compile(r"overview|step|procedure|how to|contents|summary|sequence|order", re.I)
_MOST_PROSE = 1000


@dataclass
class _Placed:
    """A block to roll, with its heading, the line just before it, and its section's prose."""

    block: Block
    heading: Block | None
    lead: str
    prose: str
    uprights: list[Upright] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.heading.text if self.heading else ""


def read_markdown(text: str, source: Source) -> list[Found]:
    if (start := text.find("<table")) >= 0 and "</td>" in text:
        message = "A table in HTML is not read. Paste it into a spreadsheet or a pipe table."
        source.warn(text.count("\n", 0, start) + 1, message)
    pipes = PipeTables(source)
    placed = _placed(with_headings_as_lists(blocks_of(text, source), source), pipes)
    has_tables = any(each.block.kind == "table" for each in placed)
    placed = [each for each in placed if each.uprights or _is_list_to_roll(each, has_tables)]
    source.limit_tables(len(placed))
    sections: dict[int, list[tuple[_Placed, list[Found]]]] = {}
    for each in placed:
        sections.setdefault(id(each.heading), []).append((each, _read(each, pipes, source)))
    tables = []
    for section in sections.values():
        for each, read in section:
            for found in read:
                _name(found, each, is_alone=len(section) == len(read) == 1, owns_id=not read[1:])
            tables += read
    return tables


def _placed(blocks: list[Block], pipes: PipeTables) -> list[_Placed]:
    placed: list[_Placed] = []
    heading, lead, prose = None, "", ""
    for block in blocks:
        if block.kind == "heading":
            heading, lead, prose = block, "", ""
        elif block.kind == "prose" and not (block.id and block.lines[1:]):
            lead, prose = block.lines[-1][1], f"{prose} {block.text}"[-_MOST_PROSE:]
        else:
            this = _Placed(block, heading, lead, prose)
            # A block id closes a table.
            before = placed[-1] if placed and not placed[-1].block.id else None
            if block.kind == "table":
                last = before.uprights[-1] if before and before.uprights else None
                this.uprights = pipes.uprights(block, last)
            if before and _goes_on(before, this):
                before.block.id = block.id
            else:
                placed.append(this)
            lead = ""
    return placed


def _goes_on(before: _Placed, this: _Placed) -> bool:
    """Moves rows that continue the block before onto its end. True if that was all of them."""
    if before.uprights and this.uprights and continues(before.uprights[-1], this.uprights[0]):
        before.uprights[-1].rows += this.uprights.pop(0).rows
        return not this.uprights
    if before.block.kind == this.block.kind == "list":
        ends = [line.faces for line in lines_of(before.block.lines[-20:]) if line.faces]
        start = lines_of(this.block.lines[:1])[0].faces if this.block.lines else None
        if ends and start and start[0] == ends[-1][1] + 1:
            before.block.lines += this.block.lines
            return True
    return False


def _is_list_to_roll(each: _Placed, has_tables: bool) -> bool:
    """Beside pipe tables, a list is prose unless it is marked as one to roll."""
    block = each.block
    if block.kind == "table" or block.id or block.is_rolled:
        return block.kind != "table"
    lines = lines_of(block.lines)
    numbers = sum(bool(line.faces) for line in lines)
    if not numbers and (is_stat_line(each.lead) or is_stat_line(each.title)):
        return False
    fills_section = each.heading and not each.prose and not _STEPS.search(each.title)
    if die_in(each.title) or (numbers in DIE_SIZES and fills_section):
        return True
    die = die_in(each.lead)
    if die and (numbers or _TO_ROLL.search(each.lead) or parse_dice(die).sides == len(lines)):
        return True
    # "Wolf, bite (d6)" is a stat line too.
    return not has_tables and not (die and each.lead.rstrip("*_.").endswith(")"))


def _read(each: _Placed, pipes: PipeTables, source: Source) -> list[Found]:
    block = each.block
    if block.kind == "prose":
        return [Found([], block.line, [Entry(read_cell(text), n) for n, text in block.lines])]
    if block.kind == "list":
        return read_lists(block.lines, source, read_cell)
    about = f"{each.title} {each.prose}"
    tables = [table_of(upright, read_cell, source, about) for upright in each.uprights]
    for found in tables:
        pipes.add_extras(found, block)
    if len(tables) == 1:
        tables[0].name_apart_from_title(each.title or source.stem)
    return tables


def _name(found: Found, each: _Placed, is_alone: bool, owns_id: bool) -> None:
    """Gives a table its names, and the line and die that the note states for it."""
    caption = _CAPTION.fullmatch(each.lead)
    title = (caption[1] or caption[2]) if caption else ""
    heading = without_die(each.title)
    names = [without_die(title), each.block.id]
    if owns_id:
        names = [*reversed(names), heading * is_alone, *found.names, _list_name(each)]
    else:
        names = [*found.names, *reversed(names)]
    found.names = [name if name == each.block.id else _plain(name) for name in (*names, heading)]
    found.line = each.block.line
    if each.lead and not caption and len(each.lead) <= LONGEST_ABOUT:
        found.about = _plain(each.lead)
    if not found.die and found.entries and found.entries[0].faces:
        is_shared = is_alone or not owns_id
        stated = die_in(title) or die_in(each.title) * is_shared
        found.die = stated or die_in(each.lead) * (each.block.kind == "list")


def _list_name(each: _Placed) -> str:
    """From a line such as "d6 Weather"."""
    is_title = each.block.kind == "list" and die_in(each.lead[:8]) and len(each.lead) < 80
    return without_die(each.lead) if is_title else ""


def _plain(text: str) -> str:
    return "".join(part for part in read_cell(text) if isinstance(part, str))
