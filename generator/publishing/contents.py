"""An adventure's sections as blocks that know no format. Every format sets the same blocks.

The macros in templates/sections/ say what each section holds, by calling a `Compositor`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from jinja2 import Environment
from msgspec import Struct

from generator.adventures.outline import outline, scenes_in
from generator.publishing.templating import TEMPLATES, environment
from generator.publishing.view import View

# Paragraphs. `aloud` is what anyone sees or hears, and `secret` what only the Spinner knows.
PARAGRAPHS = ("prose", "aloud", "secret", "advice", "law", "task", "line", "exits")
# Lines under a label. An `item` is one of a list, and may hold further blocks.
LABELED = ("fact", "clue", "item", "outcome")

Body = Callable[[], str] | None


class Block(Struct, kw_only=True):
    """`text` may hold emphasis and mentions. `value` is for what a format sets in its own way.

    A layout of one sheet may leave out a block that has an `optional` name.
    """

    kind: str
    text: str = ""
    label: str = ""
    id: str = ""
    mark: str = ""
    aside: str = ""
    style: str = ""
    optional: str = ""
    rows: list[list[str]] = []
    value: Any = None
    blocks: "list[Block]" = []

    def walk(self) -> "Iterator[Block]":
        yield self
        for block in self.blocks:
            yield from block.walk()


class Compositor:
    """Each method adds one block. In a `{% call %}`, the body is its text or its inner blocks."""

    def __init__(self) -> None:
        self.sections: list[Block] = []
        self.next_id = ""
        self._open: list[Block] = []

    def functions(self) -> dict[str, Callable[..., str]]:
        names = ("section", "card", "table", "dice", "track", "figure", "special")
        return {
            **{kind: partial(self._paragraph, kind) for kind in PARAGRAPHS},
            **{kind: partial(self._labeled, kind) for kind in LABELED},
            **{name: getattr(self, name) for name in names},
        }

    def section(self, title: str, aside: str = "", id: str = "") -> str:
        """All that follows belongs to it. Its id is the outline's, unless one is given."""
        self._open = [Block(kind="section", id=id or self.next_id, label=title, aside=aside)]
        self.sections += self._open
        return ""

    def card(
        self,
        style: str,
        id: str,
        name: str,
        mark: object = "",
        aside: str = "",
        optional: str = "",
        caller: Body = None,
    ) -> str:
        """An entry that can be linked to, and is never split: a person, a Space, a scene."""
        card = Block(
            kind="card",
            style=style,
            id=id,
            label=name,
            mark=str(mark),
            aside=aside,
            optional=optional,
        )
        return self._add(card, caller)

    def table(self, head: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
        cells = [list(map(str, row)) for row in (head, *rows)]
        return self._add(Block(kind="table", rows=cells)) if cells[1:] else ""

    def dice(
        self,
        id: str,
        name: str,
        texts: Iterable[str],
        faces: Iterable[Sequence[int]] = (),
        notes: Iterable[object] = (),
        optional: str = "",
    ) -> str:
        """A table to roll on: a face to each text, unless `faces` are given. Notes are secret."""
        texts = list(texts)
        spans = list(faces) or [(face, face) for face in range(1, len(texts) + 1)]
        noted = list(map(str, notes)) or [""] * len(texts)
        rows = [[text, note] for text, note in zip(texts, noted, strict=True)]
        block = Block(kind="dice", id=id, label=name, rows=rows, value=spans, optional=optional)
        return self._add(block) if rows else ""

    def track(self, id: str, name: str, steps: Iterable[object], start: int = 0) -> str:
        """A value that the Spinner moves along some steps. The web page remembers it."""
        rows = [list(map(str, steps))]
        return self._add(Block(kind="track", id=id, label=name, rows=rows, value=start))

    def figure(self, name: str, caption: str, **arguments: object) -> str:
        """`name` is a method of `Pictures`."""
        return self._add(Block(kind="figure", id=name, label=caption, value=arguments))

    def special(self, kind: str, value: object = None, optional: str = "") -> str:
        """The `clock`, or a `stat-block`, `handout` or `pregen`."""
        return self._add(Block(kind=kind, value=value, optional=optional))

    def _paragraph(self, kind: str, text: str = "", optional: str = "", caller: Body = None) -> str:
        text = _one_line(caller()) if caller else text
        return self._add(Block(kind=kind, text=text, optional=optional)) if text else ""

    def _labeled(
        self, kind: str, label: str, text: str = "", optional: str = "", caller: Body = None
    ) -> str:
        block = Block(kind=kind, label=label, text=text, optional=optional)
        self._add(block, caller)
        if not (block.text or block.blocks):
            self._open[-1].blocks.pop()
        return ""

    def _add(self, block: Block, body: Body = None) -> str:
        self._open[-1].blocks.append(block)
        if body:
            self._open.append(block)
            block.text = _one_line(body()) or block.text
            self._open.pop()
        return ""


def contents(view: View) -> list[Block]:
    """The sections after the cover and pitch. In brief, a truth's own summary stands for them."""
    adventure, compositor = view.adventure, Compositor()
    values: dict[str, Any] = {
        "a": adventure,
        "view": view,
        "play": adventure.play,
        "scenes_in": scenes_in,
    }
    values |= compositor.functions()
    common = _environment().get_template("sections/common.j2").make_module(values)
    form = _environment().get_template(f"sections/{adventure.form}.j2")
    own = form.make_module(values | {"common": common})
    ids = ["summary"] if view.is_summary else [section.id for section in outline(adventure)]
    for id in ids:
        compositor.next_id = id
        name = id.replace("-", "_")
        (getattr(own, name, None) or getattr(common, name))()
    return compositor.sections


def _one_line(text: str) -> str:
    return " ".join(text.split())


@cache
def _environment() -> Environment:
    return environment([TEMPLATES])
