import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import UserError
from generator.rolling.phrases import literal, parse_phrase, typed
from generator.rolling.streams import Stream

TABLES = """
    shade: [heir]
    beast: [ewe, owl, wolf]
    seller:
      fields: [cost, pronouns, plural]
      rows:
        - {text: egg-wife, cost: "{d1+1}", pronouns: she, plural: egg-women}
"""


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("{shade}, {Shade}, {a shade}, {A shade}", "heir, Heir, an heir, An heir"),
        ("{shade.plural.upper} {seller.plural}", "HEIRS egg-women"),
        ("{let s = seller}{S.he} owes {s.cost} {s.his} {s:son/niece}", "She owes 2 her niece"),
        ("{2d1*3} {x|x} {{shade}|{shade}}", "6 x heir"),
        (r"\{shade\} a|b", "{shade} a|b"),
    ],
)  # fmt: skip
def test_phrases(pack, phrase, expected):
    assert pack(TABLES).roller("s").phrase(phrase) == expected


def test_a_named_result_stays_the_same_within_one_roll(pack):
    results = pack(TABLES + '    t: ["{x = beast} {x} {x}"]').roll("t", "s", 50)
    assert {result.text for result in results} == {"ewe ewe ewe", "owl owl owl", "wolf wolf wolf"}


def test_a_name_may_stand_for_a_table_and_be_forgotten(pack):
    phrase = "{let shade from beast}{shade} {shade}{forget shade} {shade}"
    results = pack(TABLES + f'    t: ["{phrase}"]').roll("t", "s", 80)
    beasts = ["ewe", "owl", "wolf"]
    assert {r.text for r in results} == {f"{a} {b} heir" for a in beasts for b in beasts}


@pytest.mark.parametrize("row", ["{t1}{t1}", "{let x = t1}{let y = t1}{x}", "{t1.replace(x,xxxx)}"])
def test_text_that_grows_past_the_limit_is_refused(pack, row):
    with pytest.raises(UserError, match="at most 1,000,000 characters"):
        pack(f't0: [{"x" * 1000}]\nt1: ["{"{t0}" * 600}"]\nt: ["{row}"]').roll("t")


def test_draws_without_repeats(pack):
    roller = pack(TABLES).roller("s")
    for _ in range(30):
        words = roller.phrase("{3 different beast}").replace(",", "").split()
        assert sorted(words) == ["and", "ewe", "owl", "wolf"]
    with pytest.raises(UserError, match="4 different results from 'beast', which has 3"):
        roller.phrase("{4 different beast}")


def test_rows_apply_by_text_or_tag(pack):
    tables = pack("""
        sky: [Sun, {text: Hail, tags: [wet]}]
        coat:
          - {text: oilskin, if: {today: wet}}
          - {text: linen, unless: {today: hail}}
        t: ["{today = sky} {coat}"]
    """)
    assert {result.text for result in tables.roll("t", "s", 60)} == {"Sun linen", "Hail oilskin"}


def test_a_result_knows_its_table_die_and_face(pack):
    for result in pack("t: {1-3: low, 4-6: high}").roll("t", "s", 40):
        assert (result.table, result.die) == ("t", "d6")
        assert str(result) == ("low" if result.face <= 3 else "high")


@pytest.mark.parametrize("row", ["{t} and {t}", "{t}{t}{t}{t}", "{x|{t}{t}{t}}"])
def test_a_table_that_calls_itself_ends(pack, row):
    results = pack(f't:\n  - x\n  - {{text: "{row}", weight: 9}}\n').roll("t", "s", 5)
    assert all(set(result.text) <= set("x and") for result in results)


def test_a_result_past_the_limits_is_refused(pack):
    doubling = "".join(f't{n + 1}: ["{{t{n}}}{{t{n}}}"]\n' for n in range(60))
    with pytest.raises(UserError, match="at most"):
        pack("t0: [x]\n" + doubling).roll("t60")


def test_the_first_results_depend_on_neither_the_count_nor_an_unused_table(pack):
    few = [r.text for r in pack(TABLES).roll("beast", "s", 10)]
    assert [r.text for r in pack(TABLES + "    spare: [x]").roll("beast", "s", 99)][:10] == few


def test_streams_are_pinned_and_independent():
    stream = Stream("owl")
    below = stream.at("site", 3).random()
    assert [stream.between(1, 100) for _ in range(5)] == [71, 100, 15, 21, 38]
    assert stream.at("site", 3).random() == below != stream.at("site", 4).random()


@pytest.mark.parametrize(
    "text",
    [r"{A x = t.plural} {x:a\\\\b/c\|d}", r"{let X = 2 different t}{a\|b|{d6}}\{", "{forget x}"],
)
def test_a_phrase_is_typed_as_it_is_parsed(text):
    assert parse_phrase(typed(parse_phrase(text))) == parse_phrase(text)


@given(st.text(max_size=20))
def test_literal_text_comes_back_whole(built_in, text):
    assert built_in.roller("s").phrase(literal(text)) == text


@given(st.lists(st.sampled_from([*"{}|.:=\\ /aA3", "d6", "theme", "let ", " different ", "he"])))
def test_any_phrase_is_expanded_or_refused(built_in, pieces):
    try:
        assert isinstance(built_in.roller("s").phrase("".join(pieces)), str)
    except UserError as error:
        assert str(error)
