"""Builds adventures to find the faults that only show once a truth's parts are put together."""

from collections import Counter
from itertools import cycle
from typing import Any

from generator.adventures.build.adventure import build_adventure, draft_adventure, new_record
from generator.adventures.checks.playability import faults_of_play
from generator.adventures.checks.prose import faults_of_craft
from generator.adventures.forms.registry import stages_of
from generator.adventures.model import Request
from generator.adventures.requests import LAST_TRUTHS, all_truths
from generator.adventures.resolving import resolve
from generator.content.truth_shape import Truth
from generator.games.registry import game_ids, game_named
from generator.rolling.errors import Report, UserError
from generator.rolling.library import Library
from generator.rolling.recorder import DeadEnd
from generator.rolling.tables import Row

SHAPES: list[dict[str, Any]] = [
    {"size": "one-page"},
    {"size": "short"},
    {},
    {"size": "long"},
    {"spaces": 4},
    {"spaces": 20},
]
TRIALS = 12
# Any truth has a bad draw now and then, which is rolled again unseen.
_TOO_OFTEN = 3


def first_faults(tables: Library, seed: str, request: Request) -> list[str]:
    """What is wrong with a first attempt, which the generator would reject and roll again."""
    try:
        adventure = resolve(draft_adventure(tables, seed, new_record(tables, request)))
    except DeadEnd as dead_end:
        return [str(dead_end)]
    faults = faults_of_play(adventure) + faults_of_craft(adventure)
    brief = faults_of_craft(resolve(adventure.draft, abridged=True))
    faults += (f"In brief: {fault}" for fault in brief if "sections" not in fault)
    return [f"{adventure.truth.id}: {fault}" for fault in faults]


def try_own_truths(library: Library, report: Report) -> int:
    """Builds from each truth of the user's, at every size. Returns how many truths there were."""
    own = (
        t for file in library.own_files for t in (*file.tables.values(), *file.additions.values())
    )
    tables = (table for table in own if table.id != LAST_TRUTHS)
    rows = [row for table in tables for row in table.rows if isinstance(row.value, Truth)]
    for row in rows:
        truths = {
            game: [t for _, t in all_truths(game_named(game).tables(library))]
            for game in game_ids()
        }
        game = next((game for game in game_ids() if row.value in truths[game]), None)
        if game is None:
            message = "is never drawn: add it to a trouble's table. See: fallen tables list truths"
            report.warn(row.source, row.line, f"'{row.value.id}' {message}")
            continue
        if sum(truth.id == row.value.id for truth in truths[game]) > 1:
            report.warn(row.source, row.line, f"Another truth has the id '{row.value.id}'.")
        rank, settings = game_named(game).first_rank, {"truth": row.value.id}
        requests = [Request(game=game, rank=rank, settings=settings, **shape) for shape in SHAPES]
        requests = [
            r
            for r in requests
            if stages_of(row.value.form).can_meet(game_named(game).tables(library), row.value, r)
            or not r.spaces
        ]
        _try(game_named(game).tables(library), requests, row, report)
    return len(rows)


def _try(tables: Library, requests: list[Request], row: Row, report: Report) -> None:
    faults: Counter[str] = Counter()
    for number, request in zip(range(TRIALS), cycle(requests)):
        seed = f"check-{number}"
        try:
            if found := first_faults(tables, seed, request):
                faults.update(dict.fromkeys(found, 1))
                build_adventure(tables, seed, request)
        except UserError as error:
            size = f"--spaces {request.spaces}" if request.spaces else f"--size {request.size}"
            report.error(row.source, row.line, f"With --seed {seed} {size}: {error}")
            return
    for fault, count in faults.items():
        if count >= _TOO_OFTEN:
            report.warn(row.source, row.line, f"In {count} of {TRIALS} first attempts: {fault}")
