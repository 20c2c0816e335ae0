from dataclasses import replace

import pytest

from generator.content.cover_words import SETTLEMENT, SUBJECTS
from generator.drawing.covers import HOURS, LANDMARKS, WEATHERS, Scene, draw_cover
from generator.drawing.vectors import svg

SIZES = ((128, 132), (62, 55), (84, 140))
QUARTER_POINT = 0.25 * 25.4 / 72
COMPOSITIONS = [name for name in SUBJECTS if name != "landscape"]


def test_a_truth_can_name_every_landscape():
    assert (SETTLEMENT, *LANDMARKS) == SUBJECTS["landscape"]


@pytest.mark.parametrize("composition", COMPOSITIONS)
def test_every_subject_is_drawn_with_lines_that_print(composition):
    # A sign has the same devices as an emblem.
    for index, subject in enumerate(SUBJECTS[composition][: 3 if composition == "sign" else None]):
        skies = WEATHERS[index % 6], HOURS[index % 3]
        scene = Scene(LANDMARKS[-index], *skies, "ash", index % 2 == 1, (), composition, subject)
        cover = draw_cover(scene, *SIZES[index % 3])
        assert 3_000 < sum(len(layer.points) for layer in cover.layers) < 60_000, subject
        assert min(layer.width for layer in cover.layers if layer.width) >= QUARTER_POINT


@pytest.mark.parametrize("composition", COMPOSITIONS)
def test_weather_hour_and_subject_each_change_it(composition):
    first, second = SUBJECTS[composition][:2]
    scene = Scene("nearby", "clear", "night", "ash", composition=composition, subject=first)
    changes = ({}, {"weather": "snow"}, {"hour": "dawn"}, {"subject": second})
    assert len({svg(draw_cover(replace(scene, **each), 62, 55)) for each in changes}) == 4
