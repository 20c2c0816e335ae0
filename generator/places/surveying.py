"""What all open ground shares: places joined by paths, and a river with its crossings."""

from collections.abc import Callable, Collection
from dataclasses import replace
from math import pi, sin

from generator.places.builder import Builder
from generator.places.grammar import CORE
from generator.places.linking import add_way_out, link_rooms, outermost
from generator.places.model import Room
from generator.places.scattering import (
    PITCH,
    Layout,
    blob,
    disc_of,
    oblong,
    radius_for,
    ring,
    ring_radius,
    scatter,
    start_of,
)
from generator.places.shapes import Disc, Side, around, bounds, flattened, paired

GAPS = (6, 13)
_CROSSING_RADIUS = 8


def place_count(builder: Builder) -> int:
    return sum(map(len, builder.zones.values()))


def survey(
    builder: Builder,
    layout: Layout,
    river_width: int,
    inner: Collection[str] = (),
    aside: float = 0,
) -> list[Room]:
    """The core's rooms are crossings, and bring a river, which runs `aside` from the middle.

    The `inner` uses take the best places.
    """
    stream, crossings = builder.stream, builder.zones[CORE]
    uses = [use for zone, uses in builder.zones.items() if zone != CORE for use in uses]
    uses = sorted(stream.shuffled(uses), key=lambda use: use not in inner)
    radii = [radius_for(stream, use) for use in uses]
    aside = aside or (24 + place_count(builder) * 0.7) * bool(inner)
    river = _river(builder, aside)

    def is_wet(disc: Disc) -> bool:
        gap = min(abs(disc.y - river(disc.x + step)) for step in (-6, 0, 6))
        return bool(crossings) and gap < disc.radius + river_width / 2 + 1

    def parts(one: Disc, two: Disc) -> bool:
        sides = (one.y - river(one.x)) * (two.y - river(two.x))
        return bool(crossings) and sides < 0 and not (is_wet(one) or is_wet(two))

    is_dry_barred = layout.is_barred
    layout = replace(layout, is_barred=lambda disc: is_wet(disc) or is_dry_barred(disc))
    builder.is_barred = lambda one, two: (
        parts(one, two) or is_wet(one) or layout.is_barred(two) or _spans(one, two, is_dry_barred)
    )
    reach = 21 if aside else round(ring_radius(place_count(builder))) + 3
    xs = stream.shuffled((-reach, reach))[: len(crossings)]
    first = [Disc(x, round(river(x)), _CROSSING_RADIUS) for x in xs]
    if not first or inner:
        start = start_of(stream, layout, radii[0])
        if all(start.gap_to(disc) > 3 for disc in first):
            first.append(start)
    discs = scatter(stream, layout, radii[len(first) - len(xs) :], first)
    rooms = [
        builder.room(use, list(disc) if use in crossings else blob(stream, disc))
        for use, disc in zip([*crossings, *uses], discs, strict=True)
    ]

    def toll(one: Disc, two: Disc) -> float:
        is_in_water = is_wet(one) and is_wet(two)
        return 80 * is_in_water + 40 * (parts(one, two) or _spans(one, two, is_dry_barred))

    link_rooms(builder, rooms, "path", lambda *_: 3, 3, toll=toll)
    sides: tuple[Side, Side] = ("south", "north")
    for side in sides:
        add_way_out(builder, rooms[outermost(discs, side)], side, "path", 3, 6)
    if crossings:
        _add_river(builder, river, river_width, rooms[: len(crossings)])
    return rooms


def _spans(one: Disc, two: Disc, is_barred: Callable[[Disc], bool]) -> bool:
    return is_barred(Disc((one.x + two.x) // 2, (one.y + two.y) // 2, 0))


def _river(builder: Builder, aside: float) -> Callable[[float], float]:
    """It runs from west to east: this gives its y for any x."""
    stream = builder.stream
    phase, slope, swing = stream.uniform(0, 2 * pi), stream.uniform(-0.2, 0.2), stream.uniform(4, 8)
    return lambda x: aside + x * slope + swing * sin(x / 15 + phase)


def _add_river(
    builder: Builder, river: Callable[[float], float], width: int, crossings: list[Room]
) -> None:
    box = around(bounds(room.outline) for room in builder.rooms)
    xs = range(box.left - 2, box.right + 8, 7)
    builder.feature("river", [(x, river(x)) for x in xs], size=width)
    for room in crossings:
        x, y, _ = disc_of(room)
        slope = (river(x + 2) - river(x - 2)) / 4
        half = width / 2 + 2
        ends = [(x + side * half * slope, y - side * half) for side in (1, -1)]
        builder.feature(f"{room.use}-crossing", ends)
        # Each path comes down to the crossing on its own bank.
        for way in builder.openings:
            for id, near, far in ((way.room, 0, -2), (way.to, len(way.at) - 2, 0)):
                if id == room.id:
                    is_south = way.at[far + 1] > river(way.at[far])
                    way.at[near : near + 2] = flattened([ends[is_south]])
                    if len(way.at) > 4:
                        bend = 2 if near == 0 else near - 2
                        u, v = way.at[bend : bend + 2]
                        bank = river(u) + (half + 2) * (1 if is_south else -1)
                        way.at[bend + 1] = round(max(v, bank) if is_south else min(v, bank))


def spread(builder: Builder, river_width: int, inner: Collection[str] = ()) -> list[Room]:
    """Places that fill the sheet evenly."""
    return survey(builder, Layout(oblong(0.9), GAPS), river_width, inner)


def encircle(builder: Builder, river_width: int, middle: str) -> list[Room]:
    """Places round a feature, such as a mere or a hill, that no path crosses."""
    count = place_count(builder)
    radius = ring_radius(count) - PITCH // 2
    hollow = Disc(0, 0, round(radius))
    layout = Layout(ring(count), GAPS, is_barred=lambda disc: disc.gap_to(hollow) < 2)
    rooms = survey(builder, layout, river_width, aside=(radius + 16) * (middle == "hill"))
    outline = blob(builder.stream, hollow)
    builder.feature(middle, paired(outline))
    return rooms
