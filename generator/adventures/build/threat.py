"""The chief foe: a Bestiary creature or a made one, as this truth has it."""

from generator.adventures.build.writer import Writer, by_key
from generator.adventures.model import Ability, StatBlock, Threat
from generator.content.truth_shape import Foe, Made
from generator.games.albion.creatures import Monster
from generator.games.fallen.combat.danger import danger_line
from generator.games.fallen.creatures.making import make_creature
from generator.games.fallen.creatures.stat_blocks import Creature, at_rank, bestiary_creature
from generator.games.fallen.ranks import stepped
from generator.rolling.phrases import literal
from generator.rolling.roller import Roller

# How many Ranks the foe gains against a party of each Rank.
_STEPS_UP = {6: 0, 8: 1, 10: 1, 12: 2}
_STRONGEST_ORDINARY_RANK = 12


def roll_creature(writer: Writer, foe: Foe) -> tuple[list[StatBlock], str]:
    """Its stat blocks and its verse.

    This comes before any text is written: a made creature's rolls are facts that the plot tests.
    """
    tables, party = writer.dealer.tables, writer.dealer.request.rank
    if writer.dealer.request.game == "albion":
        rows = ((row.text, row.value) for row in tables.table("bestiary").rows)
        monster: Monster = by_key(rows, foe.creature)
        abilities = [Ability(*map(literal, pair)) for pair in monster.abilities.items()]
        return [StatBlock(literal(monster.text), monster.stats(party), abilities)], monster.verse
    creature = _made(writer, foe.made) if foe.made else bestiary_creature(tables, foe.creature)
    usual = int(foe.rank or creature.rank)
    rank = stepped(usual, _STEPS_UP[party])
    if party < _STRONGEST_ORDINARY_RANK:
        rank = min(rank, max(usual, _STRONGEST_ORDINARY_RANK))
    creature = at_rank(creature, rank)
    others = [creature.companion, bestiary_creature(tables, foe.also) if foe.also else None]
    return [_stat_block(each) for each in (creature, *others) if each], creature.verse


def make_threat(writer: Writer, foe: Foe, blocks: list[StatBlock], verse: str) -> Threat:
    def line(key: str) -> str:
        return writer.line(f"threat/{key}", f"threats/{key}", getattr(foe, key))

    danger = _danger(writer, blocks[0])
    if foe.made:
        # Under a name of its own, the stat block would read as a second creature's.
        blocks[0].name = "{Foe}"
    return Threat(
        called=f"{{{writer.ids['foe']}.full}}" if foe.person else line("called"),
        pronouns=foe.pronouns,
        look=line("look"),
        wants=line("wants"),
        tactics=line("tactics"),
        weakness=line("weakness"),
        blocks=blocks,
        verse=literal(verse),
        danger=danger,
    )


def _danger(writer: Writer, chief: StatBlock) -> str:
    dealer = writer.dealer
    if dealer.request.game != "fallen":
        return ""
    roller = Roller(dealer.tables, dealer.stream("threat/danger"))
    return literal(danger_line(roller, chief.name, chief.stats, dealer.request.rank))


def _made(writer: Writer, made: Made) -> Creature:
    dealer = writer.dealer
    rolled = {}
    for field in Made.__struct_fields__:
        step = field.replace("_", "-")
        rolled[field] = dealer.book(
            f"threat/{step}", f"creature-{step}", getattr(made, field) or None
        )
        dealer.know(step, rolled[field])
    for word, field in (("tracks", "feature_1"), ("spoor", "feature_2")):
        writer.define(word, writer.custom(f"threat/{word}", "track", rolled[field]).text)
    roller = Roller(dealer.tables, dealer.stream("threat/making"))
    return make_creature(roller, rank=None, **rolled).creature


def _stat_block(creature: Creature) -> StatBlock:
    stats = ("rank", "armor", "fear", "menace", "harm")
    return StatBlock(
        name=literal(creature.name),
        stats={stat: getattr(creature, stat) for stat in stats},
        abilities=[Ability(literal(a.label), literal(a.text)) for a in creature.abilities],
    )
