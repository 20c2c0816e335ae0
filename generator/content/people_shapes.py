"""The shapes of the rows that the quick commands make people from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.shared_shapes import Line
from generator.rolling.table_files import Kind

Age = Annotated[int, Meta(ge=1, le=999)]


class Trade(Struct, eq=False):
    """A living, and how someone who makes it looks.

    A wanderer's has a `company` and `wares`, and a ruler's says what `hold` they have on a town.
    Stories test `means`: the poor have no money or fixed home, and the grand are well born.
    """

    look: str
    trade: str
    youngest: Age = 20
    oldest: Age = 60
    rank: Literal[4, 6, 8, 10, 12] = 4
    means: list[Literal["poor", "grand"]] = []
    company: str = ""
    wares: str = ""
    hold: str = ""
    topics: list[str] = []


class Story(Struct, eq=False):
    """What someone wants and hides. `matter` is what they call it, within a line of speech."""

    matter: str
    want: str
    secrets: Annotated[list[Line], Meta(min_length=1)]
    won_by: str
    topics: list[str] = []


class Manner(Struct, eq=False):
    """How a Trait shows. One that is `formidable` raises the person's Rank by a step."""

    text: str
    formidable: bool = False
    topics: list[str] = []


def _names(_: object) -> tuple[str, ...]:
    return ("npc", "matter", "wares", "town")


KINDS = {
    "trade": Kind(Trade, _names),
    "story": Kind(Story, _names),
    "manner": Kind(Manner, _names),
    "sentence": Kind(Line, _names),
}
