import json
from pathlib import Path

import pytest

from generator.catalog import load_tables

MINE = """\
weather:
  die: 2d6
  rows:
    2-6: "Rain, and {a ghost}"
    7-11: Fog | mist
ghost: [heir]
"""


@pytest.fixture
def mine(fallen):
    Path("mine.yaml").write_text(MINE)


@pytest.mark.parametrize("name", ["surname", "4d6kh3", "2d6/2"])
def test_roll_agrees_with_the_python_api(fallen, name):
    expected = [str(result) for result in load_tables().roll(name, "owl", 20)]
    assert fallen(f"roll {name} --seed owl --count 20").out.splitlines() == expected


def test_roll_as_json(fallen):
    (result,) = fallen("roll 'Journey Type' --die 2 --seed owl --format json").objects
    assert result == {
        "text": "Perilous",
        "table": "journey-type",
        "die": "2",
        "face": 2,
        "fields": {"waypoints": "d6+1"},
        "seed": "owl",
    }


def test_a_smaller_die_rules_out_the_higher_rows(fallen):
    results = fallen("roll suffer-fate --die d4 -s owl -n 60 -f json").objects
    assert {result["face"] for result in results} == {1, 2, 3, 4}


def test_rolling_a_file_takes_a_tables_name_and_warns_of_slips(fallen, mine):
    outcome = fallen("roll ./mine.yaml#weather --seed owl --count 30")
    assert set(outcome.out.splitlines()) == {"Rain, and an heir", "Fog | mist"}
    assert "Warning: mine.yaml:1: 'weather': no row for 12" in outcome.err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll surnme", "Did you mean 'surname'?"),
        ("roll 3d", "dice such as 2d6+1"),
        ("roll 2d6 --die d4", "Only a table"),
        ("roll surname --die 100", "can't reach any row"),
        ("tables show missing.yaml", "Can't read missing.yaml"),
        ("tables list zzzz", "No table has 'zzzz'"),
    ],
)
def test_mistakes(fallen, line, message):
    outcome = fallen(line)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_show_gives_rows_as_written_with_their_odds(fallen, mine):
    weather, ghost = json.loads(fallen("tables show mine.yaml --format json").out)
    assert (weather["id"], weather["die"], ghost["id"]) == ("weather", "2d6", "ghost")
    assert weather["rows"][0] == {"faces": [2, 6], "text": "Rain, and {a ghost}", "odds": 15 / 35}
    assert "| 7–11 | 57.1% | Fog \\| mist |\n" in fallen("tables show mine.yaml").out


def test_with_no_argument_every_table_is_shown_and_listed(fallen):
    ids = load_tables().ids
    assert [table["id"] for table in json.loads(fallen("tables show -f json").out)] == ids
    assert [table["id"] for table in json.loads(fallen("tables list -f json").out)] == ids


def test_list_can_be_narrowed(fallen):
    assert fallen("tables list surname").out.endswith("| surname | d12 | 12 | A surname |\n")


def test_check_reports_every_error_at_once(fallen):
    Path("a.yaml").write_text('ghost: [heir]\nhaunt: ["{gohst}"]\n')
    Path("b.yaml").write_text("well:\n  - {text: dry, wieght: 2}\n")
    outcome = fallen("tables check .")
    assert outcome.status == 2
    assert "a.yaml:2: There is no table 'gohst'. Did you mean 'ghost'?" in outcome.err
    assert "b.yaml:2: Unknown key 'wieght'" in outcome.err


def test_warnings_fail_only_a_strict_check(fallen, mine):
    outcome = fallen("tables check mine.yaml")
    assert outcome.status == 0
    assert "(2 yours)" in outcome.out
    assert outcome.err.count("no row for 12") == 1
    assert fallen("tables check mine.yaml --strict").status == 1
