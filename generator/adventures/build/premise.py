"""The facts that an adventure's text follows from, each rolled among those its truth allows."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from generator.adventures.build.writer import Writer
from generator.adventures.facts import FACTS
from generator.content.truth_shape import Truth, Twist, Variant

OwnTruth = TypeVar("OwnTruth", bound=Truth)
Chosen = TypeVar("Chosen", bound=Variant)


class Premise(Generic[OwnTruth]):
    """Each choice becomes a fact, which the `if` of any later option can test."""

    def __init__(self, writer: Writer, truth: OwnTruth, trouble: str, action: str) -> None:
        self.writer = writer
        self.recorder = writer.recorder
        self.truth = truth
        self.trouble = trouble
        self.action = action
        self.where = self.nature = ""
        self.twist: Twist | None = None
        known = {"trouble": trouble, "action": action, "truth": truth.id, "form": truth.form}
        for fact, value in (known | {"land": truth.land}).items():
            writer.know(fact, value)
        writer.know("tone", *truth.tones)
        wanted = writer.request.settings.get("threat", "").lower()
        self.foe = self.recorder.option(
            "threat",
            writer.source("threats"),
            truth.threats,
            lambda foe: wanted in ("", *map(str.lower, foe.names)),
        )
        writer.know("threat", *self.foe.names)
        writer.learn(self.foe.words)
        self.settle_place()
        self.theme = self.fact("theme", self.recorder.passing(truth.themes))
        self.side = self.fact("side", None)
        self.motivation = self.fact("motivation", self.recorder.passing(truth.motivations))
        self.settle_plot()
        self.token = self._token()
        if self.foe.person:
            writer.ids["foe"] = writer.ids[self.foe.person]
        game, rank = writer.game, writer.request.rank
        writer.define("minion-rank", str(game.minions[rank]))
        writer.define("pay", f"{{{game.pay[rank]}}}")

    def settle_place(self) -> None:
        self.where = self.fact("where", self.truth.wheres)
        self.nature = self.fact("nature", self.truth.natures)

    def settle_plot(self) -> None:
        """A form rolls its own facts here, before or after these."""
        for fact, choices in self.truth.choices.items():
            self.variant(fact, choices)
        if self.truth.twists:
            self.twist = self.variant("twist", self.truth.twists)

    def fact(self, name: str, among: Iterable[str] | None) -> str:
        """A roll on the fact's table: among these rows, if they are given. With none, nothing."""
        settings = self.writer.request.settings
        if name in settings and FACTS[name].can_be_set:
            among = [settings[name]]
        if among is not None and not among:
            return ""
        value = self.recorder.book(name, FACTS[name].table, among)
        self.writer.know(name, value)
        return value

    def variant(self, fact: str, options: Sequence[Chosen]) -> Chosen:
        """One of the truth's variants. Its id becomes the fact, and its words join the truth's."""
        settings = self.writer.request.settings if fact in FACTS else {}
        chosen = self.recorder.option(
            fact,
            self.writer.source(f"{fact}s"),
            options,
            lambda option: settings.get(fact, option.id) == option.id,
        )
        self.writer.know(fact, chosen.id)
        self.writer.learn(chosen.words)
        return chosen

    def _token(self) -> str:
        if not self.truth.tokens:
            return ""
        token = self.recorder.option("token", self.writer.source("tokens"), self.truth.tokens)
        self.writer.know("token", token.name)
        self.writer.learn(token.words)
        return token.name
