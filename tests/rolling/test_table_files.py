from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import generator
from generator import UserError


def texts(tables, id):
    return [row.text for row in tables.table(id).rows]


def odds(tables, id):
    table = tables.table(id)
    return {row.text: weight / table.wheel.total for row, weight in table.weights().items()}


def test_values_stay_as_typed(pack):
    rows = ["Yes", "No", "Off", "null", "1:30", "1.10", "007", "~"]
    assert texts(pack("t:\n" + "".join(f"  - {row}\n" for row in rows)), "t") == rows


def test_faces_are_read_as_people_write_them(pack):
    tables = pack("""
        t:
          die: d100
          rows: {01–06: a, 07: b, 08: c, "**9**": d, 010: e, 11 - 90: f, 91-99: g, 00: h}
        open:
          die: d20
          rows: {1-10: low, 11+: high}
    """)
    faces = [(row.low, row.high) for row in tables.table("t").rows]
    assert faces == [(1, 6), (7, 7), (8, 8), (9, 9), (10, 10), (11, 90), (91, 99), (100, 100)]
    assert odds(tables, "open") == {"low": 0.5, "high": 0.5}
    assert not tables.warnings


@pytest.mark.parametrize(
    "row", ["Trap: a pit", "{monster}", "{monster} den", "*bold*", "Room #3", "!shout", "&co here"]
)
def test_an_unquoted_row_is_never_shortened_in_silence(pack, row):
    with pytest.raises(UserError, match=r"mine.yaml:3: .*quotes"):
        pack(f"t:\n  - first\n  - {row}\n  - last\nmonster: [imp]\n")


def test_a_doubled_key_gives_both_lines(pack):
    with pytest.raises(UserError, match=r"mine.yaml:3: 't' is also on line 1"):
        pack("t: [a]\nu: [b]\nt: [c]\n")


def test_anchors_and_merges_work(pack):
    tables = pack("""
        t:
          fields: [cost]
          rows:
            - &cheap {text: rope, cost: 1}
            - {<<: *cheap, text: twine}
    """)
    assert [(r.text, r.fields["cost"]) for r in tables.table("t").rows] == [
        ("rope", "1"),
        ("twine", "1"),
    ]


def test_a_gap_warns_and_is_never_rolled(pack):
    tables = pack("t:\n  die: d4\n  rows: {1: a, 2: b, 3: c}\n")
    assert "no row for 4" in str(tables.warnings[0])
    assert {result.face for result in tables.roll("t", "s", 200)} == {1, 2, 3}


def test_a_doubled_face_gives_both_rows(pack):
    tables = pack("t: {1-6: rope, 5-6: lantern}\n")
    assert {r.text for r in tables.roll("t", "s", 200) if r.face >= 5} == {"rope; lantern"}
    assert tables.warnings


@pytest.mark.parametrize("die", ["", "die: d66\n  "])
def test_d66_has_even_odds_and_no_gap(pack, die):
    tables = pack(f"t:\n  {die}rows: {{11-36: low, 41-66: high}}\n")
    assert odds(tables, "t") == {"low": 0.5, "high": 0.5}
    assert not tables.warnings
    assert all(1 <= result.face % 10 <= 6 for result in tables.roll("t", "s", 500))


def test_a_list_of_66_reaches_every_row(pack):
    tables = pack("t:\n" + "".join(f"  - row {n}\n" for n in range(66)))
    assert set(odds(tables, "t").values()) == {1 / 66}


@pytest.mark.parametrize("die", ["", "die: 2d6\n  "])
def test_2d6_keeps_its_bell_curve(pack, die):
    tables = pack(f"t:\n  {die}rows: {{2: snake, 3-6: low, 7: seven, 8-12: high}}\n")
    assert odds(tables, "t")["seven"] == 6 / 36
    counts = Counter(result.text for result in tables.roll("t", "s", 7200))
    assert counts["snake"] == pytest.approx(200, abs=45)


def test_weights_are_faces(pack):
    assert odds(pack("t:\n  - {text: calm, weight: 9}\n  - squall\n"), "t")["calm"] == 0.9


def test_all_problems_come_together_with_their_lines(pack):
    with pytest.raises(UserError) as caught:
        pack("""
            phantom: [pale, "{phantmo} again"]
            t:
              rows:
                - {text: a, wieght: 2}
                - {text: b, weight: 0}
                - "{unclosed"
              dye: d6
        """)
    lines = [line.split("mine.yaml:")[1] for line in str(caught.value).splitlines()]
    assert [line.split(":")[0] for line in lines] == ["1", "4", "5", "6", "7"]
    assert "Did you mean 'phantom'?" in lines[0]
    assert "Did you mean 'weight'?" in lines[1]


def test_a_circle_with_no_way_out_is_shown(pack):
    with pytest.raises(UserError, match="a -> b -> a"):
        pack('a: ["{b}"]\nb: ["x {a}"]\n')


def test_a_pack_adds_to_a_table_or_replaces_it(pack):
    assert texts(pack("action:\n  add: [Haunt]\n"), "action")[-2:] == ["Track", "Haunt"]
    assert texts(pack("action: [Haunt]\n"), "action") == ["Haunt"]
    with pytest.raises(UserError, match="Did you mean 'action'"):
        pack("actoin:\n  add: [Haunt]\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_encodings_and_line_ends_change_nothing(tmp_path, encoding, newline):
    path = tmp_path / "t.yaml"
    path.write_bytes("t:\n  - Café\n\n  - Widow’s mite\n".replace("\n", newline).encode(encoding))
    assert texts(generator.load_tables(path), "t") == ["Café", "Widow’s mite"]


def test_a_rare_letter_in_utf_8_is_not_taken_for_windows_1252(pack):
    assert texts(pack('t: ["", \u0991]'), "t") == ["", "\u0991"]


def test_aliases_and_nesting_past_the_limits_are_refused(pack):
    doubling = "".join(f"t{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    with pytest.raises(UserError, match="counting its aliases"):
        pack("t0: &a0 [x, x]\n" + doubling)
    with pytest.raises(UserError, match="nest at most"):
        pack("t: " + "[" * 100 + "]" * 100)


PIECES = ["t:", "u:", "\n", "  ", "- ", "rows:", "die: ", "d6", "2d6", "1-3: ", "4: ", "x", "{t}",
          '"{u}"', "[", "]", "{", "}", "text: ", "weight: ", "3", "&a ", "*a", "add:", "kind: ",
          "truth", "if: ", "#", ", "]  # fmt: skip


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_file_gives_tables_or_a_users_error(pack, text):
    try:
        tables = pack(text)
        assert all(len(tables.roll(id, "s", 3)) == 3 for id in tables.own_ids)
    except UserError as error:
        assert str(error)


def test_two_libraries_share_our_tables_but_not_a_users_rows_or_a_rolled_column(pack):
    first, second = generator.load_tables(), generator.load_tables()
    assert first.table("tavern") is second.table("tavern")
    assert "Zork" in [row.text for row in pack("tavern: {add: [Zork]}").table("tavern").rows]
    assert "Zork" not in [row.text for row in generator.load_tables().table("tavern").rows]
    rolled = [each.roll("journey-type", "owl", column="waypoints") for each in (first, second)]
    assert rolled[0][0].text == rolled[1][0].text
