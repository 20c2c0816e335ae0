"""A search's sections, and what must hold of one."""

from collections.abc import Iterator

from generator.adventures import outline
from generator.adventures.forms.procedure import Procedure
from generator.adventures.forms.search.model import Search
from generator.adventures.resolved import Adventure

CLUES_TO_A_CONCLUSION = 3


class SearchProcedure(Procedure[Search]):
    sections = (
        outline.TRUTH,
        outline.HISTORY,
        outline.CLOCK,
        outline.OPENING,
        outline.OPERATION,
        outline.SETTLEMENT,
        outline.RUMORS,
        outline.PEOPLE,
        outline.SIDES,
        outline.SCENES,
        outline.MOVES,
        outline.JOURNEY,
        outline.SITE,
        outline.THREAT,
        outline.FINALE,
        outline.FATE,
        outline.ENDINGS,
        outline.HANDOUTS,
        outline.PREGENS,
        outline.CLUES,
    )

    def faults(self, adventure: Adventure, play: Search) -> Iterator[str]:
        yield from _clue_faults(adventure)
        spaces = adventure.site.spaces
        if 2 * sum(space.marked for space in spaces) < len(spaces):
            yield "The truth marks fewer than half of the Spaces."


def _clue_faults(adventure: Adventure) -> Iterator[str]:
    inside = {space.id for space in adventure.site.spaces}
    inside |= {person.id for person in adventure.cast if person.at}
    clues = adventure.clues
    for question in adventure.truth.questions:
        places = {clue.at for clue in clues if clue.conclusion == question.conclusion}
        if question.conclusion == "where":
            places -= inside
        if len(places) < CLUES_TO_A_CONCLUSION:
            yield f"'{question.question}' has clues in only {len(places)} places."


PROCEDURE = SearchProcedure()
