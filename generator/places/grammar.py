"""What a kind of place declares, and how its list of rooms is chosen."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.places.builder import Builder
from generator.places.model import Entry, Fabric, OpeningKind
from generator.places.uses import HIDDEN_ROOM
from generator.rolling.streams import Stream

# The zone whose rooms a grammar builds by name, and so no more often than it lists them.
CORE = "core"
# How far a room may come before or after its turn, so that places of one size differ.
_WANDER = 5


@dataclass(frozen=True)
class Grammar:
    """`zones` lists each part's rooms, each with the size of place at which it tends to appear.

    A room of size 0 is always built. `levels` gives the storey of each zone that is off the
    ground, and `brings` the use that a zone or a use can't be built without. An arrangement builds
    exactly the rooms in `Builder.zones`, with stairs and a front way in; other doors are added
    for it. A place that `faces_east` is mirrored but never turned. Where rooms stand apart,
    `line` is the kind of way between them, and the arrangement joins them itself.
    """

    arrangements: dict[str, Callable[[Builder], None]]
    zones: dict[str, list[tuple[str, int]]]
    levels: dict[str, int] = field(default_factory=dict)
    brings: dict[str, str] = field(default_factory=dict)
    storey_names: dict[int, str] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ("window", "roof", "hatch", "water")
    fabric: Fabric = "stone"
    feet: int = 1
    faces_east: bool = False
    line: OpeningKind | None = None

    @property
    def uses(self) -> list[str]:
        """Every use that this kind can supply."""
        listed = (use for rooms in self.zones.values() for use, _ in rooms)
        return list(dict.fromkeys([*listed, HIDDEN_ROOM]))

    @property
    def storeys(self) -> int:
        """The most that it can have."""
        return len({0, *self.levels.values()})

    def can_supply(self, use: str, count: int = 1) -> bool:
        zones = [zone for zone, rooms in self.zones.items() for each, _ in rooms if each == use]
        return use == HIDDEN_ROOM or len(zones) >= count or any(zone != CORE for zone in zones)


class Program:
    """The rooms chosen for one place, as (zone, use)."""

    def __init__(self, grammar: Grammar, stream: Stream, *, is_bare: bool = False) -> None:
        self._grammar = grammar
        turns = [
            (size and max(1, size + stream.uniform(-_WANDER, _WANDER)), zone, use)
            for zone, rooms in grammar.zones.items()
            for use, size in rooms
        ]
        turns.sort(key=lambda turn: turn[0])
        self._listed = [(zone, use) for _, zone, use in turns]
        self.rooms: list[tuple[str, str]] = []
        for size, zone, use in turns:
            if size == 0 and not is_bare:
                self.rooms.append((zone, use))

    @property
    def _spare(self) -> list[tuple[str, str]]:
        spare = list(self._listed)
        for room in self.rooms:
            if room in spare:
                spare.remove(room)
        return spare

    def _level(self, room: tuple[str, str]) -> int:
        return self._grammar.levels.get(room[0], 0)

    def _add(self, room: tuple[str, str]) -> None:
        self.rooms.append(room)
        for name in room:
            if companion := self._grammar.brings.get(name):
                self.need([companion])
        if level := self._level(room):
            self.need_level(level - (1 if level > 0 else -1))

    def need(self, uses: Sequence[str]) -> None:
        for use, count in Counter(uses).items():
            while sum(each == use for _, each in self.rooms) < count:
                again = (room for room in self._listed if room[0] != CORE)
                self._add(next(room for room in (*self._spare, *again) if room[1] == use))

    def need_level(self, level: int) -> None:
        if level and level not in map(self._level, self.rooms):
            self._add(next(room for room in self._spare if self._level(room) == level))

    def need_storeys(self, count: int) -> None:
        for room in self._spare:
            if len({0, *map(self._level, self.rooms)}) < count:
                self.need_level(self._level(room))

    def grow(self, size: int, most: int) -> None:
        """Adds rooms in their turn. One that would bring too many others with it is passed by."""
        again = [room for room in self._listed if room[0] != CORE]
        for turn, room in enumerate([*self._listed, *again]):
            if len(self.rooms) >= size:
                return
            if turn >= len(self._listed) or room in self._spare:
                before = list(self.rooms)
                self._add(room)
                if len(self.rooms) > most:
                    self.rooms = before

    def zones(self) -> dict[str, list[str]]:
        return {
            zone: [use for each, use in self.rooms if each == zone] for zone in self._grammar.zones
        }
