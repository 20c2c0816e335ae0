import numpy as np
import pytest

from generator.drawing.covers.pen import Pen
from generator.drawing.picture import UNITS_PER_MM, Picture
from generator.drawing.relief import Bone, Light, Part, Shape, Stuff, engrave
from generator.drawing.relief.curves import read_curves
from generator.rolling.streams import Stream

BALL = Shape(mass="oval 20 20 15")


def cut(*shapes, light=None):
    picture = Picture(40, 40)
    pen = Pen.over(picture)
    parts = [Part(shape, Bone.under(pen), Stuff(rim=0, edge=0, broken=0)) for shape in shapes]
    engrave(pen, parts, light or Light(), Stream("owl"), halo=0)
    return picture


def white_lines(layer):
    return np.split(layer.points / UNITS_PER_MM, np.cumsum(layer.path_lengths)[:-1])


def area(ring):
    x, y = ring.T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def test_a_curve_passes_through_its_points():
    (curve,) = read_curves("0 0 1, 10 5 2!, 20 0 3", 3, False, False).each()
    for point in ([0, 0, 1], [10, 5, 2], [20, 0, 3]):
        assert np.isclose(curve, point).all(axis=1).any()


def test_curves_are_spread_between_two_and_mirrored():
    curves = read_curves("1 0, 1 9 >3> 5 0, 5 9", 3, False, True).each()
    assert sorted(curve[0, 0] for curve in curves) == [-5, -3, -1, 1, 3, 5]


def test_a_jointed_bone_lays_a_straight_limb_along_its_joints():
    joints = np.array([[0, 0], [0, 10], [20, 10.0]])
    bone = Bone(np.eye(2), np.zeros(2), 1).jointed(joints, 1)
    assert np.allclose(bone.place(np.array([[0, 0], [30, 0], [60, 0.0]])), joints)


@pytest.mark.parametrize("side", [-1, 1])
def test_the_lit_side_is_cut_away_most(side):
    lines = white_lines(cut(BALL, light=Light(key=(side, 0, 0.5))).layers[1])
    lit = sum(area(line) for line in lines if (line[:, 0].mean() - 20) * side > 0)
    assert lit > 0.75 * sum(map(area, lines))


def test_nothing_is_cut_where_a_nearer_part_hides_it():
    behind = cut(BALL, Shape(mass="0 0!, 40 0!, 40 20!, 0 20!")).layers[1]
    assert behind.ink == "white"
    assert behind.points[:, 1].min() / UNITS_PER_MM > 19.5
