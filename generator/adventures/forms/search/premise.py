"""A search's own facts: its landmark and ground, its motif, the culprit and the solution."""

from collections.abc import Iterable

from generator.adventures.build.premise import Premise
from generator.adventures.build.writer import by_key
from generator.adventures.forms.search.plot import Job, SearchTruth
from generator.adventures.model import Request
from generator.adventures.requests import narrowed
from generator.content.stock_shapes import Ground, Landmark
from generator.content.topics import screen_for
from generator.rolling.candidates import mentions
from generator.rolling.library import Library

# For a Nature that a pack adds without naming its kinds.
_KIND_OF_FAMILY = {"built": "manor", "buried": "cave", "open": "field"}


class SearchPremise(Premise[SearchTruth]):
    @property
    def job(self) -> Job:
        return by_key(self.truth.actions.items(), self.action)

    def settle_place(self) -> None:
        writer, recorder = self.writer, self.recorder
        landmarks = landmarks_for(writer.tables, self.truth, writer.request)
        recorder.dealer.look_ahead("where", lambda where: _at(where, landmarks))
        self.where = self.fact("where", [landmark.where for landmark in landmarks])
        self.landmark = recorder.stock("landmark", "landmark", _at(self.where, landmarks))
        self.nature = self.fact("nature", landmarks[self.landmark])
        self._settle_ground()
        writer.know("family", self.ground.family)
        for sign in ("trace", "sound", "sight"):
            writer.define(sign, getattr(self.landmark, sign))

    def _settle_ground(self) -> None:
        """The Nature's ground and kind of place: the truth's choice, and then the Where's."""
        recorder, where, wanted = self.recorder, self.where.lower(), self.truth.kinds
        grounds = recorder.available("ground", Ground)
        grounds = [ground for ground in grounds if ground.nature.lower() == self.nature.lower()]
        here = [each for each in grounds if not each.wheres or where in map(str.lower, each.wheres)]

        def kinds(ground: Ground) -> list[str]:
            alike = (each for each in grounds if each.family == ground.family and not each.wheres)
            usual = sorted({kind for each in alike for kind in each.kinds})
            return ground.kinds or usual or [_KIND_OF_FAMILY[ground.family]]

        self.ground = recorder.stock(
            "site/ground",
            "ground",
            here,
            prefer=[
                lambda ground: not wanted or any(kind in wanted for kind in kinds(ground)),
                lambda ground: bool(ground.wheres),
            ],
        )
        self.kind = recorder.one_of(
            "place", "ground/kinds", kinds(self.ground), prefer=[wanted.__contains__]
        )

    def settle_plot(self) -> None:
        self.motif = self.fact("motif", self.recorder.passing(self.truth.motifs))
        self.culprit = self.variant("culprit", self.truth.culprits)
        self.writer.ids["culprit"] = self.culprit.id
        super().settle_plot()
        self.solution = self.variant("solution", self.truth.solutions)


def _at(where: str, landmarks: Iterable[Landmark]) -> list[Landmark]:
    return [landmark for landmark in landmarks if landmark.where.lower() == where.lower()]


def landmarks_for(
    tables: Library, truth: SearchTruth, request: Request
) -> dict[Landmark, list[str]]:
    """The landmarks that this truth can use, each with the Natures that it can have there."""
    settings = request.settings
    wheres = narrowed(truth.wheres, settings.get("where"))
    natures = narrowed(truth.natures, settings.get("nature"))
    screen = screen_for(tables, request.avoid)
    return {
        row.value: shared
        for row in tables.table("landmark").rows
        if row.value.where.lower() in wheres
        and truth.land in row.when.get("land", [truth.land])
        and not mentions(row.value, truth.shuns)
        and screen.passes(row.value)
        and (shared := [nature for nature in row.value.natures if nature.lower() in natures])
    }
