"""Albion's creatures, in its own terms: Hit Dice, HP and armor."""

from typing import Annotated

from msgspec import Meta, Struct

from generator.games.plates import read_plate
from generator.rolling.table_files import Kind


class Monster(Struct, frozen=True, rename="kebab"):
    """A row of Albion's bestiary. `abilities` are sentences, each under its name."""

    text: str
    hit_dice: Annotated[int, Meta(ge=1, le=30)]
    abilities: Annotated[dict[str, str], Meta(min_length=1)]
    armor: Annotated[int, Meta(ge=0, le=6)] = 0
    verse: str = ""
    plate: str = ""

    def __post_init__(self) -> None:
        read_plate(self.plate)

    def stats(self, level: int) -> dict[str, int]:
        """It gains a Hit Die for each of the party's levels after the first."""
        hit_dice = self.hit_dice + level - 1
        return {"HD": hit_dice, "HP": (hit_dice * 7 + 1) // 2, "armor": self.armor}


def extra_damage(level: int) -> int:
    """A chief foe gains 1 whenever the characters gain a Hit Die."""
    return level // 2


KINDS = {"monster": Kind(Monster)}
