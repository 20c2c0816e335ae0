"""Matches each Bestiary creature to each Rank of party, and writes the figures that adventures use.

python benchmarks/danger.py

Run it after changing the Violence rules, the standard party or a creature: a test says when.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from hashlib import blake2b
from pathlib import Path

import msgspec

from generator.catalog import load_tables
from generator.games.fallen.combat.danger import inputs_of
from generator.games.fallen.combat.matching import figures_of, matches
from generator.games.fallen.creatures.stat_blocks import at_rank, from_entry

TARGET = Path(__file__).parents[1] / "tables/fallen/ours/danger.yaml"
FIGHTS = 2000
# Truths often give a weak creature one of these Ranks.
RAISED_RANKS = (8, 10)
HEADING = """\
# Written by benchmarks/danger.py: {fights:,} fights for each line. Do not edit.
# Rules: {digest}
#
# There is a line for the standard party at each of Rank 6, 8, 10 and 12. It gives the Rank at which
# the creature meets them, and its turns in a round. Four chances in thousandths follow: the party
# wins, someone loses a Rank, someone is brought to zero, someone dies. The last figure is the mean
# length, in tenths of a round. `inputs` is a digest of the creature and the party.

danger:
  about: The version of each creature that suits each party, and how an open fight goes
  fields: [inputs, figures]
  rows:
"""

tables = load_tables()
bestiary = [from_entry(row.value) for row in tables.table("bestiary").rows]
contenders = [
    at_rank(creature, rank)
    for creature in bestiary
    for rank in (creature.rank, *(rank for rank in RAISED_RANKS if rank > creature.rank))
]


def digest():
    """Of a few fights with each creature, which any change to the rules is likely to move."""
    samples = [figures_of(tables, at_rank(creature, 12), 6, fights=40) for creature in bestiary]
    return blake2b(msgspec.json.encode(samples), digest_size=6).hexdigest()


def row(creature):
    lines = [
        f"    - text: {creature.name}, Rank {creature.rank}",
        f'      inputs: "{inputs_of(tables, creature)}"',
        "      figures: |",
    ]
    for rank, turns, figures in matches(tables, creature, FIGHTS):
        lines.append(f"        {rank} {turns} {' '.join(map(str, figures))}")
    return "\n".join(lines) + "\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--jobs", type=int, help="processes; one for each core unless given")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        rows = "".join(pool.map(row, contenders))
    heading = HEADING.format(fights=FIGHTS, digest=digest())
    TARGET.write_text(heading + rows, encoding="utf-8")


if __name__ == "__main__":
    main()
