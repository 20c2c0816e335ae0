import re
from pathlib import Path

import pytest

from generator.catalog import load_tables

COMMANDS = [
    *("operation", "location", "room", "journey", "tavern", "npc", "rival", "wanderer"),
    *("hireling", "shop", "town", "creature", "treasure", "pamphlet", "esoterica", "encounter"),
]
MODES = [
    *COMMANDS,
    *("creature --make", "creature --hd 7", "treasure --grade odd", "treasure --grade magical"),
    "esoterica --shape hook",
]
TABLES = load_tables()


@pytest.mark.parametrize("command", MODES)
def test_markdown_is_clean_and_the_count_only_adds(fallen, command):
    few, more = (fallen(f"{command} --seed owl --count {count}") for count in (2, 40))
    assert (more.status, more.err) == (0, "")
    assert more.out.startswith(few.out)
    assert len(more.out) > len(few.out)
    assert not re.search(r"[{}\\\x1b]| \n|  |\n\n\n|\.\.| [.,]|\w\(", more.out)


@pytest.mark.parametrize("command", MODES)
def test_json_gives_each_rolls_table_die_and_face(fallen, command):
    things = fallen(f"{command} --seed owl --count 5 --format json").objects
    assert [thing["seed"] for thing in things] == ["owl"] * 5
    for thing in things:
        rolls = [roll for roll in thing["rolls"] if roll["table"]]
        assert rolls
        for roll in rolls:
            table = TABLES.table(roll["table"])
            (row,) = (row for row in table.rows if row.low <= roll["face"] <= row.high)
            assert roll["die"] == table.die
            assert "{" in row.text or roll["text"] in table.alternatives(row)


@pytest.mark.parametrize("command", [*COMMANDS, "roll", "tables list", "tables show"])
def test_the_examples_in_help_run(fallen, command):
    shown = re.sub(r"\x1b\[[\d;]*m", "", fallen(f"{command} --help").out)
    examples = re.findall(r"Example: fallen (.+)", shown)
    assert examples
    Path("notes.md").write_text("## Weather\n\n- Rain\n- Fog\n")
    for example in examples:
        outcome = fallen(example if "tables" in command else f"{example} --seed owl")
        assert outcome.status == 0
        assert outcome.out


def test_a_fresh_seed_is_shown_and_repeats_the_result(fallen):
    first = fallen("tavern")
    seed = re.fullmatch(r"Seed: (\S+)\n", first.err)[1]
    assert fallen(f"tavern --seed {seed}").out == first.out


def test_a_creatures_stats_and_name_can_be_fixed(fallen):
    (it,) = fallen("creature Grendel --base troll --rank 20 --fear 0 -s owl -f json").objects
    assert (it["name"], it["rank"], it["harm"], it["fear"]) == ("Grendel", 20, 10, 0)
    assert it["rolls"][0] == {
        "table": "creature-base",
        "die": "d10",
        "face": 4,
        "text": "Troll",
        "chosen": True,
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("npc --position farmr", "Did you mean 'Farmer'?"),
        ("journey --type x", "Disquieting, Perilous, Foreboding, Portentous"),
        ("location --size perilous --spaces 3", "not both"),
        ("creature --rank 7", "no Rank 7"),
        ("creature --hd 3 --base wolf", "not both"),
        ("esoterica --shape title --words 3", "Leave out"),
        ("treasure --grade shiny", "plain, odd, magical"),
        ("npc --count 100001", "100000"),
        ("npc --tables missing.yaml", "Can't read missing.yaml"),
    ],
)
def test_mistakes_exit_2_with_the_cause(fallen, line, message):
    outcome = fallen(f"{line} --seed owl")
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_users_text_stays_text(fallen):
    Path("mine.yaml").write_text('surname: ["<b>[x](y)\\e\\n# *z*"]\n')
    heading = fallen("npc --seed owl --tables mine.yaml").out.splitlines()[0]
    assert heading.endswith(r" \<b>\[x\](y) \# *z*")


@pytest.mark.parametrize("command", MODES)
def test_any_table_may_be_replaced_by_a_plain_list(fallen, command):
    things = fallen(f"{command} --seed owl --count 8 --format json").objects
    for id in sorted({roll["table"] for thing in things for roll in thing["rolls"]} - {""}):
        Path("mine.yaml").write_text(f"{id}: [Owl]\n")
        outcome = fallen(f"{command} --seed owl --count 8 --tables mine.yaml")
        assert outcome.status == 0 or re.search(r"Error: mine.yaml:1: .* needs the ", outcome.err)


def test_the_reference_shows_what_the_commands_print(fallen):
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")
    shown = re.findall(r"```console\n\$ fallen (.+)\n([^`]*)```", page)
    assert {line.split()[0] for line, _ in shown} >= {*COMMANDS, "roll", "tables"}
    for line, expected in shown:
        assert fallen(line).out == expected
    Path("toad.yaml").write_text(re.search(r"```yaml\n(bestiary:[^`]*)```", page)[1])
    toad = fallen("creature toad --tables toad.yaml").out
    assert "On falling to Rank 4, it drops into the race." in toad
