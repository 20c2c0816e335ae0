"""The site: its Spaces, and the routes between them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.adventures.model.features import Feature
from generator.content.stock_shapes import Family, Way
from generator.places import model as geometry
from generator.rolling.phrases import Verbatim


class SpaceTable(Struct):
    name: str
    rows: Annotated[list[str], Meta(min_length=1)]


class Space(Struct):
    """`marked` Spaces hold something of this adventure's truth.

    On a site with a plan, `on_plan` is the id of its room there. On any other, `cell` is its
    column and row. `sign` is what can be seen, heard or smelled of it from its neighbors.
    """

    id: str
    name: str
    look: str
    cell: list[Annotated[int, Meta(ge=0, le=9)]] = []
    room: str = ""
    detail: str = ""
    entrance: str = ""
    side: Literal["north", "east", "south", "west"] | None = None
    marked: bool = False
    features: list[Feature] = []
    table: SpaceTable | None = None
    secret: str = ""
    on_plan: Verbatim = ""
    sign: str = ""

    def __post_init__(self) -> None:
        self.cell = self.cell[:2]


class Route(Struct):
    """Held once, so that its two ends can't disagree.

    A one-way route runs from `start`. `key` is the id of the Space where its key lies.
    `headings` are the directions in which it leaves its start and its end.
    """

    start: str
    end: str
    name: str
    way: Way = "open"
    note: str = ""
    key: str = ""
    headings: Annotated[list[str], Meta(max_length=2)] = []


class Site(Struct, kw_only=True):
    """`spaces` are keyed in full. `rooms` are the rest of its `plan`, with a line each."""

    where: str
    nature: str = ""
    family: Family = "built"
    theme: str = ""
    ground: str = ""
    rule: str = ""
    motif: str = ""
    omen: str = ""
    spaces: Annotated[list[Space], Meta(min_length=1, max_length=100)]
    routes: Annotated[list[Route], Meta(max_length=400)]
    rooms: Annotated[list[Space], Meta(max_length=geometry.MOST_ROOMS)] = []
    plan: geometry.Place | None = None

    @property
    def every_space(self) -> list[Space]:
        """In the order of their numbers."""
        return [*self.spaces, *self.rooms]
