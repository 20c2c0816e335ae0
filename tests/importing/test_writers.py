import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.catalog import load_tables
from generator.importing.foundry_writer import roll_table
from generator.importing.markdown_writer import tables_markdown
from generator.importing.yaml_writer import tables_yaml
from generator.rolling.dice import parse_dice
from generator.rolling.phrases import literal
from generator.rolling.tables import Row, Table


def foundry_tables(tables):
    ids = {table.id for table in tables}
    return [roll_table(table, ids=ids) for table in tables]


WRITERS = {
    "out.yaml": tables_yaml,
    "out.md": lambda tables: tables_markdown(tables, "Another Name"),
    "out.json": lambda tables: json.dumps(foundry_tables(tables)),
}
MINE = r"""
    scene:
      about: "1. Who | what"
      die: 2d6
      fields: [cost]
      rows:
        2-6: {text: "{A x = ghost} asks {2d6} of {x.his} {a|{ghost.plural}} {coat}", cost: "{d4}"}
        6-11: '{ghost} a | b \{c\} <i>&amp; `d` [[e]] **f**'
        12:
          - "{2 different ghost}{let y = ghost} {y}"
          - ""
    ghost:
      die: d66
      rows: {11-36: heir, 41-66: {text: bride, tags: [wet]}}
    coat:
      either: true
      rows:
        - {text: oilskin / sacking, if: {x: wet}}
        - linen
"""


def rolls(library, id):
    return [(result.text, result.face, result.fields) for result in library.roll(id, "s", 60)]


@pytest.mark.parametrize("name", WRITERS)
def test_what_is_written_rolls_the_same(read, name):
    mine = read("mine.yaml", MINE)
    again = read(name, WRITERS[name](mine.tables).encode())
    assert (again.ids, again.tables[0].about) == (mine.ids, "1. Who | what")
    assert rolls(again.library, "scene") == rolls(mine.library, "scene")


@pytest.mark.parametrize("name", WRITERS)
def test_every_plain_built_in_table_is_read_back(built_in, read, name):
    def contents(table):
        rows = table.weights().items()
        return table.id, [(r.low, r.high, r.text, r.fields, r.tags, ways) for r, ways in rows]

    tables = [table for table in map(built_in.table, built_in.ids) if not table.kind]
    again = read(name, WRITERS[name](tables).encode())
    assert list(map(contents, again.tables)) == list(map(contents, tables))


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text(" \n\\|`{}[]<>&#;*-:\"'1d@é") | st.text(), min_size=5, max_size=20))
def test_any_text_is_read_back(read, texts):
    rows = [Row(literal(text), face, face) for face, text in enumerate(texts, 1)]
    for name, writer in WRITERS.items():
        again = read(name, writer([Table("t", rows)]).encode())
        assert [row.text for row in again.table.rows] == [row.text for row in rows]


def test_foundry_gets_its_own_dice_and_no_markup(read):
    scene, ghost, _ = foundry_tables(read("mine.yaml", MINE).tables)
    assert (ghost["formula"], ghost["_stats"]["coreVersion"]) == ("1d6*10+1d6", "13.341")
    assert all(re.fullmatch("[a-zA-Z0-9]{16}", each["_id"]) for each in (scene, *scene["results"]))
    shown = scene["results"][1]["description"]
    assert "&lt;i&gt;&amp;amp;" in shown
    assert "<strong>f</strong>" in shown
    assert "[[e]]" not in shown
    assert scene["results"][0]["description"] == (
        "A(n) @RollTable[ghost]{ghost} (x) asks [[2d6]] of their (a / @RollTable[ghost]{ghost}(s)) "
        "@RollTable[coat]{coat} (cost: [[1d4]])"
    )


def looked_up(note):
    """As Dice Roller reads a note: by block id, the die and each range's second column."""
    tables = {}
    for body, block in re.findall(r"((?:^\|.*\n)+)\n\^([a-z0-9-]+)$", note, re.MULTILINE):
        lines = re.sub(" <!--.*?-->", "", body).splitlines()
        (die, _), _, *rows = (re.split(r"(?<!\\)\|", line)[1:3] for line in lines)
        faces = {}
        for cell, text in rows:
            ends = [int(end) for end in re.findall(r"\d+", cell)]
            for face in range(ends[0], ends[-1] + 1):
                faces.setdefault(face, text.strip())
        tables[block] = die.strip(), faces
    return tables


def test_dice_roller_gets_links_dice_and_fields_that_it_can_use(fallen, write):
    write("mine.yaml", MINE)
    assert fallen("tables export mine.yaml#scene -o 'My (old) notes.md'").status == 0
    note = Path("My (old) notes.md").read_text()
    tables = looked_up(note)
    ghost, coat = (f"`dice: [[My %28old%29 notes^{id}]]`" for id in ("ghost", "coat"))
    first = (
        f"A(n) {ghost} (x) asks `dice: 2d6` of their (a / {ghost}(s)) {coat} (cost: `dice: 1d4`)"
    )
    faces = tables["scene"][1]
    assert (faces[2], faces[6]) == (first, f"{first}; {faces[7]}")
    assert "`dice: 2[[My %28old%29 notes^ghost]]`" in faces[12]
    assert tables["ghost"][0] == "dice: 1d66%"
    assert "`fallen:" not in note


def test_dice_roller_finds_a_row_for_every_face_of_a_table_of_any_name(read):
    mine = read("mine.yaml", "зима: {die: d6, rows: {1-2: snow, 5: ice}}")
    note = tables_markdown(mine.tables, "N")
    ((block, (_, faces)),) = looked_up(note).items()
    assert [faces[face] for face in (3, 4, 6)] == [f"`dice: [[N^{block}]]`"] * 3
    again = read("N.md", note)
    assert (again.ids, again.rows) == (mine.ids, mine.rows)


def test_a_note_on_standard_output_says_what_to_call_it(fallen, write):
    write("mine.yaml", MINE)
    outcome = fallen("tables export mine.yaml#scene")
    assert "[[scene^ghost]]" in outcome.out
    assert "scene.md" in outcome.err


def test_no_export_shows_our_brackets_or_braces(built_in):
    tables = [built_in.table(id) for id in ("ground", "albion-ground", "rogue-reason")]
    shown = [r["description"] for each in foundry_tables(tables) for r in each["results"]]
    for _, faces in looked_up(tables_markdown(tables, "N")).values():
        shown += faces.values()
    assert len(shown) == 2 * sum(len(table.rows) for table in tables)
    assert [text for text in shown if re.search(r"[{}]|\]\\?\]", text)] == []


def test_an_edit_made_in_obsidian_wins_but_padding_is_no_edit(read):
    note = tables_markdown([Table("t", [Row("{two|ten} rats", 1, 1)])], "t")
    assert read("t.md", note.replace("|", "  |  ")).gives() == {"two rats", "ten rats"}
    assert read("t.md", note.replace("(two / ten)", "no")).gives() == {"no rats"}


def test_an_edit_made_in_foundry_wins(read):
    document = roll_table(Table("t", [Row("{2d6} rats", 1, 1)]))
    document["results"][0]["description"] = "no rats"
    assert read("t.json", json.dumps(document)).gives() == {"no rats"}


def test_export_takes_along_the_tables_that_are_called(fallen, write):
    write("mine.yaml", MINE)
    assert fallen("tables export mine.yaml#scene -f foundry -o vtt").status == 0
    assert {path.stem for path in Path("vtt").iterdir()} == {"scene", "ghost", "coat"}
    assert rolls(load_tables("vtt"), "scene") == rolls(load_tables("mine.yaml"), "scene")


@pytest.mark.parametrize("line", ["import a.txt -o b.yaml", "export a.txt -o b.md"])
def test_a_file_is_written_over_only_by_force(fallen, write, line):
    write("a.txt", "owl\nfox\n")
    precious = write(line.split()[-1], "mine")
    assert (fallen(f"tables {line}").status, precious.read_text()) == (2, "mine")
    assert fallen(f"tables {line} --force").status == 0
    assert fallen(f"roll {precious} -s x -n 9").out == fallen("roll a.txt -s x -n 9").out


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    ("die", "formula"),
    [
        ("4d6-L", "4d6dl1"),
        ("d6!", "1d6x"),
        ("4df", "4dF"),
        ("(d6,d8)kh1", "{1d6,1d8}kh1"),
        ("d666", "1d6*100+1d6*10+1d6"),
    ],
)
def test_every_kind_of_dice_is_written_and_read_back(read, name, die, formula):
    faces = sorted(parse_dice(die).odds())
    table = Table("t", [Row("low", faces[0], faces[2]), Row("high", faces[3], faces[-1])], die)
    again = read(name, WRITERS[name]([table]).encode())
    assert list(again.table.weights().values()) == list(table.weights().values())
    assert roll_table(table)["formula"] == formula
