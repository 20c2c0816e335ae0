"""What a truth adds so that it can be played with no Spinner. See docs/solo-plots.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.rolling.candidates import Option
from generator.rolling.phrases import Verbatim

_Amount = Annotated[int, Meta(ge=0, le=20)]
_Flags = Annotated[list[Verbatim], Meta(max_length=12)]


class Upshot(Struct, kw_only=True):
    """Words for the player, and what they do to the game.

    `gain` and `lose` are flags. `count` is one of the form's tracks, which rises `by` so many.
    `fight` is a Rank, or `minion`. `go` is `finale`, an ending's id, or a passage of the form's.
    Armor is no help against `harm` that `pierces`.
    """

    text: str = ""
    gain: _Flags = []
    lose: _Flags = []
    coins: Annotated[int, Meta(ge=-999, le=999)] = 0
    harm: _Amount = 0
    pierces: bool = False
    fear: _Amount = 0
    usage: Literal["", "roll", "up", "down"] = ""
    hinder: bool = False
    fate: bool = False
    fight: Literal["", "minion", "4", "6", "8", "10", "12", "20"] = ""
    count: Verbatim = ""
    by: _Amount = 1
    scenes: _Amount = 0
    go: Verbatim = ""


class Beat(Upshot, kw_only=True):
    """Something told `at` a part of the adventure or, with `do`, a choice that is offered there.

    A choice costs its `price` in coins, and can be taken once unless it is offered `again`.
    Any of the flags in `helped` gives advantage on its `test`. A `note` is a heading in the
    journal. A `silent` beat only keeps that part's own text from being shown. Those of a campaign's
    scene need no `at`.
    """

    at: Verbatim = ""
    do: str = ""
    needs: _Flags = []
    lacks: _Flags = []
    price: Annotated[int, Meta(ge=0, le=999)] = 0
    again: bool = False
    silent: bool = False
    note: str = ""
    test: Annotated[list[Verbatim], Meta(max_length=4)] = []
    helped: _Flags = []
    success: Upshot | None = None
    complication: Upshot | None = None
    miss: Upshot | None = None


class Retelling(Option):
    beats: list[Beat]


class Spoiler(Struct):
    """A text that was written with one of its truth's secret names, such as `{culprit}`."""

    about: Verbatim
    text: str


class Solo(Struct):
    """As it is saved."""

    beats: Annotated[list[Beat], Meta(max_length=400)]
    spoilers: Annotated[list[Spoiler], Meta(max_length=400)] = []
