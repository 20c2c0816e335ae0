"""Towns: what one lives by, who rules it, what troubles it and where to go."""

from msgspec import Struct
from msgspec.structs import asdict

from generator.content.haunt_shapes import Livelihood
from generator.content.people_shapes import Trade
from generator.content.stock_shapes import Keyed
from generator.content.town_words import TownSize
from generator.games.fallen.tables.names import extra_name
from generator.games.fallen.tables.people import Npc
from generator.games.fallen.tables.towns import Town
from generator.places.town_model import TownPlan
from generator.places.towns import make_town
from generator.quick.haunts import FullShop, FullTavern, Rumor, deepen_shop, deepen_tavern
from generator.quick.people import Person, deepen_npc, rolled
from generator.quick.writer import Writer


class Trouble(Struct, frozen=True):
    """`outcome` is what happens if nobody acts."""

    text: str
    behind: str
    outcome: str


class FullTown(Town, frozen=True):
    """`power` is the ruler's hold on it. `peace` and `disturbance` describe those two Places."""

    tavern: FullTavern
    shop: FullShop
    look: str
    livelihood: str
    ruler: Person
    power: str
    trouble: Trouble
    peace: str
    disturbance: str
    rumors: tuple[Rumor, ...]
    plan: TownPlan


def deepen_town(writer: Writer, town: Town) -> FullTown:
    writer.name("town", town.name)
    writer.know("land", "wild")
    living = writer.pick("livelihood", "town-livelihood", Livelihood)
    tavern = deepen_tavern(writer.at("tavern"), town.tavern)
    shop = deepen_shop(writer.at("shop"), town.shop)
    office, ruling = writer.pick("office", "ruler", Trade), writer.at("ruler")
    ruler = Npc(
        *extra_name(writer.recorder), "Noble", rolled(ruling, "trait"), "Protect a community"
    )
    fields = asdict(town)
    fields.update(tavern=tavern, shop=shop)
    return FullTown(
        **fields,
        look=writer.text("look", living.look),
        livelihood=writer.text("livelihood", living.text),
        ruler=deepen_npc(ruling, ruler, office, "ruler-story"),
        power=ruling.text("hold", office.hold),
        trouble=Trouble(
            writer.text("trouble", living.trouble),
            writer.text("behind", living.behind),
            writer.text("outcome", living.outcome),
        ),
        peace=_described(writer, town.place_of_peace, "peace", "town-peace"),
        disturbance=_described(writer, town.place_of_disturbance, "town-disturbance"),
        rumors=tavern.rumors,
        plan=make_town(writer.recorder.stream("plan"), _size(town.population), living.plans),
    )


def _size(population: int) -> TownSize:
    return "hamlet" if population < 200 else "village" if population < 1000 else "town"


def _described(writer: Writer, place: str, *ids: str) -> str:
    """From the first table that has the place. None has one that a user added."""
    for id in ids:
        if rows := [row for row in writer.fitting(id, Keyed) if row.key.lower() == place.lower()]:
            return writer.text(id, writer.deal(id, id, rows).text)
    return ""
