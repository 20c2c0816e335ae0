"""What is generated for a delve, beside its site. docs/forms/delve.md describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id, Play

# Every round takes this many scenes, so that one short table places all the wanderers.
ROUND = 4
MOST_WANDERERS = 4

Walk = Annotated[list[Id], Meta(max_length=100)]
LightDie = Literal[4, 6, 8, 10, 12, 20]


class Light(Struct):
    """One Usage die for all the party's lights. More light is `found` in a Space."""

    die: LightDie
    text: str
    dark: str
    found: Id


class Wanderer(Struct):
    """`round` has its Space in scenes 1 to 4, and then again. Its `sign` is noticed next door."""

    name: str
    sign: str
    text: str
    round: Annotated[list[Id], Meta(min_length=ROUND, max_length=ROUND)]


class Find(Struct):
    """Something that is `found` in one Space and `needed` in another."""

    name: str
    found: Id
    needed: Id


class Captive(Struct):
    """Once free, the `person` has a `demand`, which is met `at` another Space."""

    person: Id
    demand: str
    at: Id
    granted: str
    refused: str


class Change(Struct):
    """It shuts the way `between` two Spaces, and the entrance that the party came in by.

    `way_out` then leads from the captive to the back entrance, and `other_way_out` to the front.
    """

    name: str
    trigger: str
    look: str
    text: str
    chase: str
    between: Annotated[list[Id], Meta(min_length=2, max_length=2)]
    way_out: Walk
    other_way_out: Walk


class Delve(Play, tag="delve"):
    """`front` and `back` are the Spaces at the two entrances."""

    front: Id
    back: Id
    light: Light
    wanderers: Annotated[list[Wanderer], Meta(max_length=MOST_WANDERERS)]
    finds: Annotated[list[Find], Meta(max_length=8)]
    captive: Captive
    change: Change
