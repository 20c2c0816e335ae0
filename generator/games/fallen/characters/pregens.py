"""Rogues in brief, as an adventure prints them."""

from collections.abc import Collection, Iterator
from itertools import count

from generator.games.characters import Party
from generator.games.fallen.characters.kit import Item
from generator.games.fallen.characters.rogues import Rogue, Wishes, roll_rogue
from generator.games.game import Ability, Pregen
from generator.rolling.english import slug
from generator.rolling.library import Library
from generator.rolling.phrases import literal
from generator.rolling.recorder import Recorder


def ready_made_rogues(
    tables: Library, seed: str, rank: int, names: Collection[str], avoid: Collection[str]
) -> Iterator[Pregen]:
    """The Rogues that `fallen rogue` rolls from this seed, but for the names that are taken."""
    avoided = set(map(slug, avoid))
    callings = tables.table("rogue-calling").rows
    party = Party([*names, *(row.text for row in callings if avoided & set(row.tags))])
    for number in count(1):
        recorder = Recorder.below(tables.roller(seed, "rogue", number))
        yield _in_brief(roll_rogue(recorder, party, Wishes(rank=rank)))


def _in_brief(rogue: Rogue) -> Pregen:
    dice = {"Light": rogue.light_dice, "Dark": rogue.dark_dice}
    lines = {
        "Skills": ", ".join(f"{name} {level}" for name, level in rogue.skills.items() if level),
        "Incantation dice": ", ".join(f"{n} {side}" for side, n in dice.items() if n),
        "Aspects": ", ".join(rogue.aspects),
        "Slots": ", ".join(map(_named, rogue.slots)),
        "Also": ", ".join([*(item.name for item in rogue.unslotted), f"coins ({rogue.coins})"]),
        "Places": f"Peace: {rogue.place_of_peace}. Disturbance: {rogue.place_of_disturbance}",
        **{f"{each.name} ({each.item})": each.effect for each in rogue.foldings},
        "Tarnish Points": f"{rogue.tarnish_unspent} unspent" if rogue.tarnish_unspent else "",
    }
    return Pregen(
        name=literal(rogue.name),
        pronouns=literal(rogue.pronouns),
        role=literal(rogue.calling),
        motivation=literal(rogue.motivation),
        reason="",
        stats={"Rank": str(rogue.rank)}
        | {name[:3].upper(): f"{score:+}" for name, score in rogue.abilities.items()},
        lines=[
            Ability(literal(label), literal(f"{text.removesuffix('.')}."))
            for label, text in lines.items()
            if text
        ],
    )


def _named(item: Item) -> str:
    told = item.harm or (item.armor and f"Armor {item.armor}") or (item.usage_die and "Ud")
    told = told or item.note.partition(". ")[0].removesuffix(".")
    return f"{item.name} ({told})" if told else item.name
