"""Makes and draws places of every kind and size, and checks each plan.

python benchmarks/plans.py [--count 1000] [--kind KIND] [--out FOLDER]
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import median
from time import process_time

import shapely

from generator.catalog import load_tables
from generator.drawing.lettering import label_box
from generator.drawing.picture import UNITS_PER_MM, Picture
from generator.drawing.plans import Key, Plan, Route, draw_plan
from generator.drawing.plans.joinery import footprint
from generator.drawing.plans.shell import Shell
from generator.drawing.vectors import MM_PER_POINT, svg
from generator.places import graph
from generator.places.describing import describe
from generator.places.making import KINDS, grammar_of, make_place, rooms_for
from generator.places.model import THROUGH_FLOORS, Place
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.streams import Stream

SHEETS = ((124, 180), (124, 180), (124, 180), (180, 124), (124, 90), (70, 70))
MOST_BYTES = 350_000


def sample_plan(kind: str, number: int, library: Library) -> Plan:
    """A place of 5 to 25 rooms with random needs, keyed as an adventure might key it."""
    stream, grammar = Stream(f"{kind}-{number}"), grammar_of(kind)
    size = stream.between(5, 25)
    needs = stream.shuffled(grammar.uses)[: size // 5]
    place = make_place(
        stream,
        kind,
        needs,
        least_rooms=size,
        most_rooms=size,
        least_storeys=min(stream.between(1, 2), grammar.storeys),
        sorts_of_entry=3 if number % 3 == 0 and len(grammar.entries) > 1 else 1,
    )
    names = {id: words.name for id, words in describe(place, library, stream).items()}
    ids = list(dict.fromkeys([*rooms_for(place, needs), *stream.shuffled(names)]))[:7]
    keys = [Key(id, n, names[id], f"space-{n}", ["well"] * (n == 1)) for n, id in enumerate(ids, 1)]
    rounds = [Route("The round", loop, loop[::2]) for loop in graph.loops(place)[-1:]]
    lock = stream.pick(place.openings)
    return Plan(place, f"The {kind}", keys, names, [(lock.room, lock.to)], rounds[: number % 2])


def place_faults(place: Place) -> Iterator[str]:
    plain = [room.id for room in place.rooms if not room.secret]
    if set(graph.distances(place, plain[0])) != set(plain):
        yield "not connected"
    if len(graph.distances(place, plain[0], every_way=True)) != len(place.rooms):
        yield "a hidden room has no way in"
    if not graph.loops(place, longest=30):
        yield "no loop"
    if len({way.room for way in graph.entrances(place)}) < 2:
        yield "fewer than two entrances"
    for storey in place.storeys:
        yield from _wall_faults(Shell(place, storey.level))


def _wall_faults(shell: Shell) -> Iterator[str]:
    """Measured on the drawn walls, which owe nothing to the raster that placed the doors."""

    def room_at(point: tuple[float, float]) -> str:
        floors = shell.floors.items()
        return next((id for id, floor in floors if shapely.contains_xy(floor, *point)), "")

    for way, gap in shell.gaps:
        if way.kind in ("chute", "drain") or not shell.is_level_with(way):
            continue
        # An upstairs window leads down to the ground, and has only air outside it.
        beyond = way.to if way.to in shell.floors else ""
        if (room_at(gap.spot.off(-1)), room_at(gap.spot.off(1))) != (way.room, beyond):
            yield f"the {way.kind} from {way.room} to '{way.to}' is not on their wall"
        through = shapely.LineString([gap.spot.off(-1.5), gap.spot.off(gap.depth + 1)])
        if way.is_plain and shell.solid.intersects(through):
            yield f"the {way.kind} from {way.room} to '{way.to}' is walled up"
    for way in shell.openings:
        for id in filter(shell.shows, (way.room, way.to)) if way.kind in THROUGH_FLOORS else ():
            if not shell.floors[id].buffer(0.8).contains(shapely.Polygon(footprint(way))):
                yield f"the {way.kind} stands outside {id}"


def picture_faults(plan: Plan, picture: Picture) -> Iterator[str]:
    labels = [label for label in picture.labels if label.text]
    if min(label.points for label in labels) < 8:
        yield "type under 8 pt"
    widths = [round(layer.width * UNITS_PER_MM) for layer in picture.layers if layer.width]
    if min(widths) / UNITS_PER_MM < 0.25 * MM_PER_POINT:
        yield "a line under 0.25 pt"
    boxes = [label_box(label) for label in labels]
    for label, (left, top, right, bottom) in zip(labels, boxes, strict=True):
        if min(left, top, picture.width - right, picture.height - bottom) < 1:
            yield f"'{label.text}' is off the sheet"
    for (one, a), (other, b) in combinations(zip(labels, boxes, strict=True), 2):
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
            yield f"'{one.text}' lies over '{other.text}'"
    areas = {target: shapely.Polygon(outline) for target, outline in picture.areas}
    for key in plan.keys:
        discs = [label for label in labels if label.target == key.target and label.ink == "white"]
        if not discs:
            yield f"{key.number} is not on the plan"
        elif picture.height > 120 and not shapely.contains_xy(
            areas[key.target], discs[0].x, discs[0].y
        ):
            yield f"{key.number} is outside its room"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--out", type=Path, help="a folder to keep the plans in, as SVG")
    options = parser.parse_args()
    library, kinds = load_tables(), options.kind or KINDS
    making, drawing, sizes, failures = [], [], [], 0
    for index in range(options.count):
        kind, number = kinds[index % len(kinds)], index // len(kinds)
        start = process_time()
        try:
            plan = sample_plan(kind, number, library)
        except UserError as error:
            print(f"{kind} {number}: {error}")
            failures += 1
            continue
        made = process_time()
        picture = draw_plan(plan, *SHEETS[number % len(SHEETS)])
        text = svg(picture)
        making.append(made - start)
        drawing.append(process_time() - made)
        sizes.append(len(text))
        faults = [*place_faults(plan.place), *picture_faults(plan, picture)]
        faults += ["too large"] * (len(text) > MOST_BYTES)
        if faults:
            print(f"{kind} {number} ({plan.place.arrangement}): {'; '.join(dict.fromkeys(faults))}")
            failures += 1
        if options.out:
            options.out.mkdir(parents=True, exist_ok=True)
            (options.out / f"{kind}-{number}.svg").write_text(text, encoding="utf-8")
    print(f"{failures} of {options.count} failed.")
    print(f"CPU to make: median {median(making) * 1000:.0f} ms, most {max(making) * 1000:.0f} ms.")
    print(f"CPU to draw: median {median(drawing):.3f} s, most {max(drawing):.3f} s.")
    print(f"SVG: median {median(sizes) / 1000:.0f} kB, most {max(sizes) / 1000:.0f} kB.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
