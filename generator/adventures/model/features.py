"""What an entry can hold: clues, things to handle and moves, and the scenes made of them."""

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id
from generator.content.town_words import Building
from generator.rolling.phrases import Verbatim

# What a clue points to: `where`, `who`, `how`, `twist`, or a word of its form's.
Conclusion = str
Many = Meta(max_length=200)


class Clue(Struct):
    """`fits` has the suspects, or places, that this clue alone leaves possible."""

    conclusion: Conclusion
    text: str
    fits: list[Id] = []


class Test(Struct):
    skill: str
    success: str
    complication: str
    miss: str
    to: str = ""


class Feature(Struct):
    """Something to handle in a Space. `see` joins the Space's first impression.

    `text` is what looking or asking finds, and `secret` is what only the Spinner knows.
    """

    name: str
    see: str
    text: str
    test: Test | None = None
    clue: Conclusion | None = None
    fits: list[Id] = []
    secret: str = ""


class Move(Struct):
    """Something that players will try, and what comes of it."""

    move: str
    text: str


class Scene(Struct):
    """Something that happens, or somewhere to go, away from the site. `section` prints it.

    `look` is what anyone sees, `text` what asking finds, and `secret` what only the Spinner knows.
    """

    id: str
    name: str
    section: Verbatim
    look: str
    text: str = ""
    secret: str = ""
    features: list[Feature] = []
    clues: list[Clue] = []
    moves: list[Move] = []
    building: Building = "away"
