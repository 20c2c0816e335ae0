"""How a search is built: a real place, two decoys, and three clues to each conclusion."""

from collections.abc import Iterator

from generator.adventures.build.stages import Stages
from generator.adventures.build.story import make_ending
from generator.adventures.checks.findings import Finding, strangers
from generator.adventures.forms.search.clues import place_clues
from generator.adventures.forms.search.decoys import site_and_decoys
from generator.adventures.forms.search.model import Search
from generator.adventures.forms.search.plot import SearchTruth
from generator.adventures.forms.search.premise import SearchPremise, landmarks_for
from generator.adventures.forms.search.routes import space_id
from generator.adventures.forms.search.site import SiteBuilder
from generator.adventures.model import Draft, Place, Question, Request, Site
from generator.adventures.requests import rows_of
from generator.content.truth_shape import Clue
from generator.places.making import KINDS
from generator.places.uses import USES
from generator.rolling.library import Library
from generator.rolling.structs import structs_in


class SearchStages(SearchPremise, Stages[SearchTruth]):
    @classmethod
    def can_meet(cls, tables: Library, truth: SearchTruth, request: Request) -> bool:
        return bool(landmarks_for(tables, truth, request))

    @classmethod
    def unreachable(cls, tables: Library, truth: SearchTruth) -> Iterator[Finding]:
        cast = [role.id for role in truth.cast]
        yield from strangers((culprit.id for culprit in truth.culprits), cast, "person")
        yield from strangers((id for each in truth.solutions for id in each.favors), cast, "person")
        yield from strangers(truth.kinds, KINDS, "kind of place")
        yield from strangers(truth.heart_rooms, USES, "use of a room")
        verbs = (verb for relic in truth.relics for verb in relic.powers)
        yield from strangers(verbs, rows_of(tables, "esoterica-verb"), "row of 'esoterica-verb'")
        for clue in (part for part in structs_in(truth) if isinstance(part, Clue)):
            if (clue.at in ("site", "heart")) != bool(clue.see):
                rule = "A clue has a 'see' if it is at the site or the heart, and not otherwise."
                yield clue.text, rule
        for action, job in truth.actions.items():
            if action.lower() == "steal" and not job.gate:
                yield action, "A Steal needs a 'gate': the name of what its key opens."
        landmarks = landmarks_for(tables, truth, Request()).items()
        usable = {text.lower() for each, natures in landmarks for text in (each.where, *natures)}
        for text in (*truth.wheres, *truth.natures):
            if text.lower() not in usable:
                yield text, f"'{text}' can never be drawn: no landmark suits it and this truth."

    def lay_out(self) -> None:
        self.favors = self.solution.favors
        self._site = SiteBuilder(self.writer, self)

    def places_nearby(self) -> list[Place]:
        return site_and_decoys(self.writer, self.landmark)

    def station(self, person: str, at: str) -> str:
        if at == "heart":
            return space_id(self._site.heart)
        return self._site.station(f"site/placing/{person}")

    def make_site(self) -> Site:
        """Its Spaces are keyed by `finish`, once the clues are planted in them."""
        return Site(where=self.where, spaces=[], routes=[])

    def finish(self, draft: Draft) -> Search:
        place_clues(self.writer, self, draft.cast, draft.journey.waypoints, self._site)
        draft.site = self._site.finish()
        draft.treasure += filter(None, [self._site.relic])
        self._tell_guilt(draft)
        self._add_endings(draft)
        return Search()

    def _tell_guilt(self, draft: Draft) -> None:
        text, hidden, asked = self.writer.text, draft.truth, self.truth.questions
        hidden.culprit, hidden.guilt = self.culprit.id, text("guilt", self.culprit.story)
        hidden.solution, hidden.remedy = self.solution.id, text("remedy", self.solution.story)
        hidden.evidence = self._site.evidence
        hidden.questions = [
            Question(conclusion, text("questions", question), text("questions", answer))
            for conclusion, question, answer in [
                ("where", asked.where, "{Site}."),
                ("who", asked.who, "{Culprit.full}."),
                ("how", asked.how, self.solution.answer),
            ]
        ]
        (guilty,) = (person for person in draft.cast if person.id == self.culprit.id)
        guilty.secret = text(f"cast/{guilty.id}/secret", self.culprit.secret)
        guilty.accused = text(f"cast/{guilty.id}/accused", self.culprit.accused)

    def _add_endings(self, draft: Draft) -> None:
        """The job done as hired, and the trouble ended at its root, come before the twist's."""
        for key, id, outcomes in [
            ("solutions", "cured", self.solution.ending),
            ("actions", "as-hired", self.job.ending),
        ]:
            path, source = f"endings/{key}", self.writer.source(f"{key}/ending")
            outcome = self.recorder.option(path, source, outcomes)
            draft.endings.insert(0, make_ending(self.writer, path, outcome, id))


STAGES = SearchStages
