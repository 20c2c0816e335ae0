"""A ship: decks one under another, each cut across by bulkheads. She lies with her bow north."""

from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise, product
from math import sqrt

from generator.places.builder import Builder, Misfit
from generator.places.grammar import CORE, Grammar
from generator.places.model import Room
from generator.places.shapes import Box, Point, flattened
from generator.places.uses import USES, area_of

_ALLEY = 3
_LEAST_BAY = 11
_FORWARD = ("forecastle", "cable-tier", "galley", "sick-bay", "sail-room", "brig")
_FULL_WIDTH = ("deck", "quarterdeck", "forecastle", "great-cabin", "berth-deck", "hold")


@dataclass(frozen=True)
class Hull:
    """`entry` is the length of the bow's curve, and `tuck` the stern's share of the beam."""

    length: int
    half_beam: int
    entry: int
    tuck: float

    def half_at(self, y: float) -> float:
        if y < self.entry:
            return self.half_beam * sqrt(1 - (1 - y / self.entry) ** 2)
        run = max(0, (y / self.length - 0.55) / 0.45)
        return self.half_beam * (1 - (1 - self.tuck) * run**2)

    def side(self, start: int, end: int, sign: int) -> list[Point]:
        """Stations are few, so that there are straight runs for doors and windows."""
        bow = (2, 6, 12, self.entry)
        stations = [y for y in (*bow, round(self.length * 0.7)) if start + 2 < y < end - 2]
        return [(sign * round(self.half_at(y)), y) for y in (start, *stations, end)]

    def outline(self, start: int, end: int, sign: int = 0, inner: int = 0) -> list[int]:
        """Right across, or with `sign` on one side only, from `inner` off the keel."""
        back: list[Point] = [(sign * inner, end), (sign * inner, start)]
        if not sign:
            back = self.side(start, end, -1)[::-1]
        return flattened(dict.fromkeys([*self.side(start, end, sign or 1), *back]))


def _merchantman(builder: Builder) -> None:
    """Bluff and beamy, lying at a quay."""
    _build(builder, 14, 20, 0.68, guns=builder.stream.between(0, 2), masts=3, berth="quayside")


def _frigate(builder: Builder) -> None:
    """Long and fine, with a row of guns, riding at anchor."""
    _build(builder, 13, 28, 0.6, guns=9, masts=3, berth="anchorage")


def _fluyt(builder: Builder) -> None:
    """A carrier with two masts and a narrow stern."""
    berth = builder.stream.pick(("quayside", "anchorage"))
    _build(builder, 15, 18, 0.5, guns=0, masts=2, berth=berth)


def _hulk(builder: Builder) -> None:
    """An old ship with her masts taken out, moored for good."""
    _build(builder, 14, 23, 0.75, guns=0, masts=0, berth="quayside")


def _build(
    builder: Builder, half_beam: int, entry: int, tuck: float, *, guns: int, masts: int, berth: str
) -> None:
    stream, zones = builder.stream, builder.zones
    aft: list[str] = [use for use in ("quarterdeck", "great-cabin") if use in zones[CORE]]
    top: list[list[str]] = [[use] for use in ("forecastle", "deck") if use in zones[CORE]]
    top += [[use] for use in aft[:-1]] + _paired(zones["cabins"]) + [[aft[-1]]]
    decks = [top, *(_bays(builder, zones[zone]) for zone in ("between", "below") if zones[zone])]
    length = max(94, *(15 * len(bays) + 22 for bays in decks)) + stream.between(0, 10)
    hull = Hull(length, half_beam, entry, tuck)
    levels = [_lay_deck(builder, hull, bays, -depth) for depth, bays in enumerate(decks)]
    steps = [round(length * share) for share in (0.5, 0.17, 0.76)][:masts]
    for level in range(0, -len(decks), -1):
        for y in steps:
            y = _off_bulkheads(levels, y)
            builder.feature("mast", [(0, y), (0, y + 1)], level)
            builder.take(level, Box(-2, y - 2, 2, y + 2))
    deck = next(room for room in levels[0] if room.use == "deck")
    if quarterdeck := builder.find("quarterdeck"):
        builder.open_between(deck, quarterdeck)
        builder.door(quarterdeck, None, "arch", 3, "west")
    if not builder.door(deck, None, "arch", 4, "east"):
        raise Misfit
    landing = builder.openings[-1].at[1]
    for above, below in pairwise(levels):
        _add_hatchways(builder, above, below)
    # The officers have a way below of their own.
    any(
        builder.stairs(lower, levels[0][-1], "ladder")
        for lower in levels[1][::-1]
        if not builder.are_joined(lower, levels[0][-1])
    )
    _arm(builder, hull, guns)
    reach = 24 if masts else 8
    builder.feature("bowsprit", [(0, 6), (0, 3 - reach)][: 2 * bool(masts)])
    builder.feature(berth, [(-half_beam - 9, -reach), (half_beam + 13, length + 5)])
    builder.feature(f"{berth}-landing", [(half_beam, landing), (half_beam + 7, landing)])


def _paired(uses: list[str]) -> list[list[str]]:
    return [uses[start : start + 2] for start in range(0, len(uses), 2)]


def _bays(builder: Builder, uses: list[str]) -> list[list[str]]:
    """From bow to stern. Small rooms lie two abreast, and the large ones amidships."""
    large = [[use] for use in uses if use in _FULL_WIDTH]
    small = [use for use in builder.stream.shuffled(uses) if use not in _FULL_WIDTH]
    small.sort(key=lambda use: use not in _FORWARD)
    bow, rest = small[:1], _paired(small[1:])
    half = len(rest) // 2
    return [bay for bay in (bow, *rest[:half], *large, *rest[half:]) if bay]


def _lay_deck(builder: Builder, hull: Hull, bays: list[list[str]], level: int) -> list[Room]:
    weights = [area_of(bay) + 150 * (index == 0) for index, bay in enumerate(bays)]
    spare = hull.length - _LEAST_BAY * len(bays) - 5
    lengths = [_LEAST_BAY + spare * weight**2 / sum(w**2 for w in weights) for weight in weights]
    ends = [round(end) + 5 for end in accumulate(lengths)]
    rooms = []
    for bay, start, end in zip(bays, [0, *ends], ends, strict=False):
        if len(bay) == 1:
            rooms.append(builder.room(bay[0], hull.outline(start, end), level))
            continue
        # The bulkhead stands off the keel, clear of the masts, and the busier room is the wider.
        wide, narrow = sorted(bay, key=lambda use: -USES[use].traffic)
        sign = builder.stream.pick((1, -1))
        inner = _ALLEY if hull.half_at(end) > 11 else 0
        rooms.append(builder.room(wide, hull.outline(start, end, -sign, -inner), level))
        rooms.append(builder.room(narrow, hull.outline(start, end, sign, inner), level))
    return rooms


def _off_bulkheads(levels: list[list[Room]], y: int) -> int:
    """The nearest place for a mast that is farthest from every deck's bulkheads."""
    walls = [min(room.outline[1::2]) for rooms in levels for room in rooms]
    steps = sorted(range(y - 6, y + 7), key=lambda step: abs(step - y))
    return max(steps, key=lambda step: min(4, *(abs(step - wall) for wall in walls)))


def _add_hatchways(builder: Builder, above: list[Room], below: list[Room]) -> None:
    pairs = sorted(product(below, above), key=lambda pair: -sum(USES[r.use].traffic for r in pair))
    reached: list[Room] = []
    for lower, upper in pairs:
        is_new = len(reached) < 2 and (lower not in reached or len(below) == 1)
        if is_new and builder.stairs(lower, upper, "ladder"):
            reached.append(lower)
    if not reached:
        raise Misfit


def _arm(builder: Builder, hull: Hull, most: int) -> None:
    for level, rooms in groupby(builder.rooms, lambda room: room.storey):
        ports: list[Point] = []
        for room in (room for room in rooms if room.use in ("deck", "quarterdeck", "berth-deck")):
            ys = room.outline[1::2]
            for y in range(max(min(ys) + 4, hull.entry - 4), max(ys) - 3, 8)[:most]:
                for sign in (1, -1):
                    x = sign * round(hull.half_at(y) - 1.5)
                    if builder.is_free(level, box := Box(x - 3, y - 2, x + 3, y + 2)):
                        ports += [(x, y), (0, y)]
                        builder.take(level, box)
        builder.feature("cannon", ports, level)


GRAMMAR = Grammar(
    arrangements={"merchantman": _merchantman, "frigate": _frigate, "fluyt": _fluyt, "hulk": _hulk},
    zones={
        CORE: [
            ("deck", 0),
            ("great-cabin", 0),
            ("forecastle", 0),
            ("quarterdeck", 11),
        ],
        "cabins": [("cabin", 8), ("cabin", 9), ("cabin", 22), ("cabin", 24)],
        "between": [
            ("berth-deck", 0),
            ("galley", 6),
            ("cable-tier", 10),
            ("sick-bay", 13),
            ("cabin", 16),
            ("brig", 17),
            ("sail-room", 18),
            ("cabin", 25),
            ("bread-room", 26),
        ],
        "below": [
            ("hold", 0),
            ("powder-room", 11),
            ("bread-room", 13),
            ("lazarette", 15),
            ("bilge", 18),
            ("hold", 21),
            ("brig", 27),
            ("sail-room", 28),
        ],
    },
    levels={"between": -1, "below": -2},
    storey_names={0: "upper-deck", -1: "between-decks", -2: "hold"},
    entries=("window", "roof"),
    fabric="timber",
)
