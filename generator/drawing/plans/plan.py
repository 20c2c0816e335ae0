"""What a plan is drawn from: a place, and what an adventure says about its rooms."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from generator.places.model import Place
from generator.places.views import without_secrets
from generator.rolling.fixed_words import fixed_words


@dataclass(frozen=True)
class Key:
    """A keyed room. `target` is its id on a web page, and `things` are its words in bold.

    If `room` is not in the place, it is drawn apart and lettered to the room that it is `beside`.
    One that `is_approach` is not drawn, and its number stands outside the front way in.
    """

    room: str
    number: int
    name: str
    target: str = ""
    things: Sequence[str] = ()
    beside: str = ""
    is_approach: bool = False


@dataclass(frozen=True)
class Route:
    """A walk through rooms, dotted if it `is_round` and dashed to an arrow if not.

    Rooms that do not adjoin are joined by the shortest way. `stops` are numbered I, II, III.
    """

    name: str
    rooms: Sequence[str]
    stops: Sequence[str] = ()
    is_round: bool = True


@dataclass(frozen=True)
class Mark:
    """A word or two in a room. With `toward`, a cross on the way between the two rooms."""

    room: str
    text: str
    toward: str = ""


@dataclass(frozen=True)
class Plan:
    """`names` are the plain names of rooms, and `locks` the two ends of each locked way.

    `others` are rooms that are not keyed, but have their numbers already.
    With `revealed`, only those rooms are drawn, each where it lies on the whole plan.
    """

    place: Place
    title: str = ""
    keys: Sequence[Key] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    locks: Collection[tuple[str, str]] = ()
    routes: Sequence[Route] = ()
    marks: Sequence[Mark] = ()
    revealed: Collection[str] | None = None
    seed: str = ""
    is_for_players: bool = False
    others: Sequence[Key] = ()
    has_key_table: bool = True

    def for_players(self) -> "Plan":
        """No secrets, locks or overlays, and nothing to show which rooms are keyed."""
        place = without_secrets(self.place)
        return replace(
            self,
            place=place,
            keys=(),
            others=(),
            locks=(),
            routes=(),
            marks=(),
            is_for_players=True,
        )


def numbered(plan: Plan) -> list[Key]:
    """The keyed rooms, and then the other named ones with the numbers that the plan gives them."""
    given = [*sorted(plan.keys, key=lambda key: key.number), *plan.others]
    keyed = {key.room for key in given}
    rooms = [room for room in plan.place.rooms if room.id not in keyed and room.id in plan.names]
    rooms.sort(key=lambda room: (room.secret, room.storey < 0, abs(room.storey)))
    first = max((key.number for key in given), default=0) + 1
    others = [Key(room.id, number, plan.names[room.id]) for number, room in enumerate(rooms, first)]
    return [*given, *others]


def words() -> dict[str, Any]:
    return fixed_words("plans")
