"""A pursuit's sections, its pace, and what must hold of one."""

from collections.abc import Iterator

from generator.adventures import outline
from generator.adventures.forms.procedure import Pace, Procedure, fields_of_play
from generator.adventures.forms.pursuit.model import Pursuit
from generator.adventures.forms.pursuit.solver import faults_of_ways, find_ways, halts_on, routes
from generator.adventures.model import Draft
from generator.adventures.outline import Section, scenes_in
from generator.adventures.resolved import Adventure
from generator.games.registry import game_named

ROADS = Section("roads", fields_of_play("roads", "trail"), "roads", ("chase", "trail"))
STOPS = Section("stops", lambda a: [scenes_in(a, "stops")], "scenes/stops", ("signs", "tricks"))
ENDS = Section("ends", lambda a: [scenes_in(a, "ends")], "goal", ("goal",))
MEETINGS = Section("meetings", fields_of_play("meetings"))


class PursuitProcedure(Procedure[Pursuit]):
    """The sections come in the order in which the road brings them."""

    sections = (
        outline.TRUTH,
        outline.HISTORY,
        outline.OPENING,
        outline.OPERATION,
        outline.SETTLEMENT,
        outline.RUMORS,
        outline.SCENES,
        outline.PEOPLE,
        outline.JOURNEY,
        ROADS,
        outline.CLOCK,
        outline.FATE,
        STOPS,
        ENDS,
        outline.MOVES,
        MEETINGS,
        outline.THREAT,
        outline.SITE,
        outline.SIDES,
        outline.FINALE,
        outline.ENDINGS,
        outline.HANDOUTS,
        outline.PREGENS,
    )

    def faults(self, adventure: Adventure, play: Pursuit) -> Iterator[str]:
        ways = find_ways(play, game_named(adventure.game), adventure.record.request.rank)
        yield from faults_of_ways(play, ways)
        if play.ways and ways and play.ways != ways:
            yield "The saved ways and their odds are out of date. Correct them or delete them."
        yield from _map_faults(adventure, play)
        yield from _sign_faults(adventure, play)

    def pace(self, draft: Draft, play: Pursuit) -> Pace | None:
        """A road is a scene. A thorough party also spends the hours that the quarry allows it."""
        quickest = min(map(len, routes(play)), default=0)
        if not quickest:
            return None
        return Pace(quickest, quickest + max(2, play.limit - 1), len(play.halts) + len(draft.cast))

    def unavoidable(self, draft: Draft, play: Pursuit) -> set[str]:
        return super().unavoidable(draft, play) | {play.goal}


def _map_faults(adventure: Adventure, chase: Pursuit) -> Iterator[str]:
    scenes = {scene.id: scene for scene in adventure.scenes}
    pointing = {clue.at for clue in adventure.clues if clue.conclusion == "trail"}
    last = chase.rows()[-1][0].leg
    for halt in (halt for halt in chase.halts if halt.leg):
        if not (scene := scenes.get(halt.id)):
            yield f"The stop '{halt.id}' has no scene."
        elif halt.leg < last and not chase.roads_from(halt.id):
            yield f"No road leads on from {scene.name}."
        elif halt.id not in chase.trail:
            is_corrected = scene.text if halt.leg == last else halt.id in pointing
            if not is_corrected:
                yield f"{scene.name} is off the trail, and nothing there says so."


def _sign_faults(adventure: Adventure, chase: Pursuit) -> Iterator[str]:
    ends = {halt.id for halt in chase.rows()[-1]}
    signs = [clue for clue in adventure.clues if clue.conclusion == "where"]
    if any(len(ends.intersection(sign.fits)) < 2 for sign in signs):
        yield "One sign alone gives the goal away."
    for route in routes(chase):
        passed = halts_on(route)[:-1]
        if ends.intersection(*(sign.fits for sign in signs if sign.at in passed)) != {chase.goal}:
            yield f"The signs by way of {', '.join(passed[1:])} don't single out the goal."
            return


PROCEDURE = PursuitProcedure()
