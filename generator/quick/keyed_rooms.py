"""Builds a place around the Spaces that were rolled, and keys each of its rooms."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, count

from msgspec import Struct
from msgspec.structs import asdict

from generator.adventures.build.keying import family_of, housing
from generator.games.fallen.tables.places import Room
from generator.places import graph, model
from generator.places.describing import Description, describe, uses_of_type
from generator.places.making import grammar_of, make_place, rooms_for
from generator.places.uses import HIDDEN_ROOM
from generator.quick.rooms import FullRoom, detail_feature, furnished, natures_of, stock_for
from generator.quick.writer import Writer
from generator.rolling.errors import UserError
from generator.rolling.streams import Stream

_FEWEST_ROOMS = 5


class Exit(Struct, frozen=True):
    """`to` is a room's number, or 0 for the outside. `kind` is that of the opening on the plan."""

    to: int
    direction: str
    kind: str
    secret: bool


class KeyedRoom(FullRoom, frozen=True):
    """`on_plan` is its id on its part's plan, and `plain_name` says what the room is there."""

    number: int
    on_plan: str
    plain_name: str
    is_space: bool
    exits: list[Exit]


class Keying:
    """Numbers the rooms of one place after another, and uses no stock Space twice."""

    def __init__(self, writer: Writer, nature: str) -> None:
        self.rooms: list[KeyedRoom] = []
        self._writer = writer
        self._nature = nature
        self._housing = housing(writer.recorder.tables)

    def add(self, kind: str, spaces: Sequence[Room]) -> model.Place:
        stream = self._writer.recorder.stream(f"place-{len(self.rooms) + 1}")
        place, housed = self._built(stream, kind, spaces)
        words = describe(place, self._writer.recorder.tables, stream.at("words"))
        words = self._renamed(words)
        order = graph.distances(place, graph.entrances(place)[0].room, every_way=True)
        numbers = {id: number for number, id in enumerate(order, len(self.rooms) + 1)}
        rolled = {id: spaces[index] for index, id in housed.items()}
        spare = stream.at("spare").shuffled([id for id in order if id not in rolled])
        homeless = [space for index, space in enumerate(spaces) if index not in housed]
        # These keep their Detail, but take the Type of the room that they are put in.
        for id, space in zip(spare, homeless, strict=False):
            rolled[id] = Room(words[id].room_type, space.detail, "")
        for id, number in numbers.items():
            room = self._room(number, place.room(id), words[id], rolled.get(id))
            exits = [
                Exit(numbers.get(way.to, 0), way.direction, way.opening.kind, way.opening.secret)
                for way in graph.exits(place, id)
            ]
            self.rooms.append(
                KeyedRoom(
                    **asdict(room),
                    number=number,
                    on_plan=id,
                    plain_name=words[id].name,
                    is_space=id in rolled,
                    exits=sorted(exits, key=lambda way: way.to),
                )
            )
        return place

    def _renamed(self, words: dict[str, Description]) -> dict[str, Description]:
        """A name that an earlier place has used takes a number."""
        taken = {name for room in self.rooms for name in (room.name, room.plain_name)}
        renamed = {}
        for id, each in words.items():
            names = chain([each.name], (f"{each.name} {number}" for number in count(2)))
            renamed[id] = each._replace(name=next(name for name in names if name not in taken))
            taken.add(renamed[id].name)
        return renamed

    def _built(
        self, stream: Stream, kind: str, spaces: Sequence[Room]
    ) -> tuple[model.Place, dict[int, str]]:
        """The place, and by each Space's index the room that was built for it, if one could be."""
        grammar, tables = grammar_of(kind), self._writer.recorder.tables
        needs: dict[int, str] = {}
        for index, space in enumerate(spaces):
            taken = list(needs.values())
            # A room that some stock Space was written for is better than any of the right Type.
            written = [
                use
                for row in tables.table("space").rows
                if row.value.room == space.type
                for use in self._housing.get(row.value.name, ())
            ]
            for uses in (written, uses_of_type(tables, space.type)):
                free = (use for use in uses if grammar.can_supply(use, taken.count(use) + 1))
                if possible := [use for use in free if use != HIDDEN_ROOM]:
                    needs[index] = stream.at("use", index).pick(possible)
                    break
        size = max(len(spaces), _FEWEST_ROOMS)
        while needs:
            # Each of the rooms may be possible, and yet not all of them together.
            with suppress(UserError):
                wanted = list(needs.values())
                place = make_place(stream, kind, wanted, least_rooms=size, most_rooms=size + 1)
                return place, dict(zip(needs, rooms_for(place, wanted), strict=True))
            needs = dict(list(needs.items())[: len(needs) // 2])
        return make_place(stream, kind, least_rooms=size), {}

    def _room(
        self, number: int, room: model.Room, words: Description, rolled: Room | None
    ) -> FullRoom:
        if rolled is None:
            return FullRoom(words.room_type, "", "", words.name, words.line, [], None)
        writer = self._writer.at(f"space-{number}")
        family = family_of(room)
        writer.know("family", family)
        # What was written for a mine's tunnels would not suit its counting house.
        writer.know("nature", *{self._nature}.intersection(natures_of(writer, [family])))
        names = {each.name for each in self.rooms}
        stock = [
            each
            for each in stock_for(writer, rolled.type)
            if each.name not in names and room.use in self._housing.get(each.name, [room.use])
        ]
        if stock:
            return furnished(writer, rolled, stock)
        shown = detail_feature(writer, rolled.detail)
        return FullRoom(
            rolled.type, rolled.detail, shown.see, words.name, words.line, [shown], None
        )
