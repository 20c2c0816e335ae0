"""A rising's sections, its pace, and what must hold of its coalitions and its informer."""

from collections.abc import Iterator

from generator.adventures import outline
from generator.adventures.forms.mystery.deduction import Held, fewest_holders, giveaways, left_by
from generator.adventures.forms.procedure import Pace, Procedure, fields_of_play
from generator.adventures.forms.rising.model import FEWEST_FACTIONS, MOST_FACTIONS, Rising
from generator.adventures.model import Draft
from generator.adventures.outline import Section, scenes_in
from generator.adventures.resolved import Adventure

_ACCUSATION = 1
_VISIT_TO_THE_SITE = 1
_PARTS_OF_A_CARD = ("look", "knows", "lie", "belief", "secret", "won", "favor")


MUSTER = Section("muster", fields_of_play("needed"))
FACTIONS = Section(
    "factions",
    fields_of_play("factions", "reprisals"),
    "factions",
    ("coalitions", "prices", "grudges", "reprisals"),
)
ERRANDS = Section("errands", lambda a: [scenes_in(a, "errands")])
INFORMER = Section(
    "informer",
    fields_of_play("secrets", "channel", "unmasked"),
    "informer",
    ("secrets",),
)
THE_DAY = Section("finale", lambda a: [a.finale, a.play_as(Rising).betrayal])


class RisingProcedure(Procedure[Rising]):
    sections = (
        outline.TRUTH,
        outline.OPENING,
        outline.OPERATION,
        outline.HISTORY,
        MUSTER,
        FACTIONS,
        outline.CLOCK,
        outline.PEOPLE,
        ERRANDS,
        outline.SCENES,
        INFORMER,
        outline.MOVES,
        outline.SETTLEMENT,
        outline.RUMORS,
        outline.SIDES,
        outline.JOURNEY,
        outline.SITE,
        outline.THREAT,
        THE_DAY,
        outline.FATE,
        outline.ENDINGS,
        outline.HANDOUTS,
        outline.PREGENS,
    )

    def faults(self, adventure: Adventure, play: Rising) -> Iterator[str]:
        leaders = set(play.leaders)
        if not FEWEST_FACTIONS <= len(leaders) == len(play.factions) <= MOST_FACTIONS:
            yield f"A rising needs {FEWEST_FACTIONS} or {MOST_FACTIONS} factions, each led apart."
        elif not leaders <= {person.id for person in adventure.cast}:
            yield "Every faction's leader must be in the cast."
        elif adventure.truth.culprit not in leaders:
            yield "The informer leads no faction."
        else:
            yield from _faction_faults(adventure, play)
            yield from _coalition_faults(adventure, play)
            yield from _informer_faults(adventure, play)
            yield from _day_faults(adventure, play)

    def pace(self, draft: Draft, play: Rising) -> Pace | None:
        """A thorough party also unmasks the informer. It has no time to meet every leader."""
        hidden, unmasked = _quickest_routes(draft, play)
        if hidden is None or unmasked is None:
            return None
        errands = sum(scene.section != "opening" for scene in draft.scenes)
        grudges = sum(faction.grudge.holds for faction in play.factions)
        inquiry = len(play.secrets) + _ACCUSATION + _VISIT_TO_THE_SITE
        return Pace(
            quickest=min(hidden, unmasked),
            thorough=unmasked,
            everything=len(play.factions) + errands + grudges + inquiry,
        )


def _quickest_routes(draft: Draft, play: Rising) -> tuple[int | None, int | None]:
    """The scenes that a winning coalition takes with the informer left hidden, and unmasked."""
    winners = play.winners()
    loyal = (each.scenes for each in winners if draft.truth.culprit not in each.leaders)
    unmasked = winners[0].scenes + _scenes_to_unmask(play) if winners else None
    return min(loyal, default=None), unmasked


def _evidence(play: Rising) -> list[Held]:
    """For each secret, the leaders whom its fate leaves under suspicion."""
    return [
        (secret.name, [id for id in play.leaders if (id in secret.told) == secret.is_betrayed])
        for secret in play.secrets
    ]


def _scenes_to_unmask(play: Rising) -> int:
    return fewest_holders(play.leaders, _evidence(play)) + _ACCUSATION


def _faction_faults(adventure: Adventure, play: Rising) -> Iterator[str]:
    errands = {scene.id for scene in scenes_in(adventure, "errands")}
    for faction in play.factions:
        grudge = faction.grudge
        if faction.errand not in errands:
            yield f"No errand pays the price of {faction.name}."
        if grudge.against == faction.leader or grudge.against not in play.leaders:
            yield f"The grudge of {faction.name} must be against another faction."
        if grudge.holds and not grudge.mend:
            yield f"Nothing says how to mend the grudge of {faction.name}."
    if len(play.reprisals) >= len(adventure.truth.escalations):
        yield "Each reprisal needs an event on the clock, before the last."
    if any(reprisal.leader not in play.leaders for reprisal in play.reprisals):
        yield "A reprisal falls on somebody who leads no faction."


def _coalition_faults(adventure: Adventure, play: Rising) -> Iterator[str]:
    if len(play.winners()) < 2:
        yield "Fewer than two different coalitions can win."
    if any(len(each.leaders) == len(play.factions) for each in play.coalitions()):
        yield "One coalition can hold every faction. Two of them should ask the same price."
    deadline = max((event.scene for event in adventure.truth.escalations), default=0)
    routes = _quickest_routes(adventure, play)
    for scenes, how in zip(routes, ("without", "after"), strict=True):
        if scenes is None or scenes > deadline:
            yield f"No winning coalition can be gathered in time {how} unmasking the informer."


def _informer_faults(adventure: Adventure, play: Rising) -> Iterator[str]:
    evidence = _evidence(play)
    for name in giveaways(play.leaders, evidence):
        yield f"The fate of {name} alone leaves fewer than two leaders under suspicion."
    if left_by(play.leaders, evidence) != {adventure.truth.culprit}:
        yield "Between them, the secrets should point to the informer and to nobody else."
    shapes = {
        person.id: [bool(getattr(person, part)) for part in _PARTS_OF_A_CARD]
        for person in adventure.cast
        if person.id in play.leaders
    }
    if list(shapes.values()).count(shapes[adventure.truth.culprit]) == 1:
        yield "The informer's card has different parts from every other leader's."


def _day_faults(adventure: Adventure, play: Rising) -> Iterator[str]:
    if not (finale := adventure.finale):
        yield "A rising needs a finale."
        return
    helpers = {each.at for each in finale.preparations if each.task}
    for faction in play.factions:
        if faction.leader not in helpers:
            yield f"The finale has nothing for {faction.name} to do."
    if sorted(map(sorted, finale.attainable)) != sorted(map(sorted, play.attainable())):
        yield "The finale's odds are not those of the coalitions that can really be had."


PROCEDURE = RisingProcedure()
