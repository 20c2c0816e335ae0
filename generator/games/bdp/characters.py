"""A character for Block, Dodge, Parry."""

from collections.abc import Sequence

from msgspec import Struct

from generator.games.bdp.kit import SLOTS, Item, roll_kit
from generator.games.bdp.luck import STARTING_LUCK
from generator.games.characters import (
    Character,
    Party,
    Persona,
    Rule,
    checked_line,
    names_in,
    read_scores,
    roll_suited,
    rules_in,
    signed,
)
from generator.rolling.choices import listed_in, match_choice
from generator.rolling.dice import parse_dice
from generator.rolling.english import slug
from generator.rolling.errors import UserError
from generator.rolling.recorder import Recorder
from generator.rolling.row_access import field
from generator.rolling.tables import Result, Row

ABILITIES = ("STR", "DEX", "WIL")
MOST_CAREERS = 4
NONE = "none"
_LOWEST, _WEAK, _STRONG, _HIGHEST = 3, 6, 15, 18
_TRINKET_LENGTH = 60


class Rumor(Struct, frozen=True):
    text: str
    true: bool


class Wishes(Struct, frozen=True, kw_only=True):
    """What the player has fixed, as typed. `rumors` are an adventure's, to draw from."""

    persona: Persona = Persona()
    scores: Sequence[str] = ()
    swap: str = ""
    hp: int | None = None
    careers: Sequence[str] = ()
    skills: Sequence[str] = ()
    trinket: str = ""
    luck: bool = True
    age: str = ""
    species: str = ""
    damage_type: str = ""
    weapon: str = ""
    extra_weapon: bool = False
    loadout: str = ""
    arms: Sequence[str] = ()
    coins: int | None = None
    rumors: Sequence[Rumor] | None = None


class Career(Struct, frozen=True):
    """One choice of career gives one skill. A career chosen again is listed once."""

    name: str
    skills: list[str]
    history: str


class Age(Struct, frozen=True):
    name: str
    years: int
    modifiers: dict[str, int]


class Species(Struct, frozen=True):
    name: str
    attribute: str
    rule: str


class Adventurer(Character, frozen=True, kw_only=True):
    """`rolled` holds the scores in order, before the swap and age. An unused rule is None."""

    abilities: dict[str, int]
    descriptions: dict[str, str]
    rolled: dict[str, int]
    swapped: list[str]
    hp: int
    armor: int
    luck: int | None
    age: Age | None
    species: Species | None
    careers: list[Career]
    trinket: str
    proficiencies: list[Rule]
    damage_type: str
    preferred_weapon: str
    loadout: str
    inventory: list[Item]
    slots_used: int
    slots: int
    coins: int
    rumors: list[Rumor]


def roll_adventurer(recorder: Recorder, party: Party, wishes: Wishes) -> Adventurer:
    tables = recorder.tables
    name, pronouns = party.name(recorder, wishes.persona, "bdp-given-name", "bdp-byname")
    picks = _fixed_picks(recorder, wishes)
    age, count = _age(recorder, wishes.age, len(picks))
    while len(picks) < count:
        picks.append((party.roll(recorder, "bdp-career", lambda row: _is_untried(row, picks)), ""))
    kit = roll_kit(
        recorder,
        damage_type=wishes.damage_type,
        weapon=wishes.weapon,
        loadout=wishes.loadout,
        arms=wishes.arms,
        extra=wishes.extra_weapon,
        skills=[skill for _, skill in picks],
    )
    damage_types = recorder.tables.table("bdp-damage-type").rows
    skill_in = {row.text: row.fields.get("skill", "") for row in damage_types}
    careers = _careers(recorder, party, picks, skill_in[kit.damage_type.name])
    skills = [skill for career in careers for skill in career.skills]
    rolled = {ability: recorder.dice("3d6") for ability in ABILITIES}
    rolled |= read_scores(wishes.scores, ABILITIES, "Ability", _LOWEST, _HIGHEST)
    swapped = _swap(wishes, rolled, picks[0][0].fields.get("favors", ""))
    scores = rolled | {a: rolled[b] for a, b in zip(swapped, reversed(swapped), strict=True)}
    for ability, change in age.modifiers.items() if age else ():
        scores[ability] = min(max(scores[ability] + change, _LOWEST), _HIGHEST)
    keepsake_of = recorder.part("trinket").stream.pick(careers).name
    return Adventurer(
        name=name,
        pronouns=pronouns,
        look=party.look(recorder, wishes.persona, "bdp-look"),
        abilities=scores,
        descriptions={
            row.text: row.fields.get("weak" if scores[row.text] <= _WEAK else "strong", "")
            for row in tables.table("bdp-ability").rows
            if row.text in scores and not _WEAK < scores[row.text] < _STRONG
        },
        rolled=rolled,
        swapped=swapped,
        hp=wishes.hp or recorder.dice("d6"),
        armor=sum(item.armor for item in kit.items),
        luck=STARTING_LUCK if wishes.luck else None,
        age=age,
        species=_species(recorder, wishes.species),
        careers=careers,
        trinket=checked_line(wishes.trinket, "trinket", _TRINKET_LENGTH)
        or party.line_for(recorder, "bdp-trinket", keepsake_of)
        or party.roll(recorder, "bdp-trinket").text,
        proficiencies=[kit.damage_type]
        + [
            rule
            for rule in rules_in(tables, "bdp-damage-type")
            if skill_in[rule.name] in skills and rule.name != kit.damage_type.name
        ],
        damage_type=kit.damage_type.name,
        preferred_weapon=kit.preferred_weapon,
        loadout=kit.loadout,
        inventory=kit.items,
        slots_used=sum(item.slots for item in kit.items),
        slots=SLOTS,
        coins=wishes.coins or recorder.dice("3d6"),
        rumors=_rumors(recorder, party, wishes.rumors),
    )


def _is_untried(career: Row, picks: list[tuple[Result, str]]) -> bool:
    return all(career is not taken.row for taken, _ in picks)


def _fixed_picks(recorder: Recorder, wishes: Wishes) -> list[tuple[Result, str]]:
    """Each career that was asked for, with its skill if that was. A skill may bring its career."""
    picks = [(recorder.roll("bdp-career", c, what="career"), "") for c in listed_in(wishes.careers)]
    rows = recorder.tables.table("bdp-career").rows
    known = sorted({skill for row in rows for skill in names_in(row, "skills")})
    skills = dict.fromkeys(match_choice(s, known, "skill") for s in listed_in(wishes.skills))

    def takers(skill: str) -> list[int]:
        offers = (not had and skill in names_in(career.row, "skills") for career, had in picks)
        return [index for index, does in enumerate(offers) if does]

    # The skill with the fewest careers to go to is placed first.
    for skill in sorted(skills, key=lambda skill: len(takers(skill))):
        if places := takers(skill):
            picks[places[0]] = picks[places[0]][0], skill
        else:
            offering = [row for row in rows if skill in names_in(row, "skills")]
            picks.append((recorder.roll("bdp-career", fits=offering.__contains__), skill))
    if len(picks) > MOST_CAREERS:
        raise UserError(
            f"A character makes {MOST_CAREERS} career choices at most, each for one of that "
            f"career's skills. These need {len(picks)}. See: fallen tables show bdp-career"
        )
    return picks


def _age(recorder: Recorder, chosen: str, needed: int) -> tuple[Age | None, int]:
    """The age, and how many career choices are made."""
    if slug(chosen) == NONE:
        return None, needed or recorder.dice(f"d{MOST_CAREERS}")

    def most(row: Row) -> int:
        return max(parse_dice(row.fields.get("careers") or "1").odds())

    age = roll_suited(recorder, "bdp-age", chosen, "age", lambda row: most(row) >= needed)
    if most(age.row) < needed:
        raise UserError(f"Too many career choices: {age} allows {most(age.row)}, not {needed}.")
    modifiers = {ability: signed(age, ability.lower()) for ability in ABILITIES}
    years, count = recorder.dice(field(age, "years")), recorder.dice(field(age, "careers"))
    return Age(age.text, years, modifiers), min(max(count, needed, 1), MOST_CAREERS)


def _careers(
    recorder: Recorder, party: Party, picks: list[tuple[Result, str]], wasted: str
) -> list[Career]:
    """No skill is rolled twice, nor the `wasted` one, which the character has anyway."""
    had = {wasted, *(skill for _, skill in picks)}
    skills: dict[str, list[str]] = {}
    for career, skill in picks:
        offered = [each for each in names_in(career.row, "skills") if each not in had]
        if not skill and offered:
            skill = recorder.part("skill").stream.pick(offered)
        had.add(skill)
        skills.setdefault(career.text, []).extend(filter(None, [skill]))
    return [
        Career(name, learned, party.line_for(recorder, "bdp-history", name))
        for name, learned in skills.items()
    ]


def _swap(wishes: Wishes, rolled: dict[str, int], favored: str) -> list[str]:
    """Left open, the best roll goes to the first career's Ability, unless scores were given."""
    if slug(wishes.swap) == NONE or (wishes.scores and not wishes.swap):
        return []
    if not wishes.swap:
        best = max(rolled, key=rolled.__getitem__)
        return [favored, best] if rolled.get(favored, _HIGHEST) < rolled[best] else []
    pair = [match_choice(name, ABILITIES, "Ability") for name in listed_in([wishes.swap])]
    if len(pair) != 2 or pair[0] == pair[1]:
        raise UserError(f"Swap two Abilities, such as str,wil, or none; not '{wishes.swap}'.")
    return pair


def _species(recorder: Recorder, chosen: str) -> Species | None:
    """A species can be asked for by its name or by its attribute."""
    if slug(chosen) == NONE:
        return None
    rows = recorder.tables.table("bdp-species").rows
    having = [row for row in rows if slug(row.fields.get("attribute", "")) == slug(chosen)]
    result = roll_suited(
        recorder, "bdp-species", "" if having else chosen, "species", having.__contains__
    )
    return Species(result.text, field(result, "attribute"), field(result, "rule"))


def _rumors(recorder: Recorder, party: Party, local: Sequence[Rumor] | None) -> list[Rumor]:
    """One true and one false, in an order that does not tell which."""
    stream = recorder.part("rumors").stream
    rumors = []
    for word, true in (("true", True), ("false", False)):
        if local is None:
            text = party.roll(recorder, f"bdp-{word}-rumor").text
        elif texts := [rumor.text for rumor in local if rumor.true is true]:
            text = stream.pick(sorted(party.unused("rumor", texts)))
            party.note("rumor", text)
        else:
            raise UserError(f"That adventure has no {word} rumor to give.")
        rumors.append(Rumor(text, true))
    return stream.shuffled(rumors)
