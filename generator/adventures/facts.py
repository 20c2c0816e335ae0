"""The facts that are settled for each adventure, in order. Any later option's `if` can test one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, get_args

from generator.content.stock_shapes import Family
from generator.content.truth_shape import Foe, Land, Made, Tone, Truth
from generator.rolling.candidates import Option
from generator.rolling.library import Library
from generator.rolling.row_access import choices

MADE = "Make A Creature"

# A value that a truth offers, and the option that brings it, if any.
Offer = tuple[str, Option | None]


class Fact(NamedTuple):
    """Its values are the rows of a book's `table`, or some fixed `words`, or a truth's own.

    `offers` gives those that a truth allows, where it doesn't allow them all. `section` is the
    one whose rolls `explain` shows it with.
    """

    table: str = ""
    words: tuple[str, ...] = ()
    offers: Callable[[Truth], Iterable[Offer]] | None = None
    section: str = ""
    can_be_set: bool = True

    def values(self, tables: Library, truth: Truth | None = None) -> list[str]:
        """What it can be under one truth, or anywhere."""
        if truth and self.offers:
            return [value for value, _ in self.offers(truth)]
        return choices(tables.table(self.table)) if self.table else list(self.words)


def foe_names(foe: Foe) -> tuple[str, str]:
    return foe.id, foe.creature or MADE


def _plain(values: Iterable[str]) -> list[Offer]:
    return [(value, None) for value in values]


def _made_part(field: str) -> Fact:
    return Fact(table=f"creature-{field.replace('_', '-')}", section="threat", can_be_set=False)


FACTS = {
    "trouble": Fact("what", section="truth"),
    "truth": Fact(offers=lambda truth: _plain([truth.id]), section="truth"),
    "land": Fact(words=get_args(Land), offers=lambda t: _plain([t.land]), can_be_set=False),
    "tone": Fact(words=get_args(Tone), offers=lambda t: _plain([t.tone]), can_be_set=False),
    "threat": Fact(
        "bestiary",
        offers=lambda truth: [(name, foe) for foe in truth.threats for name in foe_names(foe)],
        section="threat",
    ),
    "where": Fact("where", offers=lambda truth: _plain(truth.wheres), section="site"),
    "nature": Fact("nature", offers=lambda truth: _plain(truth.natures), section="site"),
    "family": Fact(words=get_args(Family), can_be_set=False),
    "theme": Fact("theme", offers=lambda truth: _plain(truth.themes), section="site"),
    "action": Fact("action", offers=lambda truth: _plain(truth.actions), section="operation"),
    "side": Fact("from-or-for", section="operation"),
    "motivation": Fact(
        "operation-motivation", offers=lambda t: _plain(t.motivations), section="operation"
    ),
    "motif": Fact(
        "esoterica-noun", offers=lambda t: _plain(t.motifs), section="site", can_be_set=False
    ),
    "culprit": Fact(offers=lambda truth: [(c.id, c) for c in truth.culprits], section="truth"),
    "twist": Fact(offers=lambda truth: [(t.id, t) for t in truth.twists], section="truth"),
    "solution": Fact(offers=lambda truth: [(s.id, s) for s in truth.solutions], section="truth"),
    "token": Fact(
        offers=lambda truth: [(t.name, t) for t in truth.tokens], section="truth", can_be_set=False
    ),
    **{field.replace("_", "-"): _made_part(field) for field in Made.__struct_fields__},
}
SETTABLE = {name: fact for name, fact in FACTS.items() if fact.can_be_set}
