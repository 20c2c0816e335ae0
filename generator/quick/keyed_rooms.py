"""Builds a place around the Spaces that were rolled, and keys each of its rooms."""

from collections.abc import Sequence
from contextlib import suppress
from typing import get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from generator.adventures.build.keying import family_of, housing
from generator.content.situation_shapes import Remark
from generator.content.stock_shapes import Family
from generator.games.fallen.tables.places import Room
from generator.places import graph, model
from generator.places.describing import Description, describe, uses_of_type
from generator.places.making import grammar_of, make_place, rooms_for
from generator.places.uses import HIDDEN_ROOM
from generator.quick.glosses import written_for
from generator.quick.rooms import (
    FullRoom,
    Stock,
    detail_feature,
    furnished,
    natures_of,
    spots_of,
    stock_for,
)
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
        # By each room's number, what it is like to stand in.
        self.spots: dict[int, set[str]] = {}
        self._writer = writer
        self._nature = nature
        tables = writer.recorder.tables
        self._housing = housing(tables) | housing(tables, "location-housing")

    def add(self, kind: str, spaces: Sequence[Room]) -> model.Place:
        stream = self._writer.recorder.stream(f"place-{len(self.rooms) + 1}")
        place, housed = self._built(stream, kind, spaces)
        taken = {name for room in self.rooms for name in (room.name, room.plain_name)}
        words = describe(place, self._writer.recorder.tables, stream.at("words"), taken)
        order = graph.distances(place, graph.entrances(place)[0].room, every_way=True)
        numbers = {id: number for number, id in enumerate(order, len(self.rooms) + 1)}
        rolled = {id: spaces[index] for index, id in housed.items()}
        spare = stream.at("spare").shuffled([id for id in order if id not in rolled])
        homeless = [space for index, space in enumerate(spaces) if index not in housed]
        # These keep their Detail, but take the Type of the room that they are put in.
        for id, space in zip(spare, homeless, strict=False):
            rolled[id] = Room(words[id].room_type, space.detail, "")
        last = max(numbers[id] for id in rolled)
        for id, number in numbers.items():
            self.spots[number] = self._spots(place.room(id), is_last=number == last)
            room = self._room(number, place.room(id), words[id], rolled.get(id))
            self.spots[number] |= spots_of(self._writer, room.name, room.type)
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

    def _spots(self, room: model.Room, *, is_last: bool) -> set[str]:
        spots = {family_of(room), *spots_of(self._writer, room.use)}
        if room.storey > 0:
            spots.add("upstairs")
        if is_last:
            spots.add("last")
        return spots

    def _built(
        self, stream: Stream, kind: str, spaces: Sequence[Room]
    ) -> tuple[model.Place, dict[int, str]]:
        """The place, and by each Space's index the room that was built for it, if one could be."""
        grammar, tables = grammar_of(kind), self._writer.recorder.tables
        self._writer.know("family", *get_args(Family))
        self._writer.know("nature", self._nature)
        needs: dict[int, str] = {}
        for index, space in enumerate(spaces):
            taken = list(needs.values())
            # A room that some stock Space was written for is better than any of the right Type.
            written = [
                use
                for stock in stock_for(self._writer, space)
                for use in self._housing.get(stock.name, ())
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
        writer = self._writer.at(f"space-{number}")
        if rolled is None:
            line = _line(writer, room, words)
            return FullRoom(words.room_type, "", "", words.name, line, [], None)
        family = family_of(room)
        writer.know("family", family)
        # What was written for a mine's tunnels would not suit its counting house.
        writer.know("nature", *{self._nature}.intersection(natures_of(writer, [family])))
        stock = self._stock(number, room, rolled)
        if not stock and room.use not in uses_of_type(writer.recorder.tables, rolled.type):
            # The room was built for a stock Space that is taken, so it goes by its own Type.
            rolled = Room(words.room_type, rolled.detail, "")
            stock = self._stock(number, room, rolled)
        if stock:
            return self._without_repeats(furnished(writer, rolled, stock, self.spots[number]))
        shown = detail_feature(writer, rolled.detail, self.spots[number])
        line = _line(writer, room, words)
        return FullRoom(rolled.type, rolled.detail, shown.see, words.name, line, [shown], None)

    def _without_repeats(self, room: FullRoom) -> FullRoom:
        """A Detail that was rolled twice may have only one feature that suits."""
        seen = {feature.see for each in self.rooms for feature in each.features}
        return replace(room, features=[each for each in room.features if each.see not in seen])

    def _stock(self, number: int, room: model.Room, rolled: Room) -> list[Stock]:
        names = {each.name for each in self.rooms}
        return [
            each
            for each in stock_for(self._writer, rolled, self.spots[number])
            if each.name not in names and room.use in self._housing.get(each.name, [room.use])
        ]


def _line(writer: Writer, room: model.Room, words: Description) -> str:
    """The room's usual line may have a fire lit or hens about, which a location would not."""
    lines = written_for(writer, "deserted-room", Remark, room.use)
    if not lines:
        return words.line
    return writer.text("line", writer.deal("line", "deserted-room", lines).text)
