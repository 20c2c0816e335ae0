"""Page make-up: deals the blocks of one layout out into well-filled pages.

A template steers this with attributes on the children of its body. docs/zines.md lists them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from generator.publishing import boxes
from generator.publishing.boxes import PX_PER_MM, Box, attribute
from generator.publishing.pagination import Piece, paginate

_PAGE_BREAKS = ("page", "left", "right", "recto", "verso")
_AVOIDS = ("avoid", "avoid-page")
# The most that the space between two blocks may grow to fill a page, as a share of itself.
_STRETCH = 1.0
_SMALLEST_GAP = 27 * PX_PER_MM
_SLIVER = 0.5
_NUMBER = re.compile(r"\d+")


class TooLongError(Exception):
    """A block is taller than its page or, even abridged, the text overfills its sheet."""


@dataclass(slots=True)
class Leaf:
    """A finished page. `gap` is the top and height of any room left on it for an ornament."""

    box: Box
    section: str = ""
    gap: tuple[float, float] | None = None


def make_up(pages: list[Box], panels: int = 0) -> list[Leaf]:
    """Named pages, such as the cover, stay as they are; the blocks of the others are dealt anew.

    With `panels`, there are exactly that many pages where the text allows, and never more.
    """
    before: list[Leaf] = []
    after: list[Leaf] = []
    blocks: list[Box] = []
    frame = None
    for page in pages:
        held = boxes.blocks_on(page)
        if held and page.page_type.name:
            bottom = held[-1].border_box_y() + held[-1].border_height()
            if bottom > page.content_box_y() + page.height + _SLIVER:
                raise TooLongError
            leaf = _composed(page, held, _pieces(held)) if _sinks(held) else Leaf(page)
            (after if blocks else before).append(leaf)
        elif held:
            frame, blocks = frame or page, blocks + held
    if frame is None:
        return before
    wanted = max(1, panels - len(before + after)) if panels else 0
    blocks = _abridged(frame, blocks, wanted) if panels else _without_excess(frame, blocks)
    if _has_giant(blocks, frame.height):
        raise TooLongError
    pieces = _pieces(blocks)
    for indexes in paginate(pieces, frame.height, wanted):
        before.append(_composed(frame, [blocks[i] for i in indexes], [pieces[i] for i in indexes]))
    if 0 < panels < len(before + after):
        raise TooLongError
    return before + after


def _without_excess(frame: Box, blocks: list[Box]) -> list[Box]:
    """Blocks that are only there to fill room stay if they cost no extra page."""
    needed = [block for block in blocks if attribute(block, "data-if-room") is None]
    return min(blocks, needed, key=lambda run: len(paginate(_pieces(run), frame.height)))


def _abridged(frame: Box, whole: list[Box], wanted: int) -> list[Box]:
    """The essentials, and then each kind of optional matter that fits, in the template's order."""
    kinds, room = (attribute(boxes.body_of(frame), "data-keep") or "").split(), frame.height

    def fitting(omitted: set[str]) -> list[Box]:
        blocks = [kept for block in whole if (kept := boxes.without(block, omitted))]
        is_short = len(paginate(_pieces(blocks), room, wanted)) <= wanted
        return blocks if is_short and not _has_giant(blocks, room) else []

    omitted = set(kinds)
    blocks = fitting(omitted)
    if not blocks:
        raise TooLongError
    for kind in kinds:
        if fuller := fitting(omitted - {kind}):
            blocks, omitted = fuller, omitted - {kind}
    return blocks


def _has_giant(blocks: list[Box], room: float) -> bool:
    return any(block.border_height() > room + _SLIVER for block in blocks)


def _pieces(blocks: list[Box]) -> list[Piece]:
    pieces, section = [], ""
    for previous, block in zip([None, *blocks], blocks, strict=False):
        section = attribute(block, "data-section") or section
        breaks = [previous.style["break_after"], block.style["break_before"]] if previous else []
        pieces.append(
            Piece(
                block.border_height(),
                max(block.margin_top, previous.margin_bottom if previous else 0, 0),
                section,
                floats=attribute(block, "data-floats") is not None,
                clings=attribute(block, "data-clings") is not None,
                starts_page=any(kind in _PAGE_BREAKS for kind in breaks),
                follows_closely=any(kind in _AVOIDS for kind in breaks),
            )
        )
    return pieces


def _sinks(blocks: list[Box]) -> bool:
    return len(blocks) > 1 and attribute(blocks[-1], "data-sinks") is not None


def _composed(frame: Box, blocks: list[Box], pieces: list[Piece]) -> Leaf:
    """A little room is shared out between the blocks; more is left in one gap."""
    spaces = [0, *(piece.space_before for piece in pieces[1:])]
    slack = frame.height - sum(piece.height for piece in pieces) - sum(spaces)
    share = min(_STRETCH, slack / (sum(spaces) or 1))
    if slack >= _SMALLEST_GAP:
        share = min(share, (slack - _SMALLEST_GAP) / (sum(spaces) or 1), _STRETCH / 2)
    room = slack - share * sum(spaces)
    y, gap_top = frame.content_box_y(), frame.content_box_y() + frame.height - room
    for block, space in zip(blocks, spaces, strict=True):
        if block is blocks[-1] and _sinks(blocks):
            gap_top, y = y + space * (1 + share) / 2, y + room
        y += space * (1 + share)
        block.translate(frame.content_box_x() - block.position_x, y - block.border_box_y())
        y += block.border_height()
    gap = (gap_top, room) if slack >= _SMALLEST_GAP else None
    tallest = max(pieces, key=lambda p: sum(q.height for q in pieces if q.section == p.section))
    page = boxes.holding(frame, blocks)
    if _sinks(blocks):
        # The colophon's page is the back cover, which has no running foot.
        page.children = page.children[:1]
    return Leaf(page, tallest.section, gap)


def number_pages(leaves: list[Leaf], first: int, elsewhere: dict[str, int]) -> None:
    """Fills in folios, running heads and references. One to its own page is left blank."""
    numbers = dict(elsewhere)
    for number, leaf in enumerate(leaves, first):
        for box in leaf.box.descendants():
            if id := attribute(box, "id"):
                numbers.setdefault(id, number)
    for number, leaf in enumerate(leaves, first):
        for margin in boxes.margins_of(leaf.box):
            content = repr(margin.style["content"])
            if "'counter()'" in content:
                _rewrite(margin, lambda text, n=number: _NUMBER.sub(str(n), text.text))
            elif "'string()'" in content and "'section'" in content and leaf.section:
                _rewrite(margin, lambda _, section=leaf.section: section)
        _rewrite(leaf.box.children[0], lambda text, n=number: _reference(text, numbers, n))


def _reference(text: Box, numbers: dict[str, int], here: int) -> str:
    if not text.element_tag.endswith("::after") or not (to := text.element.get("data-to")):
        return str(text.text)
    there = numbers.get(to.removeprefix("#"), here)
    return "" if there == here else _NUMBER.sub(str(there), text.text)


def _rewrite(box: Box, wording: Callable[..., str]) -> None:
    for line in boxes.lines_in(box):
        for text in boxes.texts_in(line):
            if (words := wording(text)) != text.text:
                boxes.reword(line, text, words)
