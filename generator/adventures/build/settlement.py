"""Where the Rogues start: its tavern, its rumors, and the places that they might search."""

from generator.adventures.build.premise import Premise
from generator.adventures.build.writer import Writer
from generator.adventures.model import Place, Rumor, Settlement
from generator.content.stock_shapes import Landmark
from generator.rolling.markup import verbatim

DECOYS = 2
RUMORS = 6


def make_settlement(writer: Writer, premise: Premise) -> Settlement:
    recorder, truth = writer.recorder, premise.truth
    settings = writer.request.settings
    city = truth.land == "city"
    town = recorder.book("settlement/name", "ward-name" if city else "town-name")
    tavern = recorder.book("settlement/tavern", "tavern")
    offers = recorder.row("settlement/offers", "offers")
    return Settlement(
        name=verbatim(settings.get("town", town)),
        text=writer.line("settlement/text", "settlement", truth.settlement),
        tavern=verbatim(settings.get("tavern", tavern)),
        offers=offers.text.lower(),
        cost=int(offers.fields["cost"]),
        peace=writer.rolled_custom("settlement/peace", "place-of-peace", "peace"),
        nearby=_nearby(writer, premise.landmark),
        rumors=_rumors(writer),
        city=city,
    )


def _nearby(writer: Writer, site: Landmark) -> list[Place]:
    recorder = writer.recorder
    landmarks = {"site": site}
    others = recorder.available("landmark", Landmark)
    for number in range(1, DECOYS + 1):
        taken = [landmark.where.lower() for landmark in landmarks.values()]
        others = [other for other in others if other.where.lower() not in taken]
        id = f"place-{number}"
        landmarks[id] = recorder.stock(f"settlement/{id}", "landmark", others)
    places = []
    for id, landmark in landmarks.items():
        path = "landmark" if id == "site" else f"settlement/{id}"
        name = recorder.one_of(f"{path}/name", "landmark/names", landmark.names)
        name = verbatim(writer.request.settings.get(id, name))
        places.append(Place(id, name, writer.text(f"nearby/{id}", landmark.blurb)))
    return recorder.stream("nearby").shuffled(places)


def _rumors(writer: Writer) -> list[Rumor]:
    hearsay, stream = writer.truth.rumors, writer.recorder.stream("rumors")
    true = writer.lines("rumors/true", "rumors/true", hearsay.true, stream.between(3, 4))
    false = writer.lines("rumors/false", "rumors/false", hearsay.false, RUMORS - len(true))
    return stream.shuffled(
        [Rumor(text, True) for text in true] + [Rumor(text, False) for text in false]
    )
