"""What must hold of an adventure before it is handed over."""

from collections import Counter
from collections.abc import Iterator

from generator.adventures.checks.common_parts import clock_faults, finale_faults, twist_faults
from generator.adventures.checks.place_names import name_clashes
from generator.adventures.forms.registry import procedure_of
from generator.adventures.model import Route
from generator.adventures.resolved import Adventure
from generator.places import graph


def faults_of_play(adventure: Adventure) -> list[str]:
    """What would stop the adventure being run."""
    return [*_site_faults(adventure), *_cast_faults(adventure), *faults_of_structure(adventure)]


def faults_of_structure(adventure: Adventure) -> list[str]:
    """Where its form's structure, its clock, its twist or its finale doesn't work as it should."""
    procedure, play = procedure_of(adventure.form), adventure.play
    return [
        *procedure.faults(adventure, play),
        *clock_faults(adventure, procedure.pace(adventure, play)),
        *twist_faults(adventure, procedure.unavoidable(adventure, play)),
        *finale_faults(adventure),
    ]


def _site_faults(adventure: Adventure) -> Iterator[str]:
    site = adventure.site
    spaces = site.every_space
    entrances = [space.id for space in spaces if space.entrance]
    if (len(graph.entrances(site.plan)) if site.plan else len(entrances)) < 2:
        yield "The site needs two entrances."
    pairs = {frozenset((route.start, route.end)) for route in site.routes}
    if (len(pairs) < len(site.routes) and not site.plan) or any(len(pair) < 2 for pair in pairs):
        yield "Two routes join the same Spaces, or one leads nowhere."
    if len(pairs) < len(spaces):
        yield "The site has no loop."
    yield from name_clashes(adventure)
    yield from cell_faults(adventure)
    reached = _reached(site.routes, entrances[:1])
    hidden = {room.id for room in site.plan.rooms if room.secret} if site.plan else set()
    for space in spaces:
        if space.id not in reached and space.on_plan not in hidden:
            yield f"{space.name} can't be reached without a test, or its key is behind its lock."


def cell_faults(adventure: Adventure) -> Iterator[str]:
    cells = Counter(tuple(space.cell) for space in adventure.site.spaces if space.cell)
    yield from (f"Two Spaces have the cell {list(cell)}." for cell, n in cells.items() if n > 1)


def _reached(routes: list[Route], starts: list[str]) -> set[str]:
    """The Spaces that can be walked to with no test, using the keys found on the way."""
    reached = set(starts)
    while more := {
        end
        for route in routes
        if route.way == "open" or route.key in reached
        for start, end in [(route.start, route.end), (route.end, route.start)]
        if start in reached and end not in reached
    }:
        reached |= more
    return reached


def _cast_faults(adventure: Adventure) -> Iterator[str]:
    ids = {person.id for person in adventure.cast}
    for person in adventure.cast:
        if person.tie.to == person.id or person.tie.to not in ("", *ids):
            yield f"{person.name} is tied to nobody."
    first_names = Counter(p.name.partition(" ")[0] for p in (*adventure.cast, *adventure.mentioned))
    yield from (f"Two people are called {name}." for name, n in first_names.items() if n > 1)
