"""The Rogue's sheet, and a few Rogues to choose from."""

from functools import partial
from itertools import islice

from generator.adventures.resolved import Adventure
from generator.content.topics import screen_for
from generator.games.fallen.characters.pregens import in_brief, rolled_rogues
from generator.games.fallen.characters.rogues import Rogue
from generator.games.fallen.ranks import RANKS
from generator.games.fallen.rules.usage import SIZES
from generator.games.fallen.terms import ABILITIES, SKILLS
from generator.rolling.errors import UserError
from generator.rolling.fixed_words import worded
from generator.solo.model import Field, ReadyRogue
from generator.solo.rules import SUPPLIES, own_tables

_READY_ROGUES = 3
_MOST_ROLLED = 100
_HIGHEST_MODIFIER = 6

_say = partial(worded, "solo-sheet")


def fields() -> list[Field]:
    body, kit = _say("body"), _say("kit")
    dice = [(size, f"d{size}") for size in SIZES]
    ranks = [(rank, str(rank)) for rank in RANKS[:-1]]
    return [
        Field("rank", _say("rank"), body, options=ranks, is_vital=True),
        Field("health", _say("health"), body, most=RANKS[-2], is_vital=True),
        Field("fear", _say("fear"), body, is_vital=True),
        Field("penalty", _say("penalty"), body),
        *(Field(name.lower(), name, _say("abilities"), _HIGHEST_MODIFIER) for name in ABILITIES),
        *(Field(name.lower(), name, _say("skills"), _HIGHEST_MODIFIER) for name in SKILLS),
        Field("coins", _say("coins"), kit, most=999, is_vital=True),
        Field("armor", _say("armor"), kit),
        Field("weapon", _say("weapon"), kit, options=dice[:-1]),
        Field("ranged", _say("attacks"), kit, options=[(0, ABILITIES[0]), (1, ABILITIES[1])]),
        *(Field(name, _say(name), kit, options=[(0, _say("gone")), *dice]) for name in SUPPLIES),
    ]


def ready_rogues(adventure: Adventure) -> list[ReadyRogue]:
    people = (*adventure.cast, *adventure.mentioned)
    taken = [word for person in people for word in person.name.split()]
    avoid = adventure.record.request.avoid
    rolled = rolled_rogues(own_tables(), adventure.seed, adventure.rank, taken, avoid)
    screen = screen_for(own_tables(), avoid)
    clear = (rogue for rogue in islice(rolled, _MOST_ROLLED) if screen.passes(in_brief(rogue)))
    ready = list(map(_ready, islice(clear, _READY_ROGUES)))
    if not ready:
        raise UserError("No ready-made Rogue is free of those topics. Try another seed.")
    return ready


def _ready(rogue: Rogue) -> ReadyRogue:
    weapon = next(item for item in rogue.slots if item.harm)
    values = {name.lower(): score for name, score in (rogue.abilities | rogue.skills).items()}
    values |= dict.fromkeys(SUPPLIES, SIZES[-1]) | {
        "rank": rogue.rank,
        "health": rogue.rank,
        "coins": rogue.coins,
        "armor": rogue.armor,
        "weapon": int(weapon.harm.removeprefix("d")),
        "ranged": int(weapon.ability == ABILITIES[1]),
    }
    scores = ", ".join(f"{name} {score:+}" for name, score in rogue.abilities.items())
    lines = " ".join(f"*{line.label}:* {line.text}" for line in in_brief(rogue).lines)
    name = _say("named", name=rogue.name, calling=rogue.calling.lower())
    return ReadyRogue(name, f"{scores}. {lines}", values)
