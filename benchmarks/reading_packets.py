"""Writes what cold readers are given: one adventure for each truth, and its clues alone.

python benchmarks/reading_packets.py SEED FOLDER
"""

import argparse
from itertools import islice
from pathlib import Path

import generator
from generator.adventures.requests import all_truths, make_request
from generator.adventures.series import series
from generator.games.registry import game_ids, game_named
from generator.rolling.streams import Stream


def clue_packet(number, adventure):
    """What players can see and find, with no hint of which conclusion a clue serves."""
    holders = {h.id: h.name for h in adventure.holders}
    clues = Stream(adventure.seed).shuffled(adventure.clues)
    lines = [f"# Case {number}", adventure.pitch, adventure.operation.hook, "People:"]
    lines += (f'- {p.name}, {p.role}. {p.manner} "{p.line}"' for p in adventure.cast)
    lines += ["Places:", *(f"- {p.name}: {p.text}" for p in adventure.settlement.nearby)]
    lines += ["Found:", *(f"- {holders[c.at]}: {shown(adventure, c.text)}" for c in clues)]
    lines += ["Questions:", *(f"- {q.question}" for q in adventure.truth.questions)]
    return "\n".join(lines)


def shown(adventure, text):
    features = (feature for space in adventure.site.spaces for feature in space.features)
    return next((f"{feature.see} {text}" for feature in features if feature.text == text), text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=game_ids(), default="fallen")
    options = parser.parse_args()
    tables = game_named(options.game).tables(generator.load_tables())
    dealt = series(tables, options.seed, make_request(tables, game=options.game))
    adventures = list(enumerate(islice(dealt, len(all_truths(tables))), 1))
    (options.folder / "whole").mkdir(parents=True)
    for number, adventure in adventures:
        path = options.folder / "whole" / f"{number:02}-{adventure.truth.id}.md"
        path.write_text(generator.render(adventure), encoding="utf-8")
    packets = (clue_packet(*pair) for pair in adventures)
    (options.folder / "clues.md").write_text("\n\n".join(packets), encoding="utf-8")
    answers = (
        f"{number} {each.truth.id}: {' | '.join(q.answer for q in each.truth.questions)}\n"
        for number, each in adventures
    )
    (options.folder / "answers.txt").write_text("".join(answers), encoding="utf-8")


if __name__ == "__main__":
    main()
