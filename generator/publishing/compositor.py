"""The functions with which the macros in templates/sections/ add blocks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count

from generator.publishing.blocks import Block

# Paragraphs. `aloud` is what anyone sees or hears, and `secret` what only the Spinner knows.
PARAGRAPHS = ("prose", "aloud", "secret", "advice", "law", "task", "line", "exits")
# Lines under a label. An `item` is one of a list, and may hold further blocks.
LABELED = ("fact", "clue", "item", "outcome")
_OTHERS = [
    "section",
    "card",
    "group",
    "test",
    "way",
    "trail",
    "holder",
    "table",
    "dice",
    "track",
    "figure",
    "special",
]
# Where a figure is a file, this is its name unless it has the figure's own.
_FILE_NAMES = {"site_map": "map"}

Body = Callable[[], str] | None


class Compositor:
    """Each method adds one block. In a `{% call %}`, the body is its text or its inner blocks."""

    def __init__(self) -> None:
        self.sections: list[Block] = []
        self.next_id = ""
        self._open: list[Block] = []
        self._taken: set[tuple[str, str]] = set()

    def functions(self) -> dict[str, Callable[..., str]]:
        return {
            **{kind: partial(self._paragraph, kind) for kind in PARAGRAPHS},
            **{kind: partial(self._labeled, kind) for kind in LABELED},
            **{name: getattr(self, name) for name in _OTHERS},
        }

    def section(
        self,
        title: str,
        aside: str = "",
        id: str = "",
        short: str = "",
        style: str = "",
        at_hand: str = "",
    ) -> str:
        """All that follows belongs to it. Its id is the outline's, unless one is given.

        `short` is its name in a list of contents, if that is not its title.
        """
        id = self._unique("section", id or self.next_id)
        section = Block(
            kind="section",
            id=id,
            label=title,
            aside=aside,
            mark=short,
            style=style,
            at_hand=at_hand,
        )
        self.sections.append(section)
        self._open = [section]
        return ""

    def card(
        self,
        style: str,
        id: str,
        name: str,
        mark: object = "",
        aside: str = "",
        optional: str = "",
        properties: Mapping[str, object] | None = None,
        caller: Body = None,
    ) -> str:
        """An entry that can be linked to, and is never split: a person, a Space, a scene.

        `properties` are for its note in Obsidian, where one given as `(id,)` is a link.
        """
        card = Block(
            kind="card",
            style=style,
            id=self._unique("card", id or style),
            label=name,
            mark=str(mark),
            aside=aside,
            optional=optional,
            value=dict(properties or {}),
        )
        return self._add(card, caller)

    def group(self, style: str, optional: str = "", caller: Body = None) -> str:
        """Blocks that a theme may set apart together."""
        return self._add_if_any(Block(kind="group", style=style, optional=optional), caller)

    def test(self, call: str, optional: str = "", caller: Body = None) -> str:
        """`call` says what to roll, and the body holds an `outcome` for each result."""
        return self._add(Block(kind="test", label=call, optional=optional), caller)

    def way(self, words: str, to: str = "", number: object = "", note: str = "") -> str:
        """One of the `exits`. It leads `to` the Space with that id and number, if to any."""
        return self._add(Block(kind="way", text=words, id=to, mark=str(number), aside=note))

    def trail(self, conclusion: str, question: str, answer: str, caller: Body = None) -> str:
        """A conclusion. The body holds a `holder` for each place where a clue to it lies."""
        return self._add(Block(kind="trail", mark=conclusion, label=question, text=answer), caller)

    def holder(self, id: str, name: str) -> str:
        return self._add(Block(kind="holder", id=id, text=name))

    def table(
        self, head: Sequence[object], rows: Iterable[Sequence[object]], optional: str = ""
    ) -> str:
        cells = [list(map(str, row)) for row in (head, *rows)]
        return self._add(Block(kind="table", rows=cells, optional=optional)) if cells[1:] else ""

    def dice(
        self,
        id: str,
        name: str,
        texts: Iterable[str],
        faces: Iterable[Sequence[int]] = (),
        notes: Iterable[object] = (),
        optional: str = "",
        known_as: str = "",
        is_aloud: bool = False,
    ) -> str:
        """A table to roll on: a face to each text, unless `faces` are given. Notes are secret.

        Players may be shown the name that it is `known_as`, and its texts if it `is_aloud`.
        """
        texts = list(texts)
        if not texts:
            return ""
        noted = list(map(str, notes)) or [""] * len(texts)
        block = Block(
            kind="dice",
            id=self._unique("dice", id),
            label=name,
            rows=[[text, note] for text, note in zip(texts, noted, strict=True)],
            value=list(faces) or [(face, face) for face in range(1, len(texts) + 1)],
            optional=optional,
            mark=known_as,
            style="aloud" if is_aloud else "",
        )
        return self._add(block)

    def track(
        self, id: str, name: str, steps: Iterable[object], start: int = 0, optional: str = ""
    ) -> str:
        """A value that the Spinner moves along some steps. The web page remembers it.

        `start` counts the steps from 0.
        """
        rows = [list(map(str, steps))]
        track = Block(kind="track", id=id, label=name, rows=rows, value=start, optional=optional)
        return self._add(track)

    def figure(
        self, name: str, caption: str, optional: str = "", at_hand: str = "", **arguments: object
    ) -> str:
        """`name` is a method of `Pictures`. A figure stands in its section, and never in a card.

        The game can be run without an `optional` one, so Markdown and one sheet leave it out.
        """
        figure = Block(
            kind="figure",
            id=self._unique("figure", _FILE_NAMES.get(name, name)),
            style=name,
            label=caption,
            optional=optional,
            at_hand=at_hand,
            value=arguments,
        )
        self._open[0].blocks.append(figure)
        return ""

    def special(self, kind: str, value: object = None, optional: str = "") -> str:
        """The `clock`, a `vignette` if there is room, or a `stat-block`, `handout` or `pregen`."""
        return self._add(
            Block(kind=kind, id=self._unique(kind, kind), value=value, optional=optional)
        )

    def _paragraph(
        self, kind: str, text: str = "", optional: str = "", style: str = "", caller: Body = None
    ) -> str:
        return self._add_if_any(Block(kind=kind, text=text, optional=optional, style=style), caller)

    def _labeled(
        self,
        kind: str,
        label: str,
        text: str = "",
        optional: str = "",
        style: str = "",
        clue: str | None = None,
        caller: Body = None,
    ) -> str:
        """An item that is a `clue` says to which conclusion."""
        mark = label if kind == "clue" else clue or ""
        block = Block(kind=kind, label=label, text=text, optional=optional, style=style, mark=mark)
        return self._add_if_any(block, caller)

    def _add_if_any(self, block: Block, body: Body) -> str:
        self._add(block, body)
        if not (block.text or block.blocks):
            self._open[-1].blocks.remove(block)
        return ""

    def _add(self, block: Block, body: Body = None) -> str:
        self._open[-1].blocks.append(block)
        if body:
            self._open.append(block)
            block.text = " ".join(body().split()) or block.text
            self._open.pop()
        return ""

    def _unique(self, kind: str, id: str) -> str:
        ids = (id if number == 1 else f"{id}-{number}" for number in count(1))
        free = next(each for each in ids if (kind, each) not in self._taken)
        self._taken.add((kind, free))
        return free
