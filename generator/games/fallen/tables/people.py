"""NPCs, rivals, wanderers and hirelings."""

from msgspec import Struct

from generator.rolling.recorder import Ledger, number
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


def roll_npc(ledger: Ledger, *, position: str = "", trait: str = "", motive: str = "") -> Npc:
    return Npc(
        *roll_name(ledger),
        position=ledger.roll("position", position).text,
        trait=ledger.roll("trait", trait).text,
        motive=ledger.roll("motive", motive).text,
    )


def roll_rival(ledger: Ledger, *, type: str = "", reputation: str = "", quirk: str = "") -> Rival:
    return Rival(
        *roll_name(ledger),
        type=ledger.roll("rival", type).text,
        reputation=ledger.roll("reputation", reputation).text,
        quirk=ledger.roll("quirk", quirk).text,
    )


def roll_wanderer(ledger: Ledger, *, type: str = "", interaction: str = "") -> Wanderer:
    return Wanderer(
        ledger.roll("wanderer", type).text,
        ledger.roll("interaction", interaction).text,
        *roll_name(ledger),
        trait=ledger.roll("trait").text,
    )


def roll_hireling(ledger: Ledger, *, type: str = "", trait: str = "") -> Hireling:
    hireling = ledger.roll("hireling", type)
    return Hireling(
        *roll_name(ledger),
        type=hireling.text,
        trait=ledger.roll("trait", trait).text,
        cost=number(hireling, "cost") or 0,
        pay=hireling.fields.get("pay", ""),
        service=hireling.fields.get("service", ""),
        weapon=_weapon(ledger, hireling),
        loyalty=hireling.fields.get("loyalty", ""),
    )


def roll_name(ledger: Ledger) -> tuple[str, str]:
    """A full name, and its pronouns."""
    first = ledger.roll("first-name")
    return f"{first} {ledger.roll('surname')}", first.fields.get("pronouns", "they")


def _weapon(ledger: Ledger, hireling: Result) -> str:
    if "rolls-weapon" not in hireling.row.tags:
        return hireling.fields.get("weapon", "")
    weapon = ledger.roll("weapon")
    harm = weapon.fields.get("harm")
    return f"{weapon} ({harm} Harm)" if harm else weapon.text
