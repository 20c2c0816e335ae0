"""Measures whether any count or position in a suspect's card gives away a mystery's culprit.

python benchmarks/shortcuts.py --seeds 1000
python benchmarks/shortcuts.py --seeds 300 --truth one-coat --size long
"""

import argparse
import re
from collections import Counter
from itertools import product
from statistics import mean

from msgspec.structs import asdict

from generator.adventures.build.adventure import build_adventure
from generator.adventures.requests import all_truths, make_request
from generator.catalog import load_tables
from generator.games.registry import game_ids, game_named
from generator.rolling.structs import texts_in

# How far above chance a shortcut may score.
MARGIN = 0.10


def measures(adventure, suspect):
    """Everything that can be counted of one suspect without reasoning from a clue."""
    case = adventure.play
    (card,) = (person for person in adventure.cast if person.id == suspect)
    (dossier,) = (each for each in case.dossiers if each.suspect == suspect)
    texts = {field: text for field, text in asdict(card).items() if isinstance(text, str)}
    texts |= {"motive": dossier.motive, "particulars": " ".join(case.signs_of(suspect))}
    texts["whole card"] = " ".join([*texts_in(card), texts["motive"], texts["particulars"]])
    companies = [len(side.who) for mark in case.marks for side in mark.sides if suspect in side.who]
    name = re.compile("|".join(rf"\b{re.escape(word)}\b" for word in card.name.split()))
    holders = [holder.id for holder in adventure.holders]
    return {
        **{f"length of {field}": len(text) for field, text in texts.items()},
        "place in the cast": adventure.cast.index(card),
        "age": card.age,
        "being the patron": suspect == adventure.operation.patron,
        "clues held": len(card.clues),
        "times named in clues": sum(len(name.findall(clue.text)) for clue in adventure.clues),
        "side troubles raised": sum(side.asker == suspect for side in adventure.sides),
        "particulars shared with others": sum(companies),
        "particulars shared with nobody": companies.count(1),
        "place of the evidence against the lie": holders.index(dossier.broken_at),
    }


def advantages(adventures):
    """By shortcut, how much more often than chance it names the culprit.

    A shortcut picks whoever has the most, the second most and so on of a measure, or whoever is
    farthest from the mean. A tie is settled by lot.
    """
    totals = Counter()
    for adventure in adventures:
        suspects = adventure.play.suspects
        measured = {suspect: measures(adventure, suspect) for suspect in suspects}
        for name in measured[suspects[0]]:
            values = {suspect: measured[suspect][name] for suspect in suspects}
            for rule, picked in picks(values).items():
                hit = (adventure.truth.culprit in picked) / len(picked)
                totals[f"{name}: {rule}"] += hit - 1 / len(suspects)
    return {shortcut: total / len(adventures) for shortcut, total in totals.items()}


def picks(values):
    ranked, middle = sorted(values.values()), mean(values.values())
    wanted = {
        "least": ranked[0],
        "second least": ranked[1],
        "second most": ranked[-2],
        "most": ranked[-1],
        "oddest": max(ranked, key=lambda value: abs(value - middle)),
    }
    return {
        rule: [suspect for suspect in values if values[suspect] == value]
        for rule, value in wanted.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="for each truth and size")
    parser.add_argument("--truth", help="only this truth")
    parser.add_argument("--size", choices=["short", "standard", "long"], help="only this size")
    parser.add_argument("--game", choices=game_ids(), default="fallen")
    options = parser.parse_args()
    tables = game_named(options.game).tables(load_tables())
    mysteries = [truth.id for _, truth in all_truths(tables) if truth.form == "mystery"]
    sizes = [options.size] if options.size else ["short", "standard", "long"]
    has_failed = False
    for truth, size in product([options.truth] if options.truth else mysteries, sizes):
        request = make_request(tables, {"truth": truth}, size, game=options.game)
        seeds = (f"shortcut-{number}" for number in range(options.seeds))
        adventures = [build_adventure(tables, seed, request) for seed in seeds]
        found = advantages(adventures)
        best = max(found, key=found.get)
        print(f"{truth}, {size}: of {len(found)} shortcuts, the best beats chance by ", end="")
        print(f"{100 * found[best]:.1f} points ({best}).")
        guessed = mean(1 / len(side.who) for each in adventures for _, side in each.play.traces)
        print(f"  A perfect reasoner with one holder's clues is right {guessed:.0%} of the time.")
        has_failed |= found[best] > MARGIN
    raise SystemExit(has_failed)


if __name__ == "__main__":
    main()
