"""The facts that are settled for each adventure, in order. Any later option's `if` can test one."""

from typing import NamedTuple, get_args

from generator.adventures.forms.registry import FORMS
from generator.content.stock_shapes import Family
from generator.content.truth_shape import Land, Made, Tone
from generator.rolling.library import Library
from generator.rolling.row_access import choices


class Fact(NamedTuple):
    """Its values are the rows of a book's `table`, or some fixed `words`, or the truths' own.

    A truth's `offers` say which it allows, unless the fact `is_free` of the truth. `section` is
    the one whose rolls `explain` shows it with.
    """

    table: str = ""
    words: tuple[str, ...] = ()
    section: str = ""
    can_be_set: bool = True
    is_free: bool = False

    def values(self, tables: Library) -> list[str]:
        return choices(tables.table(self.table)) if self.table else list(self.words)


FACTS = {
    "action": Fact("action", section="operation"),
    "form": Fact(words=tuple(FORMS), section="truth"),
    "trouble": Fact("what", section="truth", is_free=True),
    "truth": Fact(section="truth"),
    "land": Fact(words=get_args(Land), can_be_set=False),
    "tone": Fact(words=get_args(Tone)),
    "threat": Fact("bestiary", section="threat"),
    "where": Fact("where", section="site"),
    "nature": Fact("nature", section="site"),
    "family": Fact(words=get_args(Family), can_be_set=False, is_free=True),
    "theme": Fact("theme", section="site"),
    "side": Fact("from-or-for", section="operation", is_free=True),
    "motivation": Fact("operation-motivation", section="operation"),
    "motif": Fact("esoterica-noun", section="site", can_be_set=False),
    "culprit": Fact(section="truth"),
    "twist": Fact(section="truth"),
    "solution": Fact(section="truth"),
    "token": Fact(section="truth", can_be_set=False),
    "place": Fact(section="site", can_be_set=False),
    **{
        part: Fact(f"creature-{part}", section="threat", can_be_set=False)
        for part in Made.__struct_encode_fields__
    },
}
SETTABLE = {name: fact for name, fact in FACTS.items() if fact.can_be_set}
