"""Workbooks, JSON rows, Datasworn, Perchance and Hex Describe: read right, or refused by name."""

import datetime
import io
import json
import subprocess
import sys
import zipfile

import pytest
from openpyxl import Workbook

from generator import UserError
from generator.rolling import limits


def workbook(**sheets):
    book, content = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content)
    return content.getvalue()


def test_each_sheet_is_a_table_under_its_own_name(read):
    found = read(
        "a.xlsx",
        workbook(Sky=[["d2", "Seen"], [1, "sun"], [2.0, "fog"]], Road=[["mud", 0.5], ["ice", 2]]),
    )
    assert (found.ids, found.gives("sky")) == (["sky", "road"], {"sun", "fog"})
    assert found.gives("road") == {"mud", "ice"}


def test_a_range_that_excel_made_a_date_is_refused_at_its_sheet_and_row(read):
    content = workbook(Sky=[["d6", "Seen"], [datetime.date(2026, 1, 3), "sun"], [4, "fog"]])
    with pytest.raises(UserError, match=r"a.xlsx:2: In the sheet 'Sky'.*a date"):
        read("a.xlsx", content)


def test_a_workbook_that_is_too_large_or_damaged_is_refused(read, monkeypatch):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * (limits.WORKBOOK_BYTES + 1))
    with pytest.raises(UserError, match="once unpacked"):
        read("a.xlsx", bomb.getvalue())
    with pytest.raises(UserError, match="is damaged"):
        read("a.xlsx", workbook()[:200])
    monkeypatch.setattr(limits, "FILE_CELLS", 1000)
    with pytest.raises(UserError, match="1,000 cells"):
        read("a.xlsx", workbook(Wide=[{"XFD": "x"}]))


@pytest.mark.parametrize(
    "rows",
    [
        [{"Floor": 1, "Ceiling": 3, "Result": "sun"}, {"Floor": 4, "Ceiling": 4, "Result": "fog"}],
        [{"roll": {"min": 1, "max": 3}, "text": "sun"}, {"roll": 4, "text": "fog"}],
        [{"range": [1, 3], "sky": "sun"}, {"range": "4", "sky": "fog"}],
        [{"min": 1.0, "max": 3.0, "text": "sun"}, {"min": 4.0, "max": None, "text": "fog"}],
        [{"content": "sun", "weight": 1.5}, {"content": "fog", "weight": 0.5}],
    ],
)
def test_json_rows_however_their_keys_are_named(read, rows):
    found = read("a.json", json.dumps({"moor": {"sky": rows}}))
    assert (found.ids, found.rows) == (["sky"], [(1, 3, "sun"), (4, 4, "fog")])


def test_settings_with_limits_are_no_table(read):
    sliders = [{"name": "volume", "min": 0, "max": 10}, {"name": "zoom", "min": 1, "max": 4}]
    with pytest.raises(UserError, match="No tables found"):
        read("a.json", json.dumps({"sliders": sliders}))


def test_texts_beside_a_name_and_dice_are_one_table_and_no_grammar(read):
    found = read("a.json", json.dumps({"name": "Sky", "dice": "1d2", "entries": ["sun", "fog"]}))
    assert (found.ids, found.gives()) == (["sky"], {"sun", "fog"})


def test_datasworn_keeps_details_and_rolls_what_is_automatic(read):
    found = read(
        "a.yaml",
        """
        package_type: ruleset
        oracles:
          moor:
            contents:
              met:
                name: Met
                rows:
                  - min: 1
                    max: 100
                    text: A [beast](id:mine/moor/beast)
                    text2: hungry
                    oracle_rolls: [{oracle: mine/oracles/moor/beast, auto: true}]
              beast:
                rows:
                  - <<: &i18n.noun
                      i18n: {}
                    roll: {min: 1, max: 100}
                    text: (owl)
        """,
    )
    (result,) = found.library.roll("met")
    assert (result.text, result.fields) == ("A beast (owl)", {"text2": "hungry"})


def test_perchance_rolls_its_output(fallen, write):
    write(
        "a.txt",
        """
        fontSize = 20
        $output = {A} [beast] sees {2-2} {lame|lame} [beast.pluralForm]. // a remark
        beast
          owl
          fox^0
        footer
          [this.joinItems("")]
        """,
    )
    outcome = fallen("roll a.txt -s x -n 5")
    assert set(outcome.out.splitlines()) == {"An owl sees 2 lame owls."}
    assert "'footer' needs Perchance itself" in outcome.err


def test_hex_describe_rolls_tables_dice_and_choices(read):
    text = ";met\n1,[2d1] <em>[capitalize old beast]</em>[|s|[old beast]]\n\n;old beast\n1,owl\n"
    assert read("a.txt", text).gives("met") == {"2 *Owl*", "2 *Owl*s", "2 *Owl*owl"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "output\n  [x = beast]\nbeast\n  owl\n", r"Perchance.*\[x = beast\]"),
        ("a.txt", "output\n  [beast]\nbeast\n  bird\n    owl\n", "Perchance.*within a list"),
        ("a.txt", ";met\n1,[same beast]\n;beast\n1,owl\n", r"a.txt:2.*Hex Describe.*same beast"),
        ("a.yaml", "datasworn_version: 1\noracles: [\n", "Datasworn"),
    ],
)
def test_what_needs_the_tool_itself_is_refused_by_name(read, name, text, message):
    with pytest.raises(UserError, match=message):
        read(name, text)


def test_a_command_without_files_imports_no_reader():
    code = "import sys; from generator.cli.main import run; run(['npc', '-s', 'x', '-f', 'json'])"
    loaded = subprocess.check_output([sys.executable, "-c", f"{code}; print(*sys.modules)"])
    names = (b"generator.importing", b"openpyxl", b"clevercsv", b"markdown_it")
    assert [name for name in names if name in loaded] == []


def test_an_indented_list_with_brackets_is_not_perchance(read):
    assert read("arms.txt", "Arms\n  sword [rare]\n  club\n").gives() == {"sword [rare]", "club"}
