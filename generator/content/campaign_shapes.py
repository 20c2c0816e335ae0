"""The shapes of the rows that campaigns are made from. See docs/campaigns.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.content.scene_shapes import Gambit
from generator.content.shared_shapes import Line, Some
from generator.content.solo_shapes import Beat
from generator.rolling.table_files import Kind

# A scheme reaches this many stages if the party never fails. Any later ones follow failures.
USUAL_STAGES = 5

Sight = Literal["chapel", "mansion", "tower", "works"]


class Incident(Struct, eq=False):
    """A short scene. `look` can be read aloud, and `text` is for the Spinner.

    In the solo edition, its `solo` beats follow the `look`.
    """

    name: str
    look: str
    text: str = ""
    moves: list[Gambit] = []
    solo: list[Beat] = []
    topics: list[str] = []


class Folk(Struct, eq=False, kw_only=True):
    """Someone who will recur. Only the `visits`, which come in order, may use braces.

    The rest is copied into campaign.yaml, where the name and pronouns may be changed.
    """

    trade: str
    age: Annotated[int, Meta(ge=1, le=999)]
    trait: str = ""
    look: str
    manner: str
    line: str = ""
    wants: str = ""
    favor: str = ""
    visits: list[Incident] = []
    topics: list[str] = []


class Power(Struct, eq=False):
    """A faction. `help` is what it does in the last adventure for a party that has obliged it."""

    name: str
    about: str
    help: str
    leader: Folk


class Stage(Struct, eq=False):
    """`news` is what anyone at home can notice of it."""

    text: str
    news: str


class Sign(Struct, eq=False):
    """`look` is what is seen, `text` what a closer look finds, and `means` the secret of it.

    `gist` is how the players would put it afterward. A lieutenant who is `met` in it gets a card.
    """

    name: str
    look: str
    text: str
    gist: str
    means: str
    met: Literal["", "agent", "enforcer"] = ""


class Lair(Struct, eq=False):
    """Every region has each scheme's lair on its map, so that none gives the scheme away.

    It `is_site` unless the last adventure only starts from there.
    """

    names: Annotated[list[str], Some]
    about: str
    sight: Sight
    is_site: bool = True


class Scheme(Struct, eq=False, kw_only=True):
    """`last` is the id of its truth in `last-truths`, and `omens` are the rumors that lead there.

    `tell` is a habit of the villain's that the signs point to. `early` says what comes of moving
    against the scheme too soon. The signs that any scheme can have use `mark`, `dirt` and `trace`.
    `unmasking` is how the truth comes out in the last adventure, after the players have guessed.
    """

    id: str
    last: str
    aim: str
    weakness: str
    tell: str
    early: str
    unmasking: str
    mark: str
    dirt: str
    trace: str
    lair: Lair
    agent: Folk
    enforcer: Folk
    stages: Annotated[list[Stage], Meta(min_length=USUAL_STAGES + 1)]
    signs: Annotated[list[Sign], Meta(min_length=3)]
    omens: Annotated[list[str], Meta(min_length=2, max_length=3)]
    topics: list[str] = []


def _names(_: object) -> tuple[str, ...]:
    people = ("patron", "villain", "agent", "enforcer", "npc")
    places = ("home", "inn", "town", "tavern", "there", "lair", "adventure")
    return (*people, *places, "price", "tell", "mark", "dirt", "trace")


KINDS = {
    "campaign-line": Kind(Line, _names),
    "incident": Kind(Incident, _names),
    "folk": Kind(Folk, _names),
    "faction": Kind(Power, _names),
    "sign": Kind(Sign, _names),
    "scheme": Kind(Scheme, _names),
}
