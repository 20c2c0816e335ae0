import os
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from generator.drawing.covers import (
    HOURS,
    LANDMARKS,
    WEATHERS,
    Scene,
    draw_clock_moon,
    draw_cover,
    draw_headpiece,
    draw_initial_block,
    draw_tailpiece,
)
from generator.drawing.covers.landmarks import landmark_named
from generator.drawing.picture import UNITS_PER_MM
from generator.drawing.vectors import svg

MILL = Scene("old-windmill", "clear", "night", "ash")
SKIES = list(product(WEATHERS, HOURS))
VERTEX_BUDGET = 35_000


def points(picture):
    return np.concatenate([layer.points for layer in picture.layers]) / UNITS_PER_MM


def area(layer):
    x, y = layer.points.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 / UNITS_PER_MM**2


@pytest.mark.parametrize("landmark", LANDMARKS)
def test_a_landmark_draws_within_budget_at_every_size(landmark):
    index = LANDMARKS.index(landmark)
    for offset, size in enumerate([(128, 137), (62, 62), (88, 130), (154, 150)]):
        weather, hour = SKIES[(index + offset * 5) % len(SKIES)]
        cover = draw_cover(Scene(landmark, weather, hour, "ash", city=offset == 2), *size)
        assert (cover.width, cover.height) == size
        assert 3_000 < len(points(cover)) <= VERTEX_BUDGET
        # A NaN would round to an enormous coordinate.
        assert abs(points(cover)).max() < 400
        assert not cover.labels


def test_every_landmark_has_a_scene_of_its_own():
    assert len({landmark_named(name).scene for name in (*LANDMARKS, "the-moon")}) == 25


def test_every_landmark_has_a_headpiece():
    strips = [draw_headpiece(replace(MILL, landmark=name)) for name in LANDMARKS]
    assert {(strip.width, strip.height) for strip in strips} == {(124, 30)}
    assert len({svg(strip) for strip in strips}) == len(LANDMARKS)


def test_weather_hour_seed_and_city_each_change_the_cover():
    scenes = [replace(MILL, weather=weather, hour=hour) for weather, hour in SKIES]
    scenes += [replace(MILL, seed="elm"), replace(MILL, city=True)]
    assert len({svg(draw_cover(scene, 62, 62)) for scene in scenes}) == len(scenes)


def test_unknown_skies_are_a_clear_night():
    assert svg(draw_cover(replace(MILL, weather="frogs", hour=""))) == svg(draw_cover(MILL))


@pytest.mark.parametrize("draw", [draw_cover, draw_headpiece])
def test_an_unknown_landmark_is_drawn_and_its_name_is_not(draw):
    picture = draw(replace(MILL, landmark="<b>nowhere</b>"))
    assert len(points(picture)) > 3_000
    assert "nowhere" not in svg(picture)


def test_another_process_draws_the_same_cover():
    script = (
        "from generator.drawing.covers import Scene, draw_cover;"
        "from generator.drawing.vectors import svg;"
        f"print(svg(draw_cover({MILL!r})), end='')"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    drawn = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert drawn == svg(draw_cover(MILL))


def test_the_clock_moon_waxes_to_full():
    lit = []
    for step in range(1, 6):
        whites = [layer for layer in draw_clock_moon(step, 5).layers if layer.ink == "white"]
        lit.append(area(whites[-1]))
    assert np.array(lit) / lit[-1] == pytest.approx([0.2, 0.4, 0.6, 0.8, 1], abs=0.03)


@pytest.mark.parametrize("step", [0, 4])
def test_a_step_off_the_clock_is_refused(step):
    with pytest.raises(ValueError, match="no step"):
        draw_clock_moon(step, 3)


def test_initial_blocks_vary_and_leave_room_for_the_letter():
    blocks = [draw_initial_block(str(seed), 20) for seed in range(12)]
    assert len({svg(block) for block in blocks}) == 4
    for block in blocks:
        ornament = points(replace(block, layers=block.layers[1:]))
        assert abs(ornament - 10).max(axis=1).min() >= 6


def test_tailpieces_vary_and_stay_whole_inside_their_box():
    pieces = [draw_tailpiece(str(seed)) for seed in range(40)]
    assert len({len(piece.layers) for piece in pieces}) >= 6
    for piece in pieces:
        assert (abs(points(piece) - [30, 15]) <= [30, 15]).all()


def test_a_thumbnail_too_small_for_bark_still_draws():
    assert len(points(draw_cover(Scene("swamp", "cloud", "dusk", "690"), 30, 30))) > 1_000


def test_crags_take_little_memory():
    tracemalloc.start()
    draw_cover(Scene("mountain-pass", "clear", "dawn", "owl", False))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6_000_000


@pytest.mark.parametrize(
    ("landmark", "topic"),
    [("sewers", "rats"), ("beneath-hallowed-halls", "rats"), ("crossroads", "hanging")],
)
def test_a_cover_leaves_out_what_is_avoided(monkeypatch, landmark, topic):
    drawn = []
    monkeypatch.setattr("generator.drawing.covers.underground.rat", lambda *_: drawn.append(1))
    monkeypatch.setattr("generator.drawing.covers.props.gibbet", lambda *_: drawn.append(1))
    draw_cover(Scene(landmark, "clear", "night", "owl", avoid=(topic,)))
    assert not drawn
    draw_cover(Scene(landmark, "clear", "night", "owl"))
    assert drawn
