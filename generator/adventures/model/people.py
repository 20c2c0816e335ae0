"""The cast, and those who are only named."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.adventures.model.features import Clue
from generator.content.town_words import Building
from generator.games.likeness import read_portrait
from generator.rolling.phrases import Verbatim


class Tie(Struct, frozen=True):
    to: str = ""
    label: str = ""
    text: str = ""


class Named(Struct):
    id: str
    name: str
    pronouns: Literal["he", "she", "they", "it"]


class Person(Named):
    """`at` is the id of their Space, if they are at the site; `found` says where else they are.

    `won` is what wins them over, and `favor` what they then give. Someone who returns in a
    campaign keeps their `manner`, and `mood` is how they take this trouble.
    """

    role: str
    manner: str
    wants: str
    secret: str = ""
    tie: Tie = Tie()
    line: str = ""
    favor: str = ""
    accused: str = ""
    at: str = ""
    kin: str = ""
    age: Annotated[int, Meta(ge=0, le=999)] = 0
    look: str = ""
    found: str = ""
    knows: str = ""
    lie: str = ""
    belief: str = ""
    won: str = ""
    clues: list[Clue] = []
    building: Building = "house"
    mood: str = ""
    remembers: str = ""
    portrait: Verbatim = ""

    def __post_init__(self) -> None:
        read_portrait(self.portrait)
