"""A room to run: a stock Space of the rolled Type, showing the rolled Detail."""

from collections.abc import Sequence

from generator.adventures.build.features import feature_from
from generator.adventures.model import Feature, SpaceTable
from generator.content import shared_shapes
from generator.content.shared_shapes import Thing
from generator.content.situation_shapes import DetailFeature
from generator.content.stock_shapes import Ground
from generator.games.fallen.tables.places import Room
from generator.quick.glosses import gloss
from generator.quick.stock import stock_voice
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
    stock = stock_for(writer, room.type) or writer.fitting("any-space", Stock)
    return furnished(writer, room, stock)


def stock_for(writer: Writer, type: str) -> list[Stock]:
    return [each for each in writer.fitting("space", Stock) if each.room.lower() == type.lower()]


def furnished(writer: Writer, room: Room, among: Sequence[Stock]) -> FullRoom:
    """One of these stock Spaces. Unless it was written for the Detail, it gains a feature."""
    say = stock_voice(writer)
    writer.name("type", room.type)
    shown = _detail(writer, room.detail)
    matching = [each for each in among if each.detail.lower() == room.detail.lower()]
    agreeing = [each for each in among if _agrees(each, shown)]
    source = "space" if among[0].room else "any-space"
    stock = writer.deal("space", source, matching or agreeing or among)
    features = [feature_from(thing, say) for thing in stock.things if writer.recorder.allows(thing)]
    look = say(stock.look)
    if not matching:
        features.append(feature_from(Thing(shown.see, shown.text), say))
    table = None
    if stock.table:
        table = SpaceTable(say(stock.table.name), list(map(say, stock.table.rows)))
    sight = look if matching else features[-1].see
    return FullRoom(room.type, room.detail, sight, say(stock.name), look, features, table)


def _agrees(stock: Stock, shown: DetailFeature) -> bool:
    """Two features of one room can't share a name, which is the words in bold."""
    names = {name for thing in stock.things for name in thing.see.split("**")[1::2]}
    return stock.detail not in shown.clashes and names.isdisjoint(shown.see.split("**")[1::2])


def detail_feature(writer: Writer, detail: str) -> Feature:
    shown = _detail(writer, detail)
    return feature_from(Thing(shown.see, shown.text), stock_voice(writer))


def _detail(writer: Writer, detail: str) -> DetailFeature:
    writer.name("detail", detail)
    return gloss(writer, "detail-feature", DetailFeature, detail)


def natures_of(writer: Writer, families: list[str]) -> list[str]:
    rows = writer.recorder.tables.table("ground").rows
    return [row.value.nature for row in rows if row.value.family in families]
