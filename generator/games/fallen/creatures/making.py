"""Make A Creature: the book's six rolls, and the stats, name and abilities that follow."""

import re

from msgspec import Struct
from msgspec.structs import replace

from generator.games.fallen.creatures.stat_blocks import (
    MOST_FEAR,
    Creature,
    Entry,
    Rule,
    from_entry,
)
from generator.games.fallen.ranks import RANKS, check_ranks, stepped
from generator.games.plates import made_plate
from generator.rolling.english import capital
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.rolling.recorder import Recorder, Roll
from generator.rolling.roller import Roller
from generator.rolling.row_access import table_of_kind
from generator.rolling.table_files import Kind
from generator.rolling.tables import Result

# The top of the Bestiary's ranges.
_MOST_RANK, _MOST_ARMOR, _MOST_MENACE = 12, 2, 3
# Armor, Fear and Menace, near the Bestiary's average at each Rank.
_USUAL_STATS = {
    4: (0, 0, 0),
    6: (0, 0, 1),
    8: (1, 1, 2),
    10: (1, 1, 2),
    12: (1, 2, 3),
    20: (2, 3, 3),
}
_HIT_DICE = re.compile(r"(\d{1,3})(?:d\d{1,2})?(?:[-+]\d{1,3})?\**|1/[248]|[½¼]")
_ANY_OTHER_WORD = "other"


class Part(Struct, frozen=True, rename="kebab"):
    """What one of the book's words adds to a creature. Its phrases may use `{word}`."""

    text: str
    name: str = ""
    lore: str = ""
    verse: str = ""
    ranks: tuple[int, ...] = ()
    rank_steps: int = 0
    armor: int = 0
    fear: int = 0
    menace: int = 0
    abilities: tuple[Rule, ...] = ()

    def __post_init__(self) -> None:
        check_ranks(*self.ranks)


class MadeCreature(Struct, frozen=True):
    base: Result
    feature_1: Result
    feature_2: Result
    origin: Result
    acts: Result
    seeks: Result
    creature: Creature
    rolls: tuple[Roll, ...]


def make_creature(
    roller: Roller,
    *,
    base: str = "",
    feature_1: str = "",
    feature_2: str = "",
    origin: str = "",
    acts: str = "",
    seeks: str = "",
    rank: int | None = None,
) -> MadeCreature:
    """Rolls whatever is not given, on streams below the roller's: one roller, one creature."""
    recorder = Recorder.below(roller)
    given = {
        "base": base,
        "feature-1": feature_1,
        "feature-2": feature_2,
        "origin": origin,
        "acts": acts,
        "seeks": seeks,
    }
    results = [recorder.roll(f"creature-{step}", chosen) for step, chosen in given.items()]
    parts = [_part(recorder, step, result) for step, result in zip(given, results, strict=True)]
    first, second, third, fourth, fifth, sixth = results
    plate = made_plate(first.text, second.text, third.text)
    creature = replace(from_entry(_entry(recorder, parts, rank)), plate=plate)
    return MadeCreature(first, second, third, fourth, fifth, sixth, creature, tuple(recorder.rolls))


def convert_creature(
    recorder: Recorder, hit_dice: str, *, name: str = "", acts: str = ""
) -> Creature:
    """Another game's monster: the highest Rank within its Hit Dice, and a Reaction."""
    match = _HIT_DICE.fullmatch(hit_dice.replace(" ", "").lower())
    if not match:
        raise UserError(f"Can't read '{hit_dice}' as Hit Dice. Write them as 7, 3+1 or 1/2.")
    rank = max(each for each in RANKS if each <= max(int(match[1] or 0), RANKS[0]))
    manner = _part(recorder, "acts", recorder.roll("creature-acts", acts))
    return from_entry(
        Entry(
            name or worded("creatures", "converted", hit_dice=hit_dice),
            rank,
            *_USUAL_STATS[rank],
            lore=manner.lore,
            abilities=manner.abilities,
        )
    )


def _part(recorder: Recorder, step: str, result: Result) -> Part:
    table = table_of_kind(recorder.tables, f"made-{step}", "creature-part")
    words = {row.text for row in table.rows}
    word = result.text if result.text in words else _ANY_OTHER_WORD
    roller = recorder.part(table.id)
    roller.names["word"] = result
    part: Part = roller.roll(table.id, fits=lambda row: row.text == word).row.value
    say = roller.phrase
    return replace(
        part,
        name=say(part.name),
        lore=say(part.lore),
        verse=say(part.verse),
        abilities=tuple(
            replace(rule, name=say(rule.name), text=say(rule.text), at_lowest=say(rule.at_lowest))
            for rule in part.abilities
        ),
    )


def _entry(recorder: Recorder, parts: list[Part], rank: int | None) -> Entry:
    base, first, second, origin, acts, seeks = parts
    usual = recorder.part("rank").stream.pick(base.ranks or RANKS[1:3])
    fitting = min(stepped(usual, sum(part.rank_steps for part in parts)), _MOST_RANK)
    epithets = recorder.part("name").stream.pick([[first], [second, first], [second, origin]])
    looks = worded(
        "creatures", "made-looks", base=capital(base.lore), first=first.lore, second=second.lore
    )
    return Entry(
        text=" ".join(part.name for part in (*epithets, base) if part.name),
        rank=fitting if rank is None else rank,
        armor=_within(sum(part.armor for part in parts), _MOST_ARMOR),
        fear=_within(sum(part.fear for part in parts), MOST_FEAR),
        menace=_within(sum(part.menace for part in parts), _MOST_MENACE),
        lore=" ".join(filter(None, (looks, origin.lore, acts.lore, seeks.lore))),
        verse=recorder.part("verse").stream.pick([p.verse for p in parts if p.verse] or [""]),
        abilities=tuple(rule for part in parts for rule in part.abilities),
    )


def _within(value: int, most: int) -> int:
    return max(0, min(value, most))


KINDS = {"creature-part": Kind(Part, lambda _: ["word"])}
