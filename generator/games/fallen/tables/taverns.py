"""Taverns."""

from msgspec import Struct

from generator.games.fallen.tables.names import roll_name
from generator.games.fallen.tables.people import Npc, roll_npc
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import number


class Tavern(Struct, frozen=True):
    name: str
    offers: str
    cost: int | None
    keeper: str
    keeper_pronouns: str
    keeper_trait: str
    guest: Npc


def roll_tavern(recorder: Recorder, *, name: str = "", offers: str = "") -> Tavern:
    sign, fare = recorder.roll("tavern", name), recorder.roll("offers", offers, what="offer")
    return Tavern(
        sign.text,
        fare.text,
        number(fare, "cost"),
        *roll_name(recorder),
        keeper_trait=recorder.roll("trait").text,
        guest=roll_npc(recorder),
    )
