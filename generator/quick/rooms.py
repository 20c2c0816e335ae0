"""A room to run: a stock Space of the rolled Type, showing the rolled Detail."""

from collections.abc import Sequence, Set

from generator.adventures.build.features import feature_from
from generator.adventures.model import Feature, SpaceTable
from generator.content import shared_shapes
from generator.content.shared_shapes import Thing
from generator.content.situation_shapes import DetailFeature, Footing
from generator.content.stock_shapes import Ground
from generator.games.fallen.tables.places import Room
from generator.quick.glosses import glosses
from generator.quick.stock_voice import stock_voice
from generator.quick.writer import Writer
from generator.rolling.choices import match_choice
from generator.rolling.row_access import choices

Stock = shared_shapes.Room

_INDOORS = ("built", "buried")


class FullRoom(Room, frozen=True):
    """`sight` is the part of the first impression that shows the Detail."""

    name: str
    look: str
    features: list[Feature]
    table: SpaceTable | None


def deepen_room(writer: Writer, room: Room, *, nature: str = "") -> FullRoom:
    families = list(_INDOORS)
    if nature:
        nature = match_choice(nature, choices(writer.recorder.tables.table("nature")), "nature")
        grounds = writer.recorder.tables.table("ground").rows
        known: list[Ground] = [row.value for row in grounds if row.value.nature == nature]
        families = [ground.family for ground in known[:1]] or families
    natures = [nature] if nature else natures_of(writer, families)
    writer.know("family", *families)
    writer.know("nature", *natures)
    stock = stock_for(writer, room) or writer.fitting("any-space", Stock)
    return furnished(writer, room, stock)


def stock_for(writer: Writer, room: Room, spots: Set[str] = frozenset()) -> list[Stock]:
    """Those of the room's Type. An engulfed one can take neither another Detail nor the prize."""

    def has_room(stock: Stock) -> bool:
        gains_nothing = stock.detail.lower() == room.detail.lower() and "last" not in spots
        return gains_nothing or "engulfed" not in spots_of(writer, stock.name)

    stock = writer.fitting("space", Stock)
    return [each for each in stock if each.room.lower() == room.type.lower() and has_room(each)]


def furnished(
    writer: Writer, room: Room, among: Sequence[Stock], spots: Set[str] = frozenset()
) -> FullRoom:
    """One of these stock Spaces. Unless it was written for the Detail, it gains a feature."""
    say = stock_voice(writer)
    writer.name("type", room.type)
    written = _written(writer, room.detail)
    suited = {each.name: _suited(writer, written, each, spots) for each in among}
    matching = [each for each in among if each.detail.lower() == room.detail.lower()]
    agreeing = [each for each in among if suited[each.name]]
    source = "space" if among[0].room else "any-space"
    stock = writer.deal("space", source, matching or agreeing or among)
    features = [feature_from(thing, say) for thing in stock.things if writer.recorder.allows(thing)]
    look = say(stock.look)
    if not matching:
        features.append(_feature(writer, suited[stock.name] or _least_unfit(written, spots)))
    table = None
    if stock.table:
        table = SpaceTable(say(stock.table.name), list(map(say, stock.table.rows)))
    sight = look if matching else features[-1].see
    return FullRoom(room.type, room.detail, sight, say(stock.name), look, features, table)


def spots_of(writer: Writer, *keys: str) -> set[str]:
    """What is awkward about a Space that has these names, Types or uses."""
    wanted = {key.lower() for key in keys}
    rows = writer.fitting("space-footing", Footing)
    return {row.spot for row in rows if row.key.lower() in wanted}


def _suited(
    writer: Writer, written: list[DetailFeature], stock: Stock, spots: Set[str]
) -> list[DetailFeature]:
    spots = spots | spots_of(writer, stock.name, stock.room)
    words = {noun for thing in stock.things for noun in _bold_words(thing.see)}
    return [
        each
        for each in written
        if stock.detail not in each.clashes
        and spots.isdisjoint(each.misfits)
        and words.isdisjoint(_bold_words(each.see))
    ]


def _bold_words(see: str) -> set[str]:
    """The words of each name in bold. Two features of one room can't share one."""
    return {word for name in see.lower().split("**")[1::2] for word in name.split()} - {"of", "and"}


def detail_feature(writer: Writer, detail: str, spots: Set[str]) -> Feature:
    return _feature(writer, _least_unfit(_written(writer, detail), spots))


def _least_unfit(written: list[DetailFeature], spots: Set[str]) -> list[DetailFeature]:
    counts = [len(spots & set(each.misfits)) for each in written]
    return [each for each, count in zip(written, counts, strict=True) if count == min(counts)]


def _written(writer: Writer, detail: str) -> list[DetailFeature]:
    writer.name("detail", detail)
    return glosses(writer, "detail-feature", DetailFeature, detail)


def _feature(writer: Writer, among: list[DetailFeature]) -> Feature:
    shown = writer.deal("detail-feature", "detail-feature", among)
    return feature_from(Thing(shown.see, shown.text), stock_voice(writer))


def natures_of(writer: Writer, families: list[str]) -> list[str]:
    rows = writer.recorder.tables.table("ground").rows
    return [row.value.nature for row in rows if row.value.family in families]
