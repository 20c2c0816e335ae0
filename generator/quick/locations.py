"""A location: a real place around the rolled Spaces, with an occupant, a danger and a prize."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.adventures.build.features import feature_from
from generator.content.shared_shapes import Thing
from generator.content.situation_shapes import Danger, Premises
from generator.games.fallen.tables.places import Location, Room
from generator.games.fallen.tables.treasure import Treasure, roll_treasure
from generator.places import graph
from generator.places.model import Place
from generator.quick.encounters import FullEncounter, deepen_encounter, roll_creature_met
from generator.quick.glosses import glosses, written_for
from generator.quick.keyed_rooms import KeyedRoom, Keying
from generator.quick.stock_voice import stock_voice
from generator.quick.treasures import FullTreasure, deepen_treasure
from generator.quick.writer import Writer

# More Spaces than this are spread over several places, each with its own plan.
_MOST_IN_A_PART = 16


class Part(Struct, frozen=True):
    """One plan. Its rooms are those from the number `first` to `last`."""

    text: str
    first: int
    last: int
    plan: Place


class FullLocation(Location, frozen=True):
    """`rooms` are those on the plan that are not Spaces. Each `_at` is a Space's number."""

    title: str
    spaces: tuple[KeyedRoom, ...]
    rooms: tuple[KeyedRoom, ...]
    parts: tuple[Part, ...]
    rule: str
    occupant: FullEncounter
    occupant_at: int
    danger: str
    danger_at: int
    prize: FullTreasure
    prize_at: int

    @property
    def key(self) -> list[KeyedRoom]:
        return sorted((*self.spaces, *self.rooms), key=lambda room: room.number)


def deepen_location(writer: Writer, location: Location) -> FullLocation:
    writer.know("land", location.setting)
    writer.name("theme", location.theme)
    keying = Keying(writer, location.nature)
    parts, chosen = [], []
    for number, share in enumerate(_shares(location.spaces), 1):
        premises = _premises(writer.at(f"part-{number}"), location)
        first = len(keying.rooms) + 1
        plan = keying.add(premises.kind, share)
        parts.append(Part(writer.text("premises", premises.text), first, len(keying.rooms), plan))
        chosen.append(premises)
    rooms = keying.rooms
    # The rooms are numbered from the way in, so the last Space is the deepest.
    numbers = [room.number for room in rooms if room.is_space]
    prize_at = numbers[-1]
    clear = [number for number in numbers if "engulfed" not in keying.spots[number]]
    way = _on_the_way(writer, rooms, parts[-1], clear)
    occupant_at = _lair(way, keying.spots)
    others = [number for number in way if number != occupant_at]
    danger, danger_at = _danger(writer, location.theme, [*others, occupant_at], keying.spots)
    say = stock_voice(writer)
    hazard = feature_from(Thing(danger.see, danger.text, danger.test), say)
    there = rooms[danger_at - 1]
    rooms[danger_at - 1] = replace(there, features=[*there.features, hazard])
    writer.know("met", "at home")
    fields = asdict(location)
    fields["spaces"] = tuple(room for room in rooms if room.is_space)
    return FullLocation(
        **fields,
        title=f"{location.theme} {chosen[0].name or location.nature}",
        rooms=tuple(room for room in rooms if not room.is_space),
        parts=tuple(parts),
        rule=say(danger.rule),
        occupant=deepen_encounter(writer, roll_creature_met(writer.recorder, chosen[-1].ground)),
        occupant_at=occupant_at,
        danger=hazard.name,
        danger_at=danger_at,
        prize=deepen_treasure(writer, _prize(writer)),
        prize_at=prize_at,
    )


def _prize(writer: Writer) -> Treasure:
    """An oddity needs one lasting object, so a potion, a Pamphlet or a heap is magical instead."""
    grade = writer.recorder.stream("prize").pick(("odd", "magical"))
    prize = roll_treasure(writer.recorder, grade=grade)
    if prize.oddity_words and (prize.effect or prize.words or prize.amount > 1):
        return roll_treasure(writer.recorder, grade="magical")
    return prize


def _shares(spaces: Sequence[Room]) -> list[Sequence[Room]]:
    count = -(-len(spaces) // _MOST_IN_A_PART)
    return [spaces[start::count] for start in range(count)]


def _premises(writer: Writer, location: Location) -> Premises:
    id = "location-premises"
    pools = (
        [row for row in written_for(writer, id, Premises, key) if row.suits(location.setting)]
        for key in (location.nature, "")
    )
    return writer.deal(id, id, next(filter(None, pools), []))


def _on_the_way(
    writer: Writer, rooms: Sequence[KeyedRoom], part: Part, spaces: list[int]
) -> list[int]:
    """The Spaces, with those on the way to the prize first, and the prize's own last."""
    ids = {room.on_plan: room.number for room in rooms[part.first - 1 : part.last]}
    front, goal = rooms[part.first - 1].on_plan, rooms[spaces[-1] - 1].on_plan
    walk = [ids[id] for id in graph.routes(part.plan, front, every_way=True)[goal]]
    others = writer.recorder.stream("on-the-way").shuffled(spaces[:-1])
    passed = [number for number in reversed(walk) if number in others]
    return [*passed, *(number for number in others if number not in passed), spaces[-1]]


def _lair(way: list[int], spots: dict[int, set[str]]) -> int:
    """An occupant's scene needs dry room to move, and a roof if the place is mostly under one."""
    is_outdoors = 2 * sum("open" in each for each in spots.values()) > len(spots)
    misfits = {"cramped", "wet"} if is_outdoors else {"cramped", "wet", "open"}
    return min(way, key=lambda number: len(misfits & spots[number]))


def _danger(
    writer: Writer, theme: str, way: list[int], spots: dict[int, set[str]]
) -> tuple[Danger, int]:
    """One of the Theme's dangers, in the first Space that any of them suits."""
    id = "location-danger"
    written = glosses(writer, id, Danger, theme)

    def misfit(danger: Danger, number: int) -> int:
        return len(spots[number].intersection(danger.misfits))

    number = min(way, key=lambda number: min(misfit(each, number) for each in written))
    least = min(misfit(each, number) for each in written)
    suited = [each for each in written if misfit(each, number) == least]
    return writer.deal(id, id, suited), number
