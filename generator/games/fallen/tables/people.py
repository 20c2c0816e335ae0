"""NPCs, rivals, wanderers and hirelings."""

from msgspec import Struct

from generator.games.fallen.tables.names import roll_name
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import number
from generator.rolling.tables import Result


class Npc(Struct, frozen=True):
    name: str
    pronouns: str
    position: str
    trait: str
    motive: str


class Rival(Struct, frozen=True):
    name: str
    pronouns: str
    type: str
    reputation: str
    quirk: str


class Wanderer(Struct, frozen=True):
    """`name` and `trait` are those of whoever does the talking."""

    type: str
    interaction: str
    name: str
    pronouns: str
    trait: str


class Hireling(Struct, frozen=True):
    """`cost` is in coins a day; `pay` is what is asked instead of coins."""

    name: str
    pronouns: str
    type: str
    trait: str
    cost: int
    pay: str
    service: str
    weapon: str
    loyalty: str


def roll_npc(recorder: Recorder, *, position: str = "", trait: str = "", motive: str = "") -> Npc:
    return Npc(
        *roll_name(recorder),
        position=recorder.roll("position", position).text,
        trait=recorder.roll("trait", trait).text,
        motive=recorder.roll("motive", motive).text,
    )


def roll_rival(
    recorder: Recorder, *, type: str = "", reputation: str = "", quirk: str = ""
) -> Rival:
    return Rival(
        *roll_name(recorder),
        type=recorder.roll("rival", type).text,
        reputation=recorder.roll("reputation", reputation).text,
        quirk=recorder.roll("quirk", quirk).text,
    )


def roll_wanderer(recorder: Recorder, *, type: str = "", interaction: str = "") -> Wanderer:
    return Wanderer(
        recorder.roll("wanderer", type).text,
        recorder.roll("interaction", interaction).text,
        *roll_name(recorder),
        trait=recorder.roll("trait").text,
    )


def roll_hireling(recorder: Recorder, *, type: str = "", trait: str = "") -> Hireling:
    hireling = recorder.roll("hireling", type)
    return Hireling(
        *roll_name(recorder),
        type=hireling.text,
        trait=recorder.roll("trait", trait).text,
        cost=number(hireling, "cost") or 0,
        pay=hireling.fields.get("pay", ""),
        service=hireling.fields.get("service", ""),
        weapon=_weapon(recorder, hireling),
        loyalty=hireling.fields.get("loyalty", ""),
    )


def _weapon(recorder: Recorder, hireling: Result) -> str:
    if "rolls-weapon" not in hireling.row.tags:
        return hireling.fields.get("weapon", "")
    weapon = recorder.roll("weapon")
    harm = weapon.fields.get("harm")
    return f"{weapon} ({harm} Harm)" if harm else weapon.text
