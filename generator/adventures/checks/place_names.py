"""No two places in an adventure may go by one name."""

from collections.abc import Callable, Iterator, Mapping

from generator.adventures.resolved import Adventure
from generator.rolling.english import slug
from generator.rolling.errors import UserError


def place_key(name: str) -> str:
    """The same for names that sound the same when read aloud."""
    return slug(name).removeprefix("the-") or name


def unlike(settings: Mapping[str, str], *names: str) -> Callable[[str], bool]:
    """A test that a rolled name is none of these, and none that the user has given a place."""
    taken: dict[str, str] = {}
    for id in (id for id in ("town", "tavern", "site") if id in settings):
        if (other := taken.setdefault(place_key(settings[id]), id)) != id:
            raise UserError(f"The {other} and the {id} can't both be called '{settings[id]}'.")
    keys = {*taken, *map(place_key, names)}
    return lambda name: place_key(name) not in keys


def name_clashes(adventure: Adventure) -> Iterator[str]:
    """A Space may be called after its site, or after a Waypoint: its number tells them apart."""
    town = adventure.settlement
    # A pack may have just one name for towns and one for taverns, and they may be the same.
    elsewhere = [*dict.fromkeys([town.name, town.tavern])]
    elsewhere += (each.name for each in town.nearby if each.id != "site")
    site = [each.name for each in town.nearby if each.id == "site"]
    road = [stop.name for stop in adventure.journey.waypoints]
    spaces = [space.name for space in adventure.site.spaces]
    repeated = [*_repeated([*elsewhere, *site, *road]), *_repeated([*elsewhere, *spaces])]
    yield from (f"Two places are called {name}." for name in dict.fromkeys(repeated))


def _repeated(names: list[str]) -> Iterator[str]:
    seen = set()
    for name in filter(None, names):
        if place_key(name) in seen:
            yield name
        seen.add(place_key(name))
