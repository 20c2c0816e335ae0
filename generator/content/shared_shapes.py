"""The pieces that truths and stock tables are written in. docs/truths.md explains them."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from generator.rolling.candidates import Option
from generator.rolling.markup import full_form, short_form

Skill = Literal[
    "exploration", "investigation", "lore", "creature mind", "crafting", "diplomacy", "healing",
    "incantation", "mending", "stealth", "survival", "strength", "focus", "agility", "will",
    "constitution", "dexterity", "intelligence", "wisdom", "charisma",
]  # fmt: skip

_OTHER_CHOICES = re.compile(r"\|(?:[^{}]|\{[^{}]*\})*\}")


def room(words: int, short: int = 0, *, least: int | None = None) -> Meta:
    """How many words a text and its short form have room for, and the fewest options to give."""

    def remarks(text: str) -> list[str]:
        if text.count("[[") != text.count("]]"):
            return ["A '[[' here has no matching ']]'."]
        text = _OTHER_CHOICES.sub("}", text)
        forms = [("This", full_form(text), words), ("Its short form", short_form(text), short)]
        return [
            f"{subject} has {len(form.split())} words, and the page has room for {most}."
            for subject, form, most in forms
            if most and len(form.split()) > most
        ]

    return Meta(extra={"remarks": remarks}, min_length=least)


class Line(Option):
    text: str


class Check(Struct):
    """A test that a feature invites, and its three outcomes. `to` is what it attempts."""

    skill: Skill
    success: Annotated[str, room(16)]
    complication: Annotated[str, room(10)]
    miss: Annotated[str, room(10)]
    to: Annotated[str, room(7)] = ""


class Thing(Option):
    """Something to handle. `see` joins the first impression, and has its name in bold."""

    see: Annotated[str, room(11)]
    text: Annotated[str, room(32, 15)]
    test: Check | None = None
    rooms: list[str] = []


class SmallTable(Struct):
    name: Annotated[str, room(8)]
    rows: Annotated[list[str], room(13, least=4)]


class Room(Option):
    """A Space as written, before it is given a place, exits and clues."""

    name: Annotated[str, room(4)]
    look: Annotated[str, room(16)]
    things: Annotated[list[Thing], Meta(min_length=1)]
    room: str = ""
    detail: str = ""
    table: SmallTable | None = None


class Stop(Option):
    """A Waypoint. `place` is its row of In the Wild or In the City."""

    name: Annotated[str, room(4)]
    place: str
    text: Annotated[str, room(40, 16)]
