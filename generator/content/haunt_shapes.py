"""The shapes of the rows that taverns, shops and towns are made from."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.shared_shapes import Line
from generator.content.town_words import TownLayout
from generator.rolling.table_files import Kind

Truth = Literal["true", "partly", "false"]


class Happening(Struct, eq=False):
    """What anyone can see going on, and what only the Spinner knows of it."""

    text: str
    behind: str
    topics: list[str] = []


class Hearsay(Struct, eq=False):
    text: str
    truth: Truth
    behind: str
    topics: list[str] = []


class ShopType(Struct, eq=False):
    """`sells` names rows of the book's gear, weapons and protection."""

    text: str
    sells: Annotated[list[str], Meta(min_length=1)]
    looks: Annotated[list[Line], Meta(min_length=1)]


class Curio(Struct, eq=False):
    text: str
    cost: Annotated[int, Meta(ge=0)]
    behind: str
    topics: list[str] = []


class Livelihood(Struct, eq=False):
    """What a town lives by, and the look and the trouble that come of it."""

    text: str
    look: str
    trouble: str
    behind: str
    outcome: str
    plans: list[TownLayout] = []
    topics: list[str] = []


KINDS = {
    "happening": Kind(Happening),
    "hearsay": Kind(Hearsay),
    "shop-type": Kind(ShopType),
    "curio": Kind(Curio),
    "livelihood": Kind(Livelihood, lambda _: ("town",)),
}
