import pytest

from generator.drawing.picture import Picture
from generator.drawing.plans.tokens import Token, draw_tokens


@pytest.mark.parametrize("y", [29, 30.5, 31.2])
def test_a_mark_stays_on_its_storeys_side_of_the_caption(y):
    picture = Picture(60, 60)
    tokens = [Token("keyed", "1", 30, 26), Token("word", "Getaway", 30, y)]
    draw_tokens(picture, tokens, (0, 0, 60, 60), [(10, 28.6, 50, 31.4)])
    assert picture.labels[-1].text == "Getaway"
    assert picture.labels[-1].y + tokens[-1].half[1] < 28.6
