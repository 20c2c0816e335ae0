"""Fallen, as adventures see it."""

from collections.abc import Collection, Iterator

from generator.games.fallen.combat.danger import danger_line, match_for
from generator.games.fallen.creatures.making import make_creature
from generator.games.fallen.creatures.stat_blocks import (
    Creature,
    at_rank,
    bestiary_creature,
    with_turns,
)
from generator.games.fallen.ranks import ROGUE_RANKS, stepped
from generator.games.fallen.rules.outcomes import dice_of_test, outcome_fractions
from generator.games.fallen.terms import ABILITIES, JARGON, OTHER_ROLLS, SKILLS
from generator.games.game import (
    Ability,
    Chances,
    Game,
    Opposition,
    Pregen,
    StatBlock,
    TypicalParty,
    WantedFoe,
)
from generator.games.plates import NO_PLATE
from generator.rolling.fixed_words import worded
from generator.rolling.library import Library
from generator.rolling.phrases import literal
from generator.rolling.roller import Roller

_PARTIES = {
    6: TypicalParty(abilities=(3, 2, 1, 0), skills=(1, 0, 0, 0), luck=3),
    8: TypicalParty(abilities=(3, 2, 1, 0), skills=(1, 0, 0, 0), luck=3),
    10: TypicalParty(abilities=(3, 2, 1, 1), skills=(2, 0, 0, 0), luck=3),
    12: TypicalParty(abilities=(3, 2, 1, 1), skills=(2, 1, 0, 0), luck=3),
}


class Fallen(Game):
    id = "fallen"
    command = ("fallen", "adventure")
    strength = "Rank"
    abilities = tuple(map(str.lower, ABILITIES))
    skills = tuple(map(str.lower, SKILLS))
    other_rolls = OTHER_ROLLS
    jargon = JARGON
    pay = {rank: f"(2d6+2)*{rank // 2}" for rank in ROGUE_RANKS}
    minions = {rank: stepped(rank, -1) for rank in ROGUE_RANKS}
    has_pregens = True
    has_solo_rules = True

    def chances(self, modifier: int, edge: int = 0, luck: int = 0) -> Chances:
        return Chances(*outcome_fractions(dice_of_test(edge, luck), modifier).values())

    def party(self, rank: int) -> TypicalParty:
        return _PARTIES[rank]

    def opposition(self, roller: Roller, foe: WantedFoe, party: int) -> Opposition:
        if foe.parts:
            creature = make_creature(roller, rank=None, **foe.parts).creature
        else:
            creature = bestiary_creature(roller.tables, foe.creature)
        match = match_for(roller.tables, at_rank(creature, foe.rank or creature.rank), party)
        creature = with_turns(at_rank(creature, match.rank), match.turns)
        creatures = [creature, creature.companion]
        steps = ROGUE_RANKS.index(party)
        if foe.also:
            also = bestiary_creature(roller.tables, foe.also)
            creatures.append(at_rank(also, stepped(also.rank, steps)))
        danger = danger_line(roller.at("danger"), match.figures, party)
        if steps:
            # A Rogue's whole Health grows so: 10, 18, 28 and 40.
            danger += " " + worded("creatures", "hazards", times=steps + 1)
        return Opposition([_stat_block(each) for each in creatures if each], creature.verse, danger)

    def pregens(
        self, tables: Library, seed: str, rank: int, names: Collection[str], avoid: Collection[str]
    ) -> Iterator[Pregen]:
        from generator.games.fallen.characters.pregens import ready_made_rogues

        return ready_made_rogues(tables, seed, rank, names, avoid)


def _stat_block(creature: Creature) -> StatBlock:
    stats = ("rank", "armor", "fear", "menace", "harm")
    return StatBlock(
        name=literal(creature.name),
        stats={stat: getattr(creature, stat) for stat in stats},
        abilities=[Ability(literal(a.label), literal(a.text)) for a in creature.abilities],
        plate=creature.plate or NO_PLATE,
    )


GAME = Fallen()
