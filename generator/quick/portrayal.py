"""What makes a name into a particular person: a look, a manner, a voice and a story."""

from collections.abc import Callable, Sequence
from typing import TypedDict, TypeVar

from generator.content.people_shapes import Manner, Story, Trade
from generator.content.shared_shapes import Line
from generator.games.fallen.ranks import stepped
from generator.quick.writer import Writer
from generator.rolling.english import slug

T = TypeVar("T")

_GROWN = 27
_OLD = 58


class Portrayal(TypedDict):
    age: int
    trade: str
    look: str
    manner: str
    line: str
    want: str
    secret: str
    won_by: str
    rank: int


class _Spoken(set[tuple[Line, Story]]):
    """Which lines a count has already had, and about what."""


def introduce(writer: Writer, name: str, pronouns: str, **rolled: str) -> None:
    """Makes the book's rolls known, both to rows' conditions and to their phrases."""
    writer.name("npc", name.partition(" ")[0], pronouns=pronouns)
    for fact, result in rolled.items():
        writer.know(fact, result)
        writer.name(fact, result.lower())


def pick_for(
    writer: Writer, family: str, key: str, shape: type[T], *prefer: Callable[[T], bool]
) -> T:
    """A row of `FAMILY-KEY`, or of `FAMILY-any` for a key that has none, such as a user's own."""
    id = f"{family}-{slug(key)}"
    if not (rows := writer.fitting(id, shape)):
        id = f"{family}-any"
        rows = writer.fitting(id, shape)
    return writer.deal(family, id, rows, prefer=prefer)


def portray(
    writer: Writer,
    trade: Trade,
    *,
    voice: str,
    stories: str,
    purpose: str,
    secrets: Sequence[Line] = (),
    voices: str = "",
) -> Portrayal:
    """`voice` keys the manner and the line, and `purpose` the story, among the `stories`.

    The other `secrets` serve once a count has used the story's own.
    """
    age = writer.recorder.stream(writer.path("age")).between(trade.youngest, trade.oldest)
    writer.know("age", "young" if age < _GROWN else "grown" if age < _OLD else "old")
    writer.know("means", *trade.means)
    writer.name("wares", writer.text("wares", trade.wares))
    story = pick_for(writer, stories, purpose, Story)
    writer.name("matter", writer.text("matter", story.matter))
    manner = pick_for(writer, f"{voices}manner", voice, Manner)
    secret = writer.option(
        "secret", "secret", [*story.secrets, *secrets], prefer=[story.secrets.__contains__]
    )
    spoken = writer.recorder.shared(_Spoken)
    line = pick_for(writer, f"{voices}line", voice, Line, lambda row: (row, story) not in spoken)
    spoken.add((line, story))
    return Portrayal(
        age=age,
        trade=writer.text("trade", trade.trade),
        look=writer.text("look", trade.look),
        manner=writer.text("manner", manner.text),
        line=writer.text("line", line.text),
        want=writer.text("want", story.want),
        secret=writer.text("secret", secret.text),
        won_by=writer.text("won-by", story.won_by),
        rank=stepped(trade.rank, manner.formidable),
    )
