"""No two places in an adventure may go by one name."""

from collections import Counter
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
    town = adventure.settlement
    places = (*town.nearby, *adventure.journey.waypoints, *adventure.site.spaces)
    names = [name for name in (town.name, town.tavern, *(each.name for each in places)) if name]
    counts = Counter(map(place_key, names))
    for name in names:
        if counts.pop(place_key(name), 0) > 1:
            yield f"Two places are called {name}."
