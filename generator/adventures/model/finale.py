"""The last scene: its tasks, its preparations and its odds."""

from typing import Annotated

from msgspec import Meta, Struct

from generator.adventures.forms.play import Id
from generator.adventures.model.features import Many


class Task(Struct):
    """One Rogue's work for a round of the finale. `cost` is what a bad roll brings."""

    name: str
    skill: str
    text: str
    cost: str


class Preparation(Struct):
    """Won at `at`. It gives advantage on the `task` of that name, or `marks` at the outset."""

    text: str
    at: Id
    task: str = ""
    marks: Annotated[int, Meta(ge=0, le=20)] = 0


class Odds(Struct):
    unprepared: Annotated[float, Meta(ge=0, le=1)]
    prepared: Annotated[float, Meta(ge=0, le=1)]


class Finale(Struct, kw_only=True):
    """Four Rogues need `goal` marks, which stand for `progress`, before its rounds run out.

    The goal is `per_rogue` more for each Rogue over four, and as much less for each under.
    Where preparations shut one another out, `attainable` lists the sets that a prepared party
    might have, each by where its preparations are won.
    """

    name: str
    start: str
    look: str
    secret: str = ""
    weakness: str
    progress: str
    goal: Annotated[int, Meta(ge=1, le=200)]
    per_rogue: Annotated[int, Meta(ge=0, le=50)]
    rounds: Annotated[list[str], Meta(min_length=1, max_length=8)]
    tasks: Annotated[list[Task], Meta(min_length=1, max_length=8)]
    preparations: Annotated[list[Preparation], Meta(max_length=8)] = []
    attainable: Annotated[list[Annotated[list[Id], Many]], Meta(max_length=64)] = []
    win: str
    loss: str
    odds: Odds
