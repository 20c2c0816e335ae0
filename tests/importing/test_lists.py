from fractions import Fraction

import pytest


@pytest.mark.parametrize(
    "text",
    [
        "In the cupboard\nd2 Find\n1 A jar holding\n40 pickled eyes\n2 A key\n",
        "1. A jar holding\n40 pickled eyes\n\n2. A key",
        "1) A jar holding 40 pickled eyes\r\n2) A key\r\n",
        "Finds (1d2)\n-----\n1\nA jar holding 40\npickled eyes\n2\nA key\n",
        "1\tA jar holding 40 pickled eyes\n2\tA key\n",
        "1. A jar holding 40 pickled eyes\n1. A key\n",
        "Finds\n- A jar holding\n  40 pickled eyes\n- A key\n",
        "Finds:\nA jar holding 40 pickled eyes\n\nA key\n",
        "d2 Finds\nA jar holding 40 pickled eyes\nA key\n",
    ],
)
def test_a_list_however_it_was_pasted(read, text):
    found = read("a.txt", text)
    assert found.rows == [(1, 1, "A jar holding 40 pickled eyes"), (2, 2, "A key")]
    assert not found.warnings


def test_a_wrapped_line_may_open_with_the_next_number(read):
    found = read("a.txt", "d3\n1 A purse of\n2 coins\n2 A key\n3 A box of\n12 teeth\n")
    assert found.gives() == {"A purse of 2 coins", "A key", "A box of 12 teeth"}


def test_a_dash_after_the_face_is_not_a_range(read):
    assert read("a.txt", "1 - rope\n2 - 3 torches\n").gives() == {"rope", "3 torches"}


def test_rows_that_open_with_a_count_are_not_numbered(read):
    rows = ["3 rats", "d4 wolves", "a dog", "10 coins", "2 swords"]
    assert read("a.txt", "\n".join(rows)).gives() == set(rows)


def test_a_gap_and_a_doubled_number_warn(read):
    found = read("a.txt", "d6 Sky\n1 Sun\n2 Fog\n2 Frost\n4 Rain\n5-6 Hail\n")
    assert found.gives() == {"Sun", "Fog; Frost", "Rain", "Hail"}
    assert "no row for 3" in found.warnings
    assert "several rows for 2" in found.warnings


def test_two_columns_pasted_across_keep_their_faces(read):
    found = read("a.txt", "1 sun\n4 rain\n2 fog\n5 hail\n3 frost\n6 snow\n")
    assert [text for *_, text in found.rows] == ["sun", "fog", "frost", "rain", "hail", "snow"]


def test_several_lists_each_keep_their_title_and_die(read):
    found = read("a.txt", "d2 Sky\n1 Sun\n2 Fog\n\nReaction (2d6)\n2 Flees\n3-12 Stays\n")
    assert [(table.id, table.die) for table in found.tables] == [("sky", "d2"), ("reaction", "2d6")]


def test_d66_steps_over_the_faces_that_it_lacks(read):
    faces = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    found = read("a.txt", "".join(f"{face} row {face}\n" for face in faces))
    assert (set(found.odds.values()), found.warnings) == ({Fraction(1, 36)}, "")
