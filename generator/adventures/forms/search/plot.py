"""The shape of a search's truth. See docs/truths.md."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from generator.content.shared_shapes import Room, Some, Stop, Thing
from generator.content.truth_shape import Clue, Errand, Offer, Outcome, Truth, Twist, Variant
from generator.rolling.candidates import Option

_NAMES = ("culprit", "front", "back", "heart", "onward", "astray", "trace", "sound", "sight")


class Culprit(Variant):
    """`id` is the guilty person's."""

    story: str
    secret: str
    accused: str
    clues: Annotated[list[Clue], Meta(min_length=3)]


class Solution(Variant):
    """`favors` replace the usual ones of the people, by id, whose help it needs."""

    story: str
    answer: str
    clues: Annotated[list[Clue], Meta(min_length=3)]
    ending: Annotated[list[Outcome], Some]
    favors: dict[str, str] = {}


class Job(Errand):
    """An Action's own thing and ending. `gate` names what a Steal's key opens."""

    thing: Annotated[list[Thing], Some]
    ending: Annotated[list[Outcome], Some]
    gate: str = ""


class Relic(Option):
    """An odd treasure. Its `powers` are keyed by Esoterica verb."""

    see: str
    powers: dict[str, str] = {}


class Questions(Struct):
    where: str
    who: str
    how: str


class SearchTruth(Truth, kw_only=True, tag="search"):
    natures: Annotated[list[str], Some]
    themes: Annotated[dict[str, str], Some]
    motifs: Annotated[dict[str, str], Some]
    questions: Questions
    culprits: Annotated[list[Culprit], Some]
    twists: Annotated[list[Twist], Some]
    solutions: Annotated[list[Solution], Some]
    where_clues: Annotated[list[Clue], Meta(min_length=3)]
    actions: Annotated[Mapping[str, Job], Some]
    waypoints: Annotated[list[Stop], Some]
    hearts: Annotated[list[Room], Some]
    spaces: Annotated[list[Room], Some]
    signs: Annotated[list[Thing], Some]
    relics: Annotated[list[Relic], Some]
    kinds: list[str] = []
    heart_rooms: list[str] = []

    def variants(self) -> list[Variant]:
        return [*super().variants(), *self.culprits, *self.solutions]

    def holders(self) -> set[str]:
        return {*super().holders(), "culprit", "road", "site", "heart"}

    def names(self) -> set[str]:
        return (super().names() - {"road"}) | {*_NAMES}

    def offers(self) -> dict[str, list[Offer]]:
        return super().offers() | {
            "motif": [(motif, None) for motif in self.motifs],
            "culprit": [(culprit.id, culprit) for culprit in self.culprits],
            "solution": [(solution.id, solution) for solution in self.solutions],
        }

    def faults(self) -> list[str]:
        unrollable = (space for space in self.spaces if not (space.room and space.detail))
        return [f"'{space.name}' needs a 'room' and a 'detail'." for space in unrollable]


PLOT = SearchTruth
