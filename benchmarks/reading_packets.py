"""Writes what cold readers are given: one adventure for each truth, and mysteries to solve.

python benchmarks/reading_packets.py SEED FOLDER
python benchmarks/reading_packets.py SEED FOLDER --only deduction --cases 20

FOLDER/whole holds the adventures, and FOLDER/deduction two files of cases: with one holder's clues,
and with them all. No case is in both. Keep FOLDER/answers.txt from the readers.
"""

import argparse
from itertools import count, cycle, islice
from pathlib import Path

import generator
from generator.adventures.build.adventure import build_adventure
from generator.adventures.requests import all_truths, make_request
from generator.adventures.series import series
from generator.catalog import load_tables
from generator.games.registry import game_ids, game_named
from generator.rolling.english import listed
from generator.rolling.streams import Stream


def deduction_packet(number, adventure, holders):
    """The suspects as players know them, and these holders' clues, without their labels."""
    lines = [f"# Case {number}", "", adventure.pitch, "", "The suspects:", ""]
    for card in (person for person in adventure.cast if person.id in adventure.play.suspects):
        signs = listed(adventure.play.signs_of(card.id))
        lines.append(
            f'- {card.name}, {card.role}, aged {card.age}. {card.look} {card.manner} "{card.line}" '
            f"{card.name} {signs}."
        )
    lines += ["", "What has been found:", ""]
    for holder in holders:
        things = [thing for thing in getattr(holder, "features", ()) if thing.clue]
        found = [f"{thing.see} {thing.text}" for thing in things]
        found += (clue.text for clue in getattr(holder, "clues", ()))
        shuffled = Stream(adventure.seed, holder.id).shuffled(found)
        lines += (f"- {holder.name}: {text}" for text in shuffled)
    question = adventure.truth.questions[0].question
    return "\n".join([*lines, "", f"{question} Name one suspect, even if you must guess.", ""])


def write_deductions(tables, seed, game, cases, folder):
    mysteries = [truth.id for _, truth in all_truths(tables) if truth.form == "mystery"]
    if not mysteries:
        return
    (folder / "deduction").mkdir(parents=True)
    numbers, answers = count(1), []
    for name in ("one-holder", "all-clues"):
        packets = []
        for truth, number in zip(islice(cycle(mysteries), cases), numbers, strict=False):
            request = make_request(tables, {"truth": truth}, game=game)
            adventure = build_adventure(tables, f"{seed}-{number}", request)
            holders = adventure.holders
            if name == "one-holder":
                at, _ = Stream(adventure.seed).pick(adventure.play.traces)
                holders = [holder for holder in holders if holder.id == at]
            packets.append(deduction_packet(number, adventure, holders))
            answers.append(f"{number} {name} {truth}: {adventure.truth.questions[0].answer}\n")
        (folder / "deduction" / f"{name}.md").write_text("\n".join(packets), encoding="utf-8")
    (folder / "answers.txt").write_text("".join(answers), encoding="utf-8")


def write_adventures(tables, seed, game, folder):
    dealt = series(tables, seed, make_request(tables, game=game))
    (folder / "whole").mkdir(parents=True)
    for number, adventure in enumerate(islice(dealt, len(all_truths(tables))), 1):
        path = folder / "whole" / f"{number:02}-{adventure.truth.id}.md"
        path.write_text(generator.render(adventure), encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("seed")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=game_ids(), default="fallen")
    parser.add_argument("--only", choices=["whole", "deduction"])
    parser.add_argument("--cases", type=int, default=20, help="in each file of mysteries")
    options = parser.parse_args()
    tables = game_named(options.game).tables(load_tables())
    if options.only != "deduction":
        write_adventures(tables, options.seed, options.game, options.folder)
    if options.only != "whole":
        write_deductions(tables, options.seed, options.game, options.cases, options.folder)


if __name__ == "__main__":
    main()
