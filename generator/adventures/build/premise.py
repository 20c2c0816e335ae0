"""The rolls that everything else follows from: the trouble, its truth, and their variants."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from generator.adventures.build.dealer import Dealer
from generator.adventures.build.writer import Writer, by_key
from generator.adventures.requests import (
    BOOK_TABLES,
    fitting_truths,
    foe_names,
    landmarks_for,
    truths_of,
    truths_table,
)
from generator.adventures.rules import RULES
from generator.content.stock_shapes import Ground, Landmark
from generator.content.truth_shape import Culprit, Foe, Job, Solution, Token, Truth, Twist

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


def roll_truth(dealer: Dealer) -> tuple[str, Truth]:
    request = dealer.request
    if not request.settings and not request.avoid:
        # Only this trouble's truths need be read.
        trouble = dealer.book("trouble", "what")
        truths = truths_of(dealer.tables, trouble)
        if truths:
            return trouble, dealer.stock("truth", truths_table(trouble), truths)
        dealer.rolls.pop()
    fitting = fitting_truths(dealer.tables, request)
    trouble = dealer.book("trouble", "what", (trouble for trouble, _ in fitting))
    truths = [truth for other, truth in fitting if other == trouble]
    return trouble, dealer.stock("truth", truths_table(trouble), truths)


def roll_premise(writer: Writer, trouble: str) -> Premise:
    """Each choice becomes a fact, which the `if` of any later option can test."""
    dealer, truth = writer.dealer, writer.truth
    settings = dealer.request.settings

    def fact(key: str, among: Sequence[str] | None) -> str:
        among = [settings[key]] if key in settings else among
        value = dealer.book(key, BOOK_TABLES[key], among)
        dealer.know(key, value)
        return value

    def variant(key: str, options: Sequence[Named]) -> Named:
        chosen = dealer.option(
            key, writer.source(key + "s"), options, lambda o: settings.get(key, o.id) == o.id
        )
        dealer.know(key, chosen.id)
        return chosen

    dealer.know("land", truth.land)
    dealer.know("tone", truth.tone)
    foe = dealer.option(
        "threat",
        writer.source("threats"),
        truth.threats,
        lambda foe: settings.get("threat", foe.id).lower() in map(str.lower, foe_names(foe)),
    )
    dealer.know("threat", *foe_names(foe))
    landmarks = landmarks_for(dealer.tables, truth, dealer.request)
    where = fact("where", [landmark.where for landmark in landmarks])
    here = [landmark for landmark in landmarks if landmark.where.lower() == where.lower()]
    landmark = dealer.stock("landmark", "landmark", here)
    nature = fact("nature", landmarks[landmark])
    grounds = [g for g in dealer.available("ground", Ground) if g.nature.lower() == nature.lower()]
    ground = dealer.stock("site/ground", "ground", grounds)
    dealer.know("family", ground.family)
    theme = fact("theme", list(truth.themes))
    action = fact("action", list(truth.actions))
    side = fact("side", None)
    motivation = fact("motivation", list(truth.motivations))
    motif = dealer.book("motif", "esoterica-noun", truth.motifs)
    dealer.know("motif", motif)
    culprit = variant("culprit", truth.culprits)
    twist = variant("twist", truth.twists)
    solution = variant("solution", truth.solutions)
    token = dealer.option("token", writer.source("tokens"), truth.tokens)
    dealer.know("token", token.name)

    for words in (foe.words, culprit.words, twist.words, solution.words, token.words):
        writer.learn(words)
    writer.ids["culprit"] = culprit.id
    if foe.person:
        writer.ids["foe"] = writer.ids[foe.person]
    for sign in ("trace", "sound", "sight"):
        writer.define(sign, getattr(landmark, sign))
    rules, rank = RULES[dealer.request.game], dealer.request.rank
    writer.define("minion-rank", str(rules.minions[rank]))
    writer.define("pay", f"{{{rules.pay[rank]}}}")
    return Premise(
        trouble, truth, foe, landmark, ground, where, nature, theme, action, side, motivation,
        motif, culprit, twist, solution, token,
    )  # fmt: skip
