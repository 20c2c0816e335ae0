"""The Python API gives just what the commands print."""

import shlex

import pytest

import generator
from generator.cli.main import run


@pytest.mark.parametrize("format", ["md", "json"])
@pytest.mark.parametrize(
    ("line", "function", "options"),
    [
        ("npc --position farmer -n 2", generator.npc, {"position": "farmer", "count": 2}),
        ("town --bare", generator.town, {"bare": True}),
        ("test venture -m 2", generator.test, {"what": "venture", "modifier": 2}),
        ("usage d8 --odds", generator.usage, {"die": "d8", "odds": True}),
        ("fight wirwalf -n 5", generator.fight, {"foes": ["wirwalf"], "count": 5}),
        ("rogue --rank 8 -n 2", generator.rogue, {"rank": 8, "count": 2}),
        ("albion character", generator.albion_character, {}),
        ("albion test -m 2 --dice 3,5", generator.albion_test, {"modifier": 2, "dice": "3,5"}),
        ("bdp character", generator.bdp_character, {}),
    ],
)
def test_a_function_gives_what_its_command_prints(capsys, line, function, options, format):
    assert run(shlex.split(f"{line} --seed owl --format {format}")) == 0
    assert generator.render(function(seed="owl", **options), format) == capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "function", "options"),
    [
        ("test --luck 5", generator.test, {"luck": 5}),
        ("test --foe-fear 10", generator.test, {"foe_fear": 10}),
        ("usage --uses 201", generator.usage, {"uses": 201}),
        ("incant --dark 5", generator.incant, {"dark": 5}),
        ("loyalty mercenary --days 0", generator.loyalty, {"hireling": "mercenary", "days": 0}),
        ("fight wirwalf --attacks 7", generator.fight, {"foes": ["wirwalf"], "attacks": 7}),
        ("albion test -m 10", generator.albion_test, {"modifier": 10}),
    ],
)
def test_a_function_refuses_the_numbers_that_its_command_does(line, function, options):
    assert run(shlex.split(line)) != 0
    with pytest.raises(generator.UserError, match="give a whole number from"):
        function(**options)
