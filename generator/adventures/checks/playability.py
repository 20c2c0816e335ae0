"""What must hold of an adventure before it is handed over."""

from collections import Counter
from collections.abc import Iterator

from generator.adventures.build.clues import CLUES_TO_A_CONCLUSION
from generator.adventures.model import Route
from generator.adventures.resolved import Adventure


def faults_of_play(adventure: Adventure) -> list[str]:
    """What would stop the adventure being run."""
    return [*_site_faults(adventure), *clue_faults(adventure), *_cast_faults(adventure)]


def _site_faults(adventure: Adventure) -> Iterator[str]:
    site = adventure.site
    entrances = [space.id for space in site.spaces if space.entrance]
    if len(entrances) < 2:
        yield "The site needs two entrances."
    pairs = {frozenset((route.start, route.end)) for route in site.routes}
    if len(pairs) < len(site.routes) or any(len(pair) < 2 for pair in pairs):
        yield "Two routes join the same Spaces, or one leads nowhere."
    if len(pairs) < len(site.spaces):
        yield "The site has no loop."
    if len({space.name for space in site.spaces}) < len(site.spaces):
        yield "Two Spaces share a name."
    yield from cell_faults(adventure)
    reached = _reached(site.routes, entrances[:1])
    for space in site.spaces:
        if space.id not in reached:
            yield f"{space.name} can't be reached without a test, or its key is behind its lock."


def cell_faults(adventure: Adventure) -> Iterator[str]:
    cells = Counter(tuple(space.cell) for space in adventure.site.spaces)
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


def clue_faults(adventure: Adventure) -> Iterator[str]:
    inside = {space.id for space in adventure.site.spaces}
    inside |= {person.id for person in adventure.cast if person.at}
    clues = adventure.clues
    for question in adventure.truth.questions:
        places = {clue.at for clue in clues if clue.conclusion == question.conclusion}
        if question.conclusion == "where":
            places -= inside
        if len(places) < CLUES_TO_A_CONCLUSION:
            yield f"'{question.question}' has clues in only {len(places)} places."


def _cast_faults(adventure: Adventure) -> Iterator[str]:
    ids = {person.id for person in adventure.cast}
    for person in adventure.cast:
        if person.tie.to == person.id or person.tie.to not in ids:
            yield f"{person.name} is tied to nobody."
    first_names = Counter(p.name.partition(" ")[0] for p in (*adventure.cast, *adventure.mentioned))
    yield from (f"Two people are called {name}." for name, n in first_names.items() if n > 1)
