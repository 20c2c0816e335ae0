"""Which Space is in which room of a search's place, and how they are numbered."""

from collections.abc import Callable, Iterable

from generator.adventures.build.keying import housing, plain_rooms, stock_for, with_detail
from generator.adventures.build.writer import Writer
from generator.adventures.forms.search.premise import SearchPremise
from generator.adventures.forms.search.routes import space_id
from generator.adventures.forms.search.seating import Fitting, seat
from generator.adventures.sizes import measure
from generator.content.shared_shapes import Room
from generator.places import graph

BOOK_SKILLS = frozenset(("exploration", "investigation", "lore"))


class Layout:
    """Spaces go by index: the landmark is 0, and the `heart` is the last that is keyed.

    `on_plan` has each one's room. The landmark has none, as it stands before the front way in.
    """

    def __init__(self, writer: Writer, premise: SearchPremise) -> None:
        self._writer, self._premise = writer, premise
        recorder, truth = writer.recorder, premise.truth
        count = measure(writer.request).spaces
        self.heart = count - 1
        self._fitting = Fitting(writer.tables, premise.kind)
        self._own = list(filter(recorder.allows, truth.spaces))
        # Stock Spaces fill what the truth's own can't. One of those is held back for a reroll.
        pieces = self._pieces(min(count - 2, max(1, len(self._own) - 1)))
        stream = recorder.stream("site/plan")
        self.seating = seat(stream, self._fitting, pieces, truth.heart_rooms, count)
        self.on_plan = self._numbered()
        self._index = {room: index for index, room in enumerate(self.on_plan)}
        self.set_pieces = sorted(self._index[room] for room in self.seating.pieces)
        self.back = self._index[self.seating.back.room]
        self._near = graph.neighbors(self.seating.plan)
        front = self.seating.front.room
        self._near |= {"": [front], front: ["", *self._near[front]]}
        self.rooms = self._choose_rooms()

    def neighbors(self, index: int) -> list[int]:
        return [self._index[room] for room in self._near[self.on_plan[index]]]

    def steps_from_heart(self) -> dict[int, int]:
        walks = graph.walks(self._near, self.seating.heart)
        return {self._index[room]: len(walk) - 1 for room, walk in walks.items()}

    def _pieces(self, count: int) -> list[Room]:
        """Those to make rooms for. They lean to the skills that the site still lacks."""
        left = self._writer.recorder.stream("site/set-pieces").shuffled(self._own)
        pieces: list[Room] = []
        while left and len(pieces) < count:
            pieces.append(max(left, key=_bringing(pieces)))
            left = [piece for piece in left if piece.name != pieces[-1].name]
        return pieces

    def _numbered(self) -> list[str]:
        """Stock Spaces go first to the rooms that some were written for."""
        seating, writer = self.seating, self._writer
        walk = list(graph.distances(seating.plan, seating.front.room))
        others = [room for room in walk if room not in (*seating.pieces, seating.heart)]
        wanted = self.heart - 1 - len(seating.pieces)
        stock = writer.recorder.stream("site/stock").shuffled(others) if wanted else []
        stock.sort(key=lambda room: not self._stock_for(room, set()))
        keyed = [room for room in walk if room in (*seating.pieces, *stock[:wanted])]
        return ["", *keyed, seating.heart, *(room for room in others if room not in keyed)]

    def _stock_for(self, room: str, taken: set[str]) -> list[Room]:
        """A stock Space goes in the rooms that it was written for, or else by its Room Type."""
        place, housed = self.seating.plan.room(room), housing(self._writer.tables)
        pool = stock_for(self._writer, place, taken)
        return pool + [
            stock
            for stock in self._writer.recorder.available("space", Room)
            if stock.name not in housed
            and stock.name not in taken
            and stock not in pool
            and place.use in self._fitting.typed(stock)
        ]

    def _choose_rooms(self) -> list[Room]:
        writer, recorder, premise = self._writer, self._writer.recorder, self._premise
        truth, fronts = premise.truth, premise.landmark.fronts
        written = {room.name for room in (*truth.spaces, *truth.hearts, *fronts)}
        plain = plain_rooms(writer, self.seating.plan, written)
        taken = written | {room.name for room in plain.values()}
        writer.know("family", premise.ground.family)
        rooms = {
            self.heart: recorder.option(path_of(self.heart), writer.source("hearts"), truth.hearts),
            0: recorder.option(path_of(0), "landmark/fronts", fronts),
        }
        for index in self.set_pieces:
            rooms[index] = self._set_piece(index, list(rooms.values()), taken)
        for index, room in enumerate(self.on_plan):
            if index in rooms:
                continue
            path, others = path_of(index), list(rooms.values())
            if index < self.heart and (pool := self._stock_for(room, taken)):
                pool = self._roll_room(path, pool, others)
                rooms[index] = recorder.stock(path, "space", pool, prefer=[_bringing(others)])
                taken.add(rooms[index].name)
            elif index < self.heart or path in writer.rerolled:
                rooms[index] = with_detail(writer, space_id(index), plain[room], taken)
            else:
                rooms[index] = plain[room]
        writer.know("family", premise.ground.family)
        return [rooms[index] for index in sorted(rooms)]

    def _set_piece(self, index: int, others: list[Room], taken: set[str]) -> Room:
        """The one that the room was made for. A reroll gives a spare one, or dresses it."""
        writer, room, path = self._writer, self.on_plan[index], path_of(index)
        meant, use = self.seating.pieces[room], self.seating.plan.room(room).use
        names = {other.name for other in (*others, *self.seating.pieces.values())}
        spare = self._fitting.stand_ins([each for each in self._own if each.name not in names], use)
        pool = self._roll_room(path, [meant, *(spare if path in writer.rerolled else ())], others)
        spaces = self._premise.truth.spaces
        piece = writer.recorder.option(path, writer.source("spaces"), spaces, pool.__contains__)
        if path in writer.rerolled and not spare:
            return with_detail(writer, space_id(index), piece, taken, f"{path}/dressing")
        return piece

    def _roll_room(self, path: str, pool: list[Room], others: list[Room]) -> list[Room]:
        """The Spaces of a rolled Room Type and Detail. It leans to what the site still lacks."""
        recorder = self._writer.recorder
        is_wanted = _bringing(others)
        types = {room.room.lower() for room in others}

        def offered(trait: Callable[[Room], str]) -> Callable[[str], bool]:
            wanted = {trait(room).lower() for room in pool if is_wanted(room)}
            return lambda row: row.lower() in wanted

        type = recorder.book(
            f"{path}/room",
            "room-type",
            (room.room for room in pool),
            prefer=[offered(lambda room: room.room), lambda row: row.lower() not in types],
        )
        pool = [room for room in pool if room.room.lower() == type.lower()]
        detail = recorder.book(
            f"{path}/detail",
            "detail",
            (room.detail for room in pool),
            prefer=[offered(lambda room: room.detail)],
        )
        return [room for room in pool if room.detail.lower() == detail.lower()]


def path_of(index: int) -> str:
    return f"site/{space_id(index)}"


def skills_of(room: Room) -> set[str]:
    return {thing.test.skill for thing in room.things[:1] if thing.test}


def lacking_skills(rooms: Iterable[Room]) -> frozenset[str]:
    return BOOK_SKILLS.difference(*map(skills_of, rooms))


def _bringing(others: Iterable[Room]) -> Callable[[Room], bool]:
    """A test of whether a Space asks for one of the book's skills that the others don't."""
    lacking = lacking_skills(others)
    return lambda room: not lacking or not lacking.isdisjoint(skills_of(room))
