"""Each check of the clock, the twist and the finale fails on an adventure broken in its own way."""

from copy import deepcopy

import pytest

import generator
from generator.adventures.checks.common_parts import clock_faults, finale_faults, twist_faults
from generator.adventures.checks.playability import faults_of_play
from generator.adventures.forms.procedure import Pace
from generator.adventures.model import Clue, Escalation, Odds, Preparation

SOUND = generator.adventure("owl", settings={"form": "mystery"})
PACE = Pace(quickest=3, thorough=6, everything=10)


@pytest.fixture
def adventure():
    return deepcopy(SOUND)


def agree(found, expected):
    found = list(found)
    return len(found) == len(expected) and all(map(str.__contains__, found, expected))


@pytest.mark.parametrize(
    ("scenes", "faults"),
    [
        ([2, 5, 7, 8], []),
        ([2, 7, 5, 8], ["a later scene"]),
        ([2, 5, 5, 8], ["a later scene"]),
        ([0, 5, 7, 8], ["a later scene"]),
        ([], ["a later scene"]),
        ([4, 5, 7, 8], ["quickest party takes 3 scenes, and so crosses 0"]),
        ([2, 3, 7, 8], ["quickest party takes 3 scenes, and so crosses 2"]),
        ([2, 7, 8, 9], ["thorough party takes 6 scenes, and so crosses 1"]),
        ([2, 5, 6, 8], ["thorough party takes 6 scenes, and so crosses 3"]),
        ([2, 6], ["runs out"]),
        ([2, 5, 7, 10], ["which the clock allows"]),
    ],
)
def test_the_clock_must_bite(adventure, scenes, faults):
    adventure.truth.escalations = [Escalation("Dusk", "A bell rings.", scene) for scene in scenes]
    assert agree(clock_faults(adventure, PACE), faults)


@pytest.mark.parametrize(
    ("people", "scenes", "is_met", "faults"),
    [
        (1, 2, True, []),
        (1, 1, True, ["only 2 of its 3 sources"]),
        (0, 3, True, ["No person knows"]),
        (1, 2, False, ["without meeting any source"]),
    ],
)
def test_the_twist_must_be_found(adventure, people, scenes, is_met, faults):
    for holder in adventure.holders:
        getattr(holder, "clues", []).clear()
        getattr(holder, "features", []).clear()
    for holder in (*adventure.cast[:people], *adventure.scenes[:scenes]):
        holder.clues.append(Clue("twist", "It was not so."))
    unavoidable = {adventure.scenes[0 if is_met else -1].id}
    assert agree(twist_faults(adventure, unavoidable), faults)


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [
        ("preparations", [Preparation("A rope.", "site", "Fly")], "no task called 'Fly'"),
        ("odds", Odds(0.01, 0.99), "odds are really"),
        ("goal", 1, "An unprepared party wins the finale 100%"),
        ("goal", 200, "An unprepared party wins the finale 0%"),
        ("goal", 1, "A prepared party wins the finale 100%"),
        ("preparations", [], "A prepared party wins"),
    ],
)
def test_the_finale_must_be_fair(adventure, field, value, fault):
    assert list(finale_faults(adventure)) == []
    setattr(adventure.finale, field, value)
    assert fault in " ".join(finale_faults(adventure))


def test_all_three_are_checked_before_an_adventure_is_handed_over(adventure):
    assert faults_of_play(adventure) == []
    adventure.truth.escalations.reverse()
    adventure.finale.goal = 1
    for person in adventure.cast:
        person.clues = [clue for clue in person.clues if clue.conclusion != "twist"]
    found = " ".join(faults_of_play(adventure))
    assert all(fault in found for fault in ("a later scene", "No person knows", "wins the finale"))
