import pytest

from generator.catalog import load_tables
from generator.games.fallen.tables.esoterica import SHAPES, roll_esoterica
from generator.rolling.recorder import Recorder


def test_three_to_five_words_and_none_twice(many):
    prompts = many(roll_esoterica, 1000)
    assert {len(prompt.words) for prompt in prompts} == {3, 4, 5}
    assert all(len(set(prompt.words)) == len(prompt.words) for prompt in prompts)
    assert any("Telepathy" in prompt.words for prompt in prompts)


def test_answers_are_yes_as_often_as_no(tables):
    names = [row.text.split(",")[0] for row in tables.table("esoterica-answer").rows]
    assert names.count("Yes") == names.count("No") == len(names) / 2


@pytest.mark.parametrize("shape", SHAPES)
def test_a_users_short_untagged_list_still_serves(tmp_path, shape):
    path = tmp_path / "mine.yaml"
    path.write_text("esoterica-noun: [Owl]\n")
    prompt = roll_esoterica(Recorder.below(load_tables(path).roller("owl")), shape=shape)
    assert "owl" in prompt.text.lower()
