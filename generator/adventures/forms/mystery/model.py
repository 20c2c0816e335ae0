"""A mystery's case, as it is saved: the suspects, what tells them apart, and where it shows."""

from typing import Annotated

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id, Play

FEWEST_SUSPECTS = 3
MOST_SUSPECTS = 5

_Ids = Annotated[list[Id], Meta(max_length=12)]


class Side(Struct):
    """What is true of the suspects `who`, in words that can follow a name: "takes snuff".

    `shown_at` has the holder of each clue that shows this of the culprit.
    """

    sign: str
    who: _Ids
    shown_at: _Ids = []


class Mark(Struct):
    """One way in which the suspects differ. Each is on exactly one of its sides."""

    sides: Annotated[list[Side], Meta(min_length=2, max_length=2)]


class Dossier(Struct):
    """`broken_at` holds the evidence that breaks this suspect's lie."""

    suspect: Id
    motive: str
    broken_at: Id


class Mystery(Play, tag="mystery"):
    """`unknown` is what the text calls the culprit until they are named: "the killer".

    `caught` and `mistaken` follow a right and a wrong accusation. `scenes_to_finale` is how many
    scenes lie between the accusation and the finale.
    """

    suspects: _Ids
    dossiers: Annotated[list[Dossier], Meta(max_length=12)]
    marks: Annotated[list[Mark], Meta(max_length=12)]
    unknown: str
    caught: str
    mistaken: str
    scenes_to_finale: Annotated[int, Meta(ge=0, le=9)] = 0
    # The start of `caught`, which is all of it that a solo player is told as it stands.
    confession: str = ""

    @property
    def traces(self) -> list[tuple[str, Side]]:
        """Each clue to the culprit: who or what holds it, and what it shows."""
        return [(at, side) for mark in self.marks for side in mark.sides for at in side.shown_at]

    def signs_of(self, suspect: str) -> list[str]:
        return [side.sign for mark in self.marks for side in mark.sides if suspect in side.who]

    def correction(self, suspect: str) -> tuple[str, Side] | None:
        """The clue that clears this suspect while giving away least about the rest."""
        clearing = (trace for trace in self.traces if suspect not in trace[1].who)
        return max(clearing, key=lambda trace: len(trace[1].who), default=None)
