"""Shops: a keeper, and some of the book's equipment at the book's prices."""

from msgspec import Struct

from generator.games.fallen.tables.names import roll_name
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import number, table_of_kind
from generator.rolling.tables import Row

_EQUIPMENT = ("gear", "weapon", "protection")
_WARES = 6


class Ware(Struct, frozen=True):
    name: str
    cost: int | None
    harm: str
    armor: int | None
    usage_die: bool


class Shop(Struct, frozen=True):
    name: str
    type: str
    keeper: str
    keeper_pronouns: str
    keeper_trait: str
    stock: tuple[Ware, ...]


def roll_shop(recorder: Recorder, *, type: str = "") -> Shop:
    table_of_kind(recorder.tables, "shop-type", "shop-type")
    kind = recorder.roll("shop-type", type)
    keeper, pronouns = roll_name(recorder)
    return Shop(
        name=f"{keeper.rpartition(' ')[2]}’s {kind}",
        type=kind.text,
        keeper=keeper,
        keeper_pronouns=pronouns,
        keeper_trait=recorder.roll("trait").text,
        stock=_stock(recorder, kind.row.value.sells),
    )


def _stock(recorder: Recorder, sells: list[str]) -> tuple[Ware, ...]:
    """A row that no type of shop names, such as a user's own, may turn up in any."""
    tables = recorder.tables
    named = {name.lower() for row in tables.table("shop-type").rows for name in row.value.sells}
    elsewhere = named - {name.lower() for name in sells}
    rows = [
        (id, row)
        for id in _EQUIPMENT
        for row, weight in tables.table(id).weights().items()
        if weight and row.text.lower() not in elsewhere
    ]
    places = recorder.part("stock").stream.shuffled(range(len(rows)))[:_WARES]
    return tuple(_ware(recorder, *rows[place]) for place in sorted(places))


def _ware(recorder: Recorder, id: str, row: Row) -> Ware:
    item = recorder.roll(id, fits=lambda other: other is row)
    return Ware(
        name=item.text,
        cost=number(item, "cost"),
        harm=item.fields.get("harm", ""),
        armor=number(item, "armor"),
        usage_die="usage-die" in row.tags,
    )
