"""Towns: a name and a size, and what the book can roll of the places in one."""

from msgspec import Struct

from generator.games.fallen.tables.shops import Shop, roll_shop
from generator.games.fallen.tables.taverns import Tavern, roll_tavern
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field
from generator.rolling.tables import Row


class Town(Struct, frozen=True):
    name: str
    size: str
    population: int
    tavern: Tavern
    shop: Shop
    place_of_peace: str
    place_of_disturbance: str


def roll_town(recorder: Recorder, *, name: str = "", size: str = "") -> Town:
    extent = recorder.roll("town-size", size, what="size")
    return Town(
        name=name.strip() or _new_name(recorder),
        size=extent.text,
        population=recorder.dice(field(extent, "population")),
        tavern=roll_tavern(recorder),
        shop=roll_shop(recorder),
        place_of_peace=recorder.roll("place-of-peace").text,
        place_of_disturbance=recorder.roll("place-of-disturbance").text,
    )


class _NamesGiven(set[Row]):
    """The rows that a count has used, since it last used them all."""


def _new_name(recorder: Recorder) -> str:
    given = recorder.shared(_NamesGiven)
    if len(given) >= sum(map(bool, recorder.tables.table("town-name").weights().values())):
        given.clear()
    name = recorder.roll("town-name", fits=lambda row: row not in given)
    given.add(name.row)
    return name.text
