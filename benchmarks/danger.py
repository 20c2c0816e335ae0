"""Fights every creature at every Rank, and writes the figures behind each adventure's danger line.

python benchmarks/danger.py

Run it after changing the Violence rules, the standard party or a creature: a test says when.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from hashlib import blake2b
from itertools import cycle, islice, product
from pathlib import Path

import msgspec
from msgspec.structs import replace

from generator.content.catalog import load_tables
from generator.games.fallen.combat.combatants import Breed, Terms
from generator.games.fallen.combat.danger import MOST_ARMOR, Figures, row_name
from generator.games.fallen.combat.fighters import muster
from generator.games.fallen.combat.fights import count_fights, draw_up
from generator.games.fallen.combat.rounds import Band
from generator.games.fallen.creatures.making import make_creature
from generator.games.fallen.creatures.stat_blocks import MOST_FEAR, at_rank, from_entry
from generator.games.fallen.ranks import RANKS, ROGUE_RANKS

TARGET = Path(__file__).parents[1] / "tables/fallen/ours/danger.yaml"
FIGHTS = 2000
MADE_CREATURES = 100
HEADING = """\
# Written by benchmarks/danger.py: {fights:,} fights for each set of figures. Do not edit.
# Inputs: {digest}
#
# A line for each Rank of the creature, from 4 to 20, has five figures for the standard party at
# Rank 6 / 8 / 10 / 12. Four are in thousandths: the party wins, someone loses a Rank, someone is
# brought to zero, someone dies. The last is the mean length, in tenths of a round.

danger:
  about: How open fights go for the standard party
  fields: [figures]
  rows:
"""

tables = load_tables()


@cache
def contenders():
    """Each row's name, and the creatures that take turns to fight for it."""
    bestiary = [from_entry(row.value) for row in tables.table("bestiary").rows]
    rows = {row_name(each.name, each.armor, each.fear): [each] for each in bestiary}
    made = [make_creature(tables.roller("danger", n)).creature for n in range(MADE_CREATURES)]
    for armor, fear in product(range(MOST_ARMOR + 1), range(MOST_FEAR + 1)):
        rows[row_name("", armor, fear)] = [replace(each, armor=armor, fear=fear) for each in made]
    return rows


def figures(name, rank, party_rank, fights=FIGHTS):
    roller = tables.roller("danger", name, rank, party_rank)
    party = muster(roller, rank=party_rank)
    battles = [
        draw_up(tables, party, [Band(Breed(at_rank(creature, rank)))], Terms())
        for creature in contenders()[name]
    ]
    tally = count_fights(roller, islice(cycle(battles), fights))
    counts = tally.won, tally.rank_lost, tally.at_zero, tally.death
    return Figures(*(round(1000 * count / fights) for count in counts), round(tally.rounds * 10))


def digest():
    """Of a few fights for every row, and of all that they start from but its wording."""
    inputs = [each.text for each in tables.table("standard-party").rows]
    for name, creatures in contenders().items():
        rules = (ability.rule for each in creatures for ability in each.abilities)
        inputs += [name, [(r.kind, r.falls_to, r.while_at, _unworded(r.effect)) for r in rules]]
        if len(creatures) == 1:
            inputs += [figures(name, rank, 6, fights=20) for rank in RANKS]
    inputs.append(figures(row_name("", 0, 0), 12, 6, fights=5 * MADE_CREATURES))
    return blake2b(msgspec.json.encode(inputs), digest_size=6).hexdigest()


def _unworded(effect):
    return effect and replace(
        effect,
        tell="",
        otherwise=_unworded(effect.otherwise),
        one_of=tuple(map(_unworded, effect.one_of)),
    )


def row(name):
    lines = [f"    - text: {name}", "      figures: |"]
    for rank in RANKS:
        cells = (" ".join(map(str, figures(name, rank, party))) for party in ROGUE_RANKS)
        lines.append(f"        {' / '.join(cells)}")
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        rows = "".join(pool.map(row, contenders()))
    heading = HEADING.format(fights=FIGHTS, digest=digest())
    TARGET.write_text(heading + rows, encoding="utf-8")


if __name__ == "__main__":
    main()
