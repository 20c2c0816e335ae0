import json
from fractions import Fraction

import pytest

from generator import UserError


def foundry(*results, formula="1d10", **more):
    return {"name": "Sky", "formula": formula, "results": list(results), **more}


@pytest.fixture
def read_json(read):
    return lambda value: read("a.json", json.dumps(value))


@pytest.mark.parametrize("formula", ["1d10", "", "1d4", "1d10 + @luck"])
@pytest.mark.parametrize(
    "result",
    [
        lambda text: {"type": 0, "text": text},
        lambda text: {"type": "text", "text": f"<p>{text}</p>"},
        lambda text: {"type": "text", "name": "", "description": f"<p>{text}</p>"},
        lambda text: {"type": "text", "name": text, "description": "More."},
    ],
)
def test_ranges_set_foundrys_odds_in_every_version(read_json, result, formula):
    calm, squall = result("calm") | {"range": [1, 9]}, result("squall") | {"range": [10, 10]}
    found = read_json(foundry(calm | {"weight": 1}, squall | {"weight": 1}, formula=formula))
    assert found.odds == {"calm": Fraction(9, 10), "squall": Fraction(1, 10)}
    assert bool(found.warnings) == (formula not in ("1d10", ""))


def test_overlaps_give_both_and_gaps_are_never_blank(read_json):
    found = read_json(foundry({"text": "rope", "range": [1, 6]}, {"text": "lamp", "range": [5, 6]}))
    assert found.gives() == {"rope", "rope; lamp"}
    assert "no row for 7-10" in found.warnings


def test_html_rolls_and_links_in_foundrys_text(read_json):
    text = "<p>[[/r 3d1]] <em>wet</em> {cats} &amp; @UUID[Actor.abc]{a dog}</p><p>[[1d1 # why]]</p>"
    assert read_json(foundry({"text": text, "range": [1, 10]})).gives() == {
        "3 *wet* {cats} & a dog 1"
    }


@pytest.mark.parametrize(
    "link",
    [
        {"type": 1, "text": "Gone", "collection": "RollTable", "resultId": "beastsId"},
        {"type": "pack", "text": "Gone", "documentCollection": "my.pack", "documentId": "beastsId"},
        {"type": "document", "name": "Gone", "documentUuid": "RollTable.beastsId"},
    ],
)
def test_a_result_may_roll_another_table(read, link):
    beasts = foundry({"text": "owl", "range": [1, 10]}, name="Beasts", _id="beastsId")
    sky = foundry(link | {"range": [1, 10]})
    assert read("a.db", f"{json.dumps(sky)}\n{json.dumps(beasts)}\n").gives("sky") == {"owl"}
    assert read("a.json", json.dumps(sky)).gives() == {"Gone"}


@pytest.mark.parametrize(
    "value",
    [{}, [], 7, {"name": "x", "version": "1", "files": ["a"]}, {"name": "x"}, {"results": [1, {}]}],
)
def test_json_without_a_table_is_refused(read_json, value):
    with pytest.raises(UserError, match="No tables found"):
        read_json(value)


def test_broken_json_is_refused_at_its_line(read):
    with pytest.raises(UserError, match=r"a\.json:2: This is not valid JSON"):
        read("a.json", '{"a": ["x"],\n"b" ["y"]}')


@pytest.mark.parametrize(
    ("rule", "texts"),
    [
        ("#beast.a# #beast.s# #beast.capitalize#", {"an old owl old owls Old owl"}),
        ("#beast.a.capitalize#, #beast.capitalize.a#", {"An old owl, an Old owl"}),
        ("#beast.capitalizeAll# #beast.firstS# #toDo.ed#", {"Old Owl olds owl tarried here"}),
        ("#beast.uppercase.replace(O,0)# #beast.inQuotes#", {'0LD 0WL "old owl"'}),
        ("\\#1 {x} [sic] #gap#!#tail#", {"#1 {x} [sic] ! too"}),
        ("[x:#coin#]#x##x#", {"HH", "TT"}),
        ("[x:H,#coin.lowercase#]#x##x#", {"HH", "Hh", "hH", "hh", "Ht", "tH", "tt"}),
        ("#[#setThem#]story#", {"she, her", "he, his"}),
        ("#[beast:fox]tale# #tale#", {"fox old owl"}),
        ("[x:Stop!][y:so]#x.comma# #y.comma# #x.inQuotes.comma#", {'Stop! so, "Stop!",'}),
        ("[x:o'hare's world-wide éclat]#x.capitalizeAll#", {"O'Hare's World-Wide Éclat"}),
        ("[x:a][x:b]#x#[x:POP]#x#", {"ba"}),
    ],
)
def test_tracerys_modifiers_and_saved_symbols(read_json, fallen, read, rule, texts):
    found = read_json({
        "origin": rule, "beast": ["old owl"], "toDo": "tarry here", "coin": ["H", "T"],
        "gap": [""], "tail": [" too"], "tale": "#beast#", "story": "#they#, #their#",
        "setThem": ["[they:she][their:her]", "[they:he][their:his]"],
    })  # fmt: skip
    assert (found.gives("origin"), found.warnings) == (texts, "")
    assert read("b.yaml", fallen("tables import a.json").out).gives("origin") == texts


def test_an_unknown_symbol_warns_at_its_line(read):
    found = read("a.json", '{\n"origin": ["#gohst#"],\n"ghost": ["heir"]}')
    assert found.gives() == {"#gohst#"}
    assert "a.json:2: There is no symbol 'gohst'" in found.warnings
