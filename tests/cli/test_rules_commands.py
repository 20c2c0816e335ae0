import re
import shlex
from pathlib import Path

import pytest

COMMANDS = ["test", "usage", "incant", "loyalty", "duel", "fight"]
DOCS = Path(__file__).parents[2] / "docs"


def examples(fallen, command):
    shown = re.sub(r"\x1b\[[\d;]*m", "", fallen(f"{command} --help").out)
    return re.findall(r"Example: fallen (.+)", shown)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_help_give_clean_markdown_and_json(fallen, command):
    lines = examples(fallen, command)
    assert lines
    for line in lines:
        outcome = fallen(f"{line} --seed owl")
        assert (outcome.status, outcome.err) == (0, "")
        assert not re.search(r"[{}\\\x1b]| \n|  |\n\n\n|\.\.| [.,]|\w\(", outcome.out)
        (result,) = fallen(f"{line} --seed owl --format json").objects
        assert result.get("seed") == "owl" or "--odds" in line


@pytest.mark.parametrize("page", ["rules.md", "solo-terminal.md"])
def test_the_docs_show_what_the_commands_print(fallen, page):
    blocks = re.findall(r"```console\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    shown = [run.partition("\n") for block in blocks for run in block.split("$ fallen ")[1:]]
    assert shown
    for line, _, printed in shown:
        assert fallen(line).out.strip() == printed.strip(), line


def test_a_foe_lends_a_test_its_stats(fallen):
    (fear,) = fallen("test fear --foe wirwalf --dice 4,4 -f json").objects
    assert (fear["total"], fear["after"]["fear_tokens"]) == (6, 1)


def test_one_seed_makes_the_same_creature_to_read_and_to_fight(fallen):
    (creature,) = fallen("creature --make --seed owl -f json").objects
    (fight,) = fallen("fight made --seed owl -f json").objects
    assert fight["sides"]["foes"][0]["name"] == creature["name"]


def test_a_name_stays_text(fallen):
    name = shlex.quote("<b>{d6}|[x]")
    for line in (f"duel {name} B", f"fight plain,name={name} --rogue {name}"):
        assert r"\<b>{d6}\|\[x\]" in fallen(f"{line} --seed owl").out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("test ventrue", "Did you mean 'Venture'"),
        ("test --advantage --dice 3,4", "takes 3 faces"),
        ("test --dice 3,4 --odds", "takes no --dice"),
        ("test defense --health 3", "--health needs --rank"),
        ("test healing --dice 1,1,5", "is a d4"),
        ("test creature-mind --foe-rank 7 --odds", "no Rank 7"),
        ("usage d7", "d20, d12"),
        ("incant", "--dark"),
        ("incant --dark 3 --light 2", "at most 4"),
        ("loyalty butler", "no hireling"),
        ("duel A,str=1,rank=6 B", "not both"),
        ("fight upior --using garlic", "silver"),
        ("fight upior --rogues 1 --rogue A --rogue B", "--rogues"),
    ],
)
def test_a_mistake_is_explained(fallen, line, said):
    outcome = fallen(f"{line} --seed owl")
    assert (outcome.status, outcome.out) == (2, "")
    assert said in outcome.err
