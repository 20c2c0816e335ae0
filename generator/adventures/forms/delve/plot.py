"""The shape of a delve's plot. See docs/forms/delve.md."""

from typing import Annotated

from msgspec import Meta, Struct

from generator.content.shared_shapes import Line, Some, Thing
from generator.content.truth_shape import Offer, SitedTruth, Variant
from generator.rolling.candidates import Option

# The Spaces that are settled for each seed, by the names that a plot's texts call them.
PLACED = (
    "front",
    "back",
    "prison",
    "errand",
    "light-find",
    "inward-find",
    "inward-bar",
    "captive-find",
    "outward-find",
    "outward-bar",
)


class Placed(Thing, kw_only=True):
    """A thing that may be put in any Space. A plain room that has it takes its `sign`."""

    sign: str = ""


class Trace(Option):
    """A sentence for a plain room, and the sign of it that reaches the rooms next door."""

    see: str
    sign: str


class Obstacle(Variant, kw_only=True):
    """The `find` gets the party past the `bar`, whose text says what it costs to do without."""

    name: str
    find: Placed
    bar: Placed


class Obstacles(Struct):
    """One bar lies on the way in, one holds the captive, and one lies on the way out."""

    inward: Annotated[list[Obstacle], Some]
    captive: Annotated[list[Obstacle], Some]
    outward: Annotated[list[Obstacle], Some]


class Lighting(Struct):
    """`text` says why light fails here, and `dark` what it is to be without."""

    text: Annotated[list[Line], Some]
    dark: Annotated[list[Line], Some]
    finds: Annotated[list[Placed], Some]


class Roamer(Option):
    """Its round passes through the set piece that is its `home`, if it has one."""

    name: str
    sign: str
    text: str
    home: str = ""
    always: bool = False


class Will(Variant, kw_only=True):
    """What the captive insists on once free. `at` is the set piece where it can be done."""

    at: str
    demand: str
    granted: str
    refused: str


class Upheaval(Variant, kw_only=True):
    """`text` says why the shut ways can't be opened, and `chase` what the opposition does next."""

    name: str
    trigger: str
    look: str
    text: str
    chase: str


class DelvePlot(SitedTruth, kw_only=True, tag="delve"):
    """The id of each of the `prisons` is that of a set piece where the captive may be held."""

    prisons: Annotated[list[Variant], Some]
    wills: Annotated[list[Will], Some]
    changes: Annotated[list[Upheaval], Some]
    obstacles: Obstacles
    light: Lighting
    wanderers: Annotated[list[Roamer], Meta(min_length=2)]
    traces: list[Trace] = []

    @property
    def captives(self) -> list[str]:
        return [role.id for role in self.cast if role.at == "prison"]

    def own_choices(self) -> dict[str, list[Variant]]:
        """By the fact that each becomes."""
        return {
            "prison": self.prisons,
            "will": [*self.wills],
            "change": [*self.changes],
            "inward": [*self.obstacles.inward],
            "captive": [*self.obstacles.captive],
            "outward": [*self.obstacles.outward],
        }

    def variants(self) -> list[Variant]:
        own = (choice for choices in self.own_choices().values() for choice in choices)
        return [*super().variants(), *own]

    def holders(self) -> set[str]:
        return super().holders().union(PLACED)

    def offers(self) -> dict[str, list[Offer]]:
        offers = super().offers()
        for fact, choices in self.own_choices().items():
            offers[fact] = [(choice.id, choice) for choice in choices]
        return offers

    def faults(self) -> list[str]:
        pieces = {space.id for space in self.place.spaces if not space.spare}
        wanted = [prison.id for prison in self.prisons] + [will.at for will in self.wills]
        wanted += (wanderer.home for wanderer in self.wanderers if wanderer.home)
        faults = [
            f"'{id}' must be the id of one of the place's Spaces, and not of a spare one."
            for id in dict.fromkeys(wanted)
            if id not in pieces
        ]
        faults += (
            f"A delve has its own use for the name '{id}'. Give the Space or person another id."
            for id in sorted(super().holders().intersection(PLACED))
        )
        if not self.captives:
            faults.append("Someone in a delve's cast must be the captive, with 'at: prison'.")
        return faults


PLOT = DelvePlot
