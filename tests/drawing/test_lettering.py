import pytest

from generator.drawing.lettering import balanced, label_box, stacked, text_width, wrapped


def test_width_follows_the_letters_the_size_and_the_style():
    assert text_width("mmm") > 2 * text_width("iii")
    assert text_width("Chapel", 16) == pytest.approx(2 * text_width("Chapel", 8))
    assert text_width("Chapel", 8, "bold") > text_width("Chapel")


def test_a_character_the_font_lacks_is_an_em_wide():
    assert text_width("名", 72) == pytest.approx(25.4)


def test_lines_are_balanced():
    assert balanced("Hall of the Drowned", 2) == ("Hall of the", "Drowned")
    assert balanced("Ossuary", 2) == ("Ossuary",)
    assert balanced(" ", 2) == ()


def test_text_wraps_only_when_it_must():
    assert wrapped("Leech Pond", 40) == ("Leech Pond",)
    assert wrapped("Leech Pond", 10) == ("Leech", "Pond")


def test_text_that_cannot_fit_is_cut_short():
    lines = wrapped("a very long name " * 500, 20)
    assert len(lines) == 2
    assert all(line.endswith("…") and text_width(line) <= 20 for line in lines)


def test_stacked_lines_are_centred_and_apart():
    upper, lower = map(label_box, stacked(("Leech", "Pond"), 10, 20))
    assert upper[3] < lower[1]
    assert (upper[1] + lower[3]) / 2 == pytest.approx(20)
