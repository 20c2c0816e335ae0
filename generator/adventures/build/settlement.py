"""Where the Rogues start: its tavern, its streets and its rumors."""

from generator.adventures.build.writer import Writer
from generator.adventures.checks.place_names import unlike
from generator.adventures.model import Place, Rumor, Settlement
from generator.places.towns import make_town
from generator.rolling.markup import verbatim

RUMORS = 6


def make_settlement(writer: Writer, nearby: list[Place]) -> Settlement:
    recorder, truth = writer.recorder, writer.truth
    settings = writer.request.settings
    city = truth.land == "city"
    is_free = unlike(settings, *(place.name for place in nearby))
    town = recorder.book("settlement/name", "ward-name" if city else "town-name", prefer=[is_free])
    tavern = recorder.book("settlement/tavern", "tavern", prefer=[is_free])
    offers = recorder.row("settlement/offers", "offers")
    size = truth.settlement_size or ("ward" if city else "village")
    layouts = truth.settlement_plans
    text = writer.line("settlement/text", "settlement", truth.settlement)
    peace = writer.rolled_custom("settlement/peace", "place-of-peace", "peace")
    if setting := writer.request.setting:
        if setting.peace and recorder.passes(setting.peace):
            peace = verbatim(setting.peace)
        town, tavern, size, layouts = setting.town, setting.tavern, setting.size, [setting.layout]
    return Settlement(
        name=verbatim(settings.get("town", town)),
        text=text,
        tavern=verbatim(settings.get("tavern", tavern)),
        offers=offers.text.lower(),
        cost=int(offers.fields["cost"]),
        peace=peace,
        nearby=nearby,
        rumors=_rumors(writer),
        city=city,
        disturbance=writer.line_if_any("settlement/disturbance", "disturbance", truth.disturbance),
        plan=make_town(recorder.stream("settlement/plan"), size, layouts),
    )


def _rumors(writer: Writer) -> list[Rumor]:
    hearsay, stream = writer.truth.rumors, writer.recorder.stream("rumors")
    if hearsay is None:
        return []
    true = writer.lines("rumors/true", "rumors/true", hearsay.true, stream.between(3, 4))
    false = writer.lines("rumors/false", "rumors/false", hearsay.false, RUMORS - len(true))
    return stream.shuffled(
        [Rumor(text, True) for text in true] + [Rumor(text, False) for text in false]
    )
