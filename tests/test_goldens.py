"""Pins what a few seeds give, word for word. After a change that is meant to alter them, run:

make test ARGS="tests/test_goldens.py --refresh-goldens"
"""

import re
import shlex
from pathlib import Path

import pytest

from generator.cli.main import run

GOLDENS = Path(__file__).with_name("goldens")
COMMANDS = {
    "fallen-owl.md": "adventure --seed owl --format md --out -",
    "fallen-heron-long.md": "adventure --seed heron --size long --rank 10 --pregens 2 -f md -o -",
    "fallen-wren-one-page.yaml": "adventure --seed wren --size one-page --format yaml --out -",
    "fallen-rogues.md": "rogue --seed owl --count 2 --rank 8",
    "fallen-fight.md": "fight wirwalf --seed owl",
    "albion-cheese.md": "albion adventure --seed cheese --format md --out -",
    "albion-rope-short.md": "albion adventure --seed rope --size short --level 4 -f md -o -",
    "albion-characters.md": "albion character --seed cheese --count 2",
    "bdp-characters.md": "bdp character --seed parry --count 3",
}
# These change with any table or release, even one that the seed never rolls on.
STAMPS = re.compile(r"fallen [\d.]+, tables \w+|^  (?:version|tables): .*", re.MULTILINE)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_seed_gives_what_it_gave(name, capsys, request):
    assert run(shlex.split(COMMANDS[name])) == 0
    text = STAMPS.sub("(stamp)", capsys.readouterr().out)
    if request.config.getoption("--refresh-goldens"):
        (GOLDENS / name).write_text(text, encoding="utf-8")
    assert text == (GOLDENS / name).read_text(encoding="utf-8")


def test_every_golden_is_compared():
    assert {path.name for path in GOLDENS.iterdir()} == set(COMMANDS)
