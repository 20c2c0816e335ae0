"""Each shortfall is found in an adventure that lacks just that."""

from copy import deepcopy

import pytest

import generator
from generator.adventures.checks.standard import shortfalls

SOUND = generator.adventure("owl", settings={"form": "mystery"})


def emptied(part, *fields):
    def empty(adventure):
        for field in fields:
            setattr(part(adventure), field, None)

    return empty


def resized(part, count):
    def resize(adventure):
        part(adventure)[:] = (part(adventure) * count)[:count]

    return resize


def endings(fine, failures):
    def keep(adventure):
        kinds = [
            [each for each in adventure.endings if each.is_failure is is_failure][:count]
            for is_failure, count in ((False, fine), (True, failures))
        ]
        adventure.endings = kinds[0] + kinds[1]

    return keep


def no_opening(adventure):
    for scene in adventure.scenes:
        scene.section = "scenes"


def no_clues(adventure):
    for holder in adventure.holders:
        getattr(holder, "clues", []).clear()
        getattr(holder, "features", []).clear()


@pytest.mark.parametrize(
    ("damage", "shortfall"),
    [
        (resized(lambda a: a.history, 4), "4 steps in its history, and should have more"),
        (resized(lambda a: a.history, 9), "9 steps in its history, and should have fewer"),
        (resized(lambda a: a.cast, 2), "2 people"),
        (resized(lambda a: a.cast, 8), "8 people"),
        (resized(lambda a: a.moves, 5), "5 obvious moves"),
        (resized(lambda a: a.truth.answers, 2), "2 answers"),
        (resized(lambda a: a.truth.answers, 4), "4 answers"),
        (endings(fine=2, failures=1), "2 endings"),
        (endings(fine=3, failures=0), "an ending for failure"),
        (no_opening, "an opening scene"),
        (no_clues, "sources for its twist"),
        (emptied(lambda a: a.truth, "summary"), "a summary"),
        (emptied(lambda a: a, "finale"), "a finale"),
        (emptied(lambda a: a.truth, "pacing"), "'pacing'"),
        (emptied(lambda a: a.history[-1], "trace"), "a trace"),
        (emptied(lambda a: a.truth.escalations[-1], "changes"), "'changes'"),
        (emptied(lambda a: next(e for e in a.endings if not e.is_failure), "by"), "who argues"),
        (emptied(lambda a: a.cast[-1], "knows"), "needs 'knows'"),
        (emptied(lambda a: a.cast[-1], "won"), "needs 'knows'"),
        (emptied(lambda a: a.cast[-1], "favor"), "needs 'knows'"),
        (emptied(lambda a: a.cast[-1], "lie", "belief"), "needs 'knows'"),
    ],
)
def test_a_shortfall_is_found(damage, shortfall):
    adventure = deepcopy(SOUND)
    assert list(shortfalls(adventure)) == []
    damage(adventure)
    assert any(shortfall in found for found in shortfalls(adventure))
