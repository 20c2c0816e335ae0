from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
import shapely

from generator.drawing.lettering import label_box
from generator.drawing.maps import (
    JourneyStop,
    PlanRoute,
    PlanSpace,
    SitePlan,
    WebConclusion,
    WebHolder,
    WebPerson,
    draw_journey_map,
    draw_miniature,
    draw_site_map,
    draw_web,
)
from generator.drawing.maps.layout import lay_out, letter
from generator.drawing.maps.pictograms import pictogram
from generator.drawing.maps.sights import MILESTONE
from generator.drawing.vectors import svg
from generator.rolling.streams import Stream

NATURES = {
    "built": ["ruin", "estate"],
    "buried": ["barrow", "catacomb", "lair", "grave", "mine"],
    "open": ["woods", "quarry", "field"],
}
ROOMS = [
    "passage",
    "corridor",
    "ritual",
    "shrine",
    "crypt",
    "grave",
    "workshop",
    "forge",
    "library",
    "gallery",
    "rich chamber",
    "poor chamber",
    "laboratory",
    "washroom",
    "storeroom",
    "pantry",
    "pit",
    "tunnel",
    "level change",
    "transition",
    "hall",
    "cavern",
    "pool",
    "well",
]
NAMES = [
    "Long Table",
    "The Stone Floor",
    "Bridal Loft",
    "Gossips’ Well",
    "The Meal Cellar",
    "Leech Pond",
    "Ossuary",
    "The Rumored Chapel",
    "The Widow’s Counting Room",
    "Hall of the Drowned Wardens",
    "The Bell Pit",
    "The Charcoal Burner’s Clamp",
    "Sexton’s Stair",
    "The Weeping Gallery",
]
KINDS = ["open", "open", "open", "climb", "one-way", "locked", "secret"]
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
WILD = [
    "statue",
    "cairn",
    "outpost",
    "well",
    "pond",
    "lighthouse",
    "chapel",
    "lodge",
    "mill",
    "lair",
    "waterfall",
    "fields",
    "trail",
    "swamp",
    "camp",
    "ruin",
    "rapids",
    "village",
    "woods",
    "bridge",
]
CITY = [
    "cemetery",
    "clock tower",
    "windmill",
    "factory",
    "prison",
    "asylum",
    "hideout",
    "statue",
    "fountain",
    "stables",
    "palace",
    "market",
    "sewer",
    "apothecary",
    "town square",
    "catacombs",
    "church",
    "workshop",
    "atelier",
]
PEOPLE = [
    "Agnes Mucker",
    "Carlos Theodosia",
    "Eliza Thorn",
    "Bartholomew Winterbourne",
    "Ida Crake",
    "Father Osk",
]
TRADES = ["miller", "mystic", "rat catcher", "keeper of the almshouse", "apothecary"]
TIES = ["owes money to", "loves", "is blackmailing", "fears", "secretly informs against"]
# Each size of sheet, with the numbers of Spaces it must hold.
SHEETS = {
    (124, 176): range(3, 21),
    (124, 120): range(3, 21),
    (88, 120): range(3, 8),
    (62, 70): (3, 4),
}


def random_plan(seed, count, nature=None):
    """A plan that keeps the rules of the grid, with many loops and diagonals."""
    stream = Stream(str(seed))
    nature = nature or stream.pick([name for names in NATURES.values() for name in names])
    family = next(family for family, names in NATURES.items() if nature in names)
    grids = {4: (2, stream.between(2, 3)), 8: (3, 4), 12: (3, 5), 20: (4, 6)}
    columns, rows = next(grid for most, grid in grids.items() if count <= most)
    cells, links = [(stream.below(columns), stream.below(rows))], []

    def join(a, b):
        crossing = {(a[0], b[1]), (b[0], a[1])}
        is_free = all(set(link) not in ({a, b}, crossing) for link in links)
        if is_free and all(sum(end in link for link in links) < 4 for end in (a, b)):
            links.append((a, b))
            return True
        return False

    for _ in range(5000):
        a = stream.pick(cells)
        b = a[0] + stream.between(-1, 1), a[1] + stream.between(-1, 1)
        if (
            len(cells) < count
            and b not in cells
            and b[0] in range(columns)
            and b[1] in range(rows)
            and join(a, b)
        ):
            cells.append(b)
        if len(cells) == count:
            break
    for _ in range(count * 2):
        a = stream.pick(cells)
        b = a[0] + stream.between(-1, 1), a[1] + stream.between(-1, 1)
        if a != b and b in cells:
            join(a, b)
    entrances = {}
    for side, name in zip(stream.shuffled(SIDES), ("Lych-gate", "The coal chute"), strict=False):
        x, y = SIDES[side]
        entrances[max(stream.shuffled(cells), key=lambda c: c[0] * x + c[1] * y)] = name, side
    rooms = ["landmark", *stream.shuffled(ROOMS)[: len(cells) - 2], "heart"]
    spaces = [
        PlanSpace(
            f"space-{cell}", index + 1, stream.pick(NAMES), room, cell, *entrances.get(cell, ())
        )
        for index, (cell, room) in enumerate(zip(cells, rooms, strict=True))
    ]
    routes = [
        PlanRoute(
            f"space-{a}",
            f"space-{b}",
            stream.pick(KINDS),
            stream.pick(["meal chute", "door", "behind the altar"]),
        )
        for a, b in links
    ]
    return SitePlan("Mucker’s Hill", family, nature, str(seed), spaces, routes)


def random_journey(seed, count, city):
    stream = Stream(str(seed))
    stops = [
        JourneyStop(f"stop-{index}", stream.pick(NAMES), stream.pick(CITY if city else WILD))
        for index in range(count)
    ]
    return stream.pick(NAMES), stops, stream.pick(NAMES), str(seed), city


def random_web(seed, count):
    stream = Stream(str(seed))
    people = [
        WebPerson(
            f"person-{index}",
            name,
            stream.pick(TRADES),
            f"person-{(index + stream.between(1, count - 1)) % count}",
            stream.pick(TIES),
        )
        for index, name in enumerate(stream.shuffled(PEOPLE)[:count])
    ]
    holders = [WebHolder(person.id, person.name) for person in people]
    holders += [WebHolder(f"place-{index}", name) for index, name in enumerate(NAMES[4:12])]
    conclusions = [
        WebConclusion(heading, stream.shuffled(holders)[: stream.between(3, 4)])
        for heading in ("Where", "Who", "How to end it")
    ]
    return people, conclusions


def label_faults(picture):
    boxes = [(label.text, shapely.box(*label_box(label))) for label in picture.labels]
    sheet = shapely.box(0, 0, picture.width, picture.height)
    faults = [f"{text} is off the sheet" for text, box in boxes if not sheet.contains(box)]
    faults += [f"{a} hits {b}" for (a, p), (b, q) in combinations(boxes, 2) if p.intersects(q)]
    faults += [f"{label.text} is too small" for label in picture.labels if label.points < 8]
    return faults + ["a line is too fine" for layer in picture.layers if 0 < layer.width < 0.18]


def layout_faults(plan, size):
    """Ways are tested at their full drawn width."""
    site = lay_out(plan, *size)
    lettered = letter(site, *size)
    floors = [room.floor for room in site.rooms]
    lanes = [
        shapely.LineString(way.path).buffer(
            0.35 if way.kind == "secret" else site.way_width / 2, cap_style="flat"
        )
        for way in site.ways
    ]
    badges = [shapely.Point(way.badge).buffer(2) for way in site.ways if way.badge is not None]
    plates = [shapely.box(*plate.box) for plate in lettered.plates]
    words = [shapely.box(*label_box(note)) for note in lettered.notes]
    words += [shapely.box(*box) for box in (lettered.compass, site.sheet.title) if box]
    faults = []
    for name, shapes in {
        "Spaces": floors,
        "ways": lanes,
        "labels": plates + words + badges,
    }.items():
        faults += [f"two {name} meet" for a, b in combinations(shapes, 2) if a.intersects(b)]
    for index, floor in enumerate(floors):
        passing = [
            lane for lane, way in zip(lanes, site.ways, strict=True) if index not in way.ends
        ]
        strangers = plates[:index] + plates[index + 1 :] + words
        faults += ["a way runs through a Space"] * any(map(floor.intersects, passing))
        faults += ["a label lies on a Space"] * any(map(floor.intersects, strangers))
        faults += ["a plate strays"] * (floor.distance(plates[index]) > 5)
    faults += [
        "a label lies on a way" for lane in lanes if any(map(lane.intersects, plates + words))
    ]
    for way in site.ways:
        for end, point in zip(way.ends[::-1], way.path[[-1, 0]], strict=False):
            faults += ["a way stops short"] * (floors[end].distance(shapely.Point(point)) > 0.1)
    field = shapely.box(*site.sheet.field)
    return faults + [
        "off the field" for shape in floors + lanes + plates if not field.contains(shape)
    ]


def texts(picture, target):
    return " ".join(label.text for label in picture.labels if label.target == target)


@pytest.mark.parametrize("size", SHEETS)
def test_nothing_crosses_or_collides(size):
    for seed in range(18):
        plan = random_plan(seed, SHEETS[size][seed % len(SHEETS[size])])
        assert layout_faults(plan, size) == [], seed


@pytest.mark.parametrize("nature", [name for names in NATURES.values() for name in names])
def test_a_full_page_names_every_space(nature):
    plan = random_plan(nature, 7, nature)
    picture = draw_site_map(plan)
    assert label_faults(picture) == []
    for space in plan.spaces:
        assert f"{space.name} {space.number}" in texts(picture, space.id)


@pytest.mark.parametrize("size", SHEETS)
def test_a_crowded_sheet_numbers_every_space(size):
    plan = random_plan(1, max(SHEETS[size]))
    picture = draw_site_map(plan, *size)
    assert label_faults(picture) == []
    assert all(str(space.number) in texts(picture, space.id).split() for space in plan.spaces)


def test_the_legend_lists_only_the_kinds_used():
    plan = random_plan(2, 5)
    plan = replace(plan, routes=[replace(route, kind="climb") for route in plan.routes])
    words = {label.text for label in draw_site_map(plan).labels}
    assert words & {"Route", "Climb", "One way", "Locked", "Secret"} == {"Climb"}


def test_the_players_map_betrays_no_secret_route():
    for seed in range(8):
        plan = random_plan(seed, 9)
        shown = replace(
            plan,
            spaces=[replace(space, name="") for space in plan.spaces],
            routes=[route for route in plan.routes if route.kind != "secret"],
        )
        whole, part = lay_out(plan, 124, 176), lay_out(shown, 124, 176)
        for a, b in zip(whole.rooms, part.rooms, strict=True):
            assert np.array_equal(a.wall, b.wall)
        for a, b in zip(
            [way for way in whole.ways if way.kind != "secret"], part.ways, strict=True
        ):
            assert np.array_equal(a.path, b.path)


def test_the_seed_alone_varies_a_map():
    plan = random_plan(3, 4)
    assert svg(draw_site_map(plan)) == svg(draw_site_map(random_plan(3, 4)))
    assert svg(draw_site_map(plan)) != svg(draw_site_map(replace(plan, seed="other")))


@pytest.mark.parametrize("family", NATURES)
def test_each_room_type_has_its_own_miniature(family):
    pictures = set()
    for room in [*ROOMS, "landmark", "heart", "unheard of"]:
        plan = SitePlan(
            "", family, NATURES[family][0], "1", [PlanSpace("a", 1, "", room, (0, 0))], []
        )
        pictures.add(svg(draw_miniature(plan, "a")))
    assert len(pictures) == len(ROOMS) + 3


def test_a_miniature_of_an_unknown_space_is_refused():
    with pytest.raises(ValueError, match="nowhere"):
        draw_miniature(random_plan(1, 3), "nowhere")


@pytest.mark.parametrize(
    "cells", [[], [(0, 0)], [(1, 1)] * 4, [(-5, 0), (0, 0), (900, 0), (3, 70)]]
)
def test_a_plan_that_breaks_the_rules_still_draws(cells):
    spaces = [
        PlanSpace(str(index), index, "<b> 名 " * 30, "?", cell, "Door", "up")
        for index, cell in enumerate(cells)
    ]
    routes = [PlanRoute(a, b, "odd", "") for a, b in ("00", "01", "01", "03", "12", "0x")]
    plan = SitePlan("word " * 50, "floating", "cloud", "", spaces, routes)
    for size in ((124, 176), (62, 70)):
        assert {label.target for label in draw_site_map(plan, *size).labels} >= {
            s.id for s in spaces
        }
    assert all(draw_miniature(plan, space.id).layers for space in spaces)


def test_every_kind_of_waypoint_has_a_pictogram():
    assert [kind for kind in WILD + CITY if pictogram(kind) is MILESTONE] == []
    assert pictogram("unheard of") is MILESTONE


def test_a_journey_letters_and_names_its_stops():
    for seed in range(18):
        start, stops, *rest = random_journey(seed, 2 + seed % 3, seed % 2 == 0)
        picture = draw_journey_map(start, stops, *rest)
        assert label_faults(picture) == [], seed
        for token, stop in zip("ABCD", stops, strict=False):
            assert texts(picture, stop.id) == f"{stop.name} {token}"


def test_the_web_names_every_person_tie_and_holder():
    for seed in range(40):
        people, conclusions = random_web(seed, 4 + seed % 2)
        picture = draw_web(people, conclusions)
        assert label_faults(picture) == [], seed
        assert all(person.tie in texts(picture, "") for person in people)
        for named in [*people, *(holder for each in conclusions for holder in each.holders)]:
            assert named.name in texts(picture, named.id)


def test_a_web_or_journey_with_parts_missing_still_draws():
    assert draw_web([], []).labels == []
    loner = WebPerson("a", "Ida", "", "gone", "fears")
    assert texts(draw_web([loner], [WebConclusion("Who", [])]), "a") == "Ida"
    assert texts(draw_journey_map("Here", [], "There", "1"), "") == "Here There"


def test_a_plain_map_has_less_ink_and_larger_names():
    plan = random_plan(3, 5)
    usual, plain = draw_site_map(plan), draw_site_map(plan, plain=True)
    assert len(svg(plain)) < len(svg(usual)) * 0.7
    names = [label for label in plain.labels if label.target and label.style == "bold"]
    assert {label.target for label in names} == {space.id for space in plan.spaces}
    assert {label.points for label in names} == {10}
