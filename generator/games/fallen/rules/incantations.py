"""The words that a caster's Dark and Light dice offer."""

from msgspec import Struct

from generator.games.fallen.rules.players_dice import PlayersDice
from generator.games.fallen.tables.treasure import Word, glossed_word
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder

MOST_DICE = 4
GROUPS = {"Dark": (1, 3, 5), "Light": (2, 4, 6)}
_BASE_POWER = 2


class Offer(Struct, frozen=True):
    side: str
    face: int
    words: tuple[Word, ...]


class Incantation(Struct, frozen=True):
    """`harm` and `healing` are what it gives if the caster makes it one of damage or healing."""

    offers: tuple[Offer, ...]
    harm: int
    healing: int


def roll_incantation(
    recorder: Recorder,
    *,
    dark: int = 0,
    light: int = 0,
    dark_level: int | None = None,
    light_level: int | None = None,
    faces: str = "",
) -> Incantation:
    """`dark` and `light` are the dice rolled. A level is taken to be as many, unless given."""
    dark_level = dark if dark_level is None else dark_level
    light_level = light if light_level is None else light_level
    if not dark + light:
        raise UserError("Say which dice you roll, as in --dark 1 --light 2.")
    if dark > dark_level or light > light_level:
        raise UserError("A caster has only one die for each level, Dark or Light.")
    if dark_level + light_level > MOST_DICE:
        raise UserError(f"A pool holds at most {MOST_DICE} dice, Dark and Light together.")
    hand = PlayersDice(recorder, faces)
    sides = ["Dark"] * dark + ["Light"] * light
    thrown = hand.dice(*[6] * len(sides))
    hand.finish()
    offers = tuple(
        Offer(side, face, tuple(_word(recorder, side, group, face) for group in GROUPS[side]))
        for side, face in zip(sides, thrown, strict=True)
    )
    return Incantation(offers, _BASE_POWER + dark_level, _BASE_POWER + light_level)


def _word(recorder: Recorder, side: str, group: int, face: int) -> Word:
    text = recorder.part("word").roll(f"incantation-{group}", die=str(face)).text
    return glossed_word(recorder, text, side)
