"""Setting up a fight, and its two reports: one fight told, or many counted."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt

from msgspec import Struct
from msgspec.structs import replace

from generator.games.fallen.combat.chronicle import Chronicle, Round
from generator.games.fallen.combat.combatants import Breed, Kit, Terms
from generator.games.fallen.combat.fighters import Fighter
from generator.games.fallen.combat.rounds import Band, Battle, Ending, Fight
from generator.games.fallen.combat.typed_descriptions import Spec
from generator.games.fallen.creatures.ability_effects import MOST_TURNS
from generator.games.fallen.creatures.ordering import Order, roll_creature
from generator.games.fallen.creatures.stat_blocks import (
    MOST_FEAR,
    Creature,
    Entry,
    from_entry,
    with_turns,
)
from generator.games.fallen.creatures.weaknesses import known_words
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.rules.wording import Voice
from generator.rolling.choices import match_choice
from generator.rolling.english import either, listed, plural
from generator.rolling.errors import UserError
from generator.rolling.library import Library
from generator.rolling.recorder import Recorder
from generator.rolling.roller import Roller, Tables

MOST_FOES = 30
_PARTS = ("base", "feature-1", "feature-2", "origin", "acts", "seeks")
_KEYS = ("count", "rank", "armor", "fear", "turns", "name", "hd", *_PARTS)
_LEADING_COUNT = re.compile(r"\s*(\d{1,6})(?:x|\s)\s*(.+)", re.ASCII | re.DOTALL)


class Group(Struct, frozen=True):
    """`counts` are the numbers that it may come in; `unplayed`, its abilities with no effect."""

    name: str
    counts: tuple[int, ...]
    rank: int
    armor: int
    fear: int
    abilities: tuple[str, ...]
    unplayed: tuple[str, ...]


class Sides(Struct, frozen=True):
    title: str
    party: tuple[Fighter, ...]
    foes: tuple[Group, ...]
    terms: Terms
    tactics: str


class Survivor(Struct, frozen=True, omit_defaults=True):
    """`fate` is standing, dead or fled; for a foe, standing, slain, escaped or yielded."""

    name: str
    fate: str
    rank: int
    health: int
    fear_tokens: int = 0
    conditions: tuple[str, ...] = ()
    luck_burned: tuple[str, ...] = ()


class Account(Struct, frozen=True):
    sides: Sides
    rounds: tuple[Round, ...]
    ending: Ending
    verdict: str
    party: tuple[Survivor, ...]
    foes: tuple[Survivor, ...]
    afterward: str


class Tally(Struct, frozen=True):
    """How many of the `fights` went each way. `rounds` is their mean length."""

    fights: int
    won: int
    fled: int
    lost: int
    undecided: int
    foe_escaped: int
    rank_lost: int
    at_zero: int
    death: int
    rounds: float

    @property
    def margin(self) -> float:
        """The widest 95% margin of error of any share, in percentage points."""
        return 98 / sqrt(self.fights)


def read_bands(tables: Library, seed: str, described: Sequence[str]) -> list[Band]:
    """The nth foe is rolled as `fallen creature` rolls its nth, so that one seed serves both."""
    bands = []
    for number, text in enumerate(described or [""], 1):
        if counted := _LEADING_COUNT.fullmatch(text):
            text = f"{counted[2]},count={counted[1]}"
        spec = Spec(text, _KEYS)
        creature = _creature(Recorder.below(tables.roller(seed, "creature", number)), spec)
        bands.append(Band(Breed(creature), spec.number("count", 1, MOST_FOES)))
    if sum(count or max(breed.pack) for breed, count in bands) > MOST_FOES:
        raise UserError(f"A fight may start with at most {MOST_FOES} foes.")
    return bands


def draw_up(
    tables: Tables, party: Sequence[Fighter], bands: Sequence[Band], terms: Terms
) -> Battle:
    """Matches what the party is using, and the ground, to the words that creatures know."""
    if terms.using or terms.ground:
        means, grounds = known_words(tables, (band.breed.creature for band in bands))
        terms = replace(
            terms,
            using=tuple(match_choice(word, means, "weakness") for word in terms.using),
            ground=terms.ground and match_choice(terms.ground, grounds, "ground that matters"),
        )
    return Battle([Kit(fighter, terms) for fighter in party], bands, terms)


def tell_fight(roller: Roller, battle: Battle) -> Account:
    """The first of the fights that `count_fights` would count."""
    voice = Voice(roller.at("wording"), "fight-wording")
    chronicle = Chronicle(voice)
    fight = Fight(roller.at(1), battle, chronicle)
    ending, field = fight.play(), fight.field
    dead = [rogue.name for rogue in field.party if rogue.fate == "dead"]
    verdict = voice.say(f"ending-{ending}", rounds=voice.counted(field.round, "round"))
    if dead and ending != "lost":
        verdict += " " + voice.say("one-dead" if len(dead) == 1 else "many-dead", who=listed(dead))
    menace = sum(foe.breed.creature.menace for foe in field.enemies if foe.fate != "escaped")
    afterward = [voice.say("wear")] if ending != "lost" else []
    if ending == "won" and menace:
        afterward.append(voice.say("renown", amount=menace))
    return Account(
        sides=describe_sides(roller, battle),
        rounds=tuple(each for each in chronicle.rounds if each.lines),
        ending=ending,
        verdict=verdict,
        party=tuple(
            Survivor(
                rogue.name,
                rogue.fate or "standing",
                rogue.rank,
                rogue.health,
                rogue.fear_tokens,
                tuple(rogue.conditions),
                tuple(rogue.burned),
            )
            for rogue in field.party
        ),
        foes=tuple(Survivor(f.name, f.fate or "standing", f.rank, f.health) for f in field.enemies),
        afterward=" ".join(afterward),
    )


def count_fights(roller: Roller, battles: Iterable[Battle]) -> Tally:
    counts: Counter[str] = Counter()
    for number, battle in enumerate(battles, 1):
        fight = Fight(roller.at(number), battle)
        counts[fight.play()] += 1
        field = fight.field
        counts["fights"] += 1
        counts["rounds"] += field.round
        counts["foe_escaped"] += any(foe.fate == "escaped" for foe in field.enemies)
        if hurt := [rogue for rogue in field.party if rogue.hurt]:
            counts["rank_lost"] += 1
            counts["at_zero"] += any(rogue.fell for rogue in hurt)
            counts["death"] += any(rogue.fate == "dead" for rogue in hurt)
    figures = {name: counts[name] for name in Tally.__struct_fields__ if name != "rounds"}
    return Tally(**figures, rounds=round(counts["rounds"] / counts["fights"], 2))


def describe_sides(roller: Roller, battle: Battle) -> Sides:
    voice, terms = Voice(roller.at("sides"), "fight-wording"), battle.terms
    party = tuple(kit.fighter for kit in battle.kits)
    groups, names = [], []
    for breed, count in battle.bands:
        counts = (count,) if count else breed.pack
        name, many = breed.creature.name, either([str(each) for each in counts])
        several = f"{many} {plural(breed.name)}"
        names.append(voice.say("the-foe", name=name) if many == "1" else several)
        for each in filter(None, (breed, breed.companion)):
            creature = each.creature
            played = tuple(dict.fromkeys(a.label for a in creature.abilities if a.rule.effect))
            unplayed = tuple(a.label for a in creature.abilities if not a.rule.effect)
            stats = creature.rank, creature.armor, creature.fear
            groups.append(Group(each.name, counts, *stats, played, unplayed))
    notes = [voice.say("tactics"), voice.say(f"tactics-flee-{terms.flee}")]
    for key, value in (
        ("luck", terms.luck),
        ("using", listed([word.replace("-", " ") for word in terms.using])),
        ("ground", terms.ground.replace("-", " ")),
        ("surprise", terms.surprise),
        ("rain", terms.rain),
        ("initiative", terms.initiative and f"{terms.initiative:+}"),
        ("attacks", terms.attacks > 1 and terms.attacks),
    ):
        if value:
            notes.append(voice.say(f"tactics-{key}", what=value))
    who = voice.counted(len(party), "rogue") if party[1:] else party[0].name
    title = voice.say("title", who=who, other=listed(names))
    return Sides(title, party, tuple(groups), terms, " ".join(notes))


def _creature(recorder: Recorder, spec: Spec) -> Creature:
    given, rank = spec.values, spec.number("rank", RANKS[0], RANKS[-1])
    armor, fear = spec.number("armor", 0, 9), spec.number("fear", 0, MOST_FEAR)
    sort = spec.name.lower()
    if sort == "plain":
        name = Voice(recorder.part("wording"), "fight-wording").say("plain-foe")
        creature = from_entry(Entry(name, rank or RANKS[1], armor or 0, fear or 0))
    else:
        order = Order(
            name="" if sort == "made" else spec.name,
            rank=rank,
            hit_dice=given.get("hd", ""),
            make=sort == "made",
            parts={part.replace("-", "_"): given.get(part, "") for part in _PARTS},
            stats={"armor": armor, "fear": fear},
        )
        creature = roll_creature(recorder, order)
    creature = with_turns(creature, spec.number("turns", 1, MOST_TURNS) or 1)
    return replace(creature, name=given.get("name", creature.name))
