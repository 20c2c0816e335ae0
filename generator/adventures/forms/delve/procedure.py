"""A delve's sections, its pace, and what must hold of one."""

from collections.abc import Iterator

from generator.adventures import outline
from generator.adventures.forms.delve.light import EVEN, chance_of_light
from generator.adventures.forms.delve.model import Delve
from generator.adventures.forms.delve.warren import Warren
from generator.adventures.forms.procedure import Pace, Procedure, fields_of_play
from generator.adventures.model import Draft
from generator.adventures.resolved import Adventure

LEAST_SPACES = 10
LEAST_LEVELS = 2
LEAST_LOOPS = 2
# A party that has no map goes down a wrong way and back, once for every so many Spaces.
_WRONG_TURN = 2
_SPACES_TO_A_WRONG_TURN = 6
_FREEING = 1


DELVING = outline.Section("delving", fields_of_play("light"))
WANDERERS = outline.Section("wanderers", fields_of_play("wanderers"), "wanderers")
CAPTIVE = outline.Section("captive", fields_of_play("captive"), "will", ("will",))
CHANGE = outline.Section("change", fields_of_play("change"), "change")


class DelveProcedure(Procedure[Delve]):
    sections = (
        outline.TRUTH,
        outline.HISTORY,
        outline.OPENING,
        outline.OPERATION,
        outline.CLOCK,
        outline.SETTLEMENT,
        outline.RUMORS,
        outline.PEOPLE,
        outline.SIDES,
        outline.SCENES,
        outline.JOURNEY,
        DELVING,
        WANDERERS,
        outline.SITE,
        CAPTIVE,
        CHANGE,
        outline.MOVES,
        outline.THREAT,
        outline.FINALE,
        outline.FATE,
        outline.ENDINGS,
        outline.HANDOUTS,
        outline.PREGENS,
        outline.CLUES,
    )

    def faults(self, adventure: Adventure, play: Delve) -> Iterator[str]:
        warren = Warren.of(adventure.site)
        if not {play.front, play.back, prison_of(adventure, play)} <= warren.near.keys():
            yield "A delve's two entrances and its captive must each be in a Space."
            return
        yield from _place_faults(adventure, play, warren)
        yield from _change_faults(adventure, play, warren)
        yield from _find_faults(adventure, play, warren)
        yield from _light_faults(adventure, play, warren)
        if not play.wanderers:
            yield "Nothing moves between the Spaces."
        for wanderer in play.wanderers:
            if len(set(wanderer.round)) < 2 or not warren.can_walk(wanderer.round * 2):
                yield f"The round of {wanderer.name} must go from each Space to one that joins it."

    def pace(self, draft: Draft, play: Delve) -> Pace:
        """Entering a Space costs a scene, and so does a visit outside or freeing the captive."""
        warren, prison = Warren.of(draft.site), prison_of(draft, play)
        after = warren.shut(play.change.between)

        def scenes(inward: list[str], outward: list[str]) -> int:
            way_in = warren.tour(play.front, inward, prison)
            way_out = after.tour(prison, outward, play.back)
            return len(way_in) + _FREEING + len(way_out) - 1 + len(draft.journey.waypoints)

        edges = {each.at for each in draft.finale.preparations} if draft.finale else set()
        errand = [play.captive.at]
        outside = {who.id for who in draft.cast if not who.at} - {draft.operation.patron}
        outside |= {scene.id for scene in outline.scenes_in(draft, "scenes")}
        thorough = scenes(sorted(edges.difference(errand)), errand) + len(outside & edges)
        everything = max(thorough, scenes(list(warren.near), errand) + len(outside))
        astray = _WRONG_TURN * (len(warren.near) // _SPACES_TO_A_WRONG_TURN)
        return Pace(
            quickest=min(scenes([], []), _by_the_back(draft, play, warren)),
            thorough=thorough + astray,
            everything=everything + astray + len(play.wanderers) + len(draft.sides),
        )

    def unavoidable(self, draft: Draft, play: Delve) -> set[str]:
        """Both entrances are passed, whichever is the way in."""
        met = {play.captive.person, prison_of(draft, play), play.front, play.back}
        return super().unavoidable(draft, play) | met


def prison_of(draft: Draft, play: Delve) -> str:
    """The id of the captive's Space."""
    return next((who.at for who in draft.cast if who.id == play.captive.person), "")


def _by_the_back(draft: Draft, play: Delve, warren: Warren) -> int:
    """The scenes of the quickest rescue that goes in by the back entrance."""
    prison = prison_of(draft, play)
    way_in = warren.walk(play.back, prison)
    way_out = warren.shut(play.change.between).walk(prison, play.front)
    return len(way_in) + _FREEING + len(way_out) - 1 + len(draft.journey.waypoints)


def _place_faults(adventure: Adventure, play: Delve, warren: Warren) -> Iterator[str]:
    site = adventure.site
    spaces = site.every_space
    if len(spaces) < LEAST_SPACES:
        yield f"A delve needs {LEAST_SPACES} Spaces, and this has {len(spaces)}."
    keyed = {space.on_plan for space in spaces}
    rooms = site.plan.rooms if site.plan else []
    if len({room.storey for room in rooms if room.id in keyed}) < LEAST_LEVELS:
        yield f"A delve needs {LEAST_LEVELS} levels."
    if len(warren.ways) - len(warren.walks(play.front)) + 1 < LEAST_LOOPS:
        yield f"A delve needs {LEAST_LOOPS} loops."
    if len({play.front, play.back} & {space.id for space in spaces if space.entrance}) < 2:
        yield "The front and the back must be two different Spaces, each with an entrance."
    for space in spaces:
        if not space.sign and warren.near[space.id]:
            yield f"{space.name} has no 'sign', so the ways to it don't say what lies down them."


def _change_faults(adventure: Adventure, play: Delve, warren: Warren) -> Iterator[str]:
    change, prison = play.change, prison_of(adventure, play)
    after = warren.shut(change.between)
    way_in = warren.walk(play.front, prison)
    first, second = change.between
    # Any of the shortest ways in will do, so this goes by their length.
    by_it = len(warren.walk(play.front, first)) + len(warren.walk(second, prison))
    if frozenset(change.between) not in warren.ways or by_it != len(way_in):
        yield "The change must shut a step of the shortest way in."
    reached = {*warren.walks(play.front), *warren.walks(play.back)}
    for space in adventure.site.every_space:
        if space.id in reached and not {play.front, play.back} <= after.walks(space.id).keys():
            yield f"After the change, a party in {space.name} could have no way out."
    for walk, end in ((change.way_out, play.back), (change.other_way_out, play.front)):
        if (walk[:1], walk[-1:]) != ([prison], [end]) or not after.can_walk(walk):
            yield "A way out must lead from the captive to an entrance, by ways that stay open."
    if set(change.way_out) <= set(way_in):
        yield "The way out crosses no Space that the way in has not."
    if play.captive.at == prison or play.captive.at not in after.walks(prison):
        yield "The captive's demand must be for another Space, which can be reached."


def _find_faults(adventure: Adventure, play: Delve, warren: Warren) -> Iterator[str]:
    if not play.finds:
        yield "Nothing that is won in one Space is of use in another."
    reached = warren.reached(play.front, ((find.needed, find.found) for find in play.finds))
    for find in play.finds:
        if find.found == find.needed or not {find.found, find.needed} <= reached:
            yield f"A party can't come by {find.name} before it is needed."


def _light_faults(adventure: Adventure, play: Delve, warren: Warren) -> Iterator[str]:
    die = play.light.die
    crossed = {*warren.walk(play.front, prison_of(adventure, play)), *play.change.way_out}
    if chance_of_light(die, len(warren.near)) >= EVEN:
        yield f"A d{die} of light would probably last through every Space."
    if play.light.found not in warren.walks(play.front):
        yield "There is no more light to be found."
    elif chance_of_light(die, len(crossed), refills=1) < EVEN:
        yield f"A d{die} of light would probably fail even the quickest party."


PROCEDURE = DelveProcedure()
