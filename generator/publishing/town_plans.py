"""Who and what is lettered on the plan of an adventure's settlement."""

from generator.adventures.model import Person, Scene
from generator.adventures.resolved import Adventure
from generator.drawing.towns import Address
from generator.publishing.html.inline_markup import as_plain
from generator.rolling.english import capital
from generator.rolling.fixed_words import worded


def addresses_in(adventure: Adventure, *, for_players: bool = False) -> list[Address]:
    """People come last, so that one who is added moves nobody else."""
    tavern = capital(as_plain(adventure.settlement.tavern))
    public = [Address(tavern, "tavern"), Address(worded("maps", "church"), "church")]
    if for_players:
        return public
    housed: list[Scene | Person] = [*adventure.scenes]
    housed += (person for person in adventure.cast if not person.at)
    return public + [
        Address(capital(as_plain(each.name)), each.building, each.id) for each in housed
    ]
