import pytest

from generator.drawing.creatures import (
    Subject,
    draw_figure,
    draw_plate,
    feature_names,
    plate_names,
    poses_of,
)
from generator.drawing.vectors import MM_PER_POINT, svg
from generator.games.plates import FEATURES, FIGURES, POSES

BASES = FIGURES[20:30]


def test_tables_may_name_just_what_can_be_drawn():
    assert sorted(plate_names()) == sorted(FIGURES)
    assert feature_names() == list(FEATURES)


@pytest.mark.parametrize("name", FIGURES)
def test_each_creature_has_poses_that_differ_and_will_print(name):
    assert len({pose.use for pose in poses_of(name)}) == len(POSES)
    for pose in range(len(POSES)):
        layers = draw_plate(Subject(name, "owl", pose=pose), 40, 40).layers
        assert min(layer.width for layer in layers if layer.width) >= MM_PER_POINT / 4


@pytest.mark.parametrize("number", range(20))
def test_a_feature_changes_its_base(number):
    def drawn(*features):
        return svg(draw_figure(Subject(BASES[number % 10], "owl", features, number % 2), 40, 40))

    assert drawn(FEATURES[number]) != drawn()


def test_the_seed_alone_settles_a_plate():
    first, again, other = (svg(draw_plate(Subject("Upior", seed), 55, 55)) for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize("name", ["Wirwalf", "Blood Sack Moth", "Giant Rat"])
def test_the_busiest_plates_stay_small(name):
    assert len(svg(draw_plate(Subject(name, "owl", pose=0), 124, 130))) < 250_000
