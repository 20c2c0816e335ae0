"""Taverns and shops: who keeps them, and what is to be had or heard there."""

from msgspec import Struct
from msgspec.structs import asdict

from generator.content.haunt_shapes import Curio, Happening, Hearsay, ShopType, Truth
from generator.content.people_shapes import Trade
from generator.content.shared_shapes import Line
from generator.games.fallen.tables.people import Npc
from generator.games.fallen.tables.shops import Shop
from generator.games.fallen.tables.taverns import Tavern
from generator.quick.people import Person, deepen_npc, rolled
from generator.quick.writer import Writer

_RUMORS = 3


class Rumor(Struct, frozen=True):
    """`behind`, here and below, is for the Spinner alone."""

    text: str
    truth: Truth
    behind: str


class Event(Struct, frozen=True):
    text: str
    behind: str


class Oddity(Struct, frozen=True):
    name: str
    cost: int
    behind: str


class FullTavern(Tavern, frozen=True):
    """`host` is the keeper, in full."""

    guest: Person
    host: Person
    look: str
    fare: str
    event: Event
    rumors: tuple[Rumor, ...]


class FullShop(Shop, frozen=True):
    """`host` is the keeper, in full, and `dealing` is how they do business."""

    host: Person
    look: str
    dealing: str
    oddity: Oddity


def deepen_tavern(writer: Writer, tavern: Tavern) -> FullTavern:
    writer.know("offers", tavern.offers)
    fares = writer.fitting("tavern-fare", Line)
    event = writer.pick("event", "tavern-event", Happening)
    fields = asdict(tavern)
    fields["guest"] = deepen_npc(writer.at("guest"), tavern.guest)
    return FullTavern(
        **fields,
        host=_keeper(writer.at("keeper"), tavern, "tavern-keeper"),
        look=writer.text("look", writer.pick("look", "tavern-look", Line).text),
        fare=writer.text("fare", writer.deal("fare", "tavern-fare", fares).text) if fares else "",
        event=Event(writer.text("event", event.text), writer.text("behind", event.behind)),
        rumors=tuple(_rumor(writer.at(f"rumor-{number}")) for number in range(_RUMORS)),
    )


def deepen_shop(writer: Writer, shop: Shop) -> FullShop:
    kinds = writer.fitting("shop-type", ShopType)
    looks = [look for kind in kinds if kind.text == shop.type for look in kind.looks]
    curio = writer.pick("oddity", "shop-oddity", Curio)
    return FullShop(
        **asdict(shop),
        host=_keeper(writer, shop, "shopkeeper"),
        look=writer.text("shop", writer.option("shop", "shop-look", looks).text) if looks else "",
        dealing=writer.text("dealing", writer.pick("dealing", "shop-dealing", Line).text),
        oddity=Oddity(
            writer.text("oddity", curio.text), curio.cost, writer.text("behind", curio.behind)
        ),
    )


def _keeper(writer: Writer, house: Tavern | Shop, looks: str) -> Person:
    npc = Npc(
        house.keeper,
        house.keeper_pronouns,
        position="Tradesperson",
        trait=house.keeper_trait,
        motive=rolled(writer, "motive"),
    )
    return deepen_npc(writer, npc, writer.pick("trade", looks, Trade))


def _rumor(writer: Writer) -> Rumor:
    heard = writer.pick("rumor", "common-rumor", Hearsay)
    return Rumor(writer.text("text", heard.text), heard.truth, writer.text("behind", heard.behind))
