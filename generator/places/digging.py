"""What all dug places share: chambers on one level under another, with tunnels and shafts."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from generator.places.builder import Builder, Misfit
from generator.places.grammar import CORE, Grammar
from generator.places.linking import add_way_out, link_rooms, outermost
from generator.places.model import OpeningKind, Room
from generator.places.scattering import Layout, disc_of, radius_for, scatter, start_of
from generator.places.shapes import Disc, Side, bounds, with_cut_corners
from generator.rolling.streams import Stream

LEVELS = {"lower": -1, "deep": -2}
_LEVEL_NAMES = {0: "upper-level", -1: "lower-level", -2: "deep"}


@dataclass(frozen=True)
class Digging:
    """How one kind is dug. `climbs` are its ways between levels, of which the last always fits."""

    outline: Callable[[Stream, str, Disc], list[int]]
    width_of: Callable[[Stream, Room, Room], int]
    climbs: tuple[OpeningKind, ...]
    bend: float = 0
    mouth: int = 4
    approach: int = 8


def dug_grammar(
    arrangements: dict[str, Callable[[Builder], None]],
    zones: dict[str, list[tuple[str, int]]],
    feet: int,
) -> Grammar:
    return Grammar(
        arrangements,
        zones,
        levels=LEVELS,
        storey_names=_LEVEL_NAMES,
        entries=("hatch", "water"),
        fabric="rock",
        feet=feet,
        line="tunnel",
    )


def top_count(builder: Builder) -> int:
    return len(builder.zones[CORE]) + len(builder.zones["upper"])


def dig(builder: Builder, digging: Digging, top: Layout, below: Layout) -> None:
    """The core's one room is the way in, at the western end."""
    stream, zones = builder.stream, builder.zones
    uses = [*zones["upper"], *zones[CORE]]
    if not uses:
        raise Misfit
    radii = [radius_for(stream, use) for use in uses]
    discs = scatter(stream, top, radii[1:], [start_of(stream, top, radii[0])])
    discs.append(discs.pop(outermost(discs, "west")))
    above = _dig_level(builder, digging, top, 0, uses[::-1], discs[::-1])
    add_way_out(builder, above[0], "west", "tunnel", digging.mouth, digging.approach)
    sides: list[Side] = ["east", "north", "south"]
    back, side = next(
        (above[index], side)
        for side in sides
        if (index := outermost(discs[::-1], side)) or side == sides[-1]
    )
    add_way_out(builder, back, side, "tunnel", 3, digging.approach)
    for zone, level in LEVELS.items():
        if uses := zones[zone]:
            above = _dig_under(builder, digging, below, level, uses, above)


def _dig_level(
    builder: Builder,
    digging: Digging,
    layout: Layout,
    level: int,
    uses: list[str],
    discs: list[Disc],
) -> list[Room]:
    stream = builder.stream
    rooms = [
        builder.room(use, digging.outline(stream, use, disc), level)
        for use, disc in zip(uses, discs, strict=True)
    ]

    def width_of(room: Room, other: Room) -> int:
        return digging.width_of(stream, room, other)

    # A few rooms can seldom make a loop without cutting a corner.
    is_square = layout.is_square and top_count(builder) > 4
    link_rooms(builder, rooms, "tunnel", width_of, digging.bend, is_square=is_square)
    return rooms


def _dig_under(
    builder: Builder,
    digging: Digging,
    layout: Layout,
    level: int,
    uses: list[str],
    over: list[Room],
) -> list[Room]:
    """It starts under two neighbors, so that there are two ways down."""
    stream = builder.stream
    heads = sorted(
        (room for room in over if room.use not in builder.zones[CORE]),
        key=lambda room: layout.cost(*disc_of(room)[:2]) + stream.uniform(0, 20),
    )
    if not heads:
        raise Misfit
    near = [room for room in heads[1:] if builder.are_joined(room, heads[0])]
    first = [disc_of(room) for room in [heads[0], *near][: min(2, len(uses))]]
    radii = [radius_for(stream, use) for use in uses[len(first) :]]
    rooms = _dig_level(builder, digging, layout, level, uses, scatter(stream, layout, radii, first))
    pairs = [pair for pair in product(rooms, over) if _overlap(*pair) > 9]
    climbed: list[Room] = []
    while pairs and len(climbed) < 2:
        lower, upper = pairs.pop(-1 if climbed else 0)
        kinds = digging.climbs[len(climbed) :] or digging.climbs
        if lower not in climbed and any(builder.stairs(lower, upper, kind) for kind in kinds):
            climbed.append(lower)
    if not climbed:
        raise Misfit
    return rooms


def _overlap(lower: Room, upper: Room) -> float:
    return -disc_of(lower).gap_to(disc_of(upper))


def hewn(stream: Stream, disc: Disc, *, is_square: bool = True) -> list[int]:
    """A chamber cut true: a box, a cross, an octagon or a round. The first two need a grid."""
    x, y, radius = disc
    short, arm = max(6, radius - stream.between(0, 3)), radius - 4
    quarter = [
        (arm, -radius),
        (arm, -arm),
        (radius, -arm),
        (radius, arm),
        (arm, arm),
        (arm, radius),
    ]
    cross = [
        length for side in (1, -1) for u, v in quarter for length in (x + side * u, y + side * v)
    ]
    outlines = [list(disc), with_cut_corners(bounds(disc), radius // 2)]
    if is_square:
        outlines += [[x - radius, y - short, x + radius, y + short]] * 2
        outlines += [[x - short, y - radius, x + short, y + radius]] * 2
        outlines += [cross] * (radius > 8)
    return stream.pick(outlines)
