"""The rolls that everything else follows from: the trouble, its truth, and their variants."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.adventures.build.writer import Writer, by_key
from generator.adventures.facts import FACTS, foe_names
from generator.adventures.model import Request
from generator.adventures.requests import fitting_truths, landmarks_for, truths_of, truths_table
from generator.content.stock_shapes import Ground, Landmark
from generator.content.truth_shape import Culprit, Foe, Job, Solution, Token, Truth, Twist
from generator.rolling.library import Library
from generator.rolling.recorder import Recorder

Named = TypeVar("Named", Culprit, Twist, Solution)


@dataclass(frozen=True, slots=True)
class Premise:
    trouble: str
    truth: Truth
    foe: Foe
    landmark: Landmark
    ground: Ground
    where: str
    nature: str
    theme: str
    action: str
    side: str
    motivation: str
    motif: str
    culprit: Culprit
    twist: Twist
    solution: Solution
    token: Token

    @property
    def job(self) -> Job:
        return by_key(self.truth.actions.items(), self.action)


def roll_truth(recorder: Recorder, tables: Library, request: Request) -> tuple[str, Truth]:
    if not request.settings and not request.avoid:
        # Only this trouble's truths need be read.
        trouble = recorder.book("trouble", "what")
        truths = truths_of(tables, trouble)
        if truths:
            return trouble, recorder.stock("truth", truths_table(trouble), truths)
        recorder.rolls.pop()
    fitting = fitting_truths(tables, request)
    trouble = recorder.book("trouble", "what", (trouble for trouble, _ in fitting))
    truths = [truth for other, truth in fitting if other == trouble]
    return trouble, recorder.stock("truth", truths_table(trouble), truths)


def roll_premise(writer: Writer, trouble: str) -> Premise:
    """Each choice becomes a fact, which the `if` of any later option can test."""
    recorder, truth = writer.recorder, writer.truth
    settings = writer.request.settings

    def fact(key: str, among: Sequence[str] | None) -> str:
        among = [settings[key]] if key in settings and FACTS[key].can_be_set else among
        value = recorder.book(key, FACTS[key].table, among)
        writer.know(key, value)
        return value

    def variant(key: str, options: Sequence[Named]) -> Named:
        chosen = recorder.option(
            key, writer.source(key + "s"), options, lambda o: settings.get(key, o.id) == o.id
        )
        writer.know(key, chosen.id)
        return chosen

    writer.know("trouble", trouble)
    writer.know("truth", truth.id)
    writer.know("land", truth.land)
    writer.know("tone", truth.tone)
    foe = recorder.option(
        "threat",
        writer.source("threats"),
        truth.threats,
        lambda foe: settings.get("threat", foe.id).lower() in map(str.lower, foe_names(foe)),
    )
    writer.know("threat", *foe_names(foe))
    landmarks = landmarks_for(writer.tables, truth, writer.request)
    where = fact("where", [landmark.where for landmark in landmarks])
    here = [landmark for landmark in landmarks if landmark.where.lower() == where.lower()]
    landmark = recorder.stock("landmark", "landmark", here)
    nature = fact("nature", landmarks[landmark])
    grounds = [
        g for g in recorder.available("ground", Ground) if g.nature.lower() == nature.lower()
    ]
    ground = recorder.stock("site/ground", "ground", grounds)
    writer.know("family", ground.family)
    theme = fact("theme", list(recorder.passing(truth.themes)))
    action = fact("action", list(recorder.passing(truth.actions)))
    side = fact("side", None)
    motivation = fact("motivation", list(recorder.passing(truth.motivations)))
    motif = fact("motif", list(recorder.passing(truth.motifs)))
    culprit = variant("culprit", truth.culprits)
    twist = variant("twist", truth.twists)
    solution = variant("solution", truth.solutions)
    token = recorder.option("token", writer.source("tokens"), truth.tokens)
    writer.know("token", token.name)

    for words in (foe.words, culprit.words, twist.words, solution.words, token.words):
        writer.learn(words)
    writer.ids["culprit"] = culprit.id
    if foe.person:
        writer.ids["foe"] = writer.ids[foe.person]
    for sign in ("trace", "sound", "sight"):
        writer.define(sign, getattr(landmark, sign))
    game, rank = writer.game, writer.request.rank
    writer.define("minion-rank", str(game.minions[rank]))
    writer.define("pay", f"{{{game.pay[rank]}}}")
    return Premise(
        trouble, truth, foe, landmark, ground, where, nature, theme, action, side, motivation,
        motif, culprit, twist, solution, token,
    )  # fmt: skip
