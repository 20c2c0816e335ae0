"""Fallen, as adventures see it."""

from collections.abc import Collection, Iterator

from generator.games.fallen.combat.danger import danger_line
from generator.games.fallen.creatures.making import make_creature
from generator.games.fallen.creatures.stat_blocks import Creature, at_rank, bestiary_creature
from generator.games.fallen.ranks import ROGUE_RANKS, stepped
from generator.games.fallen.rules.outcomes import dice_of_test, outcome_fractions
from generator.games.fallen.terms import ABILITIES, JARGON, SKILLS
from generator.games.game import Ability, Chances, Game, Pregen, StatBlock, TypicalParty, WantedFoe
from generator.rolling.library import Library
from generator.rolling.phrases import literal
from generator.rolling.roller import Roller

# How many Ranks the foe gains against a party of each Rank.
_STEPS_UP = {6: 0, 8: 1, 10: 1, 12: 2}
_STRONGEST_ORDINARY_RANK = 12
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
    jargon = JARGON
    pay = {rank: f"(2d6+2)*{rank // 2}" for rank in ROGUE_RANKS}
    minions = {6: 4, 8: 6, 10: 6, 12: 8}
    has_pregens = True

    def chances(self, modifier: int, edge: int = 0, luck: int = 0) -> Chances:
        return Chances(*outcome_fractions(dice_of_test(edge, luck), modifier).values())

    def party(self, rank: int) -> TypicalParty:
        return _PARTIES[rank]

    def stat_blocks(
        self, roller: Roller, foe: WantedFoe, party: int
    ) -> tuple[list[StatBlock], str]:
        if foe.parts:
            creature = make_creature(roller, rank=None, **foe.parts).creature
        else:
            creature = bestiary_creature(roller.tables, foe.creature)
        usual = foe.rank or creature.rank
        rank = stepped(usual, _STEPS_UP[party])
        if party < _STRONGEST_ORDINARY_RANK:
            rank = min(rank, max(usual, _STRONGEST_ORDINARY_RANK))
        creature = at_rank(creature, rank)
        also = bestiary_creature(roller.tables, foe.also) if foe.also else None
        blocks = [_stat_block(each) for each in (creature, creature.companion, also) if each]
        return blocks, creature.verse

    def danger(self, roller: Roller, chief: StatBlock, party: int) -> str:
        return danger_line(roller, chief.name, chief.stats, party)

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
    )


GAME = Fallen()
