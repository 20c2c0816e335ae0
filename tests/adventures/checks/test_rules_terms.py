import pytest

import generator
from generator.adventures.checks.rules_terms import foreign_terms
from generator.cli.main import run

SPACE = """
{table}:
  kind: space
  add:
    - name: Zed's Loft
      room: Hall
      detail: Dusty
      look: Low rafters.
      things:
        - see: A **beam** sags.
          text: "{text}"
          test: {{skill: {skill}, success: Done., complication: Nearly., miss: Not done.}}
"""


def space(table="space", text="It creaks.", skill="strength"):
    return SPACE.format(table=table, text=text, skill=skill)


@pytest.mark.parametrize(
    ("row", "line", "term"),
    [
        (space(skill="Dexterity"), 11, "Dexterity"),
        (space(skill="juggling"), 11, "juggling"),
        (space(text="Test Dexterity to cross."), 10, "Dexterity"),
        (space(text="Test Strength, or Charisma if watched."), 10, "Charisma"),
        (space(text="A Wisdom check finds it."), 10, "Wisdom"),
        (space(text="Test Perception to see it."), 10, "Perception"),
        (space(text="Test Agilty, or fall."), 10, "Did you mean 'Agility'"),
        (space(text="It falls for d6 damage."), 10, "d6 damage"),
        (space("albion-space", skill="agility"), 11, "agility"),
        (space("albion-space", text="Roll Will or flee."), 10, "Will"),
        (space("albion-space", text="It falls for 2 Harm."), 10, "2 Harm"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_another_games_term_is_found_at_its_line(pack, row, line, term):
    problems = foreign_terms(pack(row), ["space", "albion-space"])
    assert {problem.line for problem in problems} == {line}
    assert term in problems[0].message


@pytest.mark.parametrize(
    "row",
    [
        space(text="Test Creature Mind, or roll Ud. A book is called Pearls of Wisdom."),
        space("albion-space", text="The Doctor Will See You. Will trade, if you roll Charisma."),
        "dungeon: [Test Dexterity or take d6 damage.]",
    ],
    ids=["fallen", "albion", "any game"],
)
def test_ordinary_words_pass(pack, row):
    tables = pack(row)
    assert foreign_terms(tables, tables.own_ids) == []


def test_the_built_in_tables_keep_to_their_games(built_in):
    assert foreign_terms(built_in, built_in.ids) == []


def test_a_pack_with_a_slip_is_refused_but_still_builds(pack, tmp_path, capsys):
    tables = pack(space(skill="Dexterity"))
    assert generator.adventure("owl", tables=tables).title
    assert run(["tables", "check", str(tmp_path / "mine.yaml")]) != 0
    assert "mine.yaml:11: Fallen has no 'Dexterity'" in capsys.readouterr().err
