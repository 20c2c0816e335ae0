"""Makes a search's place, with a room for the heart and for each set piece."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.content.shared_shapes import Room
from generator.places import graph
from generator.places.describing import room_uses
from generator.places.making import grammar_of, make_place, rooms_for
from generator.places.model import Opening, Place
from generator.rolling.errors import UserError
from generator.rolling.recorder import DeadEnd
from generator.rolling.roller import Tables
from generator.rolling.streams import Stream

# Uses that are dry and roomy. A heart goes in one, unless its truth names others.
_LARGE = {
    "dining-room", "gallery", "crypt", "cellar", "chapel", "chapter-house", "refectory", "hall",
    "dungeon", "ward", "barn", "granary", "warehouse", "hold", "cavern", "lair", "working",
    "burial-chamber", "rotunda", "clearing", "ruin", "stones", "quarry-floor", "stone-yard",
}  # fmt: skip
# These take a set piece whose Room Type the kind lacks, since it brings its own furniture.
_PLAIN = {
    "storeroom", "cellar", "attic", "loft", "barn", "warehouse", "hold", "chapter-house",
    "burial-chamber", "carved-chamber", "burial-gallery", "rotunda", "working", "cavern",
    "grotto", "hideout", "clearing", "camp", "ruin", "pasture", "knoll", "stone-yard",
}  # fmt: skip
_WET = frozenset(("cistern", "pond", "pool", "spring", "mire", "sump", "lake", "bilge"))
# The uses for the Room Types that none claims.
_UNCLAIMED = {
    "tunnel": ("passage", "collapse", "working", "burial-gallery", "junction", "thicket"),
    "cavern": ("cavern", "grotto", "quarry-floor", "den"),
}
_WET_TYPES = ("pool", "well")
# Too cramped or too busy for a set piece, whatever their Room Types.
_UNFIT = {
    "hidden-room", "closet", "porch", "dovecote", "kennel", "belfry", "ford", "bridge", "staithe",
    "forecourt", "yard", "garden", "kitchen-garden", "orchard", "paddock", "rickyard", "jetty",
    "chasm", "wheel-pit", "outfall", "sluice", "windmill", "slipway", "nursery", "quay",
}  # fmt: skip
_FEWEST_ROOMS = 5
_ATTEMPTS = 12


class Seating(NamedTuple):
    """`heart` and the keys of `pieces` are rooms of the plan. `front` and `back` lead into it."""

    plan: Place
    front: Opening
    back: Opening
    heart: str
    pieces: dict[str, Room]


class Fitting:
    """Which of a kind's uses can hold a Space."""

    def __init__(self, tables: Tables, kind: str) -> None:
        self.kind = kind
        self._uses = [use for use in grammar_of(kind).uses if use not in _UNFIT]
        words = room_uses(tables)
        self._types = {use: [*map(str.lower, words[use].types)] for use in self._uses}

    def typed(self, space: Room) -> list[str]:
        type = space.room.lower()
        uses = (
            use for use in self._uses if type in self._types[use] or use in _UNCLAIMED.get(type, ())
        )
        return [use for use in uses if use not in _WET or type in _WET_TYPES]

    def plain(self) -> list[str]:
        return [use for use in self._uses if use in _PLAIN]

    def uses(self, space: Room) -> list[str]:
        return self.typed(space) or self.plain()

    def stand_ins(self, spaces: list[Room], use: str) -> list[Room]:
        """Those that suit the use or, failing that and if it is dry, any of them."""
        suited = [space for space in spaces if use in self.uses(space)]
        return suited or ([] if use in _WET else spaces)


def seat(
    stream: Stream, fitting: Fitting, pieces: Sequence[Room], hearts: Collection[str], rooms: int
) -> Seating:
    """With `rooms` or a few more. `hearts` are the uses that the truth wants its heart in."""
    kind, uses = fitting.kind, grammar_of(fitting.kind).uses
    hearts = [use for use in uses if use in hearts] or [use for use in uses if use in _LARGE]
    least = max(rooms, _FEWEST_ROOMS)
    for attempt in range(_ATTEMPTS):
        chance = stream.at(attempt)
        needs: list[str] = []
        for choices in (*map(fitting.uses, pieces), hearts):
            needs.append(_least_used(chance, fitting, choices, needs))
        try:
            plan = make_place(
                chance, kind, needs, least_rooms=least, most_rooms=least + 1, is_bare=True
            )
        except UserError:
            continue
        seated = dict(zip(rooms_for(plan, needs[:-1]), pieces, strict=True))
        front, *others = graph.entrances(plan)
        backs = [way for way in others if way.room != front.room]
        free = [room.id for room in plan.rooms if room.use in hearts and room.id not in seated]
        if backs and (heart := _deepest(plan, front.room, free)):
            return Seating(plan, front, backs[0], heart, seated)
    raise DeadEnd(f"No {kind} has a room for the heart and for each set piece.")


def _least_used(stream: Stream, fitting: Fitting, uses: list[str], needs: list[str]) -> str:
    grammar = grammar_of(fitting.kind)
    for choices in (uses, fitting.plain()):
        if spare := [use for use in choices if grammar.can_supply(use, needs.count(use) + 1)]:
            return min(stream.shuffled(spare), key=needs.count)
    raise DeadEnd(f"A {fitting.kind} has too few rooms for the set pieces.")


def _deepest(plan: Place, front: str, rooms: list[str]) -> str:
    """The farthest room that can be locked up, with no way round the locks and nothing cut off."""
    near, depth = graph.neighbors(plan), graph.distances(plan, front)

    def can_be_shut(room: str) -> bool:
        has_plain_ways = all(way.to and way.opening.is_plain for way in graph.exits(plan, room))
        return has_plain_ways and len(graph.walks(near | {room: []}, front)) == len(depth)

    return max(filter(can_be_shut, rooms), key=depth.__getitem__, default="")
