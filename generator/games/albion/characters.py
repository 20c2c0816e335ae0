"""A character for Albion."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator.games.albion.terms import ATTRIBUTES
from generator.games.characters import (
    Character,
    Fits,
    Party,
    Persona,
    Rule,
    names_in,
    read_scores,
    roll_different,
    roll_suited,
    signed,
    spelled,
)
from generator.rolling.choices import listed_in, match_choice
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.tables import Result, Row

HIGHEST_LEVEL = 10
ITEMS = 6
SPELLS = 2
_ITEM = "albion-pc-item"
_BONUS = re.compile(r"(.*?)(?:\+(\d{1,3}))?")


class Wishes(Struct, frozen=True, kw_only=True):
    """What the player has fixed, as typed."""

    persona: Persona = Persona()
    level: int = 1
    attributes: Sequence[str] = ()
    skills: Sequence[str] = ()
    talent: str = ""
    bloodline: str = ""
    spells: Sequence[str] = ()
    patron: str = ""
    domains: Sequence[str] = ()
    items: Sequence[str] = ()


class Item(Struct, kw_only=True):
    """`damage` counts the talent's bonus. `use` is melee, ranged, armor or nothing."""

    name: str
    group: str
    chosen: bool
    use: str
    damage: str
    hands: int
    note: str
    worn: bool = False


class Pact(Struct, frozen=True):
    patron: str
    nature: str
    domains: list[str]
    offense: str


class Agent(Character, frozen=True, kw_only=True):
    """`largest_form` is a Glamour's, in feet. `armor_two_handed` leaves out a shield."""

    level: int
    attributes: dict[str, int]
    hit_dice: int
    hit_dice_rolled: list[int]
    hp: int
    armor: int
    armor_two_handed: int
    armor_limit: int
    skills: list[Rule]
    talent: Rule
    spells: list[Rule]
    pact: Pact | None
    largest_form: int | None
    bloodline: Rule
    mark: str
    reference: str
    items: list[Item]


def attribute_from(roll: int) -> int:
    return sum(roll >= step for step in (7, 10, 12))


def roll_agent(recorder: Recorder, party: Party, wishes: Wishes) -> Agent:
    level = wishes.level
    if not 1 <= level <= HIGHEST_LEVEL:
        raise UserError(f"A level is from 1 to {HIGHEST_LEVEL}, not {level}.")
    name, pronouns = party.name(recorder, wishes.persona, "albion-given-name", "albion-family-name")
    attributes = {name: attribute_from(recorder.dice("2d6")) for name in ATTRIBUTES}
    attributes |= read_scores(wishes.attributes, ATTRIBUTES, "attribute", 0, 3)
    talent = _talent(recorder, wishes, attributes)
    grants = talent.row.tags
    bloodline = (
        recorder.roll("albion-pc-bloodline", wishes.bloodline, what="bloodline")
        if wishes.bloodline
        else party.roll(recorder, "albion-pc-bloodline")
    )
    hit_dice = [recorder.dice("d6") for _ in range(1 + attributes["Constitution"] + level // 2)]
    skill_count = 1 + level * ("skills" in grants)
    skills = roll_different(recorder, "albion-pc-skill", skill_count, wishes.skills, "skill")
    spell_count = SPELLS * ("spells" in grants)
    spells = roll_different(recorder, "albion-pc-spell", spell_count, wishes.spells, "spell")
    limit = 1 + attributes["Strength"]
    items = _items(recorder, wishes, attributes, grants)
    # A shield is the last thing put on, as it takes a hand.
    worn = sorted((i for i in items if i.use == "armor"), key=lambda item: item.hands)[:limit]
    for item in worn:
        item.worn = True
    return Agent(
        name=name,
        pronouns=pronouns,
        look=party.look(recorder, wishes.persona, "albion-pc-look"),
        level=level,
        attributes=attributes,
        hit_dice=len(hit_dice),
        hit_dice_rolled=hit_dice,
        hp=sum(hit_dice) + signed(bloodline, "hp"),
        armor=len(worn),
        armor_two_handed=sum(not item.hands for item in worn),
        armor_limit=limit,
        skills=list(map(_rule, skills)),
        talent=_rule(talent),
        spells=list(map(_rule, spells)),
        pact=_pact(recorder, party, wishes) if "pact" in grants else None,
        largest_form=2 * level if "forms" in grants else None,
        bloodline=_rule(bloodline),
        mark=party.line_for(recorder, "albion-pc-mark", bloodline.text),
        reference=party.roll(recorder, "albion-pc-reference").text,
        items=items,
    )


def _rule(result: Result) -> Rule:
    return Rule(result.text, result.fields.get("rule", ""))


def _talent(recorder: Recorder, wishes: Wishes, attributes: dict[str, int]) -> Result:
    """Left open, it is the one that other choices call for, or one that the attributes suit."""
    asked = {
        "spells": bool(wishes.spells),
        "pact": bool(wishes.patron or wishes.domains),
        "skills": len(listed_in(wishes.skills)) > 1,
    }
    needed = {grant for grant, is_asked in asked.items() if is_asked}
    talent = roll_suited(
        recorder,
        "albion-pc-talent",
        wishes.talent,
        "talent",
        lambda row: needed <= set(row.tags),
        lambda row: attributes.get(row.fields.get("attribute", ""), 1) > 0,
    )
    if not needed <= set(talent.row.tags):
        raise UserError(
            "A character has one talent. Spells need English Magic, a patron or domain needs "
            "Pact, and a second skill needs Prodigy."
        )
    return talent


def _pact(recorder: Recorder, party: Party, wishes: Wishes) -> Pact:
    id, count = "albion-pc-patron", 1 + wishes.level // 2
    patron = recorder.roll(id, wishes.patron, what="patron") if wishes.patron else None
    rows = [patron.row] if patron else recorder.tables.table(id).rows
    known = [domain for row in rows for domain in names_in(row, "domains")]
    asked = list(dict.fromkeys(match_choice(d, known, "domain") for d in listed_in(wishes.domains)))
    patron = patron or party.roll(recorder, id, lambda r: set(asked) <= set(names_in(r, "domains")))
    offered = names_in(patron.row, "domains")
    if len(asked) > count or not set(asked) <= set(offered):
        raise UserError(
            f"At level {wishes.level} a Pact gives {count} of one patron's domains. "
            f"See: fallen tables show {id}"
        )
    others = recorder.part("domains").stream.shuffled(d for d in offered if d not in asked)
    fields = patron.fields
    domains = [*asked, *others][:count]
    return Pact(patron.text, fields.get("nature", ""), domains, fields.get("offense", ""))


def _items(
    recorder: Recorder, wishes: Wishes, attributes: dict[str, int], grants: Sequence[str]
) -> list[Item]:
    """The random items come first, so that open choices can make up for what they lack."""
    choices = 1 + attributes["Charisma"]
    asked = spelled(recorder, _ITEM, wishes.items, "item", ITEMS)
    if len(asked) > choices:
        raise UserError(
            f"With Charisma +{choices - 1} a character chooses {choices} of the items, not "
            f"{len(asked)}. Choose fewer, or fix it with --attributes cha=N."
        )
    had = [recorder.roll(_ITEM, name) for name in asked]

    def take(*prefer: Fits) -> None:
        taken = [result.row for result in had]
        had.append(roll_suited(recorder, _ITEM, "", "", lambda row: row not in taken, *prefer))

    def lacks(*uses: str) -> bool:
        return not any(_use(result.row) in uses for result in had)

    for _ in range(ITEMS - choices):
        take()
    at_random = had[len(asked) :]
    favored = next((use for use in ("melee", "ranged") if use in grants), "")
    handier = favored or ("ranged" if attributes["Dexterity"] > attributes["Strength"] else "melee")
    while len(had) < ITEMS:
        if lacks(favored) if favored else lacks("melee", "ranged"):
            take(lambda row: _use(row) == handier and row.fields.get("group") == "Weapons")
        elif lacks("armor"):
            take(lambda row: _use(row) == "armor" and not row.fields.get("hands"))
        else:
            take(lambda row: not _use(row))
    order = [row.text for row in recorder.tables.table(_ITEM).rows]
    return [
        Item(
            name=result.text,
            group=result.fields.get("group", ""),
            chosen=all(result is not other for other in at_random),
            use=_use(result.row),
            damage=_plus(
                result.fields.get("damage", ""), wishes.level * (_use(result.row) in grants)
            ),
            hands=signed(result, "hands"),
            note=result.fields.get("note", ""),
        )
        for result in sorted(had, key=lambda result: order.index(result.row.text))
    ]


def _use(item: Row) -> str:
    return next((tag for tag in ("melee", "ranged", "armor") if tag in item.tags), "")


def _plus(damage: str, bonus: int) -> str:
    parts = _BONUS.fullmatch(damage)
    return f"{parts[1]}+{int(parts[2] or 0) + bonus}" if parts and damage and bonus else damage
