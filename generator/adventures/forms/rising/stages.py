"""How a rising is built: the factions and their informer, then the secrets and the day."""

from typing import TypeVar

from msgspec.structs import replace

from generator.adventures.build.finale import set_goal
from generator.adventures.build.lineup import roll_lineup
from generator.adventures.build.scenes import make_scenes
from generator.adventures.build.sited_stages import SitedStages
from generator.adventures.forms.rising import dealing
from generator.adventures.forms.rising.model import Faction, Grudge, Reprisal, Rising, Secret
from generator.adventures.forms.rising.plot import SECRETS, Confidence, RisingTruth
from generator.adventures.model import Draft, Finale, Preparation, Size
from generator.rolling.candidates import Option
from generator.rolling.english import listed
from generator.rolling.fixed_words import worded

Written = TypeVar("Written", bound=Option)

_FACTIONS: dict[Size, int] = {"one-page": 4, "short": 4, "standard": 5, "long": 5}
_REPRISALS = 2


class RisingStages(SitedStages[RisingTruth]):
    def settle_plot(self) -> None:
        writer = self.writer
        count = _FACTIONS[writer.request.size]
        self.blocs = roll_lineup(writer, "faction", self.truth.factions, count)
        self.truth = replace(self.truth, cast=writer.truth.cast)
        self.leaders = [bloc.id for bloc in self.blocs]
        writer.define("leaders", listed([f"**{{{b.id}.full}}** of {b.name}" for b in self.blocs]))
        writer.define("leader-count", worded("rising", f"count-{len(self.blocs)}"))
        self.informer = self.variant("culprit", self.blocs)
        writer.ids["culprit"] = self.informer.id
        super().settle_plot()
        offered = [self._allowed(bloc.prices) for bloc in self.blocs]
        self.prices = dealing.deal_prices(self.recorder.stream("factions/prices"), offered)
        writer.know("errand", *(price.errand for price in self.prices))
        self.confided = self._roll_secrets()
        # Only one, since the whole list would name the informer.
        betrayed = (secret.name for secret, told in self.confided if self.informer.id in told)
        writer.define("betrayed", next(betrayed))

    def finish(self, draft: Draft) -> Rising:
        writer, truth, informer = self.writer, self.truth, self.informer
        draft.truth.culprit, draft.truth.guilt = informer.id, writer.text("guilt", informer.guilt)
        asked = {price.errand for price in self.prices}
        draft.scenes += make_scenes(writer, "errands", [e for e in truth.errands if e.id in asked])
        people = {person.id: person for person in draft.cast}
        for id, price in zip(self.leaders, writer.every(self.prices), strict=True):
            people[id].won = writer.text("factions/prices/text", price.text)
        confession = writer.text("unmasked", informer.caught)
        play = Rising(
            factions=self._factions(),
            needed=1,
            reprisals=[],
            secrets=[self._secret(secret, told) for secret, told in self.confided],
            channel=writer.line("channel", "channel", truth.channel),
            unmasked=f"{confession} {writer.line('unmasked', 'unmasked', truth.unmasked)}",
            betrayal=writer.line("betrayal", "betrayal", truth.betrayal),
        )
        stream = self.recorder.stream("factions/strengths")
        dealing.deal_strengths(stream, play, self._reprisals(), _REPRISALS)
        assert draft.finale
        self._prepare(draft.finale, play)
        return play

    def _allowed(self, options: list[Written]) -> list[Written]:
        return list(filter(self.recorder.allows, options))

    def _roll_secrets(self) -> list[tuple[Confidence, list[str]]]:
        """Each with the leaders who were told of it."""
        chosen = self.writer.several("informer", "secrets", self.truth.secrets, SECRETS)
        told = dealing.deal_confidences(self.recorder.stream("informer/told"), self.leaders)
        return list(zip(chosen, told, strict=True))

    def _secret(self, secret: Confidence, told: list[str]) -> Secret:
        is_betrayed = self.informer.id in told
        fate = secret.betrayed if is_betrayed else secret.kept
        name, text, found = (
            self.writer.text("informer/text", phrase) for phrase in (secret.name, secret.text, fate)
        )
        return Secret(name, text, told, is_betrayed, found)

    def _factions(self) -> list[Faction]:
        writer, stream = self.writer, self.recorder.stream("factions/grudges")

        def text(phrase: str) -> str:
            return writer.text("factions/text", phrase)

        offered = [
            [grudge for grudge in self._allowed(bloc.grudges) if grudge.against in self.leaders]
            for bloc in self.blocs
        ]
        grudges = writer.every(dealing.deal_grudges(stream, offered))
        factions = [
            Faction(
                leader=bloc.id,
                name=text(bloc.name),
                text=text(bloc.text),
                strength=1,
                errand=price.errand,
                grudge=Grudge(grudge.against, text(grudge.text), mend=text(grudge.mend)),
                post=writer.id_of(bloc.deed.at),
            )
            for bloc, price, grudge in zip(self.blocs, self.prices, grudges, strict=True)
        ]
        dealing.harden_grudges(stream, factions)
        return factions

    def _reprisals(self) -> list[Reprisal]:
        """One for each faction, whether or not it will be dealt."""
        return [
            Reprisal(bloc.id, self.writer.line(path, path, bloc.reprisal))
            for bloc in self.blocs
            for path in [f"factions/{bloc.id}/reprisal"]
        ]

    def _prepare(self, finale: Finale, play: Rising) -> None:
        """The factions' deeds are its preparations, and only real coalitions count as prepared."""
        text = self.writer.text
        finale.preparations[:0] = [
            Preparation(text("finale", bloc.deed.text), bloc.id, text("finale", bloc.deed.task))
            for bloc in self.blocs
        ]
        finale.attainable = play.attainable()
        set_goal(self.writer, finale)


STAGES = RisingStages
