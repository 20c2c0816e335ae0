"""Fallen's player characters."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.characters import (
    Character,
    Party,
    Persona,
    names_in,
    read_scores,
    roll_suited,
)
from generator.games.fallen.characters.kit import LIMITS, Folding, Item, fold, roll_kit
from generator.games.fallen.characters.training import (
    HIGHEST_SKILL,
    Advance,
    Training,
    assign_abilities,
)
from generator.games.fallen.ranks import RANKS, ROGUE_RANKS
from generator.games.fallen.rules.incantations import GROUPS
from generator.games.fallen.terms import SKILLS
from generator.rolling.english import listed
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder


class Wishes(Struct, frozen=True, kw_only=True):
    """What the player has fixed, as typed. `tarnish` counts every point ever earned."""

    persona: Persona = Persona()
    rank: int = ROGUE_RANKS[0]
    calling: str = ""
    abilities: Sequence[str] = ()
    skills: Sequence[str] = ()
    light: int | None = None
    dark: int | None = None
    motivation: str = ""
    peace: str = ""
    disturbance: str = ""
    coins: int | None = None
    weapon: str = ""
    protection: str = ""
    gear: Sequence[str] = ()
    item: str = ""
    finery: str = ""
    advances: Sequence[str] = ()
    tarnish: int | None = None
    foldings: Sequence[str] = ()


class Rogue(Character, frozen=True, kw_only=True):
    """`pools` are the pips of each Rank, highest first. `luck` names the Abilities with a die.

    `words` gives, for each side that the Rogue has dice of, what each face offers.
    """

    calling: str
    past: str
    rank: int
    health: int
    pools: list[int]
    armor: int
    abilities: dict[str, int]
    luck: list[str]
    skills: dict[str, int]
    light_dice: int
    dark_dice: int
    words: dict[str, list[list[str]]]
    motivation: str
    drive: str
    place_of_peace: str
    place_of_disturbance: str
    coins: int
    slots: list[Item]
    unslotted: list[Item]
    limits: dict[str, int]
    advances: list[Advance]
    aspects: list[str]
    tarnish_earned: int
    tarnish_unspent: int
    foldings: list[Folding]


def roll_rogue(recorder: Recorder, party: Party, wishes: Wishes) -> Rogue:
    if wishes.rank not in ROGUE_RANKS:
        ranks = listed(list(map(str, ROGUE_RANKS)), "or")
        raise UserError(f"A Rogue's Rank is {ranks}, not {wishes.rank}.")
    name, pronouns = party.name(recorder, wishes.persona, "first-name", "surname")
    kit = roll_kit(
        recorder,
        party,
        weapon=wishes.weapon,
        protection=wishes.protection,
        gear=wishes.gear,
        item=wishes.item,
        finery=wishes.finery,
    )
    fixed = _fixed_skills(wishes)
    best = max(fixed, key=fixed.__getitem__) if any(fixed.values()) else ""
    calling = (
        recorder.roll("rogue-calling", wishes.calling, what="calling")
        if wishes.calling
        else party.roll(
            recorder,
            "rogue-calling",
            lambda row: names_in(row, "skills")[:1] == [best],
            lambda row: all(fixed.get(skill) != 0 for skill in names_in(row, "skills")),
        )
    )
    abilities = assign_abilities(recorder, wishes.abilities, kit[0].ability)
    training = Training(recorder, abilities, fixed, names_in(calling.row, "skills"))
    training.advance(ROGUE_RANKS[1 : ROGUE_RANKS.index(wishes.rank) + 1], wishes.advances)
    dice = _incantation_dice(recorder, wishes, training.skills["Incantation"])
    tarnish = _tarnish(wishes)
    foldings = fold(recorder, kit, tarnish, wishes.foldings)
    motivation = recorder.roll("rogue-motivation", wishes.motivation, what="Motivation").text
    peace, disturbance = _places(recorder, wishes)
    pools = list(range(wishes.rank, RANKS[0] - 1, -2))
    return Rogue(
        name=name,
        pronouns=pronouns,
        look=party.look(recorder, wishes.persona, "rogue-look"),
        calling=calling.text,
        past=calling.fields.get("past", ""),
        rank=wishes.rank,
        health=sum(pools),
        pools=pools,
        armor=sum(item.armor for item in kit),
        abilities=abilities,
        luck=[ability for ability, score in abilities.items() if score],
        skills=training.skills,
        light_dice=dice["Light"],
        dark_dice=dice["Dark"],
        words={side: _words(recorder, side) for side, count in dice.items() if count},
        motivation=motivation,
        drive=party.line_for(recorder, "rogue-drive", motivation),
        place_of_peace=peace,
        place_of_disturbance=disturbance,
        coins=recorder.dice("d6") if wishes.coins is None else wishes.coins,
        slots=[item for item in kit if item.takes_slot],
        unslotted=[item for item in kit if not item.takes_slot],
        limits=LIMITS,
        advances=training.advances,
        aspects=training.aspects,
        tarnish_earned=tarnish,
        tarnish_unspent=tarnish - sum(folding.cost for folding in foldings),
        foldings=foldings,
    )


def _fixed_skills(wishes: Wishes) -> dict[str, int]:
    """Asking for Light or Dark dice asks for the Incantation that they need."""
    fixed = read_scores(wishes.skills, SKILLS, "Skill", 0, HIGHEST_SKILL)
    dice = (wishes.light or 0) + (wishes.dark or 0)
    if dice > HIGHEST_SKILL:
        raise UserError(f"Light and Dark dice come to {HIGHEST_SKILL} at most, not {dice}.")
    if dice or (wishes.light, wishes.dark) == (0, 0):
        fixed.setdefault("Incantation", dice)
    return fixed


def _incantation_dice(recorder: Recorder, wishes: Wishes, level: int) -> dict[str, int]:
    """Levels beyond the dice that were asked for go to the side left open, if there is one."""
    dice = {"Light": wishes.light or 0, "Dark": wishes.dark or 0}
    if sum(dice.values()) > level:
        raise UserError(f"At Incantation {level}, Light and Dark dice come to {level} in all.")
    sides = [side for side, n in zip(dice, (wishes.light, wishes.dark), strict=True) if n is None]
    stream = recorder.part("sides").stream
    while sum(dice.values()) < level:
        dice[stream.pick(sides or list(dice))] += 1
    return dice


def _words(recorder: Recorder, side: str) -> list[list[str]]:
    groups = [recorder.tables.table(f"incantation-{n}").rows for n in GROUPS[side]]
    return [[row.text for row in rows] for rows in zip(*groups, strict=False)]


def _tarnish(wishes: Wishes) -> int:
    earned = ROGUE_RANKS.index(wishes.rank)
    if wishes.tarnish is not None and wishes.rank != ROGUE_RANKS[-1]:
        raise UserError(f"Tarnish Points follow the Rank until {ROGUE_RANKS[-1]}. Add --rank 12.")
    return earned if wishes.tarnish is None else wishes.tarnish


def _places(recorder: Recorder, wishes: Wishes) -> tuple[str, str]:
    """Whichever was chosen is settled first, so that the other can differ from it."""
    wanted = {"place-of-peace": wishes.peace, "place-of-disturbance": wishes.disturbance}
    places: dict[str, str] = {}
    for id in sorted(wanted, key=lambda id: not wanted[id]):
        places[id] = roll_suited(
            recorder, id, wanted[id], "", lambda row: row.text not in places.values()
        ).text
    peace, disturbance = (places[id] for id in wanted)
    if peace == disturbance:
        raise UserError(f"{peace} can't be both the Place of Peace and of Disturbance.")
    return peace, disturbance
