"""The names by which a user can point at one part of an adventure."""

from collections.abc import Sequence

from generator.adventures.facts import FACTS, SETTABLE
from generator.adventures.model import Draft
from generator.adventures.outline import FRONT, SETTLEMENT, Section, outline
from generator.adventures.resolved import Adventure
from generator.adventures.resolving import resolve
from generator.rolling.choices import listed_in
from generator.rolling.english import slug
from generator.rolling.errors import UserError, suggestion
from generator.rolling.recorder import Roll, is_under

# The words that may come before the name of one member of a section.
_KINDS = {
    "cast": ("person", "npc"),
    "site": ("space", "spaces", "room"),
    "journey": ("waypoint",),
}


def parts_named(adventure: Adventure, words: Sequence[str]) -> list[str]:
    """The parts in a command line, which may have commas between them or spaces within."""
    if files := [word for word in words if word.endswith(".yaml")]:
        raise UserError(f"Name one saved file at a time. This is a second: {files[0]}")
    names = _paths_by_name(adventure)
    left = listed_in(words)
    parts = []
    while left:
        length = next((n for n in range(len(left), 1, -1) if slug(" ".join(left[:n])) in names), 1)
        parts.append(" ".join(left[:length]))
        del left[:length]
    return parts or list(words)


def _paths_by_name(adventure: Adventure) -> dict[str, str]:
    paths = {"patron": f"cast/{adventure.operation.patron}"}
    paths |= dict.fromkeys(_titles(adventure.settlement.name), SETTLEMENT.path)
    for person in (*adventure.cast, *adventure.mentioned):
        names = (person.name.split()[0], person.name, person.id)
        paths |= dict.fromkeys(filter(None, map(slug, names)), f"cast/{person.id}")
    for stop in adventure.journey.waypoints:
        paths |= dict.fromkeys((stop.id, stop.id[-1], *_titles(stop.name)), f"journey/{stop.id}")
    for number, space in enumerate(adventure.site.every_space, 1):
        paths |= dict.fromkeys((str(number), *_titles(space.name)), f"site/{space.id}")
    with_kinds = {
        f"{kind}-{name}": path
        for name, path in paths.items()
        for kind in _KINDS.get(path.partition("/")[0], ())
    }
    sections = _sections(adventure)
    others = {name: section.path for section in sections for name in section.names}
    return with_kinds | others | paths | {section.id: section.path for section in sections}


def _sections(adventure: Adventure) -> list[Section]:
    return [section for section in (*FRONT, *outline(adventure)) if section.path]


def path_of(adventure: Adventure, typed: str) -> str:
    """A section; a person, by id or name; a Space, by number or name; or a Waypoint."""
    paths, name = _paths_by_name(adventure), slug(typed)
    if name in paths:
        return paths[name]
    # A path as `explain` shows it, such as site/space-3.
    section, _, member = name.partition("-")
    if paths.get(member, "").startswith(f"{section}/"):
        return paths[member]
    if name in SETTABLE:
        raise UserError(
            f"The whole plot rests on the {name}, so it can't be rerolled. Make the adventure "
            f"again with another seed, or with --set {name}=..."
        )
    raise UserError(
        f"This adventure has no part '{typed}'.{suggestion(typed, paths)} Name one of "
        f"{', '.join(section.id for section in _sections(adventure))}; "
        f"a person ({', '.join(person.id for person in adventure.cast)}); "
        f"a Space (space-1 to space-{len(adventure.site.spaces)}); or a Waypoint (waypoint-a). "
        "Anything else can be edited in the saved file."
    )


def rolls_behind(draft: Draft, typed: str = "") -> list[Roll]:
    """The rolls that made one part, or all of them."""
    rolls = draft.record.rolls
    if not typed:
        return rolls
    path = typed.lower()
    if not any(is_under(roll.part, path) for roll in rolls) and path not in FACTS:
        path = path_of(resolve(draft), typed)
    paths = (path, *(name for name, fact in FACTS.items() if fact.section == path))
    return [roll for roll in rolls if any(is_under(roll.part, each) for each in paths)]


def _titles(name: str) -> tuple[str, str]:
    return slug(name), slug(name).removeprefix("the-")
