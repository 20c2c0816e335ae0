"""Rolling a user's table without repeats, by one column, or with a modifier."""

from collections import Counter

import pytest

from generator import UserError

WARES = """
    wares:
      fields: [maker]
      rows:
        - {text: rope, maker: Hob, weight: 100000}
        - {text: lamp, maker: "—"}
        - {text: key, maker: Tib}
    pair: ["{d2}{d2}"]
"""


def texts(results):
    return [result.text for result in results]


def test_unique_draws_reach_the_rarest_row_and_stop_at_the_last(read, fallen):
    library = read("a.yaml", WARES).library
    assert sorted(texts(library.roll("wares", "s", 3, unique=True))) == ["key", "lamp", "rope"]
    outcome = fallen("roll a.yaml#wares -n 4 --unique -s x")
    assert (outcome.status, outcome.out) == (2, "")
    assert "which has 3" in outcome.err


def test_unique_draws_compare_results_and_not_rows(read, monkeypatch):
    monkeypatch.setattr("generator.rolling.limits.ROLLS_FOR_A_NEW_RESULT", 500)
    library = read("a.yaml", WARES).library
    assert sorted(texts(library.roll("pair", "s", 4, unique=True))) == ["11", "12", "21", "22"]
    assert sorted(texts(library.roll("d3", "s", 3, unique=True))) == ["1", "2", "3"]
    with pytest.raises(UserError, match="after 4, it gave nothing new"):
        library.roll("pair", "s", 5, unique=True)


def test_a_field_is_rolled_alone_without_its_blanks(read, fallen):
    library = read("a.yaml", WARES).library
    assert set(texts(library.roll("wares", "s", 2, column="Maker", unique=True))) == {"Hob", "Tib"}
    for name in ("a.yaml#maker", "a.yaml#wares#maker", "a.yaml#wares --column maker"):
        assert sorted(fallen(f"roll {name} -n 2 -u").out.split()) == ["Hob", "Tib"]
    assert read("b.yaml", fallen("tables import a.yaml#maker").out).odds.keys() == {"Hob", "Tib"}
    with pytest.raises(UserError, match=r"no column 'cost'\. It has maker"):
        library.roll("wares", column="cost")


@pytest.mark.parametrize(
    ("die", "ways"),
    [
        ("d4+2", {"near": 1, "here": 3}),
        ("d4-2", {"far": 3, "near": 1}),
        ("d4+9", {"here": 4}),
        ("d8", {"far": 1, "near": 2, "here": 1}),
    ],
)
def test_a_modified_roll_past_the_end_takes_the_end_row(read, die, ways):
    found = read("a.yaml", "t: {1: far, 2-3: near, 4: here}")
    counted = Counter()
    for span in found.table.wheel_on(die).spans:
        counted[span.rows[0].text] += span.weight
    assert counted == ways
    assert set(texts(found.library.roll("t", "s", 60, die=die))) == set(ways)


def test_our_own_format_takes_listed_faces(read):
    found = read("a.yaml", "t:\n  1,3: odd\n  2, 4-5: other\n")
    assert found.rows == [(1, 1, "odd"), (2, 2, "other"), (3, 3, "odd"), (4, 5, "other")]


@pytest.mark.parametrize(
    ("table", "outcomes"),
    [
        ("{111-366: a, 411-666: b}", 216),
        ("{die: d666, rows: {1-333: a, 334-666: b}}", 666),
        ("{die: d666, rows: [{text: a, weight: 333}, {text: b, weight: 333}]}", 666),
        ("[{text: a, weight: 333}, {text: b, weight: 333}]", 666),
    ],
)
def test_d666_is_three_dice_unless_the_rows_count_from_one(read, table, outcomes):
    found = read("a.yaml", f"t: {table}")
    assert (len(found.table.wheel.spans), found.odds["a"], found.warnings) == (outcomes, 0.5, "")
