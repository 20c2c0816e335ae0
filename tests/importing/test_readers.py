"""What holds for every format: names, folders, limits and arbitrary input."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import generator
from generator import UserError
from generator.rolling import limits

TWO = "## Night Sky\n|d1|Seen|\n|-|-|\n|1|moon|\n\n## Theme\n|d1|Mood|\n|-|-|\n|1|glee|\n"


def test_a_file_of_several_tables_lists_them_or_takes_a_name(fallen, write):
    write("no #1.md", TWO)
    listing = fallen("roll 'no #1.md'")
    assert listing.status == 2
    assert "no #1.md#night-sky" in listing.err
    for name, text in {
        "night-sky": "moon",
        "Night Sky": "moon",
        "mood": "glee",
        "theme": "glee",
    }.items():
        assert fallen(f"roll 'no #1.md#{name}'").out == f"{text}\n"
    assert "Did you mean 'theme'" in fallen("roll 'no #1.md#thene'").err


def test_only_a_file_named_after_a_built_in_table_replaces_it(write, built_in):
    write("mine/notes.md", TWO)
    write("mine/tavern.txt", "The Eel\n")
    tables = generator.load_tables("mine")
    assert len(tables.table("theme").rows) == len(built_in.table("theme").rows)
    assert [tables.roll(id)[0].text for id in ("notes-theme", "tavern")] == ["glee", "The Eel"]
    assert "'notes-theme'" in str(tables.warnings)


def test_a_folder_keeps_each_files_tables_apart_and_passes_over_the_rest(write):
    for name in "ab":
        write(f"mine/{name}.json", json.dumps({"origin": "#word#", "word": [name]}))
    write("mine/more.yaml", "word:\n  add: [c]\n")
    for name in ("README.md", "photo.png", ".hidden.txt"):
        write(f"mine/{name}", "- not a table\n")
    write("mine/diary.md", "Nothing to roll.\n")
    tables = generator.load_tables("mine")
    assert set(tables.own_ids) == {"origin", "word", "b-origin", "b-word"}
    assert {result.text for result in tables.roll("origin", "s", 30)} == {"a", "c"}
    assert tables.roll("b-origin")[0].text == "b"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "x\n" * 12, "at most 10 rows"),
        ("a.csv", "x,y\n" * 12, "at most 10 rows"),
        ("a.md", "|x|\n" * 14, "at most 10 rows"),
        ("a.json", json.dumps({"origin": ["x"] * 11}), "at most 10 rows"),
        ("a.json", json.dumps({"results": [{"text": "x"}] * 11}), "at most 10 rows"),
        ("a.json", "[" * 5000, "nested too deeply"),
        ("a.json", json.dumps({"origin": "[a:" * 30 + "]" * 30}), "within one another"),
        ("a.csv", "x," * 101 + "\n", "at most 100 columns"),
        ("a.ods", "PK", "save as CSV"),
        ("a.csv", "", "No tables found"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_past_a_limit_is_refused(read, monkeypatch, name, text, message):
    monkeypatch.setattr(limits, "TABLE_ROWS", 10)
    with pytest.raises(UserError, match=message):
        read(name, text)


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    figures = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, value in figures.items() if f"| {value:,} |" not in page] == []


def made_of(*pieces):
    common = ["\n", "\n", " ", "1", "2", "0", "00", "1-3", "4+", "d6", "2d6", "x", "{", "}", "\\"]
    return st.lists(st.sampled_from([*common, *pieces]), max_size=30).map("".join)


JSON = st.recursive(
    st.none() | st.integers(-1, 7) | st.floats() | made_of("[[", "]]", "<b>", "@RollTable[", "]"),
    lambda values: st.lists(values, max_size=3),
    max_leaves=3,
)
KEYS = st.sampled_from(["text", "name", "description", "range", "weight", "type", "documentUuid"])
RULES = made_of("#", "#a#", "#origin#", "[", "]", "a:", ",", ".s", ".a", "POP")
FILES = {
    "text": ("a.txt", made_of("1. ", "2 ", "- ", "# ", "\t", ":", "---")),
    "sheet": ("a.csv", made_of(",", ",", ";", '"', "weight", "min", "max", "roll", "%")),
    "note": ("a.md", made_of("|", "|", "\n|-|-|\n", "`dice: ", "`", "[[#^a]]", "^a", "# ", "- ")),
    "foundry": ("a.json", st.fixed_dictionaries(
        {"formula": JSON, "results": st.lists(st.dictionaries(KEYS, JSON), max_size=3)}
    ).map(json.dumps)),
    "tracery": ("a.json", st.fixed_dictionaries({"origin": RULES, "a": RULES}).map(json.dumps)),
}  # fmt: skip


@pytest.mark.parametrize("format", FILES)
@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_any_file_gives_tables_or_a_users_error(read, format, data):
    name, texts = FILES[format]
    try:
        found = read(name, data.draw(texts).encode())
        assert found.ids
        assert all(found.gives(id, 3) for id in found.ids)
    except UserError as error:
        assert str(error)
