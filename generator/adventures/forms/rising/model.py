"""A rising's factions and secrets, as they are saved, and the coalitions that follow."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id, Play

FEWEST_FACTIONS = 4
MOST_FACTIONS = 5

# One to meet its leader, and one for the errand that pays its price.
_SCENES_FOR_A_FACTION = 2
_Few = Meta(max_length=6)


class Grudge(Struct):
    """If it `holds`, the faction won't rise beside the one led by `against` until it is mended."""

    against: Id
    text: str
    holds: bool = False
    mend: str = ""


class Faction(Struct):
    """Its price is what the scene `errand` yields. `post` is its Space on the day."""

    leader: Id
    name: str
    text: str
    strength: Annotated[int, Meta(ge=1, le=9)]
    errand: Id
    grudge: Grudge
    post: Id


class Reprisal(Struct):
    """It costs the faction of `leader` one strength."""

    leader: Id
    text: str


class Secret(Struct):
    """Something that only the leaders `told` knew of. `found` shows whether it `is_betrayed`."""

    name: str
    text: str
    told: Annotated[list[Id], _Few]
    is_betrayed: bool
    found: str


class Coalition(NamedTuple):
    """`least` is what is left of its `strength` after every reprisal.

    `grudges` has the leaders whose grudges must be mended, each of which takes a scene.
    """

    leaders: tuple[str, ...]
    strength: int
    least: int
    grudges: tuple[str, ...]

    @property
    def scenes(self) -> int:
        return _SCENES_FOR_A_FACTION * len(self.leaders) + len(self.grudges)


class Rising(Play, tag="rising"):
    """A coalition rises if it has the `needed` strength.

    The `reprisals` come with the clock's events, in order. `channel` is how the informer reports,
    `unmasked` what follows a right accusation, and `betrayal` what happens on the day without one.
    """

    factions: Annotated[list[Faction], _Few]
    needed: Annotated[int, Meta(ge=1, le=60)]
    reprisals: Annotated[list[Reprisal], _Few]
    secrets: Annotated[list[Secret], _Few]
    channel: str = ""
    unmasked: str = ""
    betrayal: str = ""

    @property
    def leaders(self) -> list[str]:
        return [faction.leader for faction in self.factions]

    def name_of(self, leader: str) -> str:
        """The name of the faction that this person leads, if any."""
        return next((each.name for each in self.factions if each.leader == leader), "")

    def coalitions(self) -> Iterator[Coalition]:
        """Each set of factions whose prices can all be paid."""
        for count in range(1, len(self.factions) + 1):
            for members in combinations(self.factions, count):
                if len({each.errand for each in members}) < count:
                    continue
                leaders = tuple(each.leader for each in members)
                strength = sum(each.strength for each in members)
                losses = sum(reprisal.leader in leaders for reprisal in self.reprisals)
                sore = (f for f in members if f.grudge.holds and f.grudge.against in leaders)
                grudges = tuple(each.leader for each in sore)
                yield Coalition(leaders, strength, strength - losses, grudges)

    def winners(self) -> list[Coalition]:
        """Those that rise whatever reprisals come, and have no faction to spare. Quickest first."""
        sure = [each for each in self.coalitions() if each.least >= self.needed]
        return sorted(_smallest(sure), key=lambda each: each.scenes)

    def attainable(self) -> list[list[str]]:
        """The least that a party might have on a day when the factions do rise."""
        rising = [each for each in self.coalitions() if each.strength >= self.needed]
        return [list(each.leaders) for each in _smallest(rising)]


def _smallest(found: list[Coalition]) -> list[Coalition]:
    return [a for a in found if not any(set(b.leaders) < set(a.leaders) for b in found)]
