"""Rows written as numbered headings, each with its own prose and bullets."""

from generator.importing.faces import die_in, follows, is_face_run
from generator.importing.found import Faces, Source, without_bullet
from generator.importing.lists.lines import lines_of
from generator.importing.markdown_blocks import Block

DIE_SIZES = (4, 6, 8, 10, 12, 20, 36, 100)


def with_headings_as_lists(blocks: list[Block], source: Source) -> list[Block]:
    """Each run of such headings becomes one list. Pipe tables within it stay tables as well."""
    result: list[Block] = []
    index = 0
    while index < len(blocks):
        sections = _run(blocks, index)
        if sections and _are_rows(sections, _names_a_die(result), source):
            result += _parent(result, sections[0][0].level)
            result.append(Block("list", [_row(section) for section in sections], is_rolled=True))
            result += (block for section in sections if _has_table(section) for block in section)
            index += sum(map(len, sections))
        else:
            result.append(blocks[index])
            index += 1
    return result


def _faces(block: Block) -> Faces | None:
    lines = lines_of(block.lines) if block.kind == "heading" else []
    return lines[0].faces if lines and lines[0].rest else None


def _run(blocks: list[Block], start: int) -> list[list[Block]]:
    """The sections of the headings that count up from this one, if it is the first of two."""
    last = _faces(blocks[start])
    if not last or last[0] not in (1, 2, 11, 111) or not is_face_run([last]):
        return []
    sections = [[blocks[start]]]
    for block in map(blocks.__getitem__, range(start + 1, len(blocks))):
        if block.kind != "heading" or block.level > blocks[start].level:
            sections[-1].append(block)
        elif (faces := _faces(block)) and follows(last, faces):
            sections.append([block])
            last = faces
        else:
            break
    return sections if sections[1:] else []


def _names_a_die(before: list[Block]) -> bool:
    """Whether the heading above does, or the prose below that."""
    texts = []
    for block in reversed(before[-10:]):
        texts += [block.text] * (block.kind in ("heading", "prose"))
        if block.kind == "heading":
            break
    return any(map(die_in, texts))


def _parent(before: list[Block], level: int) -> list[Block]:
    """The heading that the rows belong to, again, if one such as "Instructions" came between."""
    headings = [block for block in before[-50:] if block.kind == "heading"]
    parents = [block for block in headings if block.level < level]
    if not parents or parents[-1] is headings[-1]:
        return []
    return [Block("heading", parents[-1].lines, parents[-1].level)]


def _are_rows(sections: list[list[Block]], has_die: bool, source: Source) -> bool:
    """A book's chapters are numbered too, so without a die there must be a die's worth."""
    if has_die:
        return True
    has_dice = any(die_in(section[0].text) for section in sections)
    if len(sections) not in DIE_SIZES or has_dice or any(map(_has_table, sections)):
        return False
    source.warn(
        sections[0][0].line,
        "These numbered headings could be chapters or a table's rows, and are read as rows. "
        "Name a die above them if so; if not, take out the numbers.",
    )
    return True


def _has_table(section: list[Block]) -> bool:
    return any(block.kind == "table" or block.id for block in section)


def _row(section: list[Block]) -> tuple[int, str]:
    heading, *body = section
    details = []
    for block in body:
        if block.kind == "list":
            details.append("; ".join(without_bullet(text) for _, text in block.lines))
        elif block.kind != "table":
            details.append(block.text)
    return heading.line, ": ".join(filter(None, [heading.text, " ".join(details)]))
