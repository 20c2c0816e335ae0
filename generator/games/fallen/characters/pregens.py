"""Rogues in brief, as an adventure prints them."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import count

from generator.games.characters import Party
from generator.games.fallen.characters.kit import Item
from generator.games.fallen.characters.rogues import Rogue, Wishes, roll_rogue
from generator.games.game import Ability, Pregen
from generator.rolling.english import slug
from generator.rolling.fixed_words import worded
from generator.rolling.library import Library
from generator.rolling.phrases import literal
from generator.rolling.recorder import Recorder

_say = partial(worded, "pregens")


def ready_made_rogues(
    tables: Library, seed: str, rank: int, names: Collection[str], avoid: Collection[str]
) -> Iterator[Pregen]:
    return map(in_brief, rolled_rogues(tables, seed, rank, names, avoid))


def rolled_rogues(
    tables: Library, seed: str, rank: int, names: Collection[str], avoid: Collection[str]
) -> Iterator[Rogue]:
    """The Rogues that `fallen rogue` rolls from this seed, but for the names that are taken."""
    avoided = set(map(slug, avoid))
    callings = tables.table("rogue-calling").rows
    party = Party([*names, *(row.text for row in callings if avoided & set(row.tags))])
    for number in count(1):
        recorder = Recorder.below(tables.roller(seed, "rogue", number))
        yield roll_rogue(recorder, party, Wishes(rank=rank))


def in_brief(rogue: Rogue) -> Pregen:
    dice = {"light": rogue.light_dice, "dark": rogue.dark_dice}
    carried = [*(item.name for item in rogue.unslotted), _say("coins", count=rogue.coins)]
    peace, disturbance = rogue.place_of_peace, rogue.place_of_disturbance
    unspent = rogue.tarnish_unspent
    lines = {
        _say("skills"): ", ".join(f"{name} {n}" for name, n in rogue.skills.items() if n),
        _say("dice"): ", ".join(_say(side, count=n) for side, n in dice.items() if n),
        _say("aspects"): ", ".join(rogue.aspects),
        _say("slots"): ", ".join(map(_named, rogue.slots)),
        _say("also"): ", ".join(carried),
        _say("places"): _say("both-places", peace=peace, disturbance=disturbance),
        **{f"{each.name} ({each.item})": each.effect for each in rogue.foldings},
        _say("tarnish"): _say("unspent", count=unspent) if unspent else "",
    }
    return Pregen(
        name=literal(rogue.name),
        pronouns=literal(rogue.pronouns),
        role=literal(rogue.calling),
        motivation=literal(rogue.motivation),
        reason="",
        stats={_say("rank"): str(rogue.rank)}
        | {name[:3].upper(): f"{score:+}" for name, score in rogue.abilities.items()},
        lines=[
            Ability(literal(label), literal(f"{text.removesuffix('.')}."))
            for label, text in lines.items()
            if text
        ],
    )


def _named(item: Item) -> str:
    told = item.harm or (item.armor and _say("armor", count=item.armor))
    told = told or (item.usage_die and _say("usage-die"))
    told = told or item.note.partition(". ")[0].removesuffix(".")
    return f"{item.name} ({told})" if told else item.name
